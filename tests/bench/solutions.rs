//! Each solution as a whole process: on its slowest generated inputs, and on the slowest inputs known.

use crate::catalog::SHAPES;
use crate::fuse::slow_fuse;
use crate::measure::{best_of, Cost, Program};
use crate::support::{binary, Scratch};
use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

/// The generated inputs of this size, one of each shape.
pub fn generate(problem: &str, size: &str, folder: &Path) -> Vec<PathBuf> {
    let start = |seed: u64| {
        let path = folder.join(format!("{size}_{seed}.in"));
        let mut command = Command::new(env!("CARGO_BIN_EXE_practice"));
        command.args(["gen", problem, "--size", size, "--seed", &seed.to_string()]);
        (command.stdout(File::create(&path).unwrap()).spawn().unwrap(), path)
    };
    let (generators, paths): (Vec<Child>, _) = (0..SHAPES).map(start).unzip();
    for mut generator in generators {
        assert!(generator.wait().unwrap().success(), "practice gen {problem} failed");
    }
    paths
}

fn cost(runs: usize, problem: &str, input: &Path) -> Cost {
    best_of(runs, &[Program::new(binary(problem), &[])], input)[0].expect("a solution ends in time")
}

/// The generated input of this size on which the solution is slowest.
pub fn slowest_input(problem: &str, size: &str, folder: &Path) -> PathBuf {
    generate(problem, size, folder).into_iter().max_by_key(|input| cost(1, problem, input).cpu).unwrap()
}

/// The table's cells for one input: its size, time, memory, and the time over that of only reading.
fn cells(problem: &str, input: &Path) -> String {
    let programs = [Program::new(binary(problem), &[]), Program::new(env::current_exe().unwrap(), &[crate::ONLY_READ])];
    let [Some(solution), Some(reading)] = best_of(3, &programs, input)[..] else { panic!("{problem} did not end") };
    let kibibytes = input.metadata().unwrap().len().div_ceil(1024);
    format!("{kibibytes} | {solution} | {:.1}", solution.cpu.div_duration_f64(reading.cpu))
}

pub fn print_table(problems: &[&str]) {
    println!("| problem | exam KiB | ms | MiB | x read | max KiB | ms | MiB | x read |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for problem in problems {
        let folder = Scratch::new();
        let [exam, max] = ["exam", "max"].map(|size| cells(problem, &slowest_input(problem, size, &folder.0)));
        println!("| {problem} | {exam} | {max} |");
    }
}

/// The inputs that no generator finds.
pub fn print_slowest_known(problems: &[&str]) {
    let checks = format!("100 100 42 2000\ndeal\n{}", "check\n".repeat(1999));
    let mut known = vec![
        (
            "coin_game",
            "a coin and a bomb in every frame",
            "1000 1000 14 5000 1000000 42\n1 100 1 100\ndp\n".to_string(),
        ),
        ("match_cascade", "the slow fuse", slow_fuse(1)),
        ("match_duel", "the slow fuse", slow_fuse(2)),
        ("match_editor", "a deal and 1999 checks of a 100x100 board", checks),
    ];
    known.retain(|(problem, ..)| problems.contains(problem));
    if !known.is_empty() {
        println!("\n| problem | slowest input known | ms | MiB |\n|---|---|--:|--:|");
    }
    let folder = Scratch::new();
    for (problem, name, input) in known {
        println!("| {problem} | {name} | {} |", cost(3, problem, &folder.write("slow.in", input)));
    }
}
