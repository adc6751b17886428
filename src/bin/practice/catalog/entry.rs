//! The shape of a catalog entry.

use super::{Run, Source};

pub struct Problem {
    pub name: &'static str,
    pub title: Text,
    /// The technique, in a sentence or two.
    pub hint: Text,
    pub points: u32,
    pub track: Track,
    pub origin: Origin,
    /// Whether a solution needs the `java.util.Random` generator.
    pub uses_random: bool,
    /// For a problem that the exam sets as a function to fill in, its arguments; otherwise none.
    pub arguments: &'static [Argument],
    /// For a problem with several right answers, what decides in place of a comparison.
    pub checker: Option<Checker>,
    /// Makes a valid input from nothing but the source's choices.
    pub generate: fn(&mut Source) -> String,
    pub files: Files,
}

#[derive(Clone, Copy)]
pub struct Text {
    pub en: &'static str,
    pub zh: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Match,
    Mole,
    Coin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Made for this project from one of the three games.
    Arcade,
    /// Set in the real OD exam.
    Exam,
    /// From a contest, with a public judge.
    Contest,
}

/// An argument by its name in the statement. The function returns one 64-bit integer.
#[derive(Clone, Copy, Debug)]
pub enum Argument {
    Number(&'static str),
    List(&'static str),
    /// A list of lists of numbers.
    Table(&'static str),
}

/// Accepts `output`, or says what is wrong with it. `answer` is one right output for `input`.
pub type Checker = fn(input: &str, answer: &str, output: &str) -> Result<(), String>;

/// What is embedded of a problem's files; see `files!`.
pub struct Files {
    pub run: Run,
    pub solution: &'static str,
    pub statement: Text,
    /// The golden cases that a learner is judged on: valid, plainly spelled, within the exam limits.
    pub judged: &'static [Case],
}

pub struct Case {
    pub name: &'static str,
    pub input: &'static str,
    pub answer: &'static str,
}

/// Embeds the named problem's files and the listed cases. The solution must be in scope as `solution`.
macro_rules! files {
    (@text $($part:expr),*) => { include_str!(concat!(env!("CARGO_MANIFEST_DIR"), $($part),*)) };
    ($problem:literal, [$($case:literal),* $(,)?]) => {
        Files {
            run: solution::run,
            solution: files!(@text "/src/bin/", $problem, ".rs"),
            statement: Text {
                en: files!(@text "/cases/", $problem, "/README.md"),
                zh: files!(@text "/cases/", $problem, "/README.zh.md"),
            },
            judged: &[$(Case {
                name: $case,
                input: files!(@text "/cases/", $problem, "/", $case, ".in"),
                answer: files!(@text "/cases/", $problem, "/", $case, ".out"),
            }),*],
        }
    };
}
