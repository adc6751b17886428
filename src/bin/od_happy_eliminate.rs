//! # Happy elimination · 开心消消乐
//!
//! One click clears exactly one connected component of 1s, whichever of its cells is clicked. So
//! the answer is the number of components, and this is **flood fill** ("number of islands") with
//! eight neighbours: walk the grid, and at each 1 still standing, count a click and clear all that
//! it reaches.
//!
//! The fill clears a whole stretch of a row at a time (a scanline fill), and then looks for 1s in
//! the rows above and below it. Clearing a cell marks it as visited, and a border of 0s saves every
//! check against the grid's edge.
//!
//! Time: O(N M). Memory: O(N M).
//!
//! Traps:
//! - Corners join cells too: there are eight neighbours, not four.
//! - The clearing spreads on from each cleared cell; it does not stop at the clicked cell's ring.
//! - A recursive fill goes 10000 deep on a grid of all 1s, and Python stops at 1000 by default.

use std::io::{self, BufRead, Read, Write};

const MAX_CELLS: i64 = 1_000_000;
const CLEAR: u8 = b'0';
const SET: u8 = b'1';

/// The cells as they are written, row by row, inside a border of clear cells.
pub struct Grid {
    width: usize,
    cells: Vec<u8>,
}

impl Grid {
    /// Clears the unbroken stretch of 1s that `at` lies in, and gives the cells just past its ends.
    fn clear_stretch(&mut self, at: usize) -> (usize, usize) {
        let (mut left, mut right) = (at - 1, at);
        while self.cells[left] == SET {
            self.cells[left] = CLEAR;
            left -= 1;
        }
        while self.cells[right] == SET {
            self.cells[right] = CLEAR;
            right += 1;
        }
        (left, right)
    }
}

pub fn solve(mut grid: Grid) -> u32 {
    let (mut clicks, mut stack) = (0, Vec::new());
    for clicked in 0..grid.cells.len() {
        if grid.cells[clicked] == CLEAR {
            continue;
        }
        clicks += 1;
        stack.push(grid.clear_stretch(clicked));
        while let Some((left, right)) = stack.pop() {
            // `left` and `right` lie one past the stretch, which takes in its diagonal neighbours.
            for &first in &[left - grid.width, left + grid.width] {
                for at in first..first + (right - left + 1) {
                    if grid.cells[at] == SET {
                        stack.push(grid.clear_stretch(at));
                    }
                }
            }
        }
    }
    clicks
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Grid> {
    let mut input = Reader::new(source)?;
    let rows = input.next_number("N", 1, MAX_CELLS)? as usize;
    let cols = input.next_number("M", 1, MAX_CELLS / rows as i64)? as usize;
    let width = cols + 2;
    let mut cells = vec![CLEAR; (rows + 2) * width];
    for row in cells.chunks_mut(width).skip(1).take(rows) {
        let mut filled = 0;
        while filled < cols {
            input.skip_line_ends()?;
            match input.cells(&mut row[1 + filled..=cols], |cell| cell == CLEAR || cell == SET) {
                0 => return Err(input.expected("a cell must be 0 or 1")),
                read => filled += read,
            }
        }
    }
    input.finish()?;
    Ok(Grid { width, cells })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    writeln!(sink, "{}", solve(parse(source)?))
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

// ---- block: cells ----

impl Reader<'_> {
    /// Fills `row` with this line's one-character cells, with or without blanks between them.
    /// Stops at the first character that is no cell, and gives the number read.
    fn cells(&mut self, row: &mut [u8], is_cell: impl Fn(u8) -> bool) -> usize {
        for (count, cell) in row.iter_mut().enumerate() {
            if !is_cell(self.text[self.at]) {
                return count;
            }
            *cell = self.text[self.at];
            self.advance(self.at + 1);
        }
        row.len()
    }
}
