//! # Hold the mole down · 按住地鼠
//!
//! This is **weighted interval scheduling**. Sort the moles by start, and let `best[i]` be the best
//! score from mole `i` onwards. Either mole `i` is skipped, or it is held, and play goes on with the
//! first mole that starts at or after its end. A **binary search** finds that one, and a coarse
//! table of where each stretch of time begins in the list keeps the search short.
//!
//! Time: O(N log N). Memory: O(N).
//!
//! Traps:
//! - Windows are half-open: a mole may start in the very second in which the last one ends.
//! - A mole whose window reaches past the game still counts. It is up only until the game ends.
//! - Taking the earliest end, or the highest score, first is not optimal.
//! - This DP fits only this rule. Where a hit takes one second, overlapping moles can both be hit:
//!   sample 2 is worth 409 here and 884 in mole_greedy.
//! - The total score needs 64 bits, even at exam size.

use std::cmp::Ordering::Greater;
use std::io::{self, BufRead, Read, Write};

/// What matters here of a `Mole`, which is defined below `main`.
#[derive(Clone, Copy)]
pub struct Window {
    pub start: u32,
    pub end: u32,
    pub score: u32,
}

impl From<Mole> for Window {
    fn from(Mole { start, end, score, .. }: Mole) -> Window {
        Window { start, end, score }
    }
}

pub fn solve(mut moles: Vec<Window>) -> u64 {
    radix_sort(&mut moles, |mole| mole.start);
    let last_start = moles.last().map_or(0, |mole| mole.start);
    // A stretch is 2^shift seconds, which gives one for every four to eight moles.
    let shift = (last_start / (moles.len() as u32 / 4 + 1)).next_power_of_two().trailing_zeros();
    let stretch = |second: u32| (second >> shift) as usize;
    let mut bounds = vec![0u32; stretch(last_start) + 2];
    moles.iter().for_each(|mole| bounds[stretch(mole.start) + 1] += 1);
    (1..bounds.len()).for_each(|at| bounds[at] += bounds[at - 1]);

    let first_from = |second: u32| {
        let (low, high) = (bounds[stretch(second)] as usize, bounds[stretch(second) + 1] as usize);
        // A comparison that never says "equal" makes the search end at the boundary.
        low + moles[low..high].binary_search_by(|mole| mole.start.cmp(&second).then(Greater)).unwrap_err()
    };
    let mut best = vec![0; moles.len() + 1];
    for (index, mole) in moles.iter().enumerate().rev() {
        let afterwards = if mole.end <= last_start { best[first_from(mole.end)] } else { 0 };
        best[index] = best[index + 1].max(u64::from(mole.score) + afterwards);
    }
    best[0]
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Vec<Window>> {
    let mut input = Reader::new(source)?;
    let field = input.field(1, 1_000_000_000)?;
    let count = input.number("N", 0, 1_000_000)?;
    let moles = input.moles(field, count)?;
    input.finish()?;
    Ok(moles)
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    writeln!(sink, "{}", solve(parse(source)?))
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
