//! # Matrix matching · 矩阵匹配
//!
//! The K-th largest of N picks is at most x exactly when N - K + 1 of them are at most x; the other
//! rows can take any columns left. Picks that share no row or column are a **bipartite matching**
//! between rows and columns. So the answer is the least x whose entries, those at most x, hold a
//! matching of size N - K + 1. The usual solution finds x by **binary search on the answer**, with
//! Kuhn's augmenting paths (the "Hungarian algorithm") for each guess.
//!
//! This one needs no guesses: it allows the entries one by one, smallest first, and keeps the
//! matching as large as it can be. The search for an augmenting path is not begun afresh for a new
//! entry but carried on, and it looks at 64 columns at a time.
//!
//! Time: O(N M + N^2 M / 64), with a radix sort. Memory: O(N M).
//!
//! Traps:
//! - It is the K-th largest, so the matching needs N - K + 1 entries, not K. Equal values each count.
//! - Taking the smallest entry that is still free fails: a row may have to give its column up.
//! - N and M may differ, and some columns then stay unused.

use std::io::{self, BufRead, Read, Write};

const MOST_COLUMNS: usize = 500;

/// A set of columns, one bit each.
type Columns = [u64; MOST_COLUMNS / 64 + 1];

#[derive(Clone, Copy)]
pub struct Entry {
    pub value: u32,
    pub row: u16,
    pub col: u16,
}

/// A largest matching, and all that a search from its unmatched rows has reached.
struct Matching {
    allowed: Vec<Columns>,
    col_of: Vec<Option<usize>>,
    row_of: Vec<Option<usize>>,
    reached_rows: Vec<bool>,
    reached_cols: Columns,
    /// For a reached column, the row that it was reached from.
    came_from: Vec<usize>,
}

impl Matching {
    fn new(rows: usize) -> Matching {
        Matching {
            allowed: vec![Columns::default(); rows],
            col_of: vec![None; rows],
            row_of: vec![None; MOST_COLUMNS],
            reached_rows: vec![true; rows],
            reached_cols: Columns::default(),
            came_from: vec![0; MOST_COLUMNS],
        }
    }

    /// Allows one more entry, and says whether the matching grew.
    fn allow(&mut self, row: usize, col: usize) -> bool {
        let (word, bit) = (col / 64, 1 << (col % 64));
        self.allowed[row][word] |= bit;
        if !self.reached_rows[row] || self.reached_cols[word] & bit != 0 {
            return false;
        }
        self.search(vec![row]).map(|free_col| self.augment(free_col)).is_some()
    }

    /// Goes from rows to their allowed columns, and on to those columns' rows, until a column is free.
    fn search(&mut self, mut rows: Vec<usize>) -> Option<usize> {
        while let Some(row) = rows.pop() {
            self.reached_rows[row] = true;
            for word in 0..self.reached_cols.len() {
                let mut fresh = self.allowed[row][word] & !self.reached_cols[word];
                self.reached_cols[word] |= fresh;
                while fresh != 0 {
                    let col = 64 * word + fresh.trailing_zeros() as usize;
                    fresh &= fresh - 1;
                    self.came_from[col] = row;
                    match self.row_of[col] {
                        Some(owner) => rows.push(owner),
                        None => return Some(col),
                    }
                }
            }
        }
        None
    }

    /// Moves each row on the path to `free_col` along by one column, and begins the search again.
    fn augment(&mut self, free_col: usize) {
        let mut vacant = Some(free_col);
        while let Some(col) = vacant {
            let row = self.came_from[col];
            self.row_of[col] = Some(row);
            vacant = self.col_of[row].replace(col);
        }
        self.reached_rows = vec![false; self.col_of.len()];
        self.reached_cols = Columns::default();
        // One entry adds at most one to the matching, so this finds no free column.
        self.search((0..self.col_of.len()).filter(|&row| self.col_of[row].is_none()).collect());
    }
}

pub fn solve(rows: usize, rank: usize, mut entries: Vec<Entry>) -> u32 {
    radix_sort(&mut entries, |entry| entry.value);
    let mut matching = Matching::new(rows);
    let mut growing = entries.iter().filter(|entry| matching.allow(entry.row.into(), entry.col.into()));
    growing.nth(rows - rank).expect("with every entry allowed, every row is matched").value
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<(usize, usize, Vec<Entry>)> {
    let mut input = Reader::new(source)?;
    let rows = input.next_number("N", 1, MOST_COLUMNS as i64)?;
    let cols = input.next_number("M", rows, MOST_COLUMNS as i64)?;
    let rank = input.next_number("K", 1, rows)?;
    let mut entries = Vec::with_capacity((rows * cols) as usize);
    for row in 0..rows as u16 {
        for col in 0..cols as u16 {
            entries.push(Entry { value: input.next_number("an entry", 1, 1_000_000_000)? as u32, row, col });
        }
    }
    input.finish()?;
    Ok((rows as usize, rank as usize, entries))
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let (rows, rank, entries) = parse(source)?;
    writeln!(sink, "{}", solve(rows, rank, entries))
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

// ---- block: radix ----

/// Sorts by a 32-bit key, keeping equal keys in order. A radix sort: it deals the items into piles
/// by 11 bits of the key at a time, lowest bits first, which beats comparing once there are many.
fn radix_sort<T: Copy>(items: &mut Vec<T>, key: impl Fn(&T) -> u32) {
    if items.len() < 256 {
        return items.sort_by_key(key);
    }
    let pile = |item: &T, pass: usize| (key(item) >> (11 * pass)) as usize % 2048;
    let mut sizes = [[0u32; 2048]; 3];
    for item in items.iter() {
        (0..3).for_each(|pass| sizes[pass][pile(item, pass)] += 1);
    }
    let mut dealt = items.clone();
    for (pass, places) in sizes.iter_mut().enumerate() {
        if places.contains(&(items.len() as u32)) {
            continue; // All would land on one pile.
        }
        places.iter_mut().fold(0, |start, place| start + std::mem::replace(place, start));
        for item in items.iter() {
            let place = &mut places[pile(item, pass)];
            dealt[*place as usize] = *item;
            *place += 1;
        }
        std::mem::swap(items, &mut dealt);
    }
}
