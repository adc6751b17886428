//! A solution, copied out of the project, compiles without warnings under every edition.

use crate::catalog::Problem;
use crate::support::Scratch;
use assert_cmd::Command;

pub fn check(problem: &Problem) {
    let folder = Scratch::new();
    folder.write("main.rs", problem.files.solution);
    // Hydro passes no edition, which means 2015.
    for edition in [None, Some("--edition=2018"), Some("--edition=2021"), Some("--edition=2024")] {
        Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
            .current_dir(&folder.0)
            .args(["main.rs", "--emit=metadata", "-Dwarnings", "-Funsafe_code"])
            .args(edition)
            .assert()
            .success();
    }
}
