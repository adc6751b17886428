//! Adds one charger at a time, trying every place for it and every place for the one before.

use super::fields::{row, Fields};

pub fn answer(input: &str) -> String {
    let mut fields = Fields::new(input);
    let (count, chargers, gap): (usize, usize, usize) = (fields.get(), fields.get(), fields.get());
    let demands: Vec<i64> = fields.list(count);
    let mut ending_at: Vec<Option<i64>> = demands.iter().copied().map(Some).collect();
    for _ in 1..chargers {
        let before = |at: usize| (0..at).filter(|other| at - other >= gap).filter_map(|other| ending_at[other]).max();
        ending_at = (0..count).map(|at| Some(before(at)? + demands[at])).collect();
    }
    row([ending_at.iter().flatten().max().unwrap()])
}
