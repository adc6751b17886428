//! Boards for the match track's generators.

use crate::catalog::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    /// Tiles of this many colours, and nothing else.
    Tiles(usize),
    /// Tiles of three colours, with obstacles among them.
    Rocky,
    /// Tiles of three colours, with obstacles and empty cells among them.
    Ragged,
    /// The same cell everywhere.
    Solid(char),
}

pub fn board(source: &mut Source, rows: Count, cols: Count, paint: Paint) -> String {
    let cell = |source: &mut Source, _: i64| match paint {
        Paint::Tiles(colours) => source.pick(&['1', '2', '3', '4', '5'][..colours]),
        Paint::Rocky => source.pick(&['#', '1', '2', '3', '1', '2']),
        Paint::Ragged => source.pick(&['0', '1', '2', '3', '#', '1', '2']),
        Paint::Solid(cell) => cell,
    };
    source.each(rows, |source, _| line(source.each(cols, cell))).concat()
}
