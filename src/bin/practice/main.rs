//! The practice tool. `practice gen PROBLEM SIZE SEED` prints a generated input.

#![allow(clippy::incompatible_msrv)] // Only the solutions must build with old compilers.

mod catalog;

use catalog::Size;
use std::process::ExitCode;

fn generate(args: &[&str]) -> Option<String> {
    let ["gen", problem, size, seed] = args else { return None };
    let sizes = [("tiny", Size::Tiny), ("small", Size::Small), ("exam", Size::Exam), ("max", Size::Max)];
    let (_, size) = sizes.into_iter().find(|(name, _)| name == size)?;
    Some(catalog::find(problem)?.input(size, seed.parse().ok()?))
}

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let Some(input) = generate(&args.iter().map(String::as_str).collect::<Vec<_>>()) else {
        eprintln!("usage: practice gen PROBLEM tiny|small|exam|max SEED");
        return ExitCode::from(2);
    };
    print!("{input}");
    ExitCode::SUCCESS
}
