//! The judged cases catch the traps that the editorials name. Needs Python: `cargo test --test traps`.
//!
//! `PROBLEM.py` is a right attempt that makes one mistake when given its name as an argument. Each
//! of its lines `# trap NAME VERDICT: ...` names a mistake and the verdict that the judge must give.

#![allow(clippy::incompatible_msrv)] // Only the solutions must build with old compilers.

#[path = "../support/mod.rs"]
mod support;

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use predicates::str::contains;
use support::{binary, files_in, project, read, stem, Scratch};

fn judge(problem: &str, trap: &str, options: &[&str]) -> Assert {
    let folder = Scratch::new();
    Command::new(binary("practice"))
        .current_dir(&folder.0)
        .env("OD_ARCADE_PROGRESS", folder.0.join("progress"))
        .args(["judge", problem])
        .args(options)
        .args(["--", if cfg!(windows) { "python" } else { "python3" }, "-B"])
        .arg(project(&format!("tests/traps/{problem}.py")))
        .arg(trap)
        .assert()
        .append_context("attempt", format!("{problem} {trap}"))
}

fn check_track(prefix: &str) {
    let mut attempts = files_in(&project("tests/traps"), "py");
    attempts.retain(|path| stem(path).starts_with(prefix) && project("cases").join(stem(path)).is_dir());
    assert!(!attempts.is_empty(), "no attempts for {prefix}*");
    // Only a mistake that is far too slow is run against the clock, so a busy machine fails nothing.
    let unhurried = ["--time-limit", "60"];
    for attempt in attempts {
        let (problem, source) = (stem(&attempt), read(&attempt));
        judge(&problem, "", &unhurried).success();
        let traps: Vec<_> = source.lines().filter_map(|line| line.strip_prefix("# trap ")).collect();
        assert!(!traps.is_empty(), "{problem}.py names no trap");
        for trap in traps {
            let (name, verdict) = trap.split(':').next().unwrap().split_once(' ').unwrap();
            let options = if verdict == "TLE" { &[][..] } else { &unhurried };
            judge(&problem, name, options).code(1).stdout(contains(format!("\n{verdict} ")));
        }
    }
}

#[test]
fn the_match_track_catches_its_traps() {
    check_track("match_");
}

#[test]
fn the_mole_track_catches_its_traps() {
    check_track("mole_");
}

#[test]
fn the_coin_track_catches_its_traps() {
    check_track("coin_");
}
