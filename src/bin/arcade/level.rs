//! A level: one board, stored as an input for match_groups.

use crate::failure::{refused, Outcome};
use crate::solutions::{match_cascade, match_editor::Editor, match_groups};
use std::path::Path;

/// As far as match_editor and match_battle go.
pub const LONGEST_SIDE: usize = 100;

#[derive(Clone, PartialEq)]
pub struct Level {
    pub cols: usize,
    /// As they are written, row after row.
    pub cells: Vec<u8>,
}

impl Level {
    pub fn allows(rows: usize, cols: usize) -> bool {
        [rows, cols].iter().all(|side| (1..=LONGEST_SIDE).contains(side))
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    fn from_cells(rows: usize, cols: usize, cell: impl Fn(usize, usize) -> u8) -> Level {
        Level { cols, cells: (0..rows * cols).map(|at| cell(at / cols, at % cols)).collect() }
    }

    pub fn in_editor(editor: &Editor) -> Level {
        Level::from_cells(editor.rows, editor.cols, |row, col| editor.cell(row, col))
    }

    /// match_groups judges the file, but keeps the cells to itself. match_cascade reads the same
    /// board and shows them, once the first line has a seed and a limit.
    pub fn parse(bytes: &[u8], path: &Path) -> Outcome<Level> {
        let shown = path.display();
        match_groups::parse(&mut &*bytes).map_err(|error| refused(format!("{shown} is not a level: {error}")))?;
        let text = decode(bytes).trim_start_matches('\u{feff}').trim_start().replacen('\n', " 0 0\n", 1);
        let board = match_cascade::parse(&mut text.as_bytes()).map(|game| game.board).ok();
        let board = board.filter(|board| Level::allows(board.rows, board.cols)).ok_or_else(|| {
            refused(format!("{shown} is too large: a level has at most {LONGEST_SIDE} rows and as many columns."))
        })?;
        Ok(Level::from_cells(board.rows, board.cols, |row, col| board.cell(row, col)))
    }

    pub fn editor(&self, seed: u64) -> Editor {
        Editor::new(self.cols, &self.cells, seed)
    }

    /// The contents of its file.
    pub fn text(&self) -> Vec<u8> {
        [format!("{} {}\n", self.rows(), self.cols).into_bytes(), self.editor(0).text()].concat()
    }
}

fn decode(bytes: &[u8]) -> String {
    let low = match bytes {
        [0xff, 0xfe, ..] => 0,
        [0xfe, 0xff, ..] => 1,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units = bytes.chunks_exact(2).map(|unit| u16::from_le_bytes([unit[low], unit[1 - low]]));
    char::decode_utf16(units).flatten().collect()
}
