//! The lines that travel between two players. Pure, and free of the rest of the program, so it can be fuzzed alone.

use std::fmt;

pub const VERSION: u64 = 1;
/// In bytes, with the line end.
pub const LONGEST_LINE: usize = 128;

/// Each move's word, and how many numbers follow it.
const MOVES: [(&str, usize); 4] = [("swap", 4), ("hammer", 2), ("bomb", 2), ("rainbow", 2)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Hello {
        version: u64,
    },
    Game {
        rows: u64,
        cols: u64,
        seed: u64,
        turns: u64,
    },
    /// A row of the level: its cells, as they are written.
    Row(String),
    Move {
        word: &'static str,
        numbers: Vec<u64>,
    },
    End {
        scores: [u64; 2],
    },
    Quit,
}

/// Reads a line without its `\n`. Only the form is checked, not whether the message fits the game.
pub fn parse(line: &[u8]) -> Option<Message> {
    let text = std::str::from_utf8(line).ok().filter(|text| text.len() < LONGEST_LINE)?;
    let fields: Vec<&str> = text.strip_suffix('\r').unwrap_or(text).split(' ').collect();
    match fields[..] {
        // A later version may say more in its greeting.
        ["arcade", version, ref rest @ ..] => {
            let version = number(version).filter(|&version| version != VERSION || rest.is_empty())?;
            return Some(Message::Hello { version });
        }
        ["row", cells] => {
            let is_row = !cells.is_empty() && cells.bytes().all(|cell| b"012345#".contains(&cell));
            return is_row.then(|| Message::Row(cells.into()));
        }
        _ => {}
    }
    let numbers: Vec<u64> = fields[1..].iter().map(|field| number(field)).collect::<Option<_>>()?;
    match (fields[0], &numbers[..]) {
        ("game", &[rows, cols, seed, turns]) => Some(Message::Game { rows, cols, seed, turns }),
        ("end", &[a, b]) => Some(Message::End { scores: [a, b] }),
        ("quit", []) => Some(Message::Quit),
        (word, _) => {
            let &(word, _) = MOVES.iter().find(|&&form| form == (word, numbers.len()))?;
            Some(Message::Move { word, numbers })
        }
    }
}

fn number(field: &str) -> Option<u64> {
    field.parse().ok().filter(|_| field.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The line, without its `\n`.
impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Message::Hello { version } => write!(out, "arcade {version}"),
            Message::Game { rows, cols, seed, turns } => write!(out, "game {rows} {cols} {seed} {turns}"),
            Message::Row(cells) => write!(out, "row {cells}"),
            Message::Move { word, numbers } => {
                out.write_str(word)?;
                numbers.iter().try_for_each(|number| write!(out, " {number}"))
            }
            Message::End { scores: [a, b] } => write!(out, "end {a} {b}"),
            Message::Quit => out.write_str("quit"),
        }
    }
}

/// The start of a line that made no sense, in a form that cannot command a terminal.
pub fn quoted(line: &[u8]) -> String {
    let (start, rest) = line.split_at(line.len().min(40));
    format!("\"{}\"{}", start.escape_ascii(), if rest.is_empty() { "" } else { "..." })
}
