//! `arcade`: watch the three games, edit a level, and play the battle. README.md is its manual.
//!
//! It only draws and talks. Every rule of a game is in the solution that `solutions` includes.

#![allow(clippy::incompatible_msrv)] // Old compilers matter for the solutions alone.

mod battle;
mod cli;
mod commands;
mod edit;
mod failure;
mod files;
mod grid;
mod level;
mod net;
mod replay;
mod screen;
mod solutions;
mod svg;
mod text;
mod watch;

use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut screen = screen::Screen::new();
    let outcome = cli::dispatch(commands::ALL, std::env::args_os().skip(1).collect(), &mut screen);
    let Err(failure) = outcome.and(screen.close()) else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "arcade: {}", failure.message);
    ExitCode::from(failure.code)
}
