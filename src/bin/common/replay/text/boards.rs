//! Match-3 boards, side by side, three characters to a cell.

use super::super::grid::{Cell, Grid, Mark, Position, Viewport};
use super::{Canvas, Ink, Size, FAINT, PLAIN};

/// For the row numbers, and between boards.
const MARGIN: usize = 4;
const GAP: usize = 2;
/// Leaves room for the notes above a narrow board.
const NARROWEST: usize = 36;

pub fn draw(canvas: &mut Canvas, grids: &[Grid], room: Size, corner: Position) {
    let top = 1 + grids[0].notes.len();
    let share = (room.cols + GAP) / grids.len();
    let fitting = (room.rows.saturating_sub(top + 2), share.saturating_sub(MARGIN + GAP) / 3);
    let view = Viewport::new((grids[0].rows, grids[0].cols), fitting, corner);
    let width = (MARGIN + 3 * view.cols.len() + GAP).max(NARROWEST.min(share));
    for (grid, left) in grids.iter().zip((0..).step_by(width)) {
        for (note, line) in grid.notes.iter().zip(1..) {
            canvas.put(line, left, PLAIN, note.clone());
            canvas.cut(line, left + width - 1);
        }
        let columns = || view.cols.clone().zip((left + MARGIN..).step_by(3));
        columns().for_each(|(col, at)| canvas.put(top, at, FAINT, format!("{:2}", col % 100)));
        for (row, line) in view.rows.clone().zip(top + 1..) {
            canvas.put(line, left, FAINT, format!("{row:3}"));
            for (col, at) in columns() {
                let cell = grid.cell(row, col);
                canvas.put(line, at, ink(cell), String::from_iter(spelling(cell)));
            }
        }
    }
    if let Some(note) = view.note() {
        canvas.add(PLAIN, tr!([note] "{note}; see `view` in the help", "{note}；参见帮助里的 `view`"));
    }
}

fn spelling(Cell { symbol, mark }: Cell) -> [char; 3] {
    let (before, after) = match mark {
        Mark::Plain => (' ', ' '),
        Mark::Grouped => ('[', ']'),
        Mark::Arrived => ('>', '<'),
        Mark::New => ('+', ' '),
        Mark::Picked => ('(', ')'),
    };
    [before, if symbol == b'0' { '.' } else { symbol.into() }, after]
}

fn ink(Cell { symbol, mark }: Cell) -> Ink {
    const TILES: [Ink; 5] = ["1;31", "1;32", "1;33", "1;36", "1;35"];
    const LIT_TILES: [Ink; 5] = ["30;101", "30;102", "30;103", "30;106", "30;105"];
    match (symbol, matches!(mark, Mark::Plain | Mark::New)) {
        (b'1'..=b'5', true) => TILES[usize::from(symbol - b'1')],
        (b'1'..=b'5', false) => LIT_TILES[usize::from(symbol - b'1')],
        (_, true) => FAINT,
        (_, false) => "7",
    }
}
