//! Keeps the best total for standing at each pit, or none if the player cannot be there.

use super::fields::{row, Fields};

pub fn answer(input: &str) -> String {
    let mut fields = Fields::new(input);
    let (mut best, mut now) = ([Some(0), None, None, None, None], 0);
    for _ in 0..fields.get::<usize>() {
        let [time, pit, size] = fields.ints();
        best = [0, 1, 2, 3, 4].map(|to: i64| {
            let from = (0..5).filter(|from| (to - from).abs() <= time - now);
            let total = from.filter_map(|from| best[from as usize]).max()?;
            Some(total + if to == pit { size } else { 0 })
        });
        now = time;
    }
    row(best.into_iter().flatten().max())
}
