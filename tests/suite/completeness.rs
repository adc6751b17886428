//! A problem has all its parts, and the parts agree.

use crate::blocks::refreshed;
use crate::catalog::{Problem, PROBLEMS};
use crate::support::{files_in, project, read, stem};
use std::collections::BTreeSet;

pub fn check(problem: &Problem) {
    check_solution(problem);
    check_statement(problem, problem.files.statement.en, problem.title.en, ["Input", "Output", "Limits"]);
    check_statement(problem, problem.files.statement.zh, problem.title.zh, ["输入", "输出", "数据范围"]);
    assert!(!problem.hint.en.is_empty() && !problem.hint.zh.is_ascii(), "a hint is needed in each language");

    let refusals = files_in(&project(&format!("cases/{}", problem.name)), "err");
    assert!(refusals.len() >= 3, "at least three refusals are needed");
    let row = format!("](cases/{}/README.md)", problem.name);
    assert!(read(project("README.md")).contains(&row), "the README's table lacks this problem");
}

fn check_solution(problem: &Problem) {
    let solution = problem.files.solution;
    let title = format!("//! # {} · {}\n", problem.title.en, problem.title.zh);
    assert!(solution.starts_with(&title), "the solution must begin with {title}");
    for part in ["//! Time: ", "Memory: ", "//! Traps:", "pub fn solve"] {
        assert!(solution.contains(part), "the solution lacks {part:?}");
    }
    assert!(!solution.contains("thread::"), "a solution uses no threads");
    assert_eq!(solution.contains("// ---- block: random "), problem.uses_random, "uses_random is wrong");
    let fresh = refreshed(solution) == solution;
    assert!(fresh, "a block differs from its master; run `cargo test --test maintain blocks`");
}

fn check_statement(problem: &Problem, statement: &str, title: &str, headings: [&str; 3]) {
    assert!(statement.starts_with(&format!("# {title}\n")), "a statement must begin with # {title}");
    for heading in headings {
        assert!(statement.contains(&format!("\n## {heading}\n")), "a statement lacks ## {heading}");
    }
    let shown = |fence| statement.split(fence).skip(1).map(|rest| rest.split("```").next().unwrap());
    let shown: Vec<_> = shown("```input\n").zip(shown("```output\n")).collect();
    let samples = problem.files.judged.iter().filter(|case| case.name.starts_with("sample_"));
    let samples: Vec<_> = samples.map(|case| (case.input, case.answer)).collect();
    assert!(!samples.is_empty(), "no sample is among the judged cases");
    assert_eq!(shown, samples, "the samples in \"{title}\" differ from the case files");
}

#[test]
fn the_catalog_lists_every_solution_and_case_folder() {
    let listed: BTreeSet<_> = PROBLEMS.iter().map(|problem| problem.name.to_string()).collect();
    assert_eq!(listed.len(), PROBLEMS.len(), "two entries have one name");
    let solutions = files_in(&project("src/bin"), "rs");
    assert_eq!(solutions.iter().map(|path| stem(path)).collect::<BTreeSet<_>>(), listed);
    let folders = project("cases").read_dir().unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(folders.filter(|path| path.is_dir()).map(|path| stem(&path)).collect::<BTreeSet<_>>(), listed);
}

#[test]
fn every_master_block_is_used() {
    for master in files_in(&project("tests/blocks"), "rs") {
        let opening = format!("// ---- block: {} ", stem(&master));
        assert!(PROBLEMS.iter().any(|problem| problem.files.solution.contains(&opening)), "{master:?}");
    }
}
