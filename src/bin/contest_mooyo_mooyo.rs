//! # Mooyo Mooyo · 奶牛消消乐
//!
//! A **simulation** of two steps: a **flood fill** finds and erases the regions of at least K cells,
//! then each column closes its gaps. It ends with the first round that erases nothing.
//!
//! A region that was too small can only grow through a cell that has just fallen. So each round
//! starts its fills from those cells alone, and a long chain in one corner leaves the rest of the
//! board untouched. The board is stored column by column, which makes falling a single sweep.
//!
//! Time: O(N) a round, and there are at most 10 N / K rounds. Memory: O(N).
//!
//! Traps:
//! - All large regions vanish before anything falls. Letting cells fall after each one breaks others up.
//! - One round is not enough, and what was visited in one round must be visited again in the next.
//! - Empty cells form no region, and corners do not join cells.
//! - With K = 1, every cell vanishes.

use std::io::{self, BufRead, Read, Write};

const COLS: usize = 10;
const EMPTY: u8 = b'0';

pub struct Board {
    /// The number of rows, and one more for an empty cell on top of each column.
    height: usize,
    /// The digits, column by column from the bottom up, with an empty column on either side.
    cells: Vec<u8>,
}

impl Board {
    /// Where a cell is stored. Row 0 is the top one, as in the input.
    fn place(&self, row: usize, col: usize) -> usize {
        (col + 2) * self.height - 2 - row
    }

    /// Erases each region of at least `least` cells that holds one of `starts`, and gives its cells.
    fn erase_regions(&mut self, starts: &[usize], least: usize) -> Vec<usize> {
        let mut unseen = self.cells.clone();
        let mut erased = Vec::new();
        for &start in starts {
            let digit = std::mem::replace(&mut unseen[start], EMPTY);
            if digit == EMPTY {
                continue;
            }
            // The end of the list is the fill's queue, and is dropped if the region is too small.
            let (first, mut done) = (erased.len(), erased.len());
            erased.push(start);
            while let Some(&at) = erased.get(done) {
                done += 1;
                for &next in &[at - 1, at + 1, at - self.height, at + self.height] {
                    if unseen[next] == digit {
                        unseen[next] = EMPTY;
                        erased.push(next);
                    }
                }
            }
            if done - first < least {
                erased.truncate(first);
            }
        }
        erased.iter().for_each(|&at| self.cells[at] = EMPTY);
        erased
    }

    /// Closes these gaps, and gives the new places of the cells that fell.
    fn fall(&mut self, gaps: &[usize]) -> Vec<usize> {
        let mut lowest_gaps = [None; COLS + 1];
        for &gap in gaps {
            let lowest = lowest_gaps[gap / self.height].get_or_insert(gap);
            *lowest = gap.min(*lowest);
        }
        let mut fallen = Vec::new();
        for &gap in lowest_gaps.iter().flatten() {
            let mut landing = gap;
            for at in gap..(gap / self.height + 1) * self.height {
                if self.cells[at] != EMPTY {
                    self.cells.swap(at, landing);
                    landing += 1;
                }
            }
            fallen.extend(gap..landing);
        }
        fallen
    }
}

pub fn solve(board: &mut Board, least: usize) {
    let mut changed: Vec<usize> = (0..board.cells.len()).collect();
    while !changed.is_empty() {
        let gaps = board.erase_regions(&changed, least);
        changed = board.fall(&gaps);
    }
}

/// The board and K.
pub fn parse(source: &mut dyn BufRead) -> io::Result<(Board, usize)> {
    let mut input = Reader::new(source)?;
    let rows = input.next_number("N", 1, 1000)? as usize;
    let least = input.next_number("K", 1, (rows * COLS) as i64)? as usize;
    let mut board = Board { height: rows + 1, cells: vec![EMPTY; (rows + 1) * (COLS + 2)] };
    let mut digits = [EMPTY; COLS];
    for row in 0..rows {
        input.next_cells(&mut digits, "a cell must be 0..9", |byte| byte.is_ascii_digit())?;
        for (col, &digit) in digits.iter().enumerate() {
            let at = board.place(row, col);
            if digit == EMPTY && board.cells[at + 1] != EMPTY {
                let rule = format!("the cell in column {} must be 1..9 to hold up the one above", col);
                return Err(refusal(&format!("line {}: {}, found 0", input.line, rule)));
            }
            board.cells[at] = digit;
        }
    }
    input.finish()?;
    Ok((board, least))
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let (mut board, least) = parse(source)?;
    solve(&mut board, least);
    for row in 0..board.height - 1 {
        let digits: String = (0..COLS).map(|col| char::from(board.cells[board.place(row, col)])).collect();
        writeln!(sink, "{}", digits)?;
    }
    Ok(())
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

// ---- block: grid ----

impl Reader<'_> {
    /// Fills `row` with one-character cells, however they are spaced or split over lines.
    #[inline(always)]
    fn next_cells(&mut self, row: &mut [u8], rule: &str, is_cell: impl Fn(u8) -> bool) -> io::Result<()> {
        let mut filled = 0;
        while filled < row.len() {
            self.skip_line_ends()?;
            let mut count = 0;
            for (cell, &byte) in row[filled..].iter_mut().zip(&self.text[self.at..]) {
                if !is_cell(byte) {
                    break;
                }
                *cell = byte;
                count += 1;
            }
            if count == 0 {
                return Err(self.expected(rule));
            }
            filled += count;
            self.advance(self.at + count);
        }
        Ok(())
    }
}
