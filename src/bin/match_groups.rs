//! # Find the groups · 找出连通块
//!
//! A group is a connected component, so this is a **flood fill**: from each tile not yet seen, in
//! reading order, visit everything of its colour that it touches. The first tile met of a group is
//! its first in reading order, so the groups come out in the order asked for.
//!
//! The fill is a depth-first search (DFS) with an explicit stack. A breadth-first search (BFS) with
//! a queue would do as well, since only the size matters. A tile is erased when it is found, which
//! saves a `visited` array, and a border of empty cells saves every check against the board's edge.
//!
//! That is all that the exam needs. Two refinements make it quicker: the fill takes a whole run of a
//! row at each step (a **scanline fill**), and it never starts on a lone tile or a pair.
//!
//! Time: O(N M). Memory: O(N M).
//!
//! Traps:
//! - A recursive fill goes as deep as the group is large, and overflows Java's default stack on a
//!   one-colour board from about 90x90.
//! - A group may have any shape, not only a straight line, but corners do not join tiles.
//! - Obstacles and empty cells never form groups, however many of them touch.

use std::io::{self, BufRead, Read, Write};

const LONGEST_SIDE: usize = 1000;
const EMPTY: u8 = b'0';
const OBSTACLE: u8 = b'#';

/// The cells as they are written, row by row, inside a border of empty cells, two deep at the bottom.
pub struct Board {
    width: usize,
    cells: Vec<u8>,
}

pub struct Group {
    pub colour: u8,
    pub size: u32,
    pub row: u16,
    pub col: u16,
}

pub fn solve(board: Board) -> Vec<Group> {
    let Board { width, mut cells } = board;
    let (mut groups, mut stack, mut starts) = (Vec::new(), Vec::new(), vec![0; width]);
    for row in 1..cells.len() / width - 2 {
        let count = find_starts(&cells[row * width..], width, &mut starts);
        for &col in &starts[..count] {
            let first = row * width + col;
            // An earlier fill from this row may have taken the tile since.
            if cells[first] != EMPTY {
                let colour = cells[first] - b'0';
                let size = fill(&mut cells, width, first, &mut stack);
                groups.push(Group { colour, size, row: row as u16 - 1, col: col as u16 - 1 });
            }
        }
    }
    groups
}

/// Lists the columns of the first row of `cells` whose tile reaches two more by going on to the right or
/// downwards, as a group's first tile must, and counts them.
fn find_starts(cells: &[u8], width: usize, starts: &mut [usize]) -> usize {
    let view = |offset: usize| &cells[offset..][..width - 1];
    let (here, right, far_right) = (view(0), view(1), view(2));
    let (below_left, below, below_right, far_below) = (view(width - 1), view(width), view(width + 1), view(2 * width));
    // With `&` and `|` for `&&` and `||` there are no branches, and the compiler tests 16 cells at a time.
    let is_start = |col: usize| {
        let same = |view: &[u8]| view[col] == here[col];
        let by_right = same(right) & (same(far_right) | same(below_right) | same(below));
        let by_below = same(below) & (same(far_below) | same(below_right) | same(below_left));
        (here[col] != EMPTY) & (here[col] != OBSTACLE) & (by_right | by_below)
    };
    let mut marks = [false; LONGEST_SIDE + 1];
    marks.iter_mut().zip(0..width - 1).for_each(|(mark, col)| *mark = is_start(col));
    let mut count = 0;
    for (col, &mark) in marks[..width - 1].iter().enumerate() {
        starts[count] = col;
        count += usize::from(mark);
    }
    count
}

/// Erases the group of the tile at `first`, a run of a row at a time, and gives its size.
#[inline(never)]
fn fill(cells: &mut [u8], width: usize, first: usize, stack: &mut Vec<usize>) -> u32 {
    let (tile, mut size) = (cells[first], 0);
    stack.push(first);
    while let Some(mut at) = stack.pop() {
        while (cells[at] == tile) & (cells[at - 1] == tile) {
            at -= 1;
        }
        // One tile on the stack stands for its whole run, above or below.
        let mut in_run = [false; 2];
        while cells[at] == tile {
            for (in_run, &next) in in_run.iter_mut().zip(&[at - width, at + width]) {
                let matches = cells[next] == tile;
                if matches & !*in_run {
                    stack.push(next);
                }
                *in_run = matches;
            }
            cells[at] = EMPTY;
            size += 1;
            at += 1;
        }
    }
    size
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Board> {
    let mut input = Reader::new(source)?;
    let rows = input.number("N", 1, LONGEST_SIDE as i64)? as usize;
    let cols = input.number("M", 1, LONGEST_SIDE as i64)? as usize;
    input.end_line()?;
    let width = cols + 2;
    let mut cells = vec![EMPTY; (rows + 3) * width];
    for row in cells.chunks_mut(width).skip(1).take(rows) {
        input.board_row(&mut row[1..=cols], EMPTY)?;
    }
    input.finish()?;
    Ok(Board { width, cells })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let groups = solve(parse(source)?);
    let tiles: u32 = groups.iter().map(|group| group.size).sum();
    let mut out = Writer::new(sink);
    out.number(groups.len() as u64).number(tiles.into()).end_line()?;
    for group in &groups {
        out.number(group.colour.into()).number(group.size.into());
        out.number(group.row.into()).number(group.col.into()).end_line()?;
    }
    out.flush()
}

fn main() {
    serve(run);
}

// ---- block: board_rows ----

impl Reader<'_> {
    /// Fills `row` from a line of cells, each `#` or a digit from `lowest` to 5.
    fn board_row(&mut self, row: &mut [u8], lowest: u8) -> io::Result<()> {
        let is_cell = |cell: u8| (cell.wrapping_sub(lowest) <= b'5' - lowest) | (cell == b'#');
        // Nearly every line has one blank after each cell, and then needs no decision a cell.
        let (mut plain, last) = (0, row.len() - 1);
        if let Some(text) = self.text.get(self.at..self.at + 2 * last) {
            for (cell, pair) in row.iter_mut().zip(text.chunks_exact(2)) {
                // Taking away the blank leaves the cell. After anything else, what is left is no cell.
                *cell = (u16::from_le_bytes([pair[0], pair[1]]) ^ u16::from(b' ') << 8).min(255) as u8;
            }
            if row[..last].iter().fold(true, |fits, &cell| fits & is_cell(cell)) {
                plain = last;
                self.advance(self.at + 2 * last);
            }
        }
        let read = plain + self.cells(&mut row[plain..], is_cell);
        if read < row.len() {
            return Err(self.expected(&format!("the cell in column {} must be {}..5 or #", read, lowest as char)));
        }
        self.end_line()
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
