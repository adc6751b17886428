//! A snapshot of a match-3 board, with the cells that deserve a look marked.

use super::solutions::{match_battle, match_cascade, match_duel};
use crate::common::locale::Message;
use std::ops::Range;

/// Row and column.
pub type Position = (usize, usize);

/// Two numbers with one of `separators` between them, as in `8x8`.
pub fn pair(text: &str, separators: &[char]) -> Option<Position> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Plain,
    Grouped,
    /// An obstacle that has just been sent here.
    Arrived,
    /// A tile that has just been drawn.
    New,
    /// A cell that a move names.
    Picked,
}

#[derive(Clone, Copy)]
pub struct Cell {
    /// As it is written.
    pub symbol: u8,
    pub mark: Mark,
}

#[derive(Clone)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<Cell>,
    /// Lines that stand above the board.
    pub notes: Vec<Message>,
}

impl Grid {
    pub fn cell(&self, row: usize, col: usize) -> Cell {
        self.cells[row * self.cols + col]
    }

    pub fn pick(&mut self, (row, col): Position) {
        self.cells[row * self.cols + col].mark = Mark::Picked;
    }

    pub fn noted(self, notes: Vec<Message>) -> Grid {
        Grid { notes, ..self }
    }
}

/// Each solution has its own copy of the board engine, and so its own type of board.
pub trait Snapshot {
    /// The groups are marked if `lit`.
    fn snapshot(&self, lit: bool) -> Grid;
}

macro_rules! snapshots {
    ($($solution:ident),*) => {$(
        impl Snapshot for $solution::Board {
            fn snapshot(&self, lit: bool) -> Grid {
                let mut cells = Vec::with_capacity(self.rows * self.cols);
                for row in 0..self.rows {
                    for col in 0..self.cols {
                        let mark = if lit && self.is_grouped(row, col) { Mark::Grouped } else { Mark::Plain };
                        cells.push(Cell { symbol: self.cell(row, col), mark });
                    }
                }
                Grid { rows: self.rows, cols: self.cols, cells, notes: Vec::new() }
            }
        }
    )*};
}

snapshots!(match_battle, match_cascade, match_duel);

/// The part of a board or a field that is shown.
pub struct Viewport {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    whole: Position,
}

impl Viewport {
    /// As much of `whole` as `room` holds, from `corner` or as near to it as can be.
    pub fn new(whole: Position, room: Position, corner: Position) -> Viewport {
        Viewport { rows: stretch(whole.0, room.0, corner.0), cols: stretch(whole.1, room.1, corner.1), whole }
    }

    /// Says which part this is, unless it is everything.
    pub fn note(&self) -> Option<Message> {
        let Viewport { rows, cols, whole: (height, width) } = self;
        let (top, bottom, left, right) = (rows.start, rows.end - 1, cols.start, cols.end - 1);
        ((rows.len(), cols.len()) != self.whole).then(|| {
            tr!(
                "showing rows {top}-{bottom} of {height}, columns {left}-{right} of {width}",
                "显示第 {top}-{bottom} 行（共 {height} 行），第 {left}-{right} 列（共 {width} 列）"
            )
        })
    }
}

/// `room` places of `0..whole`, but at least one, from `first` or as near to it as can be.
pub fn stretch(whole: usize, room: usize, first: usize) -> Range<usize> {
    let length = room.clamp(1, whole);
    let start = first.min(whole - length);
    start..start + length
}
