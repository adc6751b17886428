//! `arcade`: watch the three games, edit a level, and play the battle. README.md is its manual.
//!
//! It only draws and talks. Every rule of a game is in the solution that `solutions` includes.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;

mod battle;
mod commands;
mod document;
mod edit;
mod failure;
mod grid;
mod level;
mod net;
mod replay;
mod screen;
mod solutions;
mod svg;
mod text;
mod watch;

use common::args::Request;
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut screen = screen::Screen::new();
    let outcome = match commands::ARCADE.read(std::env::args_os().skip(1)) {
        Ok(Request::Run(run, call)) => run(&call, &mut screen),
        Ok(Request::Print(text)) => {
            screen.say(text.trim_end());
            Ok(())
        }
        Err(mistake) => Err(mistake.into()),
    };
    let Err(failure) = outcome.and(screen.close()) else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "arcade: {}", failure.message);
    ExitCode::from(failure.code)
}
