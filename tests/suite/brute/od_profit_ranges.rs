//! At each query, adds up every run that ends at the last item.

use super::literals::{arguments, array};

pub fn answer(input: &str) -> String {
    let [ops, vals] = arguments(input);
    let (mut items, mut counts) = (Vec::new(), Vec::new());
    for (op, value) in ops.texts().into_iter().zip(vals.ints()) {
        match op {
            "add" => items.push(value),
            _ => counts.push((0..items.len()).filter(|&start| items[start..].iter().sum::<i64>() == value).count()),
        }
    }
    array(counts) + "\n"
}

pub fn validate(input: &str) {
    let [ops, vals] = arguments(input);
    assert!(ops.items().len() <= 100_000 && ops.items().len() == vals.items().len());
    for (op, value) in ops.texts().into_iter().zip(vals.ints()) {
        assert!(matches!((op, value.abs()), ("add", ..=10_000) | ("query", ..=1_000_000_000)));
    }
}
