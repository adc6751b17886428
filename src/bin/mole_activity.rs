//! # Which moles are up? · 哪些地鼠露头了
//!
//! A **difference array** counts windows: add 1 where each starts, take 1 off where it ends, and sum
//! from the left. One for every hole would cost holes times seconds, so each query has its own way:
//! - `count`: merge the windows within each hole, and put them all into one difference array.
//! - `hole`: the moles that have started minus those that have ended, by **binary search** in the
//!   hole's sorted starts and sorted ends.
//! - `list`: answered **offline**. Each mole, in id order, signs the list of every second in its
//!   window that was asked about. That costs no more than printing the lists, and they come sorted.
//!
//! Time: O(R C + T + (N + Q) log N + ids listed). Memory: O(R C + T + N + Q + ids listed).
//!
//! Traps:
//! - A window is half-open. Dropping at `end + 1` shows a mole for a second too long.
//! - A window that reaches past T is cut off there. Skipping it loses a mole that is up.
//! - `count` counts holes: two moles in one hole are one.
//! - Looking at every mole for every query is 10^10 steps at exam size.

use std::cmp::Ordering::Less;
use std::io::{self, BufRead, Read, Write};

const MOST_IDS: u32 = 10_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Count,
    Hole(u16, u16),
    List,
}

/// `Field` and `Mole` are defined below `main`.
pub struct Game {
    field: Field,
    moles: Vec<Mole>,
    /// How many moles are up in each second. Checking the input's limits takes this already.
    crowd: Vec<u32>,
    /// Each query's question and second.
    queries: Vec<(Question, u32)>,
}

/// Many lists in one array: list `i` is `items[bounds[i]..bounds[i + 1]]`.
struct Lists {
    bounds: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    /// Makes room for lists of these sizes. They can be read once `push_front` has filled them all.
    fn with_sizes(mut sizes: Vec<u32>) -> Lists {
        sizes.push(0);
        let items = vec![0; running_sums(&mut sizes) as usize];
        Lists { bounds: sizes, items }
    }

    fn push_front(&mut self, list: usize, item: u32) {
        self.bounds[list] -= 1;
        self.items[self.bounds[list] as usize] = item;
    }

    fn range(&self, list: usize) -> std::ops::Range<usize> {
        self.bounds[list] as usize..self.bounds[list + 1] as usize
    }
}

/// Replaces each number by the sum up to it, and gives the total.
fn running_sums(numbers: &mut [u32]) -> u32 {
    numbers.iter_mut().fold(0, |sum: u32, number| {
        *number = sum.wrapping_add(*number);
        *number
    })
}

/// Enters a window into a difference array. An entry may wrap below 0; the sums come out right.
fn add_window(changes: &mut [u32], start: u32, end: u32) {
    changes[start as usize] = changes[start as usize].wrapping_add(1);
    changes[end as usize] = changes[end as usize].wrapping_sub(1);
}

/// Marks an end, so that sorting a hole's list puts all its starts before all its ends.
const END: u32 = 1 << 31;

fn hole_number(field: Field, row: u16, col: u16) -> usize {
    row as usize * field.cols as usize + col as usize
}

/// Each hole's sorted starts and ends, and for each second the number of busy holes.
fn index_holes(&Game { field, ref moles, ref crowd, .. }: &Game) -> (Lists, Vec<u32>) {
    let hole_count = field.rows as usize * field.cols as usize;
    let mut sizes = vec![0; hole_count];
    moles.iter().for_each(|mole| sizes[hole_number(field, mole.row, mole.col)] += 2);
    let mut holes = Lists::with_sizes(sizes);
    for mole in moles {
        holes.push_front(hole_number(field, mole.row, mole.col), END | field.deadline(mole));
        holes.push_front(hole_number(field, mole.row, mole.col), mole.start);
    }
    let mut busy = vec![0; crowd.len()];
    for hole in 0..hole_count {
        let range = holes.range(hole);
        let times = &mut holes.items[range];
        times.sort_unstable();
        // The k-th start with the k-th end covers the same seconds as the moles' own windows.
        let (starts, ends) = times.split_at(times.len() / 2);
        let mut covered = 0;
        for (&start, &end) in starts.iter().zip(ends) {
            add_window(&mut busy, start.max(covered), end - END);
            covered = end - END;
        }
    }
    running_sums(&mut busy);
    (holes, busy)
}

/// The ids that are up in each second that a `list` asks about, and for each second the number of
/// such seconds before it, which is the number of its list.
fn gather_lists(game: &Game) -> (Lists, Vec<u32>) {
    let mut asked = vec![0; game.crowd.len()];
    for query in game.queries.iter().filter(|query| query.0 == Question::List) {
        asked[query.1 as usize + 1] = 1;
    }
    let sizes = game.crowd.iter().zip(&asked[1..]).filter(|pair| *pair.1 == 1).map(|pair| *pair.0);
    let mut lists = Lists::with_sizes(sizes.collect());
    running_sums(&mut asked);
    for (id, mole) in game.moles.iter().enumerate().rev() {
        for list in asked[mole.start as usize]..asked[game.field.deadline(mole) as usize] {
            lists.push_front(list as usize, id as u32);
        }
    }
    (lists, asked)
}

/// Calls `answer` for each query in turn, with its number and, for a `list`, its ids.
pub fn solve(game: &Game, mut answer: impl FnMut(u32, &[u32]) -> io::Result<()>) -> io::Result<()> {
    let (holes, busy) = index_holes(game);
    let (lists, list_numbers) = gather_lists(game);
    for &(question, second) in &game.queries {
        match question {
            Question::Count => answer(busy[second as usize], &[])?,
            Question::Hole(row, col) => {
                let times = &holes.items[holes.range(hole_number(game.field, row, col))];
                let up_to = |time: u32| times.binary_search_by(|other| other.cmp(&time).then(Less)).unwrap_err();
                answer((up_to(second) - (up_to(END | second) - times.len() / 2)) as u32, &[])?
            }
            Question::List => {
                let ids = &lists.items[lists.range(list_numbers[second as usize] as usize)];
                answer(ids.len() as u32, ids)?
            }
        }
    }
    Ok(())
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Game> {
    let mut input = Reader::new(source)?;
    let field = input.field(1, 1_000_000)?;
    let (count, query_count) = (input.number("N", 0, 1_000_000)?, input.number("Q", 0, 1_000_000)?);
    let moles = input.moles(field, count)?;
    let mut crowd = vec![0; field.seconds as usize + 1];
    moles.iter().for_each(|mole| add_window(&mut crowd, mole.start, field.deadline(mole)));
    running_sums(&mut crowd);

    let (mut queries, mut ids) = (Vec::with_capacity(query_count as usize), 0);
    for _ in 0..query_count {
        let question = match input.keyword("the query", &["count", "hole", "list"])? {
            "count" => Question::Count,
            "list" => Question::List,
            _ => Question::Hole(
                input.number("row", 0, i64::from(field.rows) - 1)? as u16,
                input.number("col", 0, i64::from(field.cols) - 1)? as u16,
            ),
        };
        let second = input.number("t", 0, i64::from(field.seconds) - 1)? as u32;
        ids += if question == Question::List { crowd[second as usize] } else { 0 };
        if ids > MOST_IDS {
            let rule = format!("the lists must hold at most {} ids in all", MOST_IDS);
            return Err(refusal(&format!("line {}: {}, found {}", input.line, rule, ids)));
        }
        input.end_line()?;
        queries.push((question, second));
    }
    input.finish()?;
    Ok(Game { field, moles, crowd, queries })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let mut out = Writer::new(sink);
    solve(&parse(source)?, |number, ids| {
        ids.iter().fold(out.number(number.into()), |out, &id| out.number(id.into())).end_line()
    })?;
    out.flush()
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
    fn moles(&mut self, field: Field, count: i64) -> io::Result<Vec<Mole>> {
        self.end_line()?;
        let mut moles = Vec::with_capacity(count as usize);
        for _ in 0..count {
            let row = self.number("row", 0, i64::from(field.rows) - 1)? as u16;
            let col = self.number("col", 0, i64::from(field.cols) - 1)? as u16;
            let start = self.number("start", 0, i64::from(field.seconds) - 1)? as u32;
            let end = start + self.number("duration", 1, 1_000_000_000)? as u32;
            let score = self.number("score", 1, 1_000_000)? as u32;
            self.end_line()?;
            moles.push(Mole { row, col, start, end, score });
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

    /// Moves to `end`, and on past any blanks.
    #[inline(always)]
    fn advance(&mut self, mut end: usize) {
        while self.text[end] == b' ' || self.text[end] == b'\t' || self.text[end] == b'\r' {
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
        if self.text[self.at] == b'\n' {
            self.end_line()?;
        }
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

// ---- block: keywords ----

impl Reader<'_> {
    /// Reads one of `words`, in any letter case, and gives it as it is spelled there.
    #[inline(always)]
    fn keyword(&mut self, name: &str, words: &[&'static str]) -> io::Result<&'static str> {
        let rest = &self.text[self.at..];
        let field = &rest[..rest.iter().take_while(|byte| !byte.is_ascii_whitespace()).count()];
        match words.iter().find(|word| field.eq_ignore_ascii_case(word.as_bytes())) {
            Some(word) => {
                self.advance(self.at + word.len());
                Ok(word)
            }
            None => Err(self.expected(&format!("{} must be one of {}", name, words.join(", ")))),
        }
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
