//! `cargo test --release --test slow [PROBLEM]`: the traps that are too slow lose their share under the exam's 2 s.
//! The result depends on the machine's speed, so this is for whoever changes a problem, and no part of CI.

mod record;
#[path = "../support/mod.rs"]
mod support;

use support::{files_in, project, stem};

/// One judge at a time, since two would slow each other.
fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let check = |problem: String| {
        println!("{problem}");
        record::check(&problem, |verdict| verdict == "TLE", "2")
    };
    let problems = files_in(&project("src/bin"), "rs").into_iter().map(|solution| stem(&solution));
    let proved: usize = problems.filter(|problem| problem.contains(&wanted)).map(check).sum();
    assert!(proved > 0, "no such problem has a slow trap");
    println!("{proved} slow attempts lose their share");
}
