//! `arcade watch` on a pipe.

use crate::driver::{arcade, boards, captions, command, frames, last_frame, numbers, run, solve, Live};
use crate::support::{files_in, project, read, stem, Scratch};
use std::fs;

fn watch(problem: &str, options: &str, input: impl Into<Vec<u8>>) -> String {
    arcade(&Scratch::new(), &format!("watch {problem} - {options}"), input).ok()
}

/// Holds the last frame of each golden case against its answer, and of each small one against the whole replay's.
fn check_cases(problem: &str, agree: fn(&[&str], &str, &str)) {
    let answers = files_in(&project(&format!("cases/{problem}")), "out");
    let answers: Vec<_> = answers.iter().filter(|path| !stem(path).starts_with("max_")).collect();
    assert!(answers.len() > 5);
    for answer in answers {
        println!("{}", answer.display());
        let input = fs::read(answer.with_extension("in")).unwrap();
        let frame = last_frame(&watch(problem, "--last", input.clone()));
        agree(&frame.lines().collect::<Vec<_>>(), &frame, &read(answer));
        if stem(answer).starts_with("sample_") || stem(answer) == "random_small_1" {
            assert_eq!(last_frame(&watch(problem, "", input)), frame);
        }
    }
    let sample = read(project(&format!("cases/{problem}/sample_1.in")));
    assert_eq!(arcade(&Scratch::new(), &format!("watch {problem}"), "").ok(), watch(problem, "", sample));
}

fn rounds_and_state(caption: &str) -> String {
    format!("{} {}", numbers(caption)[0], caption.split(' ').nth(2).unwrap())
}

#[test]
fn match_cascade_ends_as_its_answers_do() {
    check_cases("match_cascade", |lines, frame, answer| {
        assert_eq!(
            format!("{}\n{}\n{}", rounds_and_state(lines[0]), numbers(lines[1])[0], boards(frame, 1)[0]),
            answer
        );
    });
}

#[test]
fn match_duel_ends_as_its_answers_do() {
    check_cases("match_duel", |lines, frame, answer| {
        let (counts, boards) = (numbers(lines[1]), boards(frame, 2));
        let side = |side: usize| format!("{} {}\n{}", counts[2 * side], counts[2 * side + 1], boards[side]);
        assert_eq!(format!("{}\n{}{}", rounds_and_state(lines[0]), side(0), side(1)), answer);
    });
}

#[test]
fn match_battle_ends_as_its_answers_do() {
    check_cases("match_battle", |lines, frame, answer| {
        let (items, boards, verdict) = (numbers(lines[2]), boards(frame, 2), &lines[0]["the end: ".len()..]);
        let side = |items: &[u64], board: &str| format!("{} {} {}\n{board}", items[0], items[1], items[2]);
        let ending = format!("{}{}{verdict}\n", side(&items, &boards[0]), side(&items[3..], &boards[1]));
        let moves = answer.strip_suffix(&ending).unwrap_or_else(|| panic!("{frame}"));
        assert_eq!(numbers(moves.lines().rfind(|&line| line != "illegal").unwrap())[1..], numbers(lines[1]));
    });
}

#[test]
fn the_mole_problems_end_as_their_answers_do() {
    for problem in ["mole_greedy", "mole_travel", "mole_optimal", "mole_route"] {
        check_cases(problem, |lines, frame, answer| {
            let report: Vec<Vec<u64>> = answer.lines().map(numbers).collect();
            assert_eq!(numbers(lines[1]), report[0]);
            let lanes: Vec<_> =
                lines.iter().filter(|line| line.contains(" hit in ")).map(|line| numbers(line)).collect();
            assert!(lanes.iter().all(|lane| report.contains(&vec![lane[2], lane[0]])), "{frame}");
            assert!(lanes.len() == report.len() - 1 || frame.contains(" moles\n"), "{frame}");
        });
    }
}

#[test]
fn coin_game_ends_as_its_answers_do() {
    check_cases("coin_game", |lines, _, answer| {
        let (answer, figures) = (numbers(answer), numbers(lines[1]));
        assert_eq!([&figures[..3], &numbers(lines[2])].concat(), answer[..7]);
        assert_eq!(figures.last(), answer.last());
    });
}

#[test]
fn coin_dqn_plays_each_test_game_and_ends_with_its_answers_score() {
    let case = |name: &str| read(project(&format!("cases/coin_dqn/{name}")));
    let output = arcade(&Scratch::new(), "watch coin_dqn", "").ok();
    let (mut told, answer) = (captions(&output), numbers(&case("sample_2.out")));
    assert_eq!(told.len() as u64, answer[0] + 1);
    told.dedup();
    let end = format!("the end: the network scores {} in all", answer[1]);
    assert_eq!(told, ["the network plays test game 1 of 2", "the network plays test game 2 of 2", &end]);

    let frame = last_frame(&watch("coin_dqn", "--last", case("bomb_just_short_of_the_line.in")));
    let shown: Vec<_> = frame.lines().map(numbers).collect();
    assert_eq!([&shown[1][..3], &shown[2]].concat(), numbers(&case("bomb_just_short_of_the_line.out"))[..7]);
}

#[test]
fn a_round_is_shown_phase_by_phase_in_plain_characters() {
    let output = watch("match_duel", "", "2 3 42 1\n2 3 4\n1 1 1\n1 2 3\n4 5 1\n");
    let lower_rows: Vec<String> = frames(&output)
        .iter()
        .map(|frame| frame.lines().last().unwrap().split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    let told = captions(&output).into_iter().zip(lower_rows.iter().map(String::as_str));
    let expected = [
        ("the start", "1 1 1 1 1 4 5 1"),
        ("round 1: groups are found", "1 [1][1][1] 1 4 5 1"),
        ("round 1: obstacles arrive", "1 [1][1][1] 1 >#<>#<>#<"),
        ("round 1: cells are cleared", "1 . . . 1 # # #"),
        ("round 1: the rest falls", "1 2 3 4 1 # # #"),
        ("round 1: new tiles come in", "1 2 3 4 1 # # #"),
        ("the end: running after 1 round", "1 2 3 4 1 # # #"),
    ];
    assert_eq!(told.collect::<Vec<_>>(), expected);
    assert!(frames(&output)[2].contains("A: cleared 0") && frames(&output)[3].contains("A: cleared 3"));
    assert!(output.contains("0 +1 +4 +4"), "seed 42 draws 0 3 3: {output}");
    assert!(output.bytes().all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte)));
}

#[test]
fn the_hammer_follows_the_hits_and_quiet_seconds_are_skipped() {
    let output = watch("mole_travel", "", "1 3 1000000000 2 1\n0 1 0 2 7\n0 2 999999990 1 5\n");
    let expected = ["second 0", "second 1: mole 0 is hit for 7", "second 2", "second 999999990: mole 1 is hit for 5"];
    assert_eq!(captions(&output), [&expected[..], &["second 999999991", "the end: 2 of 2 moles hit"]].concat());
    let fields: Vec<String> =
        frames(&output).iter().map(|frame| frame.lines().nth(3).unwrap().replace(' ', "")).collect();
    assert_eq!(fields[..4], ["0T.(0).", "0.T*0*.", "0.T..", "0..T*1*"]);
}

#[test]
fn a_long_cascade_can_be_skipped_and_a_closed_pipe_ends_it_quietly() {
    let folder = Scratch::new();
    folder.write("long.in", format!("500 500 1 100000\n{}", ("1".repeat(500) + "\n").repeat(500)));
    let mut viewer = Live::start(&folder, "watch match_cascade long.in");
    viewer.wait_for("== the start");
    viewer.stop_reading();
    viewer.finish().ok();

    let input = format!("40 40 1 100000\n{}", ("1".repeat(40) + "\n").repeat(40));
    let caption = captions(&watch("match_cascade", "--last", input.clone())).concat();
    assert_eq!(rounds_and_state(&caption), solve("match_cascade", input).lines().next().unwrap());
}

#[test]
fn step_mode_waits_for_each_line_and_plays_on_when_the_input_ends() {
    let folder = Scratch::new();
    let step = |typed: &str| arcade(&folder, "watch match_duel --step", typed).ok();
    let whole = arcade(&folder, "watch match_duel", "").ok();
    let whole = captions(&whole);
    assert_eq!(captions(&step("\n\nq\n")), whole[..3]);
    assert_eq!(captions(&step("\nl\n")), [whole[0], whole[1], whole[whole.len() - 1]]);
    for typed in ["\n", "\np\nq\n"] {
        let output = step(typed);
        assert_eq!((captions(&output), output.matches("Enter: next").count()), (whole.clone(), 2));
    }
}

#[test]
fn every_frame_fits_the_window() {
    let folder = Scratch::new();
    let board = ("12345".repeat(8) + "\n").repeat(80);
    let moles: String = (0..90).map(|id| format!("{} {} {} 3 9\n", id * 11, id * 7, id / 9)).collect();
    for (problem, input, note) in [
        ("match_duel", format!("40 40 1 1\n{board}"), "showing rows 20-39 of 40, columns 2-12 of 40"),
        ("mole_greedy", format!("1000 1000 900 90\n{moles}"), " of 90 moles"),
        ("coin_game", "1000 1000 5 70 3 1\n1 100 1 100\ngreedy".into(), "===="),
    ] {
        for (rows, cols) in [(25, 81), (9, 30), (3, 1)] {
            let mut watch = command(&folder.0, &format!("watch {problem} - --view 99,2"));
            watch.env("LINES", rows.to_string()).env("COLUMNS", cols.to_string());
            let output = run(watch, input.clone()).ok();
            assert!(output.lines().all(|line| line.len() < cols), "{output}");
            assert!(frames(&output).iter().all(|frame| frame.lines().count() < rows), "{output}");
            assert!(rows < 25 || output.contains(note), "{output}");
        }
    }
}

#[test]
fn bad_input_gets_the_solutions_own_message() {
    for problem in ["match_cascade", "match_duel", "match_battle", "mole_greedy", "mole_route", "coin_game"] {
        let refusal = &files_in(&project(&format!("cases/{problem}")), "err")[0];
        let input = fs::read(refusal.with_extension("in")).unwrap();
        arcade(&Scratch::new(), &format!("watch {problem} -"), input).refused(&read(refusal));
    }
}
