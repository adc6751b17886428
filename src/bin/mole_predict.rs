//! # Guess the next hole · 预判下一个洞
//!
//! The guesses come from a first-order **Markov chain**: count how often each hole has followed each
//! other. Counts only grow, so a hole's favourite can change only to the follower just counted, and
//! one comparison keeps it up to date. A hash map from pairs of holes to counts passes the exam.
//!
//! This solution needs no map. The hammer always ends at the last mole's hole, so what happens on a
//! step depends only on the earlier steps from that same hole. A stable sort brings those together,
//! and then one array of counts serves each hole in turn.
//!
//! Time: O(N + R C). Memory: O(N + R C).
//!
//! Traps:
//! - Guess first and count afterwards, or the guess has seen the mole that it is guessing.
//! - A tie goes to the lowest row, then column, not to the hole that got there first.
//! - The hammer changes row before column, and may stop short of the guess. A right guess can still
//!   miss, and a wrong one can hit.
//! - Searching a hole's followers for each guess is O(N^2) when one hole has many.
//! - The total score needs 64 bits, even at exam size.

use std::cmp::Reverse;
use std::io::{self, BufRead, Read, Write};

/// A hole as `row * SIDE + col`, so that lower means a lower row, then a lower column.
type Hole = u32;

const SIDE: u32 = 1024;

/// A mole, and where the hammer was left before it.
#[derive(Clone, Copy)]
pub struct Step {
    pub from: Hole,
    pub to: Hole,
    pub score: u32,
}

pub struct Game {
    pub steps: Vec<Step>,
    pub cost: u32,
    pub gap: u32,
    pub duration: u32,
}

#[derive(Default)]
pub struct Tally {
    pub score: u64,
    pub hits: u32,
}

#[derive(Default)]
pub struct Outcome {
    pub aimed: Tally,
    pub unaimed: Tally,
    pub right_guesses: u32,
    pub guesses: u32,
}

fn apart(from: u32, to: u32) -> u32 {
    from.max(to) - from.min(to)
}

fn walk(from: Hole, to: Hole, cells: u32) -> Hole {
    let towards = |from: u32, to: u32, cells: u32| to.max(from.saturating_sub(cells)).min(from + cells);
    let row = towards(from / SIDE, to / SIDE, cells);
    row * SIDE + towards(from % SIDE, to % SIDE, cells - apart(from / SIDE, row))
}

pub fn solve(game: Game) -> Outcome {
    let Game { mut steps, cost, gap, duration } = game;
    let swing = |tally: &mut Tally, hammer: Hole, step: &Step| {
        let distance = apart(hammer / SIDE, step.to / SIDE) + apart(hammer % SIDE, step.to % SIDE);
        let hit = u32::from(cost * distance < duration);
        tally.score += u64::from(hit * step.score);
        tally.hits += hit;
    };
    let mut outcome = Outcome::default();
    steps.iter().for_each(|step| swing(&mut outcome.unaimed, step.from, step));
    if !steps.is_empty() {
        // The first mole follows no other, so nothing is learnt from it.
        let first = steps.remove(0);
        swing(&mut outcome.aimed, first.from, &first);
    }

    radix_sort(&mut steps, |step| step.from);
    let mut counts = vec![0u32; (SIDE * SIDE) as usize];
    let (mut rest, cells) = (&steps[..], gap / cost);
    while let Some(first) = rest.first() {
        let (group, later) = rest.split_at(rest.iter().take_while(|step| step.from == first.from).count());
        swing(&mut outcome.aimed, first.from, first);
        let mut favourite = (0, Reverse(0));
        for pair in group.windows(2) {
            let (seen, step) = (pair[0].to, &pair[1]);
            counts[seen as usize] += 1;
            favourite = favourite.max((counts[seen as usize], Reverse(seen)));
            let Reverse(guess) = favourite.1;
            outcome.guesses += 1;
            outcome.right_guesses += u32::from(guess == step.to);
            swing(&mut outcome.aimed, walk(step.from, guess, cells), step);
        }
        group.windows(2).for_each(|pair| counts[pair[0].to as usize] = 0);
        rest = later;
    }
    outcome
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Game> {
    let mut input = Reader::new(source)?;
    let (rows, cols) = (input.number("R", 1, 1000)?, input.number("C", 1, 1000)?);
    let count = input.number("N", 0, 1_000_000)?;
    let cost = input.number("cost", 1, 1000)? as u32;
    let gap = input.number("gap", 0, 1_000_000)? as u32;
    let duration = input.number("duration", 1, 1_000_000)? as u32;
    input.end_line()?;
    let (mut steps, mut from) = (Vec::with_capacity(count as usize), 0);
    for _ in 0..count {
        let to = input.number("row", 0, rows - 1)? as u32 * SIDE + input.number("col", 0, cols - 1)? as u32;
        steps.push(Step { from, to, score: input.number("score", 1, 1_000_000)? as u32 });
        input.end_line()?;
        from = to;
    }
    input.finish()?;
    Ok(Game { steps, cost, gap, duration })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let Outcome { aimed, unaimed, right_guesses, guesses } = solve(parse(source)?);
    writeln!(sink, "aimed {} {}", aimed.score, aimed.hits)?;
    writeln!(sink, "unaimed {} {}", unaimed.score, unaimed.hits)?;
    writeln!(sink, "guessed {} {}", right_guesses, guesses)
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
