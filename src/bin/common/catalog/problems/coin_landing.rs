use super::coin_fields::Decimal;
use crate::catalog::*;

pub const ENTRY: Entry = Entry {
    title: Text { en: "Where a drop lands", zh: "落点预测" },
    method: Text { en: "quadratic formula", zh: "求根公式" },
    nudge: Text { en: "", zh: "" },
    hint: Text {
        en: "Work in whole hundredths. The ticks add up an arithmetic series, so y after t ticks is a quadratic in \
             t. Take a guess from the quadratic formula, and check it in whole numbers. A binary search for t works \
             too, but is slow in Python.",
        zh: "把小数都换成以百分之一为单位的整数。每帧的位移是等差数列，所以 t 帧后的 y 是 t 的二次函数。\
             先用求根公式估出 t，再用整数验证。也可以对 t 二分，但在 Python 中偏慢。",
    },
    techniques: &[Technique::Maths],
    points: 100,
    track: Track::Coin,
    rank: 20,
    plan: Plan::Extra,
    origin: Origin::Arcade,
    function: None,
    online: &[],
    more_seeds: &[],
    checker: None,
    generate,
};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Any,
    /// Whole pixels on a low screen, so that drops often stop exactly on the line or the edge.
    Whole,
    /// Tenths, whose sums floating point gets wrong.
    Tenths,
    /// The longest falls.
    Slow,
}

fn generate(source: &mut Source) -> String {
    let shape = source.shape(&[Shape::Any, Shape::Whole, Shape::Tenths, Shape::Slow]);
    let (unit, highest) = match shape {
        Shape::Whole => (100, source.by_size([12, 60, 400, 400])),
        Shape::Tenths => (10, source.by_size([4, 20, 50, 50])),
        _ => (1, source.by_size([20, 2000, 1_000_000_000, 1_000_000_000])),
    };
    let height = source.count(1, [highest; 4]).value;
    let level = source.int((height + 1) / 2, height);
    let gravity = if shape == Shape::Slow { 1 } else { unit * source.int(1, if unit == 1 { 10_000 } else { 3 }) };
    let (paddle, width) = (source.int(0, highest), source.int(1, highest));
    let count = source.count(0, [4, 20, 100_000, 1_000_000]);
    let fastest = if shape == Shape::Slow { 100 } else { (10 * highest).clamp(300, 100_000) };
    let drops = source.each(count, |source, _| {
        let (x, y) = (source.int(0, highest), unit * source.int(0, 100 * height / unit));
        let (vy, radius) = (unit * source.int(0, fastest / unit), source.int(0, (highest / 4).min(1000)));
        format!("{x} {} {} {radius}\n", Decimal(y), Decimal(vy))
    });
    format!("{height} {level} {}\n", Decimal(gravity)) + &line([paddle, width, count.value]) + &drops.concat()
}
