//! `cargo maintain`: writes the blocks and every list. The code comes first, since the pages are
//! written from the catalog, which compiles only once its lists are right.

mod code;
#[path = "../support/paths.rs"]
mod support;

use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    code::write(code::all());
    let mut pages = Command::new(env!("CARGO"));
    pages.args(["test", "--quiet", "--test", "maintain", "pages"]).current_dir(support::project(""));
    match pages.status().expect("cargo can be run").success() {
        true => ExitCode::SUCCESS,
        false => ExitCode::FAILURE,
    }
}
