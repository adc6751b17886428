//! `list`, `show`, `hint`, `solution` and `gen`.

use crate::desk::Desk;
use crate::support;
use std::process::Stdio;

/// The names that `list` gives.
pub fn problems(desk: &Desk) -> Vec<String> {
    let list = desk.run("list").exits(0).stdout;
    let rows = list.lines().skip(1).take_while(|line| !line.is_empty());
    rows.map(|row| row.split(' ').next().unwrap().into()).collect()
}

pub fn is_chinese(text: &str) -> bool {
    text.chars().any(|character| ('一'..='龥').contains(&character))
}

#[test]
fn the_list_names_every_solution() {
    let mut listed = problems(&Desk::new());
    listed.sort();
    let solutions = support::files_in(&support::project("src/bin"), "rs");
    assert_eq!(listed, solutions.iter().map(|file| support::stem(file)).collect::<Vec<_>>());
}

#[test]
fn every_statement_shows_its_sample_and_no_picture_or_fence() {
    let desk = Desk::new();
    for problem in problems(&desk) {
        let sample = support::read(support::project(&format!("cases/{problem}/sample_1.in")));
        for (flag, label) in [("--en", "Input"), ("--zh", "输入")] {
            let shown = desk.run(&format!("show {problem} {flag}")).exits(0).says(&format!("{label}:\n{sample}"));
            shown.omits("![").omits("```").omits("[English](").omits("[中文](");
        }
    }
}

#[test]
fn the_language_follows_the_locale_unless_a_flag_is_given() {
    let desk = Desk::new();
    let chinese = |line: &str, all: &str, lang: &str| {
        let reply = desk.run_with(line, |call| call.env("LC_ALL", all).env_remove("LC_MESSAGES").env("LANG", lang));
        is_chinese(reply.exits(0).stdout.lines().find(|line| !line.starts_with("problem")).unwrap())
    };
    for line in ["show match_groups", "hint match_groups", "list"] {
        assert!(chinese(line, "", "zh_CN.UTF-8"));
        assert!(!chinese(line, "en_US.UTF-8", "zh_CN.UTF-8"));
        assert!(!chinese(&format!("{line} --en"), "zh_CN.UTF-8", ""));
        assert!(chinese(&format!("{line} --zh"), "C", ""));
    }
}

#[test]
fn a_problem_can_be_named_by_its_chinese_title() {
    Desk::new().run("show 找出连通块").exits(0).says("`match_groups`");
}

#[test]
fn the_solution_is_the_file_to_paste() {
    let printed = Desk::new().run("solution match_groups").exits(0).stdout;
    assert_eq!(printed, support::read(support::project("src/bin/match_groups.rs")));
}

#[test]
fn gen_depends_on_the_size_and_the_seed_alone() {
    let desk = Desk::new();
    let generated = |flags: &str| desk.run(&format!("gen match_groups {flags}")).exits(0).stdout;
    assert_eq!(generated(""), generated("--size=small --seed=0"));
    assert_ne!(generated("--seed 1"), generated("--seed 2"));
    assert!(generated("--size exam").starts_with("100 100\n"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let desk = Desk::new();
    let mut command = desk.command("gen match_groups --size max");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
