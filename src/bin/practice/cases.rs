//! The cases that an attempt is judged on. Each is only a recipe until it is needed, so the judge stays small.

use crate::catalog::{self, Problem, Size, SHAPES};
use crate::{files, names, Result};
use std::path::{Path, PathBuf};

/// Tiny and small cases fill a problem's set up to this many.
const USUAL_COUNT: usize = 20;

pub enum Case {
    Golden(&'static catalog::Case),
    Generated(Size, u64),
    /// An `.in` file of the user's.
    Own(PathBuf),
}

/// An input, and a right output for it.
pub struct Data {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Data {
    /// With the answer that our solution gives.
    pub fn solved(problem: &Problem, input: Vec<u8>) -> Result<Data> {
        let answer =
            problem.answer(&input).map_err(|refusal| format!("not an input of {}: {refusal}", problem.name))?;
        Ok(Data { input, answer })
    }

    /// The two files that hold this case in a folder.
    pub fn files(&self, folder: &Path, name: &str) -> [(PathBuf, &[u8]); 2] {
        [(folder.join(format!("{name}.in")), &self.input), (folder.join(format!("{name}.out")), &self.answer)]
    }
}

impl Case {
    pub fn name(&self) -> String {
        match self {
            Case::Golden(case) => case.name.into(),
            Case::Generated(size, seed) => format!("gen_{}_{seed}", names::size_name(*size)),
            Case::Own(path) => files::stem(path),
        }
    }

    pub fn is_sample(&self) -> bool {
        matches!(self, Case::Golden(case) if case.name.starts_with("sample_"))
    }

    pub fn load(&self, problem: &Problem) -> Result<Data> {
        match self {
            Case::Golden(case) => Ok(Data { input: case.input.into(), answer: case.answer.into() }),
            Case::Generated(size, seed) => Data::solved(problem, problem.input(*size, *seed).into()),
            Case::Own(path) => {
                let input = files::read_text(path)?;
                let mut answers = ["out", "ans"].into_iter().map(|extension| path.with_extension(extension));
                // A checker relies on a valid input and a right answer, so it is given our own.
                match answers.find(|answer| answer.exists() && problem.checker.is_none()) {
                    Some(answer) => Ok(Data { input, answer: files::read_text(&answer)? }),
                    None => Data::solved(problem, input).map_err(|why| format!("{} is {why}", path.display())),
                }
            }
        }
    }
}

pub fn golden(problem: &Problem) -> impl Iterator<Item = Case> {
    problem.files.judged.iter().map(Case::Golden)
}

/// The golden cases, then generated ones up to the `largest` size: at full size, one of each shape.
pub fn standard(problem: &Problem, largest: Size) -> Vec<Case> {
    let filling = USUAL_COUNT.saturating_sub(problem.files.judged.len() + SHAPES as usize).max(4) as u64;
    let counts =
        [(Size::Tiny, filling / 2), (Size::Small, filling - filling / 2), (Size::Exam, SHAPES), (Size::Max, SHAPES)];
    let wanted = counts.into_iter().filter(|&(size, _)| size <= largest);
    golden(problem)
        .chain(wanted.flat_map(|(size, count)| (0..count).map(move |seed| Case::Generated(size, seed))))
        .collect()
}

/// The user's cases in a folder. An input with an `.err` file is one to be refused, and is left out.
pub fn own(folder: &Path) -> Result<Vec<Case>> {
    let mut inputs = files::list(folder).map_err(|why| format!("{why}.{}", files::suggestion(folder)))?;
    inputs.retain(|path| path.extension() == Some("in".as_ref()) && !path.with_extension("err").exists());
    if inputs.is_empty() {
        return Err(format!("{} holds no case. A case is NAME.in, with its answer in NAME.out.", folder.display()));
    }
    Ok(inputs.into_iter().map(Case::Own).collect())
}
