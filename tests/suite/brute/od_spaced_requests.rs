//! Leaves out the first time, or takes it and strikes out all that are too near it. Nothing is sorted.

use super::literals::arguments;
use std::collections::HashSet;

fn plans(times: &[i64], interval: i64) -> u32 {
    let Some((first, rest)) = times.split_first() else { return 1 };
    let far: Vec<i64> = rest.iter().copied().filter(|time| (time - first).abs() >= interval).collect();
    plans(rest, interval) + plans(&far, interval)
}

pub fn answer(input: &str) -> String {
    let [times, interval] = arguments(input);
    format!("{}\n", plans(&times.ints(), interval.int()))
}

pub fn validate(input: &str) {
    let [times, interval] = arguments(input);
    let times = times.ints();
    assert!((1..=15).contains(&times.len()) && (1..1 << 31).contains(&interval.int()));
    assert!(times.iter().all(|time| (0..=1_000_000_000).contains(time)));
    assert_eq!(times.iter().collect::<HashSet<_>>().len(), times.len());
}
