//! The commands that write files for the user: `new` and `export`.

use super::judge;
use crate::cli::Call;
use crate::language::Language;
use crate::terminal::{counted, shell_word};
use crate::{files, starter, Result};
use std::path::{Path, PathBuf};

pub fn new(call: &Call) -> Result<bool> {
    let (problem, for_cargo) = (call.problem()?, call.has("--attempt"));
    let language = call.language()?.or(call.path().and_then(Language::of_file)).or(for_cargo.then_some(Language::Rust));
    let language = language.ok_or(format!("name a language with `--lang`: {}.", Language::choices()))?;
    let mut file = call.path().map_or(PathBuf::from(language.file_name(problem.name)), PathBuf::from);
    if for_cargo {
        if language != Language::Rust || call.path().is_some() {
            return Err(
                "`--attempt` writes tests/attempts/PROBLEM.rs, so it takes no FILE and no other language.".into()
            );
        }
        if !Path::new("tests/attempts.rs").exists() {
            return Err(
                "`--attempt` works in the project's own folder, the one with Cargo.toml. Go there first.".into()
            );
        }
        file = Path::new("tests").join("attempts").join(file);
    } else if file.is_dir() {
        file.push(language.file_name(problem.name));
    }
    files::create(&file, starter::starter(problem, language, call.locale()?).as_bytes())?;
    say!("Wrote {}. When you have filled it in:", file.display());
    match for_cargo {
        true => say!("  cargo test --test attempts {}", problem.name),
        false => say!("  practice judge {} {}", problem.name, shell_word(&file)),
    }
    Ok(true)
}

pub fn export(call: &Call) -> Result<bool> {
    let (problem, folder) = (call.problem()?, call.path().unwrap_or(Path::new(".")));
    let mut cases = Vec::new();
    for case in judge::chosen_cases(call, problem)? {
        // Hydro finds a case only if its name ends in a number.
        let name = case.name();
        let name = if name.ends_with(|last: char| last.is_ascii_digit()) { name } else { name + "_1" };
        cases.push((name, case.load(problem)?));
    }
    let all: Vec<_> = cases.iter().flat_map(|(name, data)| data.files(folder, name)).collect();
    if let Some((path, _)) = all.iter().find(|(path, contents)| files::clashes(path, contents)) {
        return Err(files::in_the_way(path));
    }
    all.iter().try_for_each(|(path, contents)| files::provide(path, contents))?;
    say!("Wrote {} to {}.", counted(cases.len() as u64, "case"), folder.display());
    if problem.checker.is_some() {
        say!("This problem has several right answers, and each .out file holds only one of them.");
    }
    Ok(true)
}
