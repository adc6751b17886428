//! `stress`: hunts for an input on which an attempt fails, then shrinks it.

use super::judge;
use crate::attempt::{Attempt, Outcome, Verdict};
use crate::cases::{self, Data};
use crate::catalog::{Problem, Size, Source};
use crate::cli::Call;
use crate::shrink::{fingerprint, Shrinker, Specimen};
use crate::terminal::{self, counted, paint, Style};
use crate::{names, report, Result};
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// One round of the hunt: how many inputs of each size. Tiny ones are quick, and full of ties.
const ROUND: [(Size, u64); 4] = [(Size::Tiny, 120), (Size::Small, 30), (Size::Exam, 3), (Size::Max, 1)];

struct Hunt<'a> {
    problem: &'a Problem,
    attempt: &'a Attempt,
    patience: Duration,
    /// The fingerprints of the inputs that have been run.
    tried: HashSet<u64>,
}

pub fn stress(call: &Call) -> Result<bool> {
    let (problem, largest, first_seed) = (call.problem()?, call.size(Size::Exam)?, call.seed()?.unwrap_or(0));
    let runs = call.number("--runs", 1..=1_000_000_000)?.unwrap_or(2000);
    let patience = Duration::from_secs(call.number("--seconds", 1..=86400)?.unwrap_or(20));
    let Some(attempt) = &judge::chosen_attempt(call, problem)? else { return Ok(false) };

    let round = move |round: u64| {
        let sizes = ROUND.into_iter().filter(move |&(size, _)| size <= largest);
        sizes.flat_map(move |(size, count)| {
            (0..count).map(move |at| (size, first_seed.wrapping_add(round * count + at)))
        })
    };
    let hunt = Hunt { problem, attempt, patience, tried: HashSet::new() };
    let passed = hunt.run((0..).flat_map(round).take(runs));
    terminal::status("");
    passed
}

impl Hunt<'_> {
    fn run(mut self, plan: impl Iterator<Item = (Size, u64)>) -> Result<bool> {
        let (problem, started) = (self.problem, Instant::now());
        for (size, seed) in plan.take_while(|_| started.elapsed() < self.patience) {
            let input = problem.input(size, seed);
            if !self.tried.insert(fingerprint(&input)) {
                continue;
            }
            let (count, size_name) = (self.tried.len(), names::size_name(size));
            terminal::status(&format!("Hunting: input {count} ({size_name}), {} s", started.elapsed().as_secs()));
            let outcome = self.attempt.run(problem, Data::solved(problem, input.into())?)?;
            if outcome.verdict != Verdict::Accepted {
                terminal::status("");
                say!("Input {count} fails: practice gen {} --size {size_name} --seed {seed}", problem.name);
                let (input, outcome) = self.shrink(Specimen::new(problem, Source::recording(size, seed)), outcome)?;
                report::failure(problem, "stress", &Data::solved(problem, input.into())?, &outcome);
                return Ok(false);
            }
        }
        terminal::status("");
        // A golden case may hold a trap that chance does not come upon.
        for case in cases::golden(problem) {
            let outcome = self.attempt.run(problem, case.load(problem)?)?;
            if outcome.verdict != Verdict::Accepted {
                say!("No generated input fails, but one of the judge's own cases does.");
                report::failure(problem, &case.name(), &case.load(problem)?, &outcome);
                return Ok(false);
            }
        }
        let inputs = counted((self.tried.len() + problem.files.judged.len()) as u64, "input");
        say!("{} in {inputs} ({:.1} s).", paint(Style::Green, "No failure"), started.elapsed().as_secs_f64());
        Ok(true)
    }

    fn shrink(self, found: Specimen, mut outcome: Outcome) -> Result<(String, Outcome)> {
        if !outcome.verdict.is_shrinkable() {
            return Ok((found.input, outcome));
        }
        let Hunt { problem, attempt, patience, tried } = self;
        let (length, deadline, mut runs) = (found.input.len(), Instant::now() + patience, 0);
        let fails = &mut |input: &str| {
            runs += 1;
            terminal::status(&format!("Shrinking: try {runs}, {} bytes", outcome.input_length));
            let tried = attempt.run(problem, Data::solved(problem, input.into())?)?;
            let fails = tried.verdict.is_shrinkable();
            if fails {
                outcome = tried;
            }
            Ok(fails)
        };
        let input = Shrinker { problem, best: found, tried, deadline, fails }.shrink()?;
        terminal::status("");
        let unfinished = if Instant::now() < deadline { "" } else { " A larger `--seconds` may get further." };
        say!("Shrunk from {length} to {} bytes in {}.{unfinished}", input.len(), counted(runs, "run"));
        Ok((input, outcome))
    }
}
