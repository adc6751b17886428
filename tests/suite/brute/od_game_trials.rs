//! Finds the longest chain that ends in each interval, by trying every interval before it.

use super::fields::{row, Fields};

pub fn answer(input: &str) -> String {
    let mut fields = Fields::new(input);
    let count = fields.get();
    let mut intervals: Vec<Vec<i64>> = fields.table(count, 2);
    intervals.sort();
    let mut chains: Vec<usize> = Vec::new();
    for interval in &intervals {
        let before = (0..chains.len()).filter(|&other| intervals[other][1] <= interval[0]);
        chains.push(1 + before.map(|other| chains[other]).max().unwrap_or(0));
    }
    row(chains.iter().max())
}
