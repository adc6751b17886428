//! Tries every run.

use super::literals::arguments;

pub fn answer(input: &str) -> String {
    let [vram] = arguments(input);
    let vram = vram.ints();
    let runs = (1..=vram.len()).flat_map(|length| vram.windows(length));
    format!("{}\n", runs.map(|run| run.iter().min().unwrap() * run.len() as i64).max().unwrap())
}

pub fn validate(input: &str) {
    let [vram] = arguments(input);
    assert!((1..=100_000).contains(&vram.items().len()));
    assert!(vram.ints().iter().all(|size| (0..=10_000).contains(size)));
}
