//! Moves as match_battle writes them.

use super::grid::Position;
use super::solutions::match_battle::{parse_move, Action, Game, Item, Move};
use crate::common::locale::Message;
use std::io;

pub const SIDES: [&str; 2] = ["A", "B"];

pub fn positions(action: Action) -> Vec<Position> {
    match action {
        Action::Swap(first, second) => vec![first, second],
        Action::Use(_, target) => vec![target],
    }
}

pub fn word(action: Action) -> &'static str {
    match action {
        Action::Swap(..) => "swap",
        Action::Use(Item::Hammer, _) => "hammer",
        Action::Use(Item::Bomb, _) => "bomb",
        Action::Use(Item::Rainbow, _) => "rainbow",
    }
}

/// A move as it is typed: `swap 0 1 0 2`.
pub fn typed(action: Action) -> String {
    positions(action).iter().fold(word(action).into(), |text, (row, col)| format!("{text} {row} {col}"))
}

/// A move as it is recorded: `A swap 0 1 0 2`.
pub fn line(next: Move) -> String {
    format!("{} {}", SIDES[next.side], typed(next.action))
}

/// Reads a move as it is typed. It is on the board, but may be illegal.
pub fn read(text: &str, side: usize, game: &Game) -> io::Result<Move> {
    parse_move(format!("{} {text}", SIDES[side]).as_bytes(), &game.boards[side])
}

pub fn rounds(count: u64) -> Message {
    let plural = if count == 1 { "" } else { "s" };
    tr!("{count} round{plural}", "{count} 轮")
}
