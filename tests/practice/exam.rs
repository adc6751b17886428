//! The mock exam.

use crate::desk::Desk;
use crate::support;
use std::fs;

/// Starts an exam, and gives each drawn problem's name and points.
fn start(desk: &Desk, flags: &str) -> Vec<(String, String)> {
    let reply = desk.run(&format!("exam start {flags}")).exits(0).says("150 minutes left");
    let rows = reply.stdout.lines().filter(|line| line.starts_with("  ")).map(|line| line.split_whitespace());
    rows.map(|mut fields| (fields.next().unwrap().into(), fields.next().unwrap().into())).collect()
}

/// An exam that began this long ago, with a Rust attempt at its first problem that passes some cases.
fn under_way(desk: &Desk, minutes_ago: u64) {
    let started = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() - 60 * minutes_ago;
    let (problems, folder) = ("match_groups od_pipeline od_jump_grid", desk.path("the exam"));
    desk.write("progress.txt", format!("od-arcade progress 1\nexam {started} {problems} {}\n", folder.display()));
    let untouched = fs::File::options().write(true).open(desk.write("the exam/match_groups.py", "")).unwrap();
    untouched.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(started)).unwrap();
    desk.write("the exam/match_groups.rs", "fn main() { println!(\"0 0\"); }");
}

#[test]
fn start_draws_three_real_problems_and_writes_statements_and_starters() {
    let desk = Desk::new();
    desk.write("od-exam/notes.txt", "mine");
    let drawn = start(&desk, "--lang java --zh");
    assert_eq!(drawn.iter().map(|(_, points)| points).collect::<Vec<_>>(), ["100", "100", "200"]);
    assert_ne!(drawn[0], drawn[1]);
    for (name, _) in &drawn {
        assert!(name.starts_with("od_"));
        assert!(desk.read(&format!("od-exam_2/{name}.md")).contains("## 输入"));
        assert!(desk.read(&format!("od-exam_2/{name}.java")).contains("public class Main"));
    }
    desk.run("exam status").exits(0).says(&drawn[2].0).says("minutes left");
    desk.run("exam start").refuses("under way");
}

#[test]
fn the_draw_prefers_unsolved_problems_and_never_takes_a_contest_one() {
    let names = support::files_in(&support::project("src/bin"), "rs").into_iter().map(|file| support::stem(&file));
    let solved = names.filter(|name| !name.starts_with("contest_") && name != "od_pipeline" && name != "match_groups");
    let progress = solved.fold("od-arcade progress 1\n".to_string(), |text, name| text + &format!("best {name} 1 1\n"));
    let mut thirds = std::collections::HashSet::new();
    for seed in 0..6 {
        let desk = Desk::new();
        desk.write("progress.txt", &progress);
        let drawn = start(&desk, &format!("--seed {seed}"));
        assert_eq!([&drawn[0].0, &drawn[1].0], ["od_pipeline", "match_groups"]);
        assert!(drawn[2].0.starts_with("od_"));
        thirds.insert(drawn[2].0.clone());
    }
    assert!(thirds.len() > 1);
}

#[test]
fn start_leaves_a_folder_that_is_in_use_alone() {
    let desk = Desk::new();
    desk.write("mine/notes.txt", "mine");
    desk.run("exam start mine").refuses("not empty");
    desk.run("exam status").refuses("no exam is under way");
    desk.run("exam finish").refuses("no exam is under way");
}

#[test]
fn finish_judges_the_file_saved_last_gives_the_total_and_ends_the_exam() {
    let desk = Desk::new();
    under_way(&desk, 30);
    desk.run("exam status").says("match_groups.rs").says("no attempt").omits("Time is up");
    desk.run_with("exam finish", |call| call.env("PATH", desk.path(""))).refuses("rustc");

    let reply = desk.run("exam finish").exits(1);
    let passed = reply.cases().iter().filter(|fields| fields[0] == "AC").count();
    let cases = reply.cases().len();
    assert!(0 < passed && passed < cases);
    reply.says(&format!("Total: {} / 400 after 3", (1000 * passed / cases) as f64 / 10.0));
    assert!(desk.read("progress.txt").contains(&format!("best match_groups {passed} {cases}\n")));
    desk.run("exam status").refuses("no exam is under way");
}

#[test]
fn what_is_saved_after_the_time_is_up_does_not_count() {
    let desk = Desk::new();
    under_way(&desk, 151);
    desk.run("exam status").exits(0).says("Time is up");
    desk.run("exam finish").exits(1).says("AC   sample_2").says("not counted").says("Total: 0 / 400");
}
