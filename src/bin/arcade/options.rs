//! The options that several commands read alike.

use crate::common::args::Call;
use crate::failure::Outcome;
use crate::level::{Level, LONGEST_SIDE};
use crate::replay::grid::pair;
use std::hash::{BuildHasher, RandomState};

impl Call {
    pub fn speed(&self) -> Outcome<f64> {
        Ok(self.number("--speed", 0.01..=1000.0)?.unwrap_or(1.0))
    }

    pub fn seed(&self) -> Outcome<u64> {
        let short_enough_to_type = || RandomState::new().hash_one(()) % 1_000_000;
        Ok(self.number("--seed", 0..=10u64.pow(18))?.unwrap_or_else(short_enough_to_type))
    }

    /// An empty level of the size asked for.
    pub fn empty_level(&self) -> Outcome<Level> {
        let rule = tr!("ROWSxCOLS, each from 1 to {LONGEST_SIDE}", "行数x列数，各为 1 到 {LONGEST_SIDE}");
        let read = |text: &str| pair(text, &['x', 'X']).filter(|&(rows, cols)| Level::allows(rows, cols));
        let (rows, cols) = self.value("--size", &rule, read)?.unwrap_or((8, 8));
        Ok(Level { cols, cells: vec![b'0'; rows * cols] })
    }
}
