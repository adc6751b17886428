//! `cargo test --release --test slow [PROBLEM]`: the traps that are too slow lose their share under the exam's 2 s.
//! The result depends on the machine's speed, so this is for whoever changes a problem, and no part of CI.

/// Of the catalog's list, only the names are needed here.
macro_rules! problem {
    ($($word:tt)*) => {};
}

#[macro_use]
#[rustfmt::skip]
#[path = "../../src/bin/common/catalog/list.rs"]
mod list;
mod record;
#[path = "../support/mod.rs"]
mod support;

macro_rules! names {
    ($($name:ident)*) => { const PROBLEMS: &[&str] = &[$(stringify!($name)),*]; };
}

with_problems!(names);

/// One judge at a time, since two would slow each other.
fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let check = |problem: &&str| {
        println!("{problem}");
        record::check(problem, |verdict| verdict == "TLE", "2")
    };
    let proved: usize = PROBLEMS.iter().filter(|problem| problem.contains(&wanted)).map(check).sum();
    assert!(proved > 0, "no such problem has a slow trap");
    println!("{proved} slow attempts lose their share");
}
