//! The headline solution beside its model answers, and a plain attempt in C++.

use crate::measure::{best_of_equals, Program, LONGEST};
use crate::solutions::slowest_input;
use crate::support::{binary, project, Scratch};
use std::fs;
use std::path::Path;

pub const PROBLEM: &str = "match_duel";

/// Our solution, then each attempt whose compiler is installed.
fn programs(folder: &Path) -> (Vec<&'static str>, Vec<Program>) {
    let [cpp, python] =
        ["tests/bench/match_duel.cpp", "cases/match_duel/solution.py"].map(|path| project(path).display().to_string());
    let java = folder.join("Main.java").display().to_string();
    fs::copy(project("cases/match_duel/solution.java"), &java).unwrap();
    let (classes, built) = (folder.display().to_string(), folder.join("rival.exe").display().to_string());
    let interpreter = if cfg!(windows) { "python" } else { "python3" };
    let attempts = [
        ("C++", Program::new("g++", &["-O2", &cpp, "-o", &built]), Program::new(&built, &[])),
        (
            "Java",
            Program::new("javac", &["-encoding", "UTF-8", "-d", &classes, &java]),
            Program::new("java", &["-cp", &classes, "Main"]),
        ),
        ("Python", Program::new(interpreter, &["--version"]), Program::new(interpreter, &["-B", &python])),
    ];
    let mut ready = vec![("Rust (ours)", Program::new(binary(PROBLEM), &[]))];
    for (language, prepare, attempt) in attempts {
        match prepare.command().output() {
            Ok(output) if output.status.success() => ready.push((language, attempt)),
            failure => println!("SKIPPED {language}: {:?} gave {failure:?}", prepare.command()),
        }
    }
    ready.into_iter().unzip()
}

pub fn print_table() {
    let folder = Scratch::new();
    let (languages, programs) = programs(&folder.0);
    println!("\n| {PROBLEM} | size | ms | MiB | x ours |\n|---|---|--:|--:|--:|");
    for size in ["exam", "max"] {
        let costs = best_of_equals(3, &programs, &slowest_input(PROBLEM, size, &folder.0));
        let ours = costs[0].expect("a solution ends in time").cpu;
        for (language, cost) in languages.iter().zip(costs) {
            let Some(cost) = cost else {
                println!("| {language} | {size} | stopped at {} | | |", LONGEST.as_millis());
                continue;
            };
            println!("| {language} | {size} | {cost} | {:.1} |", cost.cpu.div_duration_f64(ours));
        }
    }
}
