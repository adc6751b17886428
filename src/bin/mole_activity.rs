//! # Which moles are up? · 哪些地鼠露头了
//!
//! A **difference array** counts windows: add 1 where each starts, take 1 off where it ends, and sum
//! from the left. One for every hole would cost holes times seconds, nearly all of it zeros. So keep
//! only the changes, sort them by second together with the queries (answering **offline**), and
//! **sweep** through time once, with one running sum for each hole.
//!
//! The list of the moles that are up is tidied only when a `list` asks for it. Whatever is in it
//! then is new or was printed last time, so tidying costs little more than printing.
//!
//! Time: O(R C + T + Q + (N + ids listed) log N). Memory: O(R C + T + N + Q + ids listed).
//!
//! Traps:
//! - A window is half-open. Dropping at `end + 1` shows a mole for a second too long.
//! - A window that reaches past T is cut off there. Skipping it loses a mole that is up.
//! - `count` counts holes: two moles in one hole are one.
//! - Looking at every mole for every query is billions of steps at exam size.

use std::io::{self, BufRead, Read, Write};

const MOST_IDS: u32 = 10_000_000;
/// Stands for the whole field in a `count`. No real hole has this number.
const ALL_HOLES: u32 = 1_000_000;

#[derive(Clone, Copy)]
pub enum Question {
    /// A `hole` query, about the hole `row * C + col`, or a `count`, about `ALL_HOLES`.
    Number { hole: u32 },
    /// A `list`, whose length is known from checking the input's limits.
    List { length: u32 },
}

/// `Field` and `Mole` are defined below `main`.
pub struct Game {
    pub field: Field,
    pub moles: Vec<Mole>,
    /// Each query's question and second.
    pub queries: Vec<(Question, u32)>,
}

pub struct Answers {
    /// The answers to `count` and `hole`, at each query's place.
    pub numbers: Vec<u32>,
    /// The ids of all the lists, in query order.
    pub ids: Vec<u32>,
}

// The kinds of event, in the order in which they are dealt with within a second.
const STARTS: u64 = 0;
const ENDS: u64 = 1;
const ASKS_NUMBER: u64 = 2;
const ASKS_LIST: u64 = 3;

/// Gives the events in order, and how many ids the lists will hold.
///
/// There are millions to sort, so each is one number: second, kind and a 40-bit detail. The detail is
/// a hole with a mole's id or a query's place, 20 bits each, or for a list, where its ids go.
fn timeline(Game { field, moles, queries }: &Game) -> (Vec<u64>, usize) {
    let (mut events, mut listed) = (Vec::with_capacity(2 * moles.len() + queries.len()), 0);
    let mut add = |second: u32, kind: u64, detail: u64| events.push(u64::from(second) << 42 | kind << 40 | detail);
    for (mole, id) in moles.iter().zip(0..) {
        let hole = u64::from(mole.row) * u64::from(field.cols) + u64::from(mole.col);
        add(mole.start, STARTS, hole << 20 | id);
        if mole.end < field.seconds {
            add(mole.end, ENDS, hole << 20 | id);
        }
    }
    for (&(question, second), place) in queries.iter().zip(0..) {
        match question {
            Question::Number { hole } => add(second, ASKS_NUMBER, u64::from(hole) << 20 | place),
            Question::List { length } => {
                add(second, ASKS_LIST, listed);
                listed += u64::from(length);
            }
        }
    }
    radix_sort(&mut events, |event| (event >> 40) as u32);
    (events, listed as usize)
}

pub fn solve(game: &Game) -> Answers {
    let (events, listed) = timeline(game);
    let mut answers = Answers { numbers: vec![0; game.queries.len()], ids: vec![0; listed] };
    let (mut in_hole, mut busy_holes) = (vec![0u32; ALL_HOLES as usize], 0);
    let (mut up, mut gone) = (Vec::new(), vec![false; game.moles.len()]);
    for event in events {
        let detail = event % (1 << 40);
        let (hole, index) = ((detail >> 20) as usize, (detail % (1 << 20)) as usize);
        match event >> 40 & 3 {
            STARTS => {
                busy_holes += u32::from(in_hole[hole] == 0);
                in_hole[hole] += 1;
                up.push(index as u32);
            }
            ENDS => {
                in_hole[hole] -= 1;
                busy_holes -= u32::from(in_hole[hole] == 0);
                gone[index] = true;
            }
            ASKS_NUMBER => answers.numbers[index] = *in_hole.get(hole).unwrap_or(&busy_holes),
            _ => {
                up.retain(|&id| !gone[id as usize]);
                up.sort();
                answers.ids[detail as usize..][..up.len()].copy_from_slice(&up);
            }
        }
    }
    answers
}

/// How many moles are up in each second: the plain difference array.
fn moles_up(field: Field, moles: &[Mole]) -> Vec<i32> {
    let mut up = vec![0; field.seconds as usize + 1];
    for mole in moles {
        up[mole.start as usize] += 1;
        up[field.deadline(mole) as usize] -= 1;
    }
    (1..up.len()).for_each(|second| up[second] += up[second - 1]);
    up
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Game> {
    let mut input = Reader::new(source)?;
    let field = input.field(1, 1_000_000)?;
    let (count, query_count) = (input.number("N", 0, 1_000_000)?, input.number("Q", 0, 1_000_000)?);
    let moles = input.moles(field, count)?;
    let (rows, cols, up) = (i64::from(field.rows), i64::from(field.cols), moles_up(field, &moles));
    let (mut queries, mut listed) = (Vec::with_capacity(query_count as usize), 0);
    for _ in 0..query_count {
        let word = input.keyword("the query", &["count", "hole", "list"])?;
        let hole = match word {
            "hole" => (input.number("row", 0, rows - 1)? * cols + input.number("col", 0, cols - 1)?) as u32,
            _ => ALL_HOLES,
        };
        let second = input.number("t", 0, i64::from(field.seconds) - 1)? as u32;
        let mut question = Question::Number { hole };
        if word == "list" {
            let length = up[second as usize] as u32;
            question = Question::List { length };
            listed += length;
        }
        if listed > MOST_IDS {
            let rule = format!("the lists must hold at most {} ids in all", MOST_IDS);
            return Err(refusal(&format!("line {}: {}, found {}", input.line, rule, listed)));
        }
        input.end_line()?;
        queries.push((question, second));
    }
    input.finish()?;
    Ok(Game { field, moles, queries })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let game = parse(source)?;
    let Answers { numbers, ids } = solve(&game);
    let (mut out, mut ids) = (Writer::new(sink), ids.into_iter());
    for (&(question, _), number) in game.queries.iter().zip(numbers) {
        match question {
            Question::Number { .. } => out.number(number.into()),
            Question::List { length } => {
                ids.by_ref().take(length as usize).fold(out.number(length.into()), |out, id| out.number(id.into()))
            }
        };
        out.end_line()?;
    }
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
