//! # The robot's range · 机器人活动区域
//!
//! A step that is allowed one way is allowed back, so the grid falls into connected components, and
//! the answer is the size of the largest. A flood fill from each unvisited cell finds it, as in
//! `match_groups`. This solution shows the other standard tool, **union-find**, which needs no
//! stack and reads the grid once, in order.
//!
//! Cut each row into stretches, wherever the robot cannot step sideways. A stretch starts as a
//! region of its own, weighing as much as it has cells. Then join it to each stretch of the row
//! above that the robot can step up to. `Regions`, at the end of the file, keeps the totals.
//!
//! Time: O(M N log(M N)), in practice linear. Memory: O(M N).
//!
//! Traps:
//! - Compare a cell with the one that the step leaves, not with the one where the robot started:
//!   1 2 3 4 is one region.
//! - Do not mark a visited cell by writing -1 over it: a 0 beside it could step there again.
//! - `M` counts the rows here, and `N` the columns.
//! - A recursive fill goes 22500 deep on a level grid.

use std::io::{self, BufRead, Read, Write};

const MAX_CELLS: i64 = 1_000_000;

/// The cells' numbers, row by row.
pub struct Grid {
    pub width: usize,
    pub numbers: Vec<i32>,
}

fn can_step(from: i32, to: i32) -> bool {
    (from - to).abs() <= 1
}

pub fn solve(grid: &Grid) -> u32 {
    let mut regions = Regions::new(grid.numbers.len());
    // The stretch that each cell belongs to, for this row and the one above.
    let (mut here, mut above) = (vec![0; grid.width], vec![0; grid.width]);
    let (mut stretch, mut row_above): (u32, &[i32]) = (0, &[]);
    for row in grid.numbers.chunks(grid.width) {
        let mut left = row[0];
        stretch += 1;
        for (owner, &number) in here.iter_mut().zip(row) {
            stretch += !can_step(left, number) as u32;
            regions.grow(stretch, 1);
            *owner = stretch;
            left = number;
        }
        for (col, (&upper, &lower)) in row_above.iter().zip(row).enumerate() {
            if can_step(upper, lower) {
                regions.join(above[col], here[col]);
            }
        }
        std::mem::swap(&mut here, &mut above);
        row_above = row;
    }
    regions.heaviest(stretch)
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Grid> {
    let mut input = Reader::new(source)?;
    let rows = input.next_number("M", 1, MAX_CELLS)?;
    let cols = input.next_number("N", 1, MAX_CELLS / rows)?;
    let mut numbers = vec![0; (rows * cols) as usize];
    for number in &mut numbers {
        *number = input.next_number("a cell's number", 0, 1_000_000_000)? as i32;
    }
    input.finish()?;
    Ok(Grid { width: cols as usize, numbers })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    writeln!(sink, "{}", solve(&parse(source)?))
}

fn main() {
    serve(run);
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

// ---- block: flow ----

impl Reader<'_> {
    /// Reads a whole number in `low..=high`, on this line or a later one.
    #[inline(always)]
    fn next_number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        self.skip_line_ends()?;
        self.number(name, low, high)
    }
}

// ---- block: regions ----

/// Union-find (a disjoint-set forest) over pieces numbered from 1, with each region's total weight.
struct Regions {
    /// For the piece that leads a region, minus the region's weight; for any other, its parent.
    links: Vec<i32>,
}

impl Regions {
    fn new(pieces: usize) -> Regions {
        Regions { links: vec![0; pieces + 1] }
    }

    /// Adds to the weight of a piece that has not been joined to another yet.
    fn grow(&mut self, piece: u32, weight: u8) {
        self.links[piece as usize] -= i32::from(weight);
    }

    fn leader(&self, piece: u32) -> usize {
        let mut at = piece as usize;
        while self.links[at] > 0 {
            at = self.links[at] as usize;
        }
        at
    }

    /// The lighter region goes under the heavier, so the way to a leader has O(log n) steps.
    fn join(&mut self, one: u32, other: u32) {
        let (one, other) = (self.leader(one), self.leader(other));
        if one != other {
            let (heavy, light) = if self.links[one] <= self.links[other] { (one, other) } else { (other, one) };
            self.links[heavy] += self.links[light];
            self.links[light] = heavy as i32;
        }
    }

    /// The weight of the heaviest region among the pieces up to `last`.
    fn heaviest(&self, last: u32) -> u32 {
        -self.links[..=last as usize].iter().fold(0, |least, &link| least.min(link)) as u32
    }
}
