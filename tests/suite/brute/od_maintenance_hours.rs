//! Adds up each window afresh.

use super::literals::{arguments, array};

pub fn answer(input: &str) -> String {
    let [_, width, scores] = arguments(input);
    let scores = scores.ints();
    let usable = scores.windows(width.int() as usize).zip(0..).filter(|(window, _)| !window.contains(&0));
    let (sum, start) = usable.map(|(window, start)| (window.iter().sum(), start)).min().unwrap_or((0, -1));
    array::<i64>([start, sum]) + "\n"
}

pub fn validate(input: &str) {
    let [n, width, scores] = arguments(input);
    let (n, width, scores) = (n.int(), width.int(), scores.ints());
    assert!(n <= 100_000 && n == scores.len() as i64 && (1..=10_000).contains(&width) && width <= n);
    assert!(scores.iter().all(|score| (0..=1000).contains(score)));
}
