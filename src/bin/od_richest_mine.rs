//! # The richest mine · 寻找最大价值的矿堆
//!
//! A mine is a connected component of non-zero cells, and the answer is the largest sum over one.
//! A flood fill that adds up what it erases finds it, as in `match_groups`. This solution uses
//! **union-find** with weights, which needs no stack and reads the map once, in order.
//!
//! Call an unbroken stretch of ore within a row a vein. Each vein starts as a region of its own,
//! weighing its value, and is joined to every vein of the row above that it touches. `Regions`, at
//! the end of the file, keeps the totals.
//!
//! Time: O(n log n) for n cells, in practice linear. Memory: O(n).
//!
//! Traps:
//! - There is no size line, and no blank between the digits: read lines until the input ends, and
//!   never as numbers, which would lose leading zeros.
//! - Silver and gold belong to the same mine, and the richest mine need not have the most cells.
//! - Corners do not join cells.
//! - A recursive fill goes 90000 deep on a map that is all ore.

use std::io::{self, BufRead, Read, Write};

const MAX_CELLS: usize = 1_000_000;

/// The cells' values, row by row.
pub struct Map {
    pub width: usize,
    pub values: Vec<u8>,
}

pub fn solve(map: &Map) -> u32 {
    let mut mines = Regions::new(map.values.len());
    // The vein that each cell belongs to, or 0 for bare ground, for this row and the one above.
    let (mut here, mut above) = (vec![0; map.width], vec![0; map.width]);
    let mut veins = 0;
    for row in map.values.chunks(map.width) {
        let mut in_vein = false;
        for (vein, &value) in here.iter_mut().zip(row) {
            veins += (value > 0 && !in_vein) as u32;
            in_vein = value > 0;
            mines.grow(veins, value);
            *vein = if in_vein { veins } else { 0 };
        }
        // Two veins may touch along many columns. Joining them at the first is enough.
        let mut touched = false;
        for (&upper, &lower) in above.iter().zip(&here) {
            let touching = upper.min(lower) > 0;
            if touching && !touched {
                mines.join(upper, lower);
            }
            touched = touching;
        }
        std::mem::swap(&mut here, &mut above);
    }
    mines.heaviest(veins)
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Map> {
    let mut input = Reader::new(source)?;
    let mut values = vec![0; MAX_CELLS];
    let (mut width, mut filled) = (0, 0);
    while filled == 0 || !input.at_end() {
        let read = input.cells(&mut values[filled..], |cell| (b'0'..=b'2').contains(&cell));
        if filled == 0 {
            width = read;
        }
        filled += read;
        let line_ends = input.text[input.at] == b'\n';
        if filled == MAX_CELLS && !line_ends {
            return Err(input.expected(&format!("the map must end after {} cells", MAX_CELLS)));
        } else if read == 0 || !line_ends {
            return Err(input.expected("a cell must be 0..2"));
        } else if read != width {
            let rule = format!("a row must be as long as the first, {}", width);
            return Err(refusal(&format!("line {}: {}, found {}", input.line, rule, read)));
        }
        input.end_line()?;
    }
    input.finish()?;
    values.truncate(filled);
    values.iter_mut().for_each(|digit| *digit -= b'0');
    Ok(Map { width, values })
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
