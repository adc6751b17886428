//! # Fewest servers · 最大化控制资源成本
//!
//! A **sweep line**: a task adds its servers at its start and takes them away at its end, so go
//! through these changes in order of time and keep the highest running total. At the exam's size
//! that is a **difference array** with one entry for each moment.
//!
//! With times up to 10^9 the changes must be sorted instead, but few of them matter. Cut time into
//! some thousands of periods, and run the difference array over those. A period cannot rise above
//! what it began with plus all that starts in it. If that is no more than the total seen at some
//! border between periods, it holds no higher peak, and all its changes can be lumped into one.
//!
//! Time: O(n log n) at worst, and O(n) when few periods come near the peak. Memory: O(n).
//!
//! Traps:
//! - A task no longer holds its servers at `end`: at equal times, ends come before starts.
//! - The peak is a sum of servers, not a count of tasks, and need not be where most tasks overlap.
//! - Adding each task to every moment of its range takes up to 5 * 10^9 steps.

use std::io::{self, BufRead, Read, Write};

const LIMIT: i64 = 1_000_000_000;
const MOST_PERIODS: usize = 4096;

pub struct Task {
    pub start: u32,
    pub end: u32,
    pub servers: u32,
}

/// The servers that tasks take and give back during one period.
#[derive(Clone, Copy, Default)]
struct Period {
    taken: i64,
    released: i64,
}

/// The highest running total of the `(time, change)` pairs.
fn sweep(mut changes: Vec<(u32, i64)>) -> i64 {
    changes.sort_unstable(); // At equal times, this puts the negative changes first.
    let (mut held, mut peak) = (0, 0);
    for (_, change) in changes {
        held += change;
        peak = held.max(peak);
    }
    peak
}

/// For each period, whether it might rise above every border between periods.
fn promising(periods: &[Period]) -> Vec<bool> {
    let (mut held, mut highest_border, mut ceilings) = (0, 0, Vec::new());
    for period in periods {
        ceilings.push(held + period.taken);
        held += period.taken - period.released;
        highest_border = held.max(highest_border);
    }
    ceilings.iter().map(|&ceiling| ceiling > highest_border).collect()
}

pub fn solve(tasks: &[Task]) -> i64 {
    let latest = tasks.iter().map(|task| task.end).max().unwrap_or(0) as usize;
    // A period's length is a power of two, so that a shift can stand in for a division.
    let shift = (latest / MOST_PERIODS + 1).next_power_of_two().trailing_zeros();
    let period_of = |time: u32| (time >> shift) as usize;
    let mut periods = vec![Period::default(); (latest >> shift) + 1];
    for task in tasks {
        periods[period_of(task.start)].taken += i64::from(task.servers);
        periods[period_of(task.end)].released += i64::from(task.servers);
    }

    let promising = promising(&periods);
    let mut changes = Vec::new();
    for (index, period) in periods.iter().enumerate().filter(|&(index, _)| !promising[index]) {
        changes.push(((index as u32) << shift, period.taken - period.released));
    }
    for task in tasks {
        if promising[period_of(task.start)] {
            changes.push((task.start, i64::from(task.servers)));
        }
        if promising[period_of(task.end)] {
            changes.push((task.end, -i64::from(task.servers)));
        }
    }
    sweep(changes)
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Vec<Task>> {
    let mut input = Reader::new(source)?;
    let count = input.next_number("n", 1, 1_000_000)? as usize;
    let mut tasks = Vec::with_capacity(count);
    for _ in 0..count {
        let start = input.next_number("start", 0, LIMIT - 1)?;
        let end = input.next_number("end", start + 1, LIMIT)?;
        let servers = input.next_number("servers", 1, LIMIT)?;
        tasks.push(Task { start: start as u32, end: end as u32, servers: servers as u32 });
    }
    input.finish()?;
    Ok(tasks)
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
