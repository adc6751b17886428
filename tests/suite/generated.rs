//! Generated inputs: they are valid, and on them the solution and its brute force agree.

use crate::catalog::{Problem, Size, Source, SHAPES};
use crate::golden::same_bytes;

/// The solution's output for an input that must be valid.
pub fn answer(problem: &Problem, input: &str) -> String {
    match problem.answer(input.as_bytes()) {
        Ok(output) => String::from_utf8(output).unwrap(),
        Err(error) => panic!("{} refused ({error}):\n{input:.2000}", problem.name),
    }
}

/// The solution's message for an input that must be refused.
pub fn refusal(problem: &Problem, input: &str) -> String {
    problem.answer(input.as_bytes()).unwrap_err().to_string()
}

pub fn compare(problem: &Problem, brute_force: fn(&str) -> String) {
    for (size, seeds) in [(Size::Tiny, 300), (Size::Small, 100)] {
        for seed in 0..seeds {
            let input = problem.input(size, seed);
            let (expected, found) = (brute_force(&input), answer(problem, &input));
            let verdict = match problem.checker {
                Some(checker) => checker(&input, &expected, &found),
                None => same_bytes("output", expected.as_bytes(), found.as_bytes()),
            };
            if let Err(reason) = verdict {
                panic!("size {size:?}, seed {seed}: {reason}\ninput:\n{input}");
            }
        }
    }
}

/// The judge relies on valid exam inputs, and the shrinker on valid inputs from edited records.
pub fn check_validity(problem: &Problem) {
    for seed in 0..SHAPES {
        answer(problem, &problem.input(Size::Exam, seed));
    }
    let mut luck = Source::new(Size::Tiny, 0);
    for seed in 0..100 {
        let size = luck.pick(&[Size::Tiny, Size::Small]);
        let replay = |choices| (problem.generate)(&mut Source::replaying(size, choices));
        let mut source = Source::recording(size, seed);
        let input = (problem.generate)(&mut source);
        let mut choices = source.record.unwrap().choices;
        assert_eq!(replay(choices.clone()), input, "seed {seed} does not replay");
        let at = luck.int(0, choices.len() as i64 - 1) as usize;
        match seed % 3 {
            0 => choices[at] /= 2,
            1 => drop(choices.remove(at)),
            _ => choices.truncate(at),
        }
        answer(problem, &replay(choices));
    }
}
