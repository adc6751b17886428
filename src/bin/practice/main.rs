//! `practice`: a local judge that scores an attempt as the exam does. README.md is its manual.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;
#[macro_use]
mod terminal;

mod attempt;
mod cases;
#[path = "../common/catalog/mod.rs"]
mod catalog;
mod cli;
mod commands;
mod compare;
mod function;
mod java;
mod language;
mod names;
mod own_cases;
mod platform;
mod progress;
mod report;
mod runner;
mod scratch;
mod shrink;
mod starter;
mod statement;
mod template;
mod tokens;
mod toolchain;

use common::args::Request;
use common::{files, Result};
use std::process::ExitCode;

fn main() -> ExitCode {
    let succeeded = commands::PRACTICE.read(std::env::args_os().skip(1)).and_then(|request| match request {
        Request::Print(text) => cli::show(&text),
        Request::Run(run, call) => run(&call),
    });
    platform::obey_interrupt();
    match succeeded {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(message) => {
            terminal::warn(&message);
            ExitCode::from(2)
        }
    }
}
