//! `cargo test --test traps [PROBLEM]`: each model answer gets full marks, and each recorded mistake in
//! one is caught. It needs Python and a JDK. The attempts that are too slow are for `slow.rs`.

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

use assert_cmd::assert::OutputAssertExt;
use predicates::prelude::*;
use predicates::str::contains;
use record::judge;
use support::{project, read, Scratch};

/// Three times the exam's limit, so that a busy machine fails nothing.
const ROOMY_SECONDS: &str = "6";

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

macro_rules! tests_of_each_problem {
    ($($name:ident)*) => {$(
        mod $name {
            #[test]
            fn has_model_answers_with_full_marks() {
                crate::check_answers(stringify!($name));
            }

            #[test]
            fn catches_its_traps() {
                crate::record::check(stringify!($name), |verdict| verdict != "TLE", crate::ROOMY_SECONDS);
            }
        }
    )*};
}

with_problems!(tests_of_each_problem);
