//! `cargo test --test attempts [PROBLEM...]` judges your own files, `tests/attempts/PROBLEM.rs`.
//!
//! `practice new PROBLEM --attempt` writes one. Git ignores them, and so does plain `cargo test`.

mod support;

use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    let folder = support::project("tests/attempts");
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let files = if folder.is_dir() { support::files_in(&folder, "rs") } else { Vec::new() };
    let mut problems: Vec<String> = files.iter().map(|file| support::stem(file)).collect();

    let unmatched = wanted.iter().find(|part| !problems.iter().any(|problem| problem.contains(*part)));
    if problems.is_empty() || unmatched.is_some() {
        let name = unmatched.map_or("PROBLEM", String::as_str);
        eprintln!("There is nothing to judge: tests/attempts/{name}.rs does not exist.");
        eprintln!("`cargo run -- new {name} --attempt` writes a starter there.");
        return ExitCode::FAILURE;
    }
    problems.retain(|problem| wanted.is_empty() || wanted.iter().any(|part| problem.contains(part)));

    let passes = |problem: &str| {
        // Run from that folder, the judge saves failing inputs where git ignores them.
        let mut judge = Command::new(support::binary("practice"));
        judge.args(["judge", problem]).arg(folder.join(format!("{problem}.rs"))).current_dir(&folder);
        judge.status().expect("cargo has built `practice`").success()
    };
    let failed: Vec<&str> = problems.iter().map(String::as_str).filter(|problem| !passes(problem)).collect();
    println!("\nattempts: {} passed, {} failed", problems.len() - failed.len(), failed.len());
    if failed.is_empty() {
        return ExitCode::SUCCESS;
    }
    println!("failed: {}\nThe paths of saved inputs start from {}", failed.join(", "), folder.display());
    ExitCode::FAILURE
}
