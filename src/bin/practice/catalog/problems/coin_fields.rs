//! Fields that the coin track's generators share.

use crate::catalog::*;

/// A number of hundredths, without needless zeros.
pub fn decimal(hundredths: i64) -> String {
    match (hundredths / 100, hundredths % 100) {
        (whole, 0) => whole.to_string(),
        (whole, part) if part % 10 == 0 => format!("{whole}.{}", part / 10),
        (whole, part) => format!("{whole}.{part:02}"),
    }
}

/// A game's seed: mostly short, sometimes past 32 and 48 bits.
pub fn seed(source: &mut Source) -> i64 {
    let most = source.pick(&[99, 1_000_000_000_000_000_000]);
    source.int(0, most)
}
