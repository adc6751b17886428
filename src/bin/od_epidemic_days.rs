//! # Days of an epidemic · 计算疫情扩散时间
//!
//! A cell falls ill on the day that equals its distance, in side steps, from the nearest cell that
//! starts infected. The answer is the largest such distance. The usual way to it is a
//! **multi-source breadth-first search** (BFS): put all infected cells in the queue at the start.
//!
//! Nothing blocks the way here, so two sweeps do the same without a queue (a **distance
//! transform**). The first, in reading order, carries the infection down and right; the second, in
//! reverse, carries it up and left. That is enough, because a shortest path can always make its
//! steps down and right before its steps up and left.
//!
//! Time: O(n^2). Memory: O(n^2).
//!
//! Traps:
//! - `n` is not given: it is the square root of the number of values.
//! - A grid that starts all infected gives -1, not 0.
//! - A cell infected today spreads only tomorrow, so a day cannot be simulated in place.
//! - The end of one row is not beside the start of the next.

use std::io::{self, BufRead, Read, Write};

const MAX_SIDE: usize = 1000;
/// Later than any real day, with room to add 1.
const NEVER: i16 = 30_000;

/// A square grid, row by row.
pub struct Grid {
    pub side: usize,
    pub infected: Vec<bool>,
}

/// Lowers each cell's day to what the infection can reach by steps down and right.
fn sweep(days: &mut [i16], side: usize) {
    let mut above: &[i16] = &[];
    for row in days.chunks_mut(side) {
        for (day, &upper) in row.iter_mut().zip(above) {
            *day = (*day).min(upper + 1);
        }
        let mut left = NEVER;
        for day in row.iter_mut() {
            left = (*day).min(left + 1);
            *day = left;
        }
        above = row;
    }
}

/// The days until all are infected, or -1 if none or all are at the start.
pub fn solve(grid: &Grid) -> i32 {
    let mut days: Vec<i16> = grid.infected.iter().map(|&infected| if infected { 0 } else { NEVER }).collect();
    sweep(&mut days, grid.side);
    days.reverse(); // Half a turn of the grid: down and right are now up and left.
    sweep(&mut days, grid.side);
    match days.iter().fold(0, |last, &day| last.max(day)) {
        0 | NEVER => -1,
        last => last.into(),
    }
}

impl Reader<'_> {
    /// Moves past `length` bytes, and any blanks and line breaks after them.
    fn pass(&mut self, length: usize) -> io::Result<()> {
        self.advance(self.at + length);
        self.skip_line_ends()
    }
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Grid> {
    let mut input = Reader::new(source)?;
    let mut infected = Vec::new();
    let is_cell = |byte: u8| byte == b'0' || byte == b'1';
    loop {
        // Nearly all of the input is a plain `0,` or `1,`, so take those in bulk.
        let pairs = input.text[input.at..].chunks_exact(2);
        let plain = pairs.clone().take_while(|pair| is_cell(pair[0]) && pair[1] == b',').count();
        infected.extend(pairs.take(plain).map(|pair| pair[0] == b'1'));
        input.pass(2 * plain)?;
        if !is_cell(input.text[input.at]) {
            return Err(input.expected("a value must be 0 or 1"));
        }
        // Every digit is a cell, so a comma may be left out; but a value must follow each comma.
        infected.push(input.text[input.at] == b'1');
        if infected.len() > MAX_SIDE * MAX_SIDE {
            return Err(refusal(&format!("line {}: n must be 1..{}, found too many values", input.line, MAX_SIDE)));
        }
        input.pass(1)?;
        if input.at_end() {
            break;
        }
        input.pass((input.text[input.at] == b',') as usize)?;
    }
    input.finish()?;
    match (1..=MAX_SIDE).find(|side| side * side == infected.len()) {
        Some(side) => Ok(Grid { side, infected }),
        None => Err(refusal(&format!("there must be n*n values with n 1..{}, found {}", MAX_SIDE, infected.len()))),
    }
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
