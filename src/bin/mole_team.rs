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

const NOBODY: usize = !0;
const FAR: i64 = 1 << 60;

/// `Field`, `Mole` and `Hammer` are defined below `main`.
pub struct Game {
    pub field: Field,
    pub moles: Vec<Mole>,
    pub cost: u32,
    pub players: Vec<Hammer>,
}

/// A square table with a row for each player and a column for each mole, and who has which.
struct Assignment {
    costs: Vec<Vec<i64>>,
    /// The columns' prices. A row's price is what makes its own pair tight.
    prices: Vec<i64>,
    owners: Vec<usize>,
    columns: Vec<usize>,
}

impl Assignment {
    /// Gives `row` a column, by Dijkstra's shortest path to a free one, and adjusts the prices.
    fn add(&mut self, row: usize) {
        let size = self.costs.len();
        let (mut distances, mut came_from) = (vec![FAR; size], vec![row; size]);
        // Free columns come first, so that they win ties and end the search.
        let (mut open, taken): (Vec<usize>, Vec<usize>) = (0..size).partition(|&column| self.owners[column] == NOBODY);
        open.extend(taken);
        let (mut closed, mut from, mut base) = (Vec::new(), row, 0);
        let (free, length) = loop {
            let (costs, mut nearest) = (&self.costs[from], (0, FAR));
            for (place, &column) in open.iter().enumerate() {
                let distance = base + costs[column] - self.prices[column];
                if distance < distances[column] {
                    distances[column] = distance;
                    came_from[column] = from;
                }
                if distances[column] < nearest.1 {
                    nearest = (place, distances[column]);
                }
            }
            let column = open.swap_remove(nearest.0);
            from = self.owners[column];
            if from == NOBODY {
                break (column, nearest.1);
            }
            closed.push(column);
            base = nearest.1 - self.net_cost(from, column);
        };
        closed.into_iter().for_each(|column| self.prices[column] -= length - distances[column]);
        let mut column = free;
        while column != NOBODY {
            column = self.give(came_from[column], column);
        }
    }

    fn net_cost(&self, row: usize, column: usize) -> i64 {
        self.costs[row][column] - self.prices[column]
    }

    fn is_tight(&self, row: usize, column: usize) -> bool {
        self.net_cost(row, column) == self.net_cost(row, self.columns[row])
    }

    /// Moves `row` to `column`, and returns the column that it had.
    fn give(&mut self, row: usize, column: usize) -> usize {
        self.owners[column] = row;
        std::mem::replace(&mut self.columns[row], column)
    }

    /// Moves `row` to the lowest mole that it can have in a best assignment, with only `movable` rows changing.
    fn prefer_low_id(&mut self, row: usize, movable: &[usize]) {
        let (own, costs) = (self.columns[row], &self.costs[row]);
        let limit = if costs[own] < 0 { own } else { costs.len() };
        let may_have = |&column: &usize| costs[column] < 0 && self.is_tight(row, column);
        let wanted: Vec<usize> = (0..limit).filter(may_have).filter(|&c| movable.contains(&self.owners[c])).collect();

        // Search backwards from the column given up, for where each other row could go to make room.
        let mut moves_to = vec![NOBODY; costs.len()];
        let (mut vacant, mut unreached) = (vec![own], movable.to_vec());
        while wanted.first().map_or(false, |&best| moves_to[self.owners[best]] == NOBODY) && !vacant.is_empty() {
            let column = vacant.swap_remove(0);
            unreached.retain(|&other| {
                if self.is_tight(other, column) {
                    moves_to[other] = column;
                    vacant.push(self.columns[other]);
                }
                moves_to[other] == NOBODY
            });
        }
        if let Some(&best) = wanted.iter().find(|&&column| moves_to[self.owners[column]] != NOBODY) {
            moves_to[row] = best;
            let mut mover = row;
            while self.columns[mover] != moves_to[mover] {
                let displaced = self.owners[moves_to[mover]];
                self.give(mover, moves_to[mover]);
                mover = displaced;
            }
        }
    }
}

/// Each player's mole, if any.
pub fn solve(game: &Game) -> Vec<Option<usize>> {
    let size = game.moles.len().max(game.players.len());
    let mut costs = vec![vec![0; size]; size];
    for (row, player) in costs.iter_mut().zip(&game.players) {
        for (cost, mole) in row.iter_mut().zip(&game.moles) {
            if game.field.is_up(mole, player.meets(mole, game.cost)) {
                *cost = i64::from(player.distance(mole)) - i64::from(mole.score) * 1_000_000;
            }
        }
    }
    // Any prices will do to begin with, but each column's lowest cost makes the searches short.
    let mut prices = vec![0; size];
    for row in &costs {
        prices.iter_mut().zip(row).for_each(|(price, &cost)| *price = cost.min(*price));
    }
    let mut table = Assignment { costs, prices, owners: vec![NOBODY; size], columns: vec![NOBODY; size] };
    (0..size).for_each(|row| table.add(row));

    let mut movable: Vec<usize> = (0..size).collect();
    let settle = |player: usize| {
        movable.retain(|&row| row != player);
        table.prefer_low_id(player, &movable);
        let mole = Some(table.columns[player]).filter(|&column| table.costs[player][column] < 0);
        if mole.is_none() {
            movable.push(player);
        }
        mole
    };
    (0..game.players.len()).map(settle).collect()
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Game> {
    let mut input = Reader::new(source)?;
    let field = input.field(1, 1_000_000_000)?;
    let count = input.number("N", 0, 500)?;
    let cost = input.number("cost", 0, 1000)? as u32;
    let player_count = input.number("P", 1, 500)?;
    let (moles, mut players) = (input.moles(field, count)?, Vec::new());
    for _ in 0..player_count {
        let row = input.number("a player's row", 0, i64::from(field.rows) - 1)? as u16;
        let col = input.number("a player's col", 0, i64::from(field.cols) - 1)? as u16;
        input.end_line()?;
        players.push(Hammer { row, col, free_from: 0 });
    }
    input.finish()?;
    Ok(Game { field, moles, cost, players })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let game = parse(source)?;
    let (mut score, mut hits, mut distance, mut ids) = (0, 0, 0, Vec::new());
    for (player, choice) in game.players.iter().zip(solve(&game)) {
        if let Some(id) = choice {
            score += game.moles[id].score;
            hits += 1;
            distance += player.distance(&game.moles[id]);
        }
        ids.push(choice.map_or("-1".to_string(), |id| id.to_string()));
    }
    writeln!(sink, "{} {} {}\n{}", score, hits, distance, ids.join(" "))
}

fn main() {
    serve(run);
}

// ---- block: mole_field ----

/// A field of holes, and the game's length: its seconds are `0..seconds`.
#[derive(Clone, Copy)]
pub struct Field {
    pub rows: u16,
    pub cols: u16,
    pub seconds: u32,
}

/// A mole's id is its place in the list. Its `end` is start + duration, and may lie past the game's.
#[derive(Clone, Copy)]
pub struct Mole {
    pub row: u16,
    pub col: u16,
    pub start: u32,
    pub end: u32,
    pub score: u32,
}

impl Field {
    /// The first second in which it is too late to hit the mole.
    pub fn deadline(&self, mole: &Mole) -> u32 {
        mole.end.min(self.seconds)
    }

    pub fn is_up(&self, mole: &Mole, second: u32) -> bool {
        mole.start <= second && second < self.deadline(mole)
    }
}

impl Reader<'_> {
    /// Reads `R C T`, with T in `shortest..=longest`.
    fn field(&mut self, shortest: i64, longest: i64) -> io::Result<Field> {
        let rows = self.number("R", 1, 1000)? as u16;
        let cols = self.number("C", 1, 1000)? as u16;
        Ok(Field { rows, cols, seconds: self.number("T", shortest, longest)? as u32 })
    }
}

// ---- block: mole_hammer ----

/// Where a player's hammer is, and from which second it is free to move.
#[derive(Clone, Copy, Default)]
pub struct Hammer {
    pub row: u16,
    pub col: u16,
    pub free_from: u32,
}

impl Hammer {
    pub fn after_hit(mole: &Mole, second: u32) -> Hammer {
        Hammer { row: mole.row, col: mole.col, free_from: second + 1 }
    }

    pub fn distance(&self, mole: &Mole) -> u32 {
        let apart = |from: u16, to: u16| (i32::from(from) - i32::from(to)).abs();
        (apart(self.row, mole.row) + apart(self.col, mole.col)) as u32
    }

    /// The first second in which the hammer is there and the mole has appeared. It may be gone by then.
    pub fn meets(&self, mole: &Mole, cost: u32) -> u32 {
        mole.start.max(self.free_from + cost * self.distance(mole))
    }
}

// ---- block: mole_list ----

impl Reader<'_> {
    /// Ends this line, and reads `count` lines of `row col start duration score`.
    fn moles<Kept: From<Mole>>(&mut self, field: Field, count: i64) -> io::Result<Vec<Kept>> {
        self.end_line()?;
        let mut moles = Vec::with_capacity(count as usize);
        for _ in 0..count {
            let row = self.number("row", 0, i64::from(field.rows) - 1)? as u16;
            let col = self.number("col", 0, i64::from(field.cols) - 1)? as u16;
            let start = self.number("start", 0, i64::from(field.seconds) - 1)? as u32;
            let end = start + self.number("duration", 1, 1_000_000_000)? as u32;
            let score = self.number("score", 1, 1_000_000)? as u32;
            self.end_line()?;
            moles.push(Mole { row, col, start, end, score }.into());
        }
        Ok(moles)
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
fn plain_text(bytes: &[u8], utf16: bool) -> Option<Vec<u8>> {
    let unit = if bytes[0] == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
    let units = || bytes.chunks(2).map(|two| Some(unit([two[0], *two.get(1)?]))).collect::<Option<Vec<u16>>>();
    let text = if utf16 { String::from_utf16(&units()?).ok()? } else { String::from_utf8(bytes.to_vec()).ok()? };
    let plain = text.trim_start_matches('\u{feff}').chars().map(|symbol| match symbol {
        '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' => ' ',
        '！'..='～' if !symbol.is_alphabetic() => (symbol as u32 - 0xfee0) as u8 as char,
        '。' => '.',
        '【' => '[',
        '】' => ']',
        _ => symbol,
    });
    Some(plain.collect::<String>().into_bytes())
}

fn ends_field(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b",])}".contains(&byte)
}

/// Walks the input, 64 KiB of whole lines at a time. It always stands on a field or a line's end.
struct Reader<'a> {
    source: io::Take<&'a mut dyn BufRead>,
    text: Vec<u8>, // The loaded lines, then eight line ends, so that looking ahead is safe.
    at: usize,
    line: usize,
    all_loaded: bool,
}

impl<'a> Reader<'a> {
    fn new(source: &'a mut dyn BufRead) -> io::Result<Self> {
        let (source, text) = (source.take((64 << 20) + 1), vec![b'\n'; 8]);
        let mut reader = Reader { source, text, at: 0, line: 1, all_loaded: false };
        reader.end_line().map(|()| reader)
    }

    fn load(&mut self) -> io::Result<()> {
        let (source, text) = (&mut self.source, &mut self.text);
        text.clear();
        let more = source.take(1 << 16).read_to_end(text)? == 1 << 16;
        let utf16 = self.line == 1 && (text.starts_with(b"\xff\xfe") || text.starts_with(b"\xfe\xff"));
        if more {
            let _ = if utf16 { source.read_to_end(text)? } else { source.read_until(b'\n', text)? };
        }
        self.all_loaded = !more || source.fill_buf()?.is_empty();
        if source.limit() == 0 {
            return Err(refusal("the input must be at most 64 MiB, found more"));
        } else if !text.is_ascii() {
            *text = plain_text(text, utf16).ok_or_else(|| refusal("the input must be UTF-8, or UTF-16 with a BOM"))?;
        }
        match text.iter().rposition(|byte| !byte.is_ascii_whitespace()) {
            Some(last) if self.all_loaded && text[last] == 0x1a => text.truncate(last), // Ctrl-Z
            _ => {}
        }
        text.extend_from_slice(&[b'\n'; 8]);
        self.at = 0;
        Ok(())
    }

    /// Refuses anything more on this line, and goes on to the next field.
    #[inline(always)]
    fn end_line(&mut self) -> io::Result<()> {
        if self.text[self.at] != b'\n' {
            return Err(self.expected("the line must end here"));
        }
        while self.text[self.at].is_ascii_whitespace() {
            if !self.at_end() {
                self.line += (self.text[self.at] == b'\n') as usize;
                self.at += 1;
            } else if self.all_loaded {
                break;
            } else {
                self.load()?;
            }
        }
        Ok(())
    }

    /// Goes on to the next field, if this line has no more.
    #[inline(always)]
    fn skip_line_ends(&mut self) -> io::Result<()> {
        if self.text[self.at] == b'\n' {
            self.end_line()?;
        }
        Ok(())
    }

    /// Moves to `end`, and on past any blanks. A CR before more text is no blank: it hides a line end.
    #[inline(always)]
    fn advance(&mut self, mut end: usize) {
        let text = &self.text;
        while text[end] == b' ' || text[end] == b'\t' || (text[end] == b'\r' && text[end + 1] <= b' ') {
            end += 1;
        }
        self.at = end;
    }

    /// After `end_line`: whether the input is used up.
    fn at_end(&self) -> bool {
        self.at + 8 == self.text.len()
    }

    /// Refuses anything more in the input.
    fn finish(mut self) -> io::Result<()> {
        self.skip_line_ends()?;
        Some(()).filter(|()| self.at_end()).ok_or_else(|| self.expected("the input must end here"))
    }

    /// A refusal that gives the line, the broken rule and the field found.
    #[cold]
    fn expected(&self, rule: &str) -> io::Error {
        let rest = &self.text[self.at..];
        let length = 1 + rest[1..].iter().take(30).take_while(|&&byte| !ends_field(byte)).count();
        let found = match rest[0] {
            b'\n' => format!("the end of the {}", if self.at_end() { "input" } else { "line" }),
            _ => String::from_utf8_lossy(&rest[..length]).escape_debug().to_string(),
        };
        refusal(&format!("line {}: {}, found {}", self.line, rule, found))
    }
}

// ---- block: numbers ----

impl Reader<'_> {
    /// Reads a whole number in `low..=high` from this line. Plainly written ones take a short cut.
    #[inline(always)]
    fn number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        let negative = low < 0 && self.text[self.at] == b'-';
        let first = self.at + negative as usize;
        let (size, end) = self.digits(first);
        let (value, after) = (if negative { -size } else { size }, self.text[end]);
        if end > first && low <= value && value <= high {
            if after == b' ' && self.text[end + 1] > b' ' {
                self.at = end + 1;
                return Ok(value);
            } else if after == b'\n' || after == b',' || after == b']' {
                self.at = end;
                return Ok(value);
            }
        }
        self.any_number(name, low, high)
    }

    #[cold]
    fn any_number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        let field = self.text[self.at..].split(|&byte| ends_field(byte)).next().unwrap_or(&[]);
        let end = self.at + field.len();
        let value = String::from_utf8_lossy(field).parse().ok().filter(|value| (low..=high).contains(value));
        let value = value.ok_or_else(|| self.expected(&format!("{} must be {}..{}", name, low, high)))?;
        self.advance(end);
        Ok(value)
    }

    /// The value of the digits from `first` on (huge ones stop growing past 10^18), and their end.
    /// The first eight are read as one word, and joined into pairs, fours and eights without a loop.
    #[inline(always)]
    fn digits(&self, first: usize) -> (i64, usize) {
        let mut eight = [0; 8];
        eight.copy_from_slice(&self.text[first..first + 8]);
        let word = u64::from_le_bytes(eight) ^ 0x3030_3030_3030_3030;
        let count = ((word.wrapping_add(0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080).trailing_zeros() / 8;
        let ones = word << (32 - 4 * count) << (32 - 4 * count);
        let pairs = (ones.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
        let (mut value, mut end) = ((fours.wrapping_mul((10_000 << 32) + 1) >> 32) as i64, first + count as usize);
        while count == 8 && self.text[end].is_ascii_digit() {
            value = value.min(1 << 57) * 10 + i64::from(self.text[end] - b'0');
            end += 1;
        }
        (value, end)
    }
}
