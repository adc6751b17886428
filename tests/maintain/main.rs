//! Chores for maintainers, run as `cargo test --test maintain COMMAND`.

#[macro_use]
#[path = "../../src/bin/common/mod.rs"]
mod common;
#[macro_use]
#[path = "../../src/bin/common/catalog/mod.rs"]
mod catalog;
#[allow(dead_code)] // The validators are for the suite.
#[path = "../suite/brute/mod.rs"]
mod brute;
#[path = "../support/mod.rs"]
mod support;

mod code;
mod pages;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};
use support::{files_in, project, read, run_solution, stem};

const USAGE: &str = "usage: cargo test --test maintain COMMAND
  blocks    the first half of `cargo maintain`: the blocks, and the lists in the code
  pages     its second half: the tables in the pages, and the heads of the statements
  check     fail if `cargo maintain` would change anything
  answers   write the .out of each case that has none, if solution and brute force agree on it,
            or the .err, if the case is named refuse_* and is refused";

type BruteForce = fn(&str) -> String;

macro_rules! brute_forces {
    ($($name:ident)*) => { &[$((stringify!($name), brute::$name::answer)),*] };
}

const BRUTE_FORCES: &[(&str, BruteForce)] = with_problems!(brute_forces);

fn write_answer(problem: &str, brute_force: BruteForce, case: &Path) -> Result<(), String> {
    let output = run_solution(problem, fs::read(case).unwrap());
    let (extension, text) = match (stem(case).starts_with("refuse_"), output.status.code()) {
        (true, Some(2)) => ("err", output.stderr),
        (false, Some(0)) => match brute_force(&read(case)) {
            expected if expected.as_bytes() == output.stdout => ("out", output.stdout),
            expected => return Err(format!("the brute force says {expected:?}, the solution {output:?}")),
        },
        _ => return Err(format!("only cases named refuse_* must be refused; found {output:?}")),
    };
    let path = case.with_extension(extension);
    fs::write(&path, &text).unwrap();
    println!("wrote {}: {:.100}", path.display(), text.escape_ascii().to_string());
    Ok(())
}

fn write_answers() -> ExitCode {
    let mut code = ExitCode::SUCCESS;
    for &(problem, brute_force) in BRUTE_FORCES {
        let mut cases = files_in(&project(&format!("cases/{problem}")), "in");
        cases.retain(|case| !case.with_extension("out").exists() && !case.with_extension("err").exists());
        for case in cases {
            if let Err(reason) = write_answer(problem, brute_force, &case) {
                eprintln!("{}: {reason}", case.display());
                code = ExitCode::FAILURE;
            }
        }
    }
    code
}

fn main() -> ExitCode {
    match env::args().nth(1).as_deref() {
        Some("blocks") => code::write(code::all()),
        Some("pages") => code::write(pages::all()),
        Some("check") => code::assert_fresh([code::all(), pages::all()].concat()),
        Some("answers") => return write_answers(),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
