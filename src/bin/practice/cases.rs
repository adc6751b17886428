//! The cases that an attempt is judged on. Each is only a recipe until it is needed, so the judge stays small.

use crate::catalog::{self, Problem, Size, SHAPES};
use crate::common::refusal;
use crate::own_cases::OwnCase;
use crate::{names, Result};
use std::path::{Path, PathBuf};

pub enum Case {
    Golden(&'static catalog::Case),
    Generated(Size, u64),
    Own(OwnCase),
}

/// An input, and a right output for it.
#[derive(Clone)]
pub struct Data {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Data {
    /// With the answer that our solution gives.
    pub fn solved(problem: &Problem, input: Vec<u8>) -> Result<Data> {
        let answer = problem.answer(&input).map_err(|why| {
            tr!("not an input of {}: {}", "不是 {} 的合法输入：{}", problem.name, refusal::explain(&why))
        })?;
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
            Case::Own(case) => case.name.clone(),
        }
    }

    pub fn is_sample(&self) -> bool {
        matches!(self, Case::Golden(case) if case.name.starts_with("sample_"))
    }

    pub fn load(&self, problem: &Problem) -> Result<Data> {
        match self {
            Case::Golden(case) => Ok(Data { input: case.input.into(), answer: case.answer.into() }),
            Case::Generated(size, seed) => Data::solved(problem, problem.input(*size, *seed).into()),
            Case::Own(case) => case.load(problem),
        }
    }
}

pub fn golden(problem: &Problem) -> impl Iterator<Item = Case> {
    problem.files.judged.iter().map(Case::Golden)
}

/// The golden cases, then generated ones up to the `largest` size: at full size, one of each shape.
pub fn standard(problem: &Problem, largest: Size) -> Vec<Case> {
    let generated = problem.judged_seeds().into_iter().chain((0..SHAPES).map(|seed| (Size::Max, seed)));
    let wanted = generated.filter(|&(size, _)| size <= largest);
    golden(problem).chain(wanted.map(|(size, seed)| Case::Generated(size, seed))).collect()
}
