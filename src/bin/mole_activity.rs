//! # Which moles are up? · 哪些地鼠露头了
//!
//! Each kind of query gets a table of its own.
//!
//! - `count`: a **difference array** counts windows. Add 1 where each starts, take 1 off where it
//!   ends, and sum from the left. To count holes and not moles, leave out whatever part of a window
//!   an earlier one in the same hole has covered.
//! - `hole`: a difference array for every hole would cost holes times seconds. But the moles up are
//!   those that have started less those that have ended, and a **binary search** counts each.
//! - `list`: read all the queries first (answering **offline**), and sweep through just the seconds
//!   that are asked about. A mole that is looked at is printed or dropped, so little work is wasted.
//!
//! Time: O(R C + T + (N + Q + ids listed) log N). Memory: O(R C + T + N + Q + ids listed).
//!
//! Traps:
//! - A window is half-open. Dropping at `end + 1` shows a mole for a second too long.
//! - A window that reaches past T is cut off there. Skipping it loses a mole that is up.
//! - `count` counts holes: two moles in one hole are one.
//! - Looking at every mole for every query is billions of steps at exam size.

use std::cmp::{Ordering, Reverse};
use std::io::{self, BufRead, Read, Write};

const MOST_IDS: i32 = 10_000_000;

/// Its id is its place in the list, its hole is `row * C + col`, and its end is cut off at T.
#[derive(Clone, Copy)]
pub struct Mole {
    pub hole: u32,
    pub start: u32,
    pub end: u32,
}

pub enum Query {
    Count { second: u32 },
    Hole { hole: u32, second: u32 },
    List { second: u32 },
}

pub struct Game {
    pub holes: usize,
    pub seconds: usize,
    pub moles: Vec<Mole>,
    pub queries: Vec<Query>,
}

/// For each second, how many of the windows hold it: the difference array.
fn coverage(seconds: usize, windows: &[Mole]) -> Vec<i32> {
    let mut counts = vec![0; seconds + 1];
    for window in windows {
        counts[window.start as usize] += 1;
        counts[window.end as usize] -= 1;
    }
    for second in 0..seconds {
        counts[second + 1] += counts[second];
    }
    counts
}

/// Trims the windows, which are sorted by hole and start, so that none overlap within a hole.
fn without_overlaps(mut windows: Vec<Mole>) -> Vec<Mole> {
    for index in 1..windows.len() {
        let (before, window) = (windows[index - 1], &mut windows[index]);
        if before.hole == window.hole {
            window.start = window.start.max(before.end);
            window.end = window.end.max(before.end);
        }
    }
    windows
}

/// The ids that are up in each second that a `list` asks about, one list after another.
pub struct Lists {
    ids: Vec<u32>,
    /// Where each second's list begins.
    first: Vec<u32>,
}

impl Lists {
    fn new(game: &Game) -> Lists {
        let mut is_asked = vec![false; game.seconds];
        for query in &game.queries {
            if let Query::List { second } = *query {
                is_asked[second as usize] = true;
            }
        }
        let mut to_come: Vec<_> = game.moles.iter().zip(0..).map(|(mole, id)| (mole.start, mole.end, id)).collect();
        to_come.sort_unstable_by_key(|&(start, _, _)| Reverse(start));
        let (mut up, mut ids, mut first) = (Vec::new(), Vec::new(), vec![0]);
        for second in 0..game.seconds as u32 {
            if is_asked[second as usize] {
                while let Some(&(_, end, id)) = to_come.last().filter(|next| next.0 <= second) {
                    up.push((id, end));
                    to_come.pop();
                }
                up.retain(|&(_, end)| second < end);
                up.sort_by_key(|&(id, _)| id);
                ids.extend(up.iter().map(|&(id, _)| id));
            }
            first.push(ids.len() as u32);
        }
        Lists { ids, first }
    }

    pub fn at(&self, second: u32) -> &[u32] {
        &self.ids[self.first[second as usize] as usize..self.first[second as usize + 1] as usize]
    }
}

/// How many of the sorted `times` are at most `second`. The search never says "equal", so it ends at the boundary.
fn count_up_to(times: &[u32], second: u32) -> usize {
    times.binary_search_by(|time| time.cmp(&second).then(Ordering::Less)).unwrap_err()
}

/// The number that each query's answer begins with, and the lists.
pub fn solve(game: &Game) -> (Vec<usize>, Lists) {
    let mut by_hole = game.moles.clone();
    by_hole.sort_unstable_by_key(|mole| (mole.hole, mole.start));
    // A hole's moles are `first[hole]..first[hole + 1]` in that order.
    let mut first = vec![0; game.holes + 1];
    by_hole.iter().for_each(|mole| first[mole.hole as usize + 1] += 1);
    let starts: Vec<u32> = by_hole.iter().map(|mole| mole.start).collect();
    let mut ends: Vec<u32> = by_hole.iter().map(|mole| mole.end).collect();
    for hole in 0..game.holes {
        first[hole + 1] += first[hole];
        ends[first[hole]..first[hole + 1]].sort_unstable();
    }
    let (busy_holes, lists) = (coverage(game.seconds, &without_overlaps(by_hole)), Lists::new(game));

    let answer = |query: &Query| match *query {
        Query::Count { second } => busy_holes[second as usize] as usize,
        Query::Hole { hole, second } => {
            let (from, to) = (first[hole as usize], first[hole as usize + 1]);
            count_up_to(&starts[from..to], second) - count_up_to(&ends[from..to], second)
        }
        Query::List { second } => lists.at(second).len(),
    };
    (game.queries.iter().map(answer).collect(), lists)
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Game> {
    let mut input = Reader::by_lines(source)?;
    let field = input.field(1, 1_000_000)?;
    let [rows, cols, seconds] = field;
    let (count, query_count) = (input.number("N", 0, 1_000_000)?, input.number("Q", 0, 1_000_000)?);
    let moles = input.moles(field, count, |[row, col, start, duration, _]| Mole {
        hole: row * cols + col,
        start,
        end: seconds.min(start + duration),
    })?;
    let moles_up = coverage(seconds as usize, &moles);
    let (mut queries, mut listed) = (Vec::with_capacity(query_count as usize), 0);
    for _ in 0..query_count {
        let word = input.keyword("the query", &["count", "hole", "list"])?;
        let mut below = |name, limit: u32| input.number(name, 0, i64::from(limit) - 1).map(|value| value as u32);
        let query = match word {
            "count" => Query::Count { second: below("t", seconds)? },
            "hole" => {
                Query::Hole { hole: below("row", rows)? * cols + below("col", cols)?, second: below("t", seconds)? }
            }
            _ => Query::List { second: below("t", seconds)? },
        };
        if let Query::List { second } = query {
            listed += moles_up[second as usize];
        }
        if listed > MOST_IDS {
            return Err(input.refuse(&format!("the lists must hold at most {} ids in all", MOST_IDS), listed));
        }
        queries.push(query);
        input.end_line()?;
    }
    input.finish()?;
    Ok(Game { holes: (rows * cols) as usize, seconds: seconds as usize, moles, queries })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let game = parse(source)?;
    let (numbers, lists) = solve(&game);
    let mut line = Vec::new();
    for (query, number) in game.queries.iter().zip(numbers) {
        line.clear();
        push_number(&mut line, number as u64, " ");
        if let Query::List { second } = *query {
            lists.at(second).iter().for_each(|&id| push_number(&mut line, id.into(), " "));
        }
        line.pop();
        line.push(b'\n');
        sink.write_all(&line)?;
    }
    Ok(())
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

// ---- block: digits ----

/// Appends a number and the text after it. For millions of numbers, `write!` takes longer than solving does.
#[inline(always)]
fn push_number(out: &mut Vec<u8>, mut number: u64, after: &str) {
    let (mut digits, mut first) = ([0; 20], 20);
    while number > 0 || first == 20 {
        first -= 1;
        digits[first] = b'0' + (number % 10) as u8;
        number /= 10;
    }
    out.extend_from_slice(&digits[first..]);
    out.extend_from_slice(after.as_bytes());
}

// ---- block: keywords ----

impl Reader {
    /// Reads one of `words`, in any letter case, and gives it as it is spelled there.
    fn keyword(&mut self, name: &str, words: &[&'static str]) -> io::Result<&'static str> {
        let field = self.text[self.at..].split(u8::is_ascii_whitespace).next().unwrap_or_default();
        let word = words.iter().find(|word| field.eq_ignore_ascii_case(word.as_bytes()));
        let word = word.ok_or_else(|| self.expected(&format!("{} must be one of {}", name, words.join(", "))))?;
        self.advance(word.len());
        Ok(word)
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
