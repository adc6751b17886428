//! `practice judge` of a right attempt in each language, by the clock, in turn with another build of `practice`.

use crate::support::{files_in, project, read, Scratch};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Output};
use std::time::Instant;
use std::{env, fs};

/// Names the build to compare with.
const OTHER_BUILD: &str = "OD_ARCADE_OTHER_PRACTICE";
const THIS_BUILD: &str = env!("CARGO_BIN_EXE_practice");
/// The tests of the languages have this one in all seven, both as a function and as a whole program.
const PROBLEM: &str = "od_game_trials";
const LANGUAGES: [(&str, &str); 7] = [
    ("Python", "py"),
    ("Java", "java"),
    ("JavaScript", "js"),
    ("C++", "cpp"),
    ("C", "c"),
    ("Go", "go"),
    ("Rust", "rs"),
];
const RUNS: usize = 3;

/// A build of `practice`, and any folder of cases that it judges beside its own.
type Judge = (PathBuf, Option<PathBuf>);

fn practice((build, cases): &Judge, verb: &str, attempt: &Path) -> Output {
    let mut command = Command::new(build);
    command.args([verb, PROBLEM]).arg(attempt).arg("--en").current_dir(attempt.parent().unwrap());
    command.args(cases.iter().flat_map(|cases| ["--cases".as_ref(), cases.as_os_str()]));
    command.env("OD_ARCADE_PROGRESS", attempt.with_file_name("progress.txt"));
    command.output().unwrap_or_else(|error| panic!("cannot run {}: {error}", build.display()))
}

/// The starter, with the right body in place of its stub.
fn function(extension: &str) -> String {
    let folder = Scratch::new();
    let file = folder.0.join(format!("starter.{extension}"));
    assert!(practice(&(THIS_BUILD.into(), None), "new", &file).status.success(), "practice new failed");
    crate::bodies::fill(&read(file), PROBLEM, extension, "")
}

/// The seconds of one `judge`, or its message if it could not judge at all, as when the language is not installed.
fn seconds(build: &Judge, attempt: &Path) -> Result<f64, String> {
    let started = Instant::now();
    let output = practice(build, "judge", attempt);
    match output.status.code() {
        Some(0) => Ok(started.elapsed().as_secs_f64()),
        Some(2) => Err(String::from_utf8_lossy(&output.stderr).into_owned()),
        _ => panic!("{build:?} fails {}:\n{}", attempt.display(), String::from_utf8_lossy(&output.stdout)),
    }
}

/// The table's cells for one attempt: our least time, and each other build's over it.
fn cells(builds: &[Judge], extension: &str, source: &str) -> Result<String, String> {
    // A folder for each build, since the one may not understand what the other saves.
    let folders: Vec<Scratch> = builds.iter().map(|_| Scratch::new()).collect();
    let mut least = vec![f64::INFINITY; builds.len()];
    for _ in 0..RUNS {
        for ((least, build), folder) in least.iter_mut().zip(builds).zip(&folders) {
            *least = least.min(seconds(build, &folder.write(&format!("attempt.{extension}"), source))?);
        }
    }
    let ratio = |at: usize| least.get(at).map_or("skipped".into(), |other| format!("{:.2}", other / least[0]));
    Ok(format!("{:.2} | {} | {}", least[0], ratio(1), ratio(2)))
}

/// A folder with the cases that this build has and the other lacks.
fn newer_cases(other: &Path, scratch: &Scratch) -> PathBuf {
    let [ours, theirs] = [(THIS_BUILD.as_ref(), "ours"), (other, "theirs")].map(|(build, name)| {
        let (judge, folder) = ((build.into(), None), scratch.0.join(name));
        assert!(practice(&judge, "export", &folder).status.success(), "practice export failed");
        folder
    });
    for file in ["in", "out"].iter().flat_map(|extension| files_in(&theirs, extension)) {
        let _ = fs::remove_file(ours.join(file.file_name().unwrap()));
    }
    ours
}

pub fn print_table() {
    let (scratch, mut builds) = (Scratch::new(), vec![(PathBuf::from(THIS_BUILD), None)]);
    if let Some(other) = env::var_os(OTHER_BUILD).map(|path| path::absolute(path).expect(OTHER_BUILD)) {
        builds.extend([(other.clone(), None), (other.clone(), Some(newer_cases(&other, &scratch)))]);
    }
    if builds.len() == 1 {
        println!("\nSKIPPED: the comparison with another build. Set {OTHER_BUILD} to the path of its `practice`.");
    }
    println!("\n| language | function s | speed-up | on the same cases | program s | speed-up | on the same cases |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for (language, extension) in LANGUAGES {
        let program = read(project(&format!("tests/languages/released/{extension}.txt")));
        let row: Result<Vec<_>, _> =
            [function(extension), program].iter().map(|source| cells(&builds, extension, source)).collect();
        match row {
            Ok(row) => println!("| {language} | {} |", row.join(" | ")),
            Err(message) => println!("SKIPPED {language}: {}", message.trim()),
        }
    }
}
