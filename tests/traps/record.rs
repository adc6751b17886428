//! A problem's `traps.txt`: the mistakes that its cases must catch.
//!
//! A line `trap NAME VERDICT FILE: what is wrong` opens one. Its `-` lines must occur exactly once in that model
//! answer, and are replaced by the `+` lines after them. Every slow or greedy attempt also states the most that it
//! may score, as in `trap every_pair TLE solution.py 67%: what is wrong`.

use crate::support::{binary, project, read, Scratch};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

pub fn judge(problem: &str, folder: &Scratch, file: &str, source: &str, seconds: &str) -> Command {
    let mut judge = Command::new(binary("practice"));
    judge.args(["judge", problem, "--time-limit", seconds]).arg(folder.write(file, source)).current_dir(&folder.0);
    judge.env("OD_ARCADE_PROGRESS", folder.0.join("progress")).env("LC_ALL", "C.UTF-8");
    judge
}

/// The source with the edits of one trap made.
fn edited(mut source: String, edits: &[&str]) -> String {
    assert!(!edits.is_empty(), "a trap has no edit");
    for edit in edits.chunk_by(|above, below| !(above.starts_with('+') && below.starts_with('-'))) {
        let side = |sign| {
            let lines = edit.iter().filter_map(|line| line.strip_prefix(sign));
            lines.map(|line| line.strip_prefix(' ').unwrap_or(line)).collect::<Vec<_>>().join("\n")
        };
        let (old, new) = (side('-'), side('+'));
        assert_eq!(source.matches(&old).count(), 1, "{old:?} must occur once in the model answer");
        source = source.replace(&old, &new);
    }
    source
}

/// Reads a judge's report only until it shows the verdict and a score of at most `percent`, or else gives it whole.
fn prove(report: impl BufRead, verdict: &str, percent: usize) -> Result<(), String> {
    let mut lines = report.lines().map(Result::unwrap);
    let mut shown = lines.next().unwrap_or_default();
    let total: usize = shown.split(' ').nth(1).and_then(|count| count.parse().ok()).ok_or(&shown)?;
    let (mut left, mut is_caught) = (total, false);
    for line in lines.take(total) {
        left -= usize::from(!line.starts_with("AC "));
        is_caught |= line.starts_with(&format!("{verdict} "));
        if is_caught && 100 * left <= percent * total {
            return Ok(());
        }
        shown += &format!("\n{line}");
    }
    Err(format!("{shown}\n{left} of {total} passed"))
}

/// Makes every trap, and judges those whose verdict is wanted. Gives how many those are.
pub fn check(problem: &str, is_wanted: fn(&str) -> bool, seconds: &str) -> usize {
    let record = format!("\n{}", read(project(&format!("cases/{problem}/traps.txt"))));
    let traps: Vec<&str> = record.split("\ntrap ").skip(1).collect();
    assert!(!traps.is_empty(), "no trap is recorded");
    let (mut judged, mut missed) = (0, Vec::new());
    for trap in traps {
        let head: Vec<&str> = trap.split(':').next().unwrap().split(' ').collect();
        let [name, verdict, file, ref bounds @ ..] = head[..] else { panic!("expected NAME VERDICT FILE: {head:?}") };
        let percent =
            bounds.first().map_or(100, |most| most.trim_end_matches('%').parse().expect("a word such as 67%"));
        let edits: Vec<&str> = trap.lines().filter(|line| line.starts_with(['-', '+'])).collect();
        let (source, folder) = (edited(read(project(&format!("cases/{problem}/{file}"))), &edits), Scratch::new());
        if !is_wanted(verdict) {
            continue;
        }
        judged += 1;
        let mut judge = judge(problem, &folder, file, &source, seconds).stdout(Stdio::piped()).spawn().unwrap();
        let proof = prove(BufReader::new(judge.stdout.take().unwrap()), verdict, percent);
        if cfg!(unix) {
            Command::new("sh").args(["-c", &format!("kill {}", judge.id())]).status().unwrap();
        }
        judge.wait().unwrap();
        if let Err(report) = proof {
            missed.push(format!("{name} must get {verdict}, and at most {percent}%:\n{report}"));
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
    judged
}
