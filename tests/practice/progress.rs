//! The progress file.

use crate::desk::Desk;

const HEADER: &str = "od-arcade progress 1\n";

fn best(desk: &Desk) -> String {
    let list = desk.run("list").exits(0).stdout;
    list.lines().find(|row| row.starts_with("match_groups ")).unwrap().split_whitespace().nth(2).unwrap().into()
}

#[test]
fn the_best_score_is_kept_and_so_are_problems_of_other_versions() {
    let desk = Desk::new();
    assert_eq!(best(&desk), "-");
    desk.write("progress.txt", format!("{HEADER}best from_the_future 1 2\r\nbest match_groups 2 3\n"));
    desk.act("judge match_groups", &["print", ""]).exits(1);
    assert_eq!(best(&desk), "66.6");
    let cases = desk.act("judge match_groups", &["right"]).exits(0).cases().len();
    assert_eq!(
        desk.read("progress.txt"),
        format!("{HEADER}best from_the_future 1 2\nbest match_groups {cases} {cases}\n")
    );
    desk.run("list").says("Solved 1 of");
}

#[test]
fn other_cases_or_limits_do_not_count() {
    let desk = Desk::new();
    for flags in ["--samples", "--size tiny", "--time-limit 9", "--memory-limit 999"] {
        desk.act(&format!("judge match_groups {flags}"), &["print", "0 0"]).says("Not recorded");
    }
    assert!(!desk.path("progress.txt").exists());
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_never_overwritten() {
    let desk = Desk::new();
    for (text, fault) in [
        ("my diary".to_string(), "damaged at line 1"),
        ("od-arcade progress 2\n".to_string(), "newer"),
        (format!("{HEADER}best match_groups 3 2\n"), "damaged at line 2"),
        (format!("{HEADER}best match_groups 0 0\n"), "damaged at line 2"),
        (format!("{HEADER}best match_groups 1 2\nbest mole_gr"), "damaged at line 3"),
    ] {
        desk.write("progress.txt", &text);
        desk.run("list").exits(0).warns(fault).says("match_groups");
        desk.run("exam start").refuses(fault);
        assert_eq!(desk.read("progress.txt"), text);
    }
    let before = desk.read("progress.txt");
    desk.act("judge match_groups", &["right"]).all("AC").warns("not recorded").warns("progress.txt");
    assert_eq!(desk.read("progress.txt"), before);
}

#[test]
fn a_judge_waits_for_another_that_is_writing() {
    let desk = Desk::new();
    let draft = desk.write("progress.txt.od-arcade-draft", format!("{HEADER}best mole_greedy 1 2\n"));
    let cases = std::thread::scope(|scope| {
        let judge = scope.spawn(|| desk.act("judge match_groups", &["print", ""]).exits(1));
        // The failure is saved just before the score.
        while !desk.path("practice-failures").exists() && !judge.is_finished() {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        std::thread::sleep(std::time::Duration::from_millis(200));
        std::fs::rename(&draft, desk.path("progress.txt")).unwrap();
        judge.join().unwrap().cases().len()
    });
    assert_eq!(desk.read("progress.txt"), format!("{HEADER}best match_groups 0 {cases}\nbest mole_greedy 1 2\n"));
}

#[test]
fn by_default_it_lives_among_the_users_application_data() {
    let desk = Desk::new();
    desk.write("data/od-arcade/progress.txt", format!("{HEADER}best match_groups 1 1\n"));
    let data = ["APPDATA", "XDG_DATA_HOME"].map(|name| (name, desk.path("data")));
    desk.run_with("list", |call| call.env_remove("OD_ARCADE_PROGRESS").envs(data)).says("Solved 1 of");
}
