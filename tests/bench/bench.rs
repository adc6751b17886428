//! `cargo bench [PREFIX...]`: times the solutions as whole processes, and prints Markdown tables.
//! The method is in README.md, beside this file.

#[macro_use]
#[path = "../../src/bin/common/mod.rs"]
mod common;
#[path = "../../src/bin/common/catalog/mod.rs"]
mod catalog;
#[allow(dead_code)] // Interrupts and the console are the judge's concern.
#[path = "../../src/bin/practice/system/process/mod.rs"]
mod platform;
#[path = "../support/mod.rs"]
mod support;

mod fuse;
mod measure;
mod rivals;

use catalog::{PROBLEMS, SHAPES};
use measure::{best_of, measure, Program};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};
use support::{binary, Scratch};

/// With this argument, the benchmark itself is the program that only reads.
const ONLY_READ: &str = "--only-read";

fn generate(problem: &str, size: &str, seed: u64, folder: &Path) -> PathBuf {
    let path = folder.join(format!("{size}_{seed}.in"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_practice"));
    command.args(["gen", problem, "--size", size, "--seed", &seed.to_string()]);
    assert!(command.stdout(File::create(&path).unwrap()).status().unwrap().success(), "{command:?} failed");
    path
}

/// The generated input of this size on which the solution is slowest.
fn slowest_input(problem: &str, size: &str, folder: &Path) -> PathBuf {
    let solution = Program::new(binary(problem), &[]);
    let inputs = (0..SHAPES).map(|seed| generate(problem, size, seed, folder));
    inputs.max_by_key(|input| measure(&solution, input).expect("a solution ends in time").cpu).unwrap()
}

/// The table's cells for one input: its size, time, memory, and the time over that of only reading.
fn cells(problem: &str, input: &Path) -> String {
    let programs = [Program::new(binary(problem), &[]), Program::new(env::current_exe().unwrap(), &[ONLY_READ])];
    let [Some(solution), Some(reading)] = best_of(5, &programs, input)[..] else { panic!("{problem} did not end") };
    let kibibytes = input.metadata().unwrap().len().div_ceil(1024);
    format!("{kibibytes} | {solution} | {:.1}", solution.cpu.div_duration_f64(reading.cpu))
}

fn main() {
    let mut prefixes: Vec<String> = env::args().skip(1).collect();
    if prefixes == [ONLY_READ] {
        io::copy(&mut io::BufReader::with_capacity(1 << 16, io::stdin()), &mut io::sink()).unwrap();
        return;
    }
    prefixes.retain(|prefix| prefix != "--bench");
    let wanted = |name: &&str| prefixes.is_empty() || prefixes.iter().any(|prefix| name.starts_with(prefix));
    let problems: Vec<&str> = PROBLEMS.iter().map(|problem| problem.name).filter(wanted).collect();
    assert!(!problems.is_empty(), "no problem's name starts with any of {prefixes:?}");

    println!("| problem | exam KiB | ms | MiB | x read | max KiB | ms | MiB | x read |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for problem in &problems {
        let folder = Scratch::new();
        let [exam, max] = ["exam", "max"].map(|size| cells(problem, &slowest_input(problem, size, &folder.0)));
        println!("| {problem} | {exam} | {max} |");
    }
    for (problem, boards) in [("match_cascade", 1), ("match_duel", 2)] {
        if problems.contains(&problem) {
            let folder = Scratch::new();
            let input = folder.write("fuse.in", fuse::slow_fuse(boards));
            println!("| {problem}, slow fuse | | | | | {} |", cells(problem, &input));
        }
    }
    if problems.contains(&rivals::PROBLEM) {
        rivals::print_table();
    }
}
