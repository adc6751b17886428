//! The coin game's screen, scaled to fit.

use super::super::coins::View;
use super::super::solutions::coin_game::{Figures, Kind, REACH};
use super::{Canvas, Size, FAINT, PLAIN};

/// The screen's top line, under the caption and the figures.
const TOP: usize = 3;

pub fn draw(canvas: &mut Canvas, view: &View, room: Size) {
    let Figures { frames, score, lives, coins, bombs } = view.figures;
    canvas.add(
        PLAIN,
        tr!(
            "frame {frames}, score {score}, lives {lives}, paddle {}",
            "第 {frames} 帧，得分 {score}，生命 {lives}，托盘 {}",
            view.paddle
        ),
    );
    let tallies = [(tr!("coins $", "金币 $"), coins), (tr!("bombs @", "炸弹 @"), bombs)];
    let [coins, bombs] = tallies
        .map(|(name, tally)| tr!([name] "{name} caught {}, missed {}", "{name} 接到 {}，漏掉 {}", tally.caught, tally.missed));
    canvas.add(PLAIN, coins + "; " + bombs);

    let cols = (view.width as usize / 5).min(room.cols.saturating_sub(2)).clamp(1, 100);
    let rows = (view.height as usize / 10).min(room.rows.saturating_sub(TOP + 1)).clamp(4, 30);
    let scaled = |pixel: i64, pixels: i64, cells: usize| (pixel.clamp(0, pixels - 1) * cells as i64 / pixels) as usize;
    let (column, line) = (|x: i64| 1 + scaled(x, view.width, cols), |y: i64| TOP + scaled(y, view.height, rows));
    for _ in 0..rows {
        canvas.add(FAINT, format!("|{:cols$}|", ""));
    }
    canvas.add(FAINT, format!("+{:-<cols$}+", ""));
    let (left, right) = (column(view.paddle - REACH), column(view.paddle + REACH));
    canvas.put(line(view.line), left, "1;36", "=".repeat(right - left + 1));
    for drop in &view.drops {
        let (ink, symbol) = if drop.kind == Kind::Coin { ("1;33", "$") } else { ("1;31", "@") };
        canvas.put(line(drop.y), column(drop.x), ink, symbol);
    }
}
