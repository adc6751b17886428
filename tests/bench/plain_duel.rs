//! match_duel by flood fill, as in the model answers, and two variants that are often proposed for it.
//!
//! `memo` remembers from round to round which blocks it has scanned, and `threads` scans each board on a thread of its
//! own. Nothing else differs. The input is trusted.

use crate::catalog::solutions::match_duel::Random;
use std::sync::mpsc;
use std::thread;

pub const VARIANTS: [&str; 3] = ["plain", "memo", "threads"];

const EMPTY: u8 = b'0';
const OBSTACLE: u8 = b'#';

#[derive(Default)]
struct Board {
    /// Column after column, each from the bottom up, inside a border of obstacles that `height` includes.
    cells: Vec<u8>,
    height: usize,
    /// The scan that last reached each cell, or 0 if the cell has changed since.
    scanned: Vec<u32>,
    scans: u32,
    /// The tiles in groups at the last scan.
    grouped: Vec<usize>,
    cleared: usize,
}

impl Board {
    fn new(rows: &[&str]) -> Board {
        let height = rows.len() + 2;
        let mut cells = vec![OBSTACLE; height * (rows[0].split(' ').count() + 2)];
        for (row, line) in rows.iter().rev().enumerate() {
            line.bytes().step_by(2).enumerate().for_each(|(col, cell)| cells[(col + 1) * height + row + 1] = cell);
        }
        Board { scanned: vec![0; cells.len()], cells, height, ..Board::default() }
    }

    /// A block that outlived a scan was too small, and can grow only by a changed cell: so the memo starts from those.
    fn scan(&mut self, memo: bool) {
        if self.scans > 0 && self.grouped.is_empty() {
            return; // A board without a group gets only obstacles from then on.
        }
        self.scans += 1;
        let Board { cells, height, scanned, scans, grouped, .. } = self;
        let oldest_trusted = if memo { 1 } else { *scans };
        grouped.clear();
        for (first, &colour) in cells.iter().enumerate() {
            if scanned[first] >= oldest_trusted || colour == EMPTY || colour == OBSTACLE {
                continue;
            }
            let (before, mut done) = (grouped.len(), grouped.len());
            scanned[first] = *scans;
            grouped.push(first);
            while let Some(&at) = grouped.get(done) {
                done += 1;
                for side in [at - 1, at + 1, at - *height, at + *height] {
                    if cells[side] == colour && scanned[side] != *scans {
                        scanned[side] = *scans;
                        grouped.push(side);
                    }
                }
            }
            if done - before < 3 {
                grouped.truncate(before);
            }
        }
    }

    /// Takes the other board's obstacles; then clears, drops and refills, if there is a group.
    fn settle(&mut self, obstacles: &[usize], random: &mut Random, memo: bool) {
        obstacles.iter().for_each(|&at| self.cells[at] = OBSTACLE);
        if self.grouped.is_empty() {
            return;
        }
        self.grouped.iter().for_each(|&at| self.cells[at] = EMPTY);
        self.cleared += self.grouped.len();
        for (column, scanned) in self.cells.chunks_mut(self.height).zip(self.scanned.chunks_mut(self.height)) {
            let Some(mut free) = column.iter().position(|&cell| cell == EMPTY) else { continue };
            if memo {
                scanned[free..].fill(0);
            }
            for row in free + 1..self.height - 1 {
                if column[row] != EMPTY {
                    column[free] = column[row];
                    free += 1;
                }
            }
            column[free..self.height - 1].fill_with(|| b'1' + random.next(5) as u8);
        }
    }

    fn report(&self) -> String {
        let cols = self.cells.len() / self.height - 2;
        let mut text = String::new();
        for row in (1..self.height - 1).rev() {
            for col in 1..=cols {
                text.extend([char::from(self.cells[col * self.height + row]), if col < cols { ' ' } else { '\n' }]);
            }
        }
        format!("{} {}\n{text}", self.cleared, text.matches('#').count())
    }
}

pub fn answer(input: &str, variant: &str) -> String {
    let lines: Vec<&str> = input.lines().collect();
    let figures: Vec<u64> = lines[0].split(' ').map(|field| field.parse().unwrap()).collect();
    let (rows, mut random, limit) = (figures[0] as usize, Random::new(figures[2]), figures[3]);
    let (mut a, mut b) = (Board::new(&lines[1..=rows]), Board::new(&lines[rows + 1..]));
    let memo = variant == "memo";

    // B's thread lasts the whole game, and A's is this one. They take turns at settling, as they share the generator.
    let helper = (variant == "threads").then(|| {
        let ((send, to_scan), (send_back, scanned)) = (mpsc::channel::<Board>(), mpsc::channel());
        thread::spawn(move || {
            for mut board in to_scan {
                board.scan(memo);
                send_back.send(board).unwrap();
            }
        });
        (send, scanned)
    });
    let mut rounds = 0;
    loop {
        if let Some((send, scanned)) = &helper {
            send.send(b).unwrap();
            a.scan(memo);
            b = scanned.recv().unwrap();
        } else {
            a.scan(memo);
            b.scan(memo);
        }
        let stable = a.grouped.is_empty() && b.grouped.is_empty();
        if stable || rounds == limit {
            return format!("{rounds} {}\n{}{}", if stable { "stable" } else { "running" }, a.report(), b.report());
        }
        a.settle(&b.grouped, &mut random, memo);
        b.settle(&a.grouped, &mut random, memo);
        rounds += 1;
    }
}
