//! `stress`: hunts for an input on which an attempt fails, then shrinks it.

use super::judge;
use crate::attempt::{Attempt, Outcome, Verdict};
use crate::cases::{self, Data};
use crate::catalog::{Problem, Size, Source, SHAPES};
use crate::cli::Call;
use crate::shrink::{fingerprint, Shrinker, Specimen};
use crate::terminal::{self, counted, paint, Style};
use crate::{names, report, Result};
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// How many inputs of each size are in the hunt's first round, and in each later one. The first round
/// covers what `judge` generates, and is never cut short by the clock. The rest favour tiny inputs,
/// which are quick and full of ties.
const ROUNDS: [(Size, u64, u64); 4] =
    [(Size::Tiny, 50, 200), (Size::Small, 10, 40), (Size::Exam, SHAPES, 1), (Size::Max, SHAPES, 1)];

/// An input to try.
struct Draw {
    round: u64,
    size: Size,
    seed: u64,
}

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

    let plan = (0..).flat_map(|number| round(number, first_seed)).filter(|draw| draw.size <= largest).take(runs);
    let passed = Hunt { problem, attempt, patience, tried: HashSet::new() }.run(plan);
    terminal::status("");
    passed
}

fn round(round: u64, first_seed: u64) -> Vec<Draw> {
    let mut draws = Vec::new();
    for (size, first, later) in ROUNDS {
        let numbers = if round == 0 { 0..first } else { first + (round - 1) * later..first + round * later };
        draws.extend(numbers.map(|number| Draw { round, size, seed: first_seed.wrapping_add(number) }));
    }
    draws
}

impl Hunt<'_> {
    fn run(mut self, plan: impl Iterator<Item = Draw>) -> Result<bool> {
        let (problem, started) = (self.problem, Instant::now());
        for Draw { size, seed, .. } in plan.take_while(|draw| draw.round == 0 || started.elapsed() < self.patience) {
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
