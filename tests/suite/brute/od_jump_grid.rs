//! Works back from the last cell, and tries every jump from each.

use super::fields::{row, Fields};

pub fn answer(input: &str) -> String {
    let mut fields = Fields::new(input);
    let n = fields.get();
    let (mut best_from, k): (Vec<i64>, usize) = (fields.list(n), fields.get());
    for cell in (0..n - 1).rev() {
        best_from[cell] += best_from[cell + 1..].iter().copied().take(k).max().unwrap();
    }
    row([best_from[0]])
}
