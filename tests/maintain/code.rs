//! The code that follows from the project's file names and the blocks' masters: what it must be.

#![allow(dead_code)] // The suite only checks, and `cargo maintain` only writes.

use crate::support::{files_in, project, read, stem};
use std::path::PathBuf;

/// A file, and the text that it must have.
pub type Wanted = (PathBuf, String);

const NOTICE: &str = "Written by `cargo maintain`; do not edit.";
const OPENING: &str = "// ---- block: ";
const STOP: &str =
    "// ==== The solution ends here. Below is code that many solutions share. 题解到此为止，以下是公用代码。 ====";

/// A case with an answer is judged, unless its name begins with one of these.
const NOT_JUDGED: [&str; 3] = ["max_", "spelling_", "beyond_"];

fn stems(folder: &str, extension: &str) -> Vec<String> {
    files_in(&project(folder), extension).iter().map(|path| stem(path)).collect()
}

fn lines(names: &[String], line: impl Fn(&String) -> String) -> String {
    names.iter().map(|name| line(name) + "\n").collect()
}

/// A solution with every block as its master has it. A line `// ---- block: NAME ----` opens a copy,
/// which runs to the next such line or the file's end.
pub fn solution(problem: &str) -> Wanted {
    let path = project(&format!("src/bin/{problem}.rs"));
    let old = read(&path);
    let mut parts = old.split(OPENING);
    let own = parts.next().unwrap().trim_end().trim_end_matches(STOP).trim_end();
    let mut text = format!("{own}\n\n{STOP}\n");
    for part in parts {
        let name = part.split_whitespace().next().expect("a block has a name");
        text += &format!("\n{OPENING}{name} ----\n\n{}", read(project(&format!("src/bin/common/blocks/{name}.rs"))));
    }
    (path, text)
}

pub fn problems() -> Vec<String> {
    stems("src/bin", "rs")
}

/// Cargo's binaries, the modules, and the embedded files other than cases.
pub fn lists() -> Vec<Wanted> {
    let problems = problems();
    let programs = [&problems[..], &["arcade".into(), "practice".into()]].concat();
    let programs =
        lines(&programs, |name| format!("    {{ name = \"{name}\", test = {}, bench = false }},", name == "practice"));
    let manifest = read(project("Cargo.toml"));
    let (before, rest) = manifest.split_once("bin = [\n").unwrap();
    let manifest = format!("{before}bin = [\n{programs}{}", &rest[rest.find("]\n").unwrap()..]);

    let modules = |folder: &str, about: &str| {
        let names: Vec<String> = stems(folder, "rs").into_iter().filter(|name| name != "mod").collect();
        let text = format!("//! {about}\n//! {NOTICE}\n\n{}", lines(&names, |name| format!("pub mod {name};")));
        (project(&format!("{folder}/mod.rs")), text)
    };
    let solutions = lines(&problems, |name| format!("#[path = \"../../{name}.rs\"]\npub mod {name};"));
    let names = lines(&problems, |name| format!("            {name}"));
    let embedded = lines(&problems, |name| {
        let files = ["editorial.zh.md", "cases.zh.txt", "solution.py", "solution.java"].into_iter();
        let files = files.filter(|file| project(&format!("cases/{name}/{file}")).exists());
        format!("problem!({name}{});", files.map(|file| format!(" {file:?}")).collect::<String>())
    });
    let list = format!(
        "//! Every problem, by name. {NOTICE}\n\n/// Calls the given macro with every name.\n\
         macro_rules! with_problems {{\n    ($callback:ident) => {{\n        $callback! {{\n{names}        }}\n    }};\n}}\n\n\
         {embedded}"
    );
    vec![
        (project("Cargo.toml"), manifest),
        (project("src/bin/common/catalog/list.rs"), list),
        (
            project("src/bin/common/catalog/solutions.rs"),
            format!("//! The solutions, as modules. {NOTICE}\n\n{solutions}"),
        ),
        modules(
            "src/bin/common/catalog/problems",
            "One entry and generator a problem, and the modules that they share.",
        ),
        modules("tests/suite/brute", "One brute force and validator a problem, and the modules that they share."),
    ]
}

/// The cases that `practice` carries and judges, samples first.
pub fn judged_cases() -> Wanted {
    let lists = lines(&problems(), |problem| {
        let mut cases = stems(&format!("cases/{problem}"), "out");
        cases.retain(|case| !NOT_JUDGED.iter().any(|prefix| case.starts_with(prefix)));
        cases.sort_by_key(|case| {
            case.strip_prefix("sample_").and_then(|number| number.parse().ok()).unwrap_or(u32::MAX)
        });
        let mut text = format!("cases!({problem}");
        for case in cases {
            let full = text.lines().last().unwrap().len() + case.len() > 115;
            text += &format!("{} {case:?}", if full { "\n   " } else { "" });
        }
        text + ");"
    });
    (project("src/bin/common/catalog/judged.rs"), format!("//! The judged cases of each problem. {NOTICE}\n\n{lists}"))
}

pub fn all() -> Vec<Wanted> {
    problems().iter().map(|problem| solution(problem)).chain(lists()).chain([judged_cases()]).collect()
}

pub fn is_stale((path, text): &Wanted) -> bool {
    std::fs::read_to_string(path).ok().as_ref() != Some(text)
}

pub fn write(files: Vec<Wanted>) {
    for (path, text) in files.into_iter().filter(is_stale) {
        std::fs::write(&path, text).unwrap();
        println!("rewrote {}", path.display());
    }
}

pub fn assert_fresh(files: Vec<Wanted>) {
    let stale: Vec<PathBuf> = files.into_iter().filter(is_stale).map(|(path, _)| path).collect();
    assert!(stale.is_empty(), "run `cargo maintain`, as these are stale: {stale:#?}");
}
