//! # The best route · 最优路线
//!
//! This is a travelling salesman with time windows, so it takes a **subset DP** (bitmask DP). It
//! runs backwards: `latest(mole, set)` is the last second in which `mole` can be hit so that all of
//! `set` can still be hit after it. Try each member of the set as the next one, and take the best.
//!
//! Going backwards is what makes the tie-break easy. With the best sets known, build the route
//! from its front: take the lowest id that can be hit in time for the rest of one of those sets.
//! Leaving a mole out never hurts, so only sets that can be hit are extended, and only they take
//! up memory.
//!
//! Time: O(2^N N^2). Memory: O(2^N N).
//!
//! Traps:
//! - A forward DP that keeps only the earliest way to each state gets the score right and the
//!   order wrong: the smallest list of ids may be a slower one that is still in time.
//! - Several different sets may share the best score.
//! - The hammer can arrive after the game has ended, while the mole's own window is still open.
//! - Trying every order is 14! steps at exam size.

use std::io::{self, BufRead, Read, Write};

const MOST_MOLES: usize = 20;

/// `Field`, `Mole`, `Hammer` and `Hit` are defined below `main`.
pub struct Game {
    pub field: Field,
    pub moles: Vec<Mole>,
    pub cost: u32,
}

/// The members of a set, lowest first.
fn members(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = Some(set.trailing_zeros() as usize).filter(|_| set != 0);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The values of `latest`. A set that can be hit has a row, with an entry for each mole outside it.
struct Table {
    /// For each set, where its row begins, or 0 if it has none.
    rows: Vec<u32>,
    entries: Vec<i32>,
}

impl Table {
    /// `latest(first, set without first)`, where `first` has `lower` members of the set below it.
    fn latest(&self, set: usize, first: usize, lower: usize) -> Option<i32> {
        match self.rows[set ^ 1 << first] {
            0 => None,
            row => Some(self.entries[row as usize + first - lower]),
        }
    }
}

/// Gives the table, and all the sets that can be hit.
fn fill_table(game: &Game) -> (Table, Vec<u32>) {
    let (count, everyone) = (game.moles.len(), (1 << game.moles.len()) - 1);
    let soonest: Vec<i32> = game.moles.iter().map(|mole| Hammer::default().meets(mole, game.cost) as i32).collect();
    let last: Vec<i32> = game.moles.iter().map(|mole| game.field.deadline(mole) as i32 - 1).collect();
    // The least time between two hits. Rows of a fixed length let the compiler use vector instructions.
    let mut gaps = [[0; MOST_MOLES]; MOST_MOLES];
    for (row, from) in gaps.iter_mut().zip(&game.moles) {
        for (gap, to) in row.iter_mut().zip(&game.moles) {
            *gap = 1 + (game.cost * Hammer::after_hit(from, 0).distance(to)) as i32;
        }
    }

    let mut table = Table { rows: vec![0; 1 << count], entries: vec![0] };
    table.rows[0] = 1;
    table.entries.extend(&last);
    let mut sets = vec![0];
    for added in 0..count {
        'sets: for index in 0..sets.len() {
            let set = sets[index] as usize | 1 << added;
            let (mut before, mut possible) = ([-1; MOST_MOLES], false);
            for (lower, first) in members(set).enumerate() {
                match table.latest(set, first, lower) {
                    None => continue 'sets,
                    Some(second) if second < soonest[first] => {}
                    Some(second) => {
                        possible = true;
                        for (latest, gap) in before.iter_mut().zip(&gaps[first]) {
                            *latest = (second - gap).max(*latest);
                        }
                    }
                }
            }
            if possible {
                table.rows[set] = table.entries.len() as u32;
                table.entries.extend(members(everyone ^ set).map(|mole| before[mole].min(last[mole])));
                sets.push(set as u32);
            }
        }
    }
    (table, sets)
}

pub fn solve(game: &Game) -> Vec<Hit> {
    let (table, sets) = fill_table(game);
    let (mut best_score, mut plans) = (0, Vec::new());
    for set in sets.into_iter().map(|set| set as usize) {
        let score: u32 = members(set).map(|id| game.moles[id].score).sum();
        if score > best_score {
            best_score = score;
            plans.clear();
        }
        if score == best_score {
            plans.push(set);
        }
    }

    // `plans` holds what is left of each best set that can still follow the hits so far.
    let (mut hammer, mut hits) = (Hammer::default(), Vec::new());
    loop {
        let second = |id: usize| hammer.meets(&game.moles[id], game.cost);
        let can_lead = |plan: usize, id: usize| {
            let place = members(plan).position(|member| member == id);
            place.and_then(|lower| table.latest(plan, id, lower)) >= Some(second(id) as i32)
        };
        let id = match (0..game.moles.len()).find(|&id| plans.iter().any(|&plan| can_lead(plan, id))) {
            Some(id) => id,
            None => return hits,
        };
        plans = plans.into_iter().filter(|&plan| can_lead(plan, id)).map(|plan| plan ^ 1 << id).collect();
        hits.push(Hit { second: second(id), id: id as u32 });
        hammer = Hammer::after_hit(&game.moles[id], second(id));
    }
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Game> {
    let mut input = Reader::new(source)?;
    let field = input.field(1, 1_000_000_000)?;
    let count = input.number("N", 0, MOST_MOLES as i64)?;
    let cost = input.number("cost", 0, 1000)? as u32;
    let moles = input.moles(field, count)?;
    input.finish()?;
    Ok(Game { field, moles, cost })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let game = parse(source)?;
    write_report(sink, &game.moles, &solve(&game))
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

// ---- block: mole_report ----

#[derive(Clone, Copy)]
pub struct Hit {
    pub second: u32,
    pub id: u32,
}

/// Prints `score hits missed`, then `second id` for each hit.
fn write_report(sink: &mut dyn Write, moles: &[Mole], hits: &[Hit]) -> io::Result<()> {
    let score: u64 = hits.iter().map(|hit| u64::from(moles[hit.id as usize].score)).sum();
    let mut out = Writer::new(sink);
    out.number(score).number(hits.len() as u64).number((moles.len() - hits.len()) as u64).end_line()?;
    for hit in hits {
        out.number(hit.second.into()).number(hit.id.into()).end_line()?;
    }
    out.flush()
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

// ---- block: writer ----

/// Prints many numbers several times as fast as `write!`, by looking up four digits at a time.
struct Writer<'a> {
    sink: &'a mut dyn Write,
    /// Text not yet sent. Every field in it is followed by a blank or a line end.
    text: Vec<u8>,
    /// The digits of 0000 to 9999, one a byte, the first lowest.
    fours: Vec<u32>,
}

impl<'a> Writer<'a> {
    fn new(sink: &'a mut dyn Write) -> Self {
        let digits = |n: u32| (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        Writer { sink, text: Vec::new(), fours: (0..10_000).map(digits).collect() }
    }

    /// Adds a field to the line.
    #[inline(always)]
    fn number(&mut self, value: u64) -> &mut Self {
        let (high, low) = (value / 100_000_000, (value % 100_000_000) as usize);
        let digits = u64::from(self.fours[low / 10_000]) | u64::from(self.fours[low % 10_000]) << 32;
        let mut zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
        if high > 0 {
            self.leading_digits(high);
            zeros = 0;
        }
        let end = self.text.len() + 8 - zeros;
        self.text.extend_from_slice(&((digits | 0x3030_3030_3030_3030) >> (8 * zeros)).to_le_bytes());
        self.text.truncate(end);
        self.text.push(b' ');
        self
    }

    #[inline(never)]
    fn leading_digits(&mut self, value: u64) {
        self.number(value).text.pop();
    }

    /// Ends a line of one field or more.
    #[inline(always)]
    fn end_line(&mut self) -> io::Result<()> {
        self.text.pop();
        self.text.push(b'\n');
        if self.text.len() >= 1 << 16 {
            self.flush()?;
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.write_all(&self.text).map(|()| self.text.clear())
    }
}
