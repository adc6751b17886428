//! # One mole each · 一人一只
//!
//! This is the assignment problem, solved by the **Hungarian method** (Kuhn-Munkres). Score and
//! distance fold into one cost, `distance - score * 10^6`, as no total distance reaches 10^6. The
//! table is padded to a square, and every pair that is no hit costs 0 and means "no mole".
//!
//! The method keeps a price for each player and each mole, and the best assignments are exactly
//! those that use only tight pairs, whose cost equals their two prices. So the last tie-break needs
//! no more solving. Each player in turn takes the lowest tight mole whose owner can move to another
//! tight one, and so on, round to the mole that the player gives up (an alternating cycle).
//!
//! Time: O(M^3), where M is the larger of N and P. Memory: O(M^2).
//!
//! Traps:
//! - Giving each mole, best first, to the nearest free player can lose both score and distance.
//! - The player can arrive after the game has ended, while the mole's own window is still open.
//! - Players with no mole are not tied to one padding column: a later player may need it.
//! - The combined cost needs 64 bits. Folding the ids in too would take hundreds.

use std::io::{self, BufRead, Read, Write};

const NONE: usize = !0;
const FAR: i64 = 1 << 60;

/// Its id is its place in the list. Its end is cut off at T; its start does not matter, as a player can wait.
pub struct Mole {
    pub hole: (i64, i64),
    pub end: i64,
    pub score: i64,
}

pub struct Game {
    pub cost: i64,
    pub moles: Vec<Mole>,
    pub players: Vec<(i64, i64)>,
}

fn distance(from: (i64, i64), to: (i64, i64)) -> i64 {
    (from.0 - to.0).abs() + (from.1 - to.1).abs()
}

/// A square table with a row for each player and a column for each mole, and the row that has each column.
struct Assignment {
    costs: Vec<Vec<i64>>,
    row_prices: Vec<i64>,
    column_prices: Vec<i64>,
    owners: Vec<usize>,
}

impl Assignment {
    /// How far a pair is from being tight.
    fn slack(&self, row: usize, column: usize) -> i64 {
        self.costs[row][column] - self.row_prices[row] - self.column_prices[column]
    }

    /// One round of the Hungarian method: grows a tree of tight pairs from `newcomer` to a free column.
    fn add(&mut self, newcomer: usize) {
        let size = self.costs.len();
        let (mut slacks, mut came_from) = (vec![FAR; size], vec![NONE; size]);
        let (mut tree, mut outside): (Vec<usize>, Vec<usize>) = (Vec::new(), (0..size).collect());
        let (mut row, mut column) = (newcomer, NONE);
        while row != NONE {
            let (mut nearest, mut step) = (NONE, FAR);
            let (costs, row_price) = (&self.costs[row][..size], self.row_prices[row]);
            for (place, &other) in outside.iter().enumerate() {
                let slack = costs[other] - row_price - self.column_prices[other];
                if slack < slacks[other] {
                    slacks[other] = slack;
                    came_from[other] = column;
                }
                // Of equally near columns take a free one, which ends the round.
                if slacks[other] < step || (slacks[other] == step && self.owners[other] == NONE) {
                    nearest = place;
                    step = slacks[other];
                }
            }
            // Shift the prices so that the tree stays tight, and the nearest column becomes so.
            self.row_prices[newcomer] += step;
            for &other in &tree {
                self.row_prices[self.owners[other]] += step;
                self.column_prices[other] -= step;
            }
            slacks.iter_mut().for_each(|slack| *slack -= step);
            column = outside.remove(nearest);
            tree.push(column);
            row = self.owners[column];
        }
        // Every row on the path from the newcomer moves on by one column.
        while came_from[column] != NONE {
            self.owners[column] = self.owners[came_from[column]];
            column = came_from[column];
        }
        self.owners[column] = newcomer;
    }

    /// Gives `player` the lowest mole that a best assignment allows, without touching the `settled` columns.
    fn take_lowest(&mut self, player: usize, settled: &[bool]) -> Option<usize> {
        let size = self.costs.len();
        let own = self.owners.iter().position(|&owner| owner == player)?;
        // A column can be freed if its owner has a tight pair with one that can. The player's own is the first.
        let (mut can_free, mut moves_to, mut stack) = (vec![false; size], vec![NONE; size], vec![own]);
        can_free[own] = true;
        while let Some(vacant) = stack.pop() {
            for column in 0..size {
                if !can_free[column] && !settled[column] && self.slack(self.owners[column], vacant) == 0 {
                    can_free[column] = true;
                    moves_to[column] = vacant;
                    stack.push(column);
                }
            }
        }
        let is_hit = |column: usize| self.costs[player][column] < 0;
        let lowest = (0..size).find(|&column| can_free[column] && is_hit(column) && self.slack(player, column) == 0)?;
        let (mut mover, mut column) = (player, lowest);
        while column != NONE {
            std::mem::swap(&mut self.owners[column], &mut mover);
            column = moves_to[column];
        }
        Some(lowest)
    }
}

/// Each player's mole, if any.
pub fn solve(game: &Game) -> Vec<Option<usize>> {
    let size = game.moles.len().max(game.players.len());
    let mut costs = vec![vec![0; size]; size];
    for (player, &hole) in game.players.iter().enumerate() {
        for (id, mole) in game.moles.iter().enumerate() {
            if game.cost * distance(hole, mole.hole) < mole.end {
                costs[player][id] = distance(hole, mole.hole) - mole.score * 1_000_000;
            }
        }
    }
    let mut table =
        Assignment { costs, row_prices: vec![0; size], column_prices: vec![0; size], owners: vec![NONE; size] };
    (0..size).for_each(|row| table.add(row));

    let (mut settled, mut choices) = (vec![false; size], Vec::new());
    for player in 0..game.players.len() {
        let choice = table.take_lowest(player, &settled);
        if let Some(id) = choice {
            settled[id] = true;
        }
        choices.push(choice);
    }
    choices
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Game> {
    let mut input = Reader::by_lines(source)?;
    let field = input.field(1, 1_000_000_000)?;
    let [rows, cols, seconds] = field;
    let count = input.number("N", 0, 500)?;
    let (cost, player_count) = (input.number("cost", 0, 1000)?, input.number("P", 1, 500)?);
    let moles = input.moles(field, count, |[row, col, start, duration, score]| Mole {
        hole: (row.into(), col.into()),
        end: seconds.min(start + duration).into(),
        score: score.into(),
    })?;
    let mut players = Vec::new();
    for _ in 0..player_count {
        let row = input.number("a player's row", 0, i64::from(rows) - 1)?;
        players.push((row, input.number("a player's col", 0, i64::from(cols) - 1)?));
        input.end_line()?;
    }
    input.finish()?;
    Ok(Game { cost, moles, players })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let game = parse(source)?;
    let (mut score, mut hits, mut walked, mut ids) = (0, 0, 0, Vec::new());
    for (&hole, choice) in game.players.iter().zip(solve(&game)) {
        if let Some(id) = choice {
            score += game.moles[id].score;
            hits += 1;
            walked += distance(hole, game.moles[id].hole);
        }
        ids.push(choice.map_or("-1".to_string(), |id| id.to_string()));
    }
    writeln!(sink, "{} {} {}\n{}", score, hits, walked, ids.join(" "))
}

fn main() {
    serve(run);
}

// ==== The solution ends here. Below is code that many solutions share. 题解到此为止，以下是公用代码。 ====

// ---- block: mole_input ----

impl Reader {
    /// Reads `R C T`, with T in `shortest..=longest`.
    fn field(&mut self, shortest: i64, longest: i64) -> io::Result<[u32; 3]> {
        let (rows, cols) = (self.number("R", 1, 1000)?, self.number("C", 1, 1000)?);
        Ok([rows as u32, cols as u32, self.number("T", shortest, longest)? as u32])
    }

    /// Ends this line and reads `count` more, making a mole of each one's `[row, col, start, duration, score]`.
    fn moles<T>(&mut self, field: [u32; 3], count: i64, mole: impl Fn([u32; 5]) -> T) -> io::Result<Vec<T>> {
        self.end_line()?;
        let [rows, cols, seconds] = field;
        let mut moles = Vec::with_capacity(count as usize);
        for _ in 0..count {
            moles.push(mole([
                self.number("row", 0, i64::from(rows) - 1)? as u32,
                self.number("col", 0, i64::from(cols) - 1)? as u32,
                self.number("start", 0, i64::from(seconds) - 1)? as u32,
                self.number("duration", 1, 1_000_000_000)? as u32,
                self.number("score", 1, 1_000_000)? as u32,
            ]));
            self.end_line()?;
        }
        Ok(moles)
    }
}

// ---- block: lines ----

impl Reader {
    /// A reader for input with one record a line.
    fn by_lines(source: &mut dyn BufRead) -> io::Result<Reader> {
        Ok(Reader { by_lines: true, ..Reader::new(source)? })
    }

    /// Refuses anything more on this line, and goes on to the next.
    fn end_line(&mut self) -> io::Result<()> {
        if self.peek(0) != b'\n' {
            return Err(self.expected("the line must end here"));
        }
        self.has_more();
        Ok(())
    }
}

// ---- block: reader ----

/// Runs the solution on stdin and stdout. Refused input exits with 2; a closed pipe is no error.
fn serve(solution: fn(&mut dyn BufRead, &mut dyn Write) -> io::Result<()>) {
    let (stdin, mut out) = (io::stdin(), io::BufWriter::new(io::stdout()));
    let failure = solution(&mut stdin.lock(), &mut out).and_then(|()| out.flush()).err();
    if let Some(error) = failure.filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        eprintln!("{}", error);
        std::process::exit(if error.kind() == io::ErrorKind::InvalidData { 2 } else { 1 });
    }
}

fn refusal(message: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
}

/// Decodes text, and turns what web pages and Chinese input methods leave in it into ASCII.
fn plain_text(bytes: &[u8]) -> Option<String> {
    let plain = |symbol: char| match symbol {
        '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' => ' ',
        '！'..='～' if !symbol.is_alphabetic() => (symbol as u32 - 0xfee0) as u8 as char,
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        _ => symbol,
    };
    let unit = match bytes.get(..2) {
        Some(b"\xff\xfe") if bytes.len() % 2 == 0 => u16::from_le_bytes,
        Some(b"\xfe\xff") if bytes.len() % 2 == 0 => u16::from_be_bytes,
        _ => return Some(std::str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}').chars().map(plain).collect()),
    };
    let units = bytes.chunks(2).map(|two| unit([two[0], two[1]])).skip_while(|&unit| unit == 0xfeff);
    std::char::decode_utf16(units).map(|symbol| symbol.ok().map(plain)).collect()
}

fn ends_field(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == b',' || byte == b']' || byte == b')' || byte == b'}'
}

/// A cursor over the whole input. It always stands on a field or on a line's end.
pub struct Reader {
    text: Vec<u8>,
    at: usize,
    by_lines: bool, // Unless this is set, a line break is as good as a blank.
}

impl Reader {
    fn new(source: &mut dyn BufRead) -> io::Result<Reader> {
        let mut text = Vec::new();
        if source.take((64 << 20) + 1).read_to_end(&mut text)? > 64 << 20 {
            return Err(refusal("the input must be at most 64 MiB, found more"));
        } else if !text.is_ascii() {
            text.shrink_to_fit(); // Decoding may need twice as much again.
            text = plain_text(&text).ok_or_else(|| refusal("the input must be UTF-8, or UTF-16 with a BOM"))?.into();
        }
        let last = text.iter().rposition(|byte| !byte.is_ascii_whitespace());
        text.truncate(last.filter(|&last| text[last] == 0x1a).unwrap_or(text.len())); // Ctrl-Z
        let at = text.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        Ok(Reader { text, at, by_lines: false })
    }

    /// The byte this far past the cursor. Beyond the input's end, all are line ends.
    fn peek(&self, ahead: usize) -> u8 {
        self.text.get(self.at + ahead).map_or(b'\n', |&byte| byte)
    }

    /// Reads a whole number in `low..=high`. One that passes 10^18 is cut short, and so refused.
    #[inline(always)]
    pub fn number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        if !self.by_lines {
            self.has_more();
        }
        let sign = self.peek(0);
        let first = (sign == b'-' || sign == b'+') as usize;
        let (mut size, mut length) = (0, first);
        while self.peek(length).is_ascii_digit() && size < 1 << 57 {
            size = size * 10 + i64::from(self.peek(length) - b'0');
            length += 1;
        }
        let value = if sign == b'-' { -size } else { size };
        if length == first || !ends_field(self.peek(length)) || value < low || value > high {
            return Err(self.expected(&format!("{} must be {}..{}", name, low, high)));
        }
        self.advance(length);
        Ok(value)
    }

    /// Moves past `length` bytes and the blanks after them. A CR before more text is no blank: it hides a line end.
    fn advance(&mut self, length: usize) {
        self.at += length;
        while self.peek(0) == b' ' || self.peek(0) == b'\t' || (self.peek(0) == b'\r' && self.peek(1) <= b' ') {
            self.at += 1;
        }
    }

    /// At a line's end, goes on to the next field. Says whether there is one.
    fn has_more(&mut self) -> bool {
        if self.peek(0) == b'\n' {
            self.at += self.text[self.at..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        }
        self.at < self.text.len()
    }

    fn finish(mut self) -> io::Result<()> {
        if self.has_more() {
            return Err(self.expected("the input must end here"));
        }
        Ok(())
    }

    fn expected(&self, rule: &str) -> io::Error {
        let length = (1..30).find(|&ahead| ends_field(self.peek(ahead))).unwrap_or(30);
        let field = if self.peek(0) == b'\n' { b"nothing" } else { &self.text[self.at..self.at + length] };
        self.refuse(rule, String::from_utf8_lossy(field).escape_debug())
    }

    fn refuse(&self, rule: &str, found: impl std::fmt::Display) -> io::Error {
        let line = self.text[..self.at].split(|&byte| byte == b'\n').count(); // Only now are lines counted.
        refusal(&format!("line {}: {}, found {}", line, rule, found))
    }
}
