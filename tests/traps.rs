//! `cargo test --test traps [PROBLEM]`: each model answer gets full marks, and each recorded mistake in
//! one is caught. It needs Python and a JDK.
//!
//! A problem's `traps.txt` holds the mistakes. A line `trap NAME VERDICT FILE: what is wrong` opens one. Its
//! `-` lines must occur exactly once in that model answer, and are replaced by the `+` lines after them.
//!
//! Two more words may follow FILE, as in `trap every_pair TLE solution.py 67% 1s: what is wrong`:
//! - `67%` is the most that the trap may score. Every slow or greedy attempt states one.
//! - `1s` is its time limit. To spare CI, a TLE trap gets only half a second unless it says otherwise. So choose one
//!   under which it loses the same cases as under the exam's 2 s: check that once with `practice judge`.

/// Of the catalog's list, only the names are needed here.
macro_rules! problem {
    ($($word:tt)*) => {};
}

#[macro_use]
#[rustfmt::skip]
#[path = "../src/bin/common/catalog/list.rs"]
mod list;
mod support;

use assert_cmd::assert::OutputAssertExt;
use predicates::prelude::*;
use predicates::str::contains;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use support::{binary, project, read, Scratch};

/// For all but the slow attempts, so that a busy machine fails nothing.
const ROOMY_SECONDS: &str = "6";

fn judge(problem: &str, folder: &Scratch, file: &str, source: &str, seconds: &str) -> Command {
    let mut judge = Command::new(binary("practice"));
    judge.args(["judge", problem, "--time-limit", seconds]).arg(folder.write(file, source)).current_dir(&folder.0);
    judge.env("OD_ARCADE_PROGRESS", folder.0.join("progress")).env("LC_ALL", "C.UTF-8");
    judge
}

fn check_answers(problem: &str) {
    let files = ["solution.py", "solution.java"].map(|file| (file, project(&format!("cases/{problem}/{file}"))));
    let files: Vec<_> = files.into_iter().filter(|(_, path)| path.exists()).collect();
    assert!(!files.is_empty(), "no model answer");
    for (file, path) in files {
        let output = judge(problem, &Scratch::new(), file, &read(path), ROOMY_SECONDS).output().unwrap();
        let times = String::from_utf8_lossy(&output.stdout).into_owned();
        // A warning is for Java that is newer than 8, or that needs a large stack.
        output.assert().append_context("answer", file).success().stderr(contains("warning").not());
        println!("{problem}/{file}\n{times}");
    }
}

/// The source with the edits of one trap made.
fn edited(mut source: String, edits: &[&str]) -> String {
    assert!(!edits.is_empty(), "a trap has no edit");
    for edit in edits.chunk_by(|above, below| !(above.starts_with('+') && below.starts_with('-'))) {
        let side = |sign| {
            let lines = edit.iter().filter_map(|line| line.strip_prefix(sign));
            lines.map(|line| line.strip_prefix(' ').unwrap_or(line)).collect::<Vec<_>>().join("\n")
        };
        let (old, new) = (side('-'), side('+'));
        assert_eq!(source.matches(&old).count(), 1, "{old:?} must occur once in the model answer");
        source = source.replace(&old, &new);
    }
    source
}

/// Reads a judge's report only until it shows the verdict and a score of at most `percent`, or else gives it whole.
fn prove(report: impl BufRead, verdict: &str, percent: usize) -> Result<(), String> {
    let mut lines = report.lines().map(Result::unwrap);
    let mut shown = lines.next().unwrap_or_default();
    let total: usize = shown.split(' ').nth(1).and_then(|count| count.parse().ok()).ok_or(&shown)?;
    let (mut left, mut is_caught) = (total, false);
    for line in lines.take(total) {
        left -= usize::from(!line.starts_with("AC "));
        is_caught |= line.starts_with(&format!("{verdict} "));
        if is_caught && 100 * left <= percent * total {
            return Ok(());
        }
        shown += &format!("\n{line}");
    }
    Err(format!("{shown}\n{left} of {total} passed"))
}

fn check_traps(problem: &str) {
    let record = format!("\n{}", read(project(&format!("cases/{problem}/traps.txt"))));
    let traps: Vec<&str> = record.split("\ntrap ").skip(1).collect();
    assert!(!traps.is_empty(), "no trap is recorded");
    let mut missed = Vec::new();
    for trap in traps {
        let head: Vec<&str> = trap.split(':').next().unwrap().split(' ').collect();
        let [name, verdict, file, ref bounds @ ..] = head[..] else { panic!("expected NAME VERDICT FILE: {head:?}") };
        let (mut percent, mut seconds) = (100, if verdict == "TLE" { "0.5" } else { ROOMY_SECONDS });
        for bound in bounds {
            match bound.strip_suffix('%') {
                Some(most) => percent = most.parse().expect("a whole number before %"),
                None => seconds = bound.strip_suffix('s').expect("a word such as 67% or 1s"),
            }
        }
        let edits: Vec<&str> = trap.lines().filter(|line| line.starts_with(['-', '+'])).collect();
        let (source, folder) = (edited(read(project(&format!("cases/{problem}/{file}"))), &edits), Scratch::new());
        let mut judge = judge(problem, &folder, file, &source, seconds).stdout(Stdio::piped()).spawn().unwrap();
        let proof = prove(BufReader::new(judge.stdout.take().unwrap()), verdict, percent);
        if cfg!(unix) {
            Command::new("sh").args(["-c", &format!("kill {}", judge.id())]).status().unwrap();
        }
        judge.wait().unwrap();
        if let Err(report) = proof {
            missed.push(format!("{name} must get {verdict}, and at most {percent}%:\n{report}"));
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

macro_rules! tests_of_each_problem {
    ($($name:ident)*) => {$(
        mod $name {
            #[test]
            fn has_model_answers_with_full_marks() {
                crate::check_answers(stringify!($name));
            }

            #[test]
            fn catches_its_traps() {
                crate::check_traps(stringify!($name));
            }
        }
    )*};
}

with_problems!(tests_of_each_problem);
