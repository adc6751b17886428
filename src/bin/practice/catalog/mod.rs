//! The one list of problems, and everything that the tools and tests know about each.
//!
//! `list.rs` names the problems. Each has a file in `problems/` with its entry and its generator,
//! and the entry embeds the solution, the statements and the cases that a learner is judged on.

// Each user of the catalog needs only a part of it, and none needs a solution's `main`.
#![allow(dead_code)]

use std::io::{self, BufRead, Write};

#[macro_use]
mod list;
#[macro_use]
mod entry;
pub mod problems;
mod source;

pub use entry::*;
pub use source::*;

macro_rules! entries {
    ($($name:ident)*) => { &[$(&problems::$name::PROBLEM),*] };
}

/// Every problem: track by track, each from easy to hard.
pub static PROBLEMS: &[&Problem] = with_problems!(entries);

pub fn find(name: &str) -> Option<&'static Problem> {
    PROBLEMS.iter().copied().find(|problem| problem.name == name)
}

/// A solution's `run`. A refusal is an error of the kind `InvalidData`.
pub type Run = fn(&mut dyn BufRead, &mut dyn Write) -> io::Result<()>;

impl Problem {
    /// What our solution prints for `input`, or its refusal.
    pub fn answer(&self, mut input: &[u8]) -> io::Result<Vec<u8>> {
        let mut output = Vec::new();
        (self.files.run)(&mut input, &mut output)?;
        Ok(output)
    }

    /// The valid input that this size and seed stand for.
    pub fn input(&self, size: Size, seed: u64) -> String {
        (self.generate)(&mut Source::new(size, seed))
    }
}
