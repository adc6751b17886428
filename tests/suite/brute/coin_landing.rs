//! Ticks each drop frame by frame.

use super::coin_drops::{decimal, Body};
use super::fields::Fields;

pub fn answer(input: &str) -> String {
    let mut fields = Fields::new(input);
    let ([height, line], gravity, [paddle, width, count]) = (fields.ints(), decimal(&mut fields), fields.ints());
    let mut output = String::new();
    for _ in 0..count {
        let (x, y, vy, radius) = (fields.get(), decimal(&mut fields), decimal(&mut fields), fields.get());
        let drop = Body { x, y, vy, gravity, radius, ..Body::default() };
        let (landing, y) = drop.fall_until(|body| body.touches(line));
        let (gone, _) = drop.fall_until(|body| body.is_gone(height));
        let result = if (2 * paddle - width..=2 * paddle + width).contains(&(2 * x)) { "caught" } else { "missed" };
        output += &format!("{landing} {}.{:02} {gone} {result}\n", y / 100, y % 100);
    }
    output
}
