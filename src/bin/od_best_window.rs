//! # The best periods · 查找接口成功率最优时间段
//!
//! Subtract the limit from every value, and "the mean is at most the limit" becomes "the sum is at
//! most 0", with no division. With **prefix sums**, the run from `first` up to but not including
//! `end` is good when `sums[end] <= sums[first]`.
//!
//! Find the longest length first, with a window that never shrinks. A good run from `first` ends at
//! `end` or later exactly when the lowest of the sums from `end` on is at most `sums[first]`. Keep
//! those minima, and at each `first` ask only whether the record can be beaten. Then list the good
//! runs of that length.
//!
//! Time: O(n). Memory: O(n).
//!
//! Traps:
//! - Whole-number division rounds a mean of 1.5 down to 1. Compare sums.
//! - A run that is over the limit can become good by growing, so do not stop at the first excess.
//! - Longest runs may overlap, and all are printed. A run of one value is written `3-3`.

use std::io::{self, BufRead, Read, Write};

const MOST_VALUES: usize = 1_000_000;

pub struct Period {
    pub first: usize,
    pub last: usize,
}

/// The length of the longest good run, or 0.
fn longest_length(sums: &[i32]) -> usize {
    let mut lowest_from = sums.to_vec();
    for end in (1..sums.len()).rev() {
        lowest_from[end - 1] = lowest_from[end - 1].min(lowest_from[end]);
    }
    let mut length = 0;
    for (first, &sum) in sums.iter().enumerate() {
        while first + length + 1 < sums.len() && lowest_from[first + length + 1] <= sum {
            length += 1;
        }
    }
    length
}

pub fn solve(limit: i32, values: &[i32]) -> Vec<Period> {
    let mut sums = vec![0; values.len() + 1];
    for (index, value) in values.iter().enumerate() {
        sums[index + 1] = sums[index] + value - limit;
    }
    let length = longest_length(&sums);
    let firsts = (0..sums.len() - length).filter(|&first| length > 0 && sums[first + length] <= sums[first]);
    firsts.map(|first| Period { first, last: first + length - 1 }).collect()
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<(i32, Vec<i32>)> {
    let mut input = Reader::new(source)?;
    let limit = input.number("the limit", 0, 100)? as i32;
    let mut values = Vec::new();
    while values.is_empty() || (values.len() < MOST_VALUES && input.has_more()) {
        values.push(input.number("a value", 0, 100)? as i32);
    }
    input.finish()?;
    Ok((limit, values))
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let (limit, values) = parse(source)?;
    let periods = solve(limit, &values);
    for (index, period) in periods.iter().enumerate() {
        write!(sink, "{}{}-{}", if index > 0 { " " } else { "" }, period.first, period.last)?;
    }
    writeln!(sink, "{}", if periods.is_empty() { "NULL" } else { "" })
}

fn main() {
    serve(run);
}

// ==== The solution ends here. Below is code that many solutions share. 题解到此为止，以下是公用代码。 ====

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
fn plain_text(bytes: &[u8]) -> Option<String> {
    let plain = |symbol: char| match symbol {
        '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' => ' ',
        '！'..='～' if !symbol.is_alphabetic() => (symbol as u32 - 0xfee0) as u8 as char,
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        _ => symbol,
    };
    let unit = match bytes.get(..2) {
        Some(b"\xff\xfe") if bytes.len() % 2 == 0 => u16::from_le_bytes,
        Some(b"\xfe\xff") if bytes.len() % 2 == 0 => u16::from_be_bytes,
        _ => return Some(std::str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}').chars().map(plain).collect()),
    };
    let units = bytes.chunks(2).map(|two| unit([two[0], two[1]])).skip_while(|&unit| unit == 0xfeff);
    std::char::decode_utf16(units).map(|symbol| symbol.ok().map(plain)).collect()
}

fn ends_field(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == b',' || byte == b']' || byte == b')' || byte == b'}'
}

/// A cursor over the whole input. It always stands on a field or on a line's end.
pub struct Reader {
    text: Vec<u8>,
    at: usize,
    by_lines: bool, // Unless this is set, a line break is as good as a blank.
}

impl Reader {
    fn new(source: &mut dyn BufRead) -> io::Result<Reader> {
        let mut text = Vec::new();
        if source.take((64 << 20) + 1).read_to_end(&mut text)? > 64 << 20 {
            return Err(refusal("the input must be at most 64 MiB, found more"));
        } else if !text.is_ascii() {
            text.shrink_to_fit(); // Decoding may need twice as much again.
            text = plain_text(&text).ok_or_else(|| refusal("the input must be UTF-8, or UTF-16 with a BOM"))?.into();
        }
        let last = text.iter().rposition(|byte| !byte.is_ascii_whitespace());
        text.truncate(last.filter(|&last| text[last] == 0x1a).unwrap_or(text.len())); // Ctrl-Z
        let at = text.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        Ok(Reader { text, at, by_lines: false })
    }

    /// The byte this far past the cursor. Beyond the input's end, all are line ends.
    fn peek(&self, ahead: usize) -> u8 {
        self.text.get(self.at + ahead).map_or(b'\n', |&byte| byte)
    }

    /// Reads a whole number in `low..=high`. One that passes 10^18 is cut short, and so refused.
    #[inline(always)]
    pub fn number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        if !self.by_lines {
            self.has_more();
        }
        let sign = self.peek(0);
        let first = (sign == b'-' || sign == b'+') as usize;
        let (mut size, mut length) = (0, first);
        while self.peek(length).is_ascii_digit() && size < 1 << 57 {
            size = size * 10 + i64::from(self.peek(length) - b'0');
            length += 1;
        }
        let value = if sign == b'-' { -size } else { size };
        if length == first || !ends_field(self.peek(length)) || value < low || value > high {
            return Err(self.expected(&format!("{} must be {}..{}", name, low, high)));
        }
        self.advance(length);
        Ok(value)
    }

    /// Moves past `length` bytes and the blanks after them. A CR before more text is no blank: it hides a line end.
    fn advance(&mut self, length: usize) {
        self.at += length;
        while self.peek(0) == b' ' || self.peek(0) == b'\t' || (self.peek(0) == b'\r' && self.peek(1) <= b' ') {
            self.at += 1;
        }
    }

    /// At a line's end, goes on to the next field. Says whether there is one.
    fn has_more(&mut self) -> bool {
        if self.peek(0) == b'\n' {
            self.at += self.text[self.at..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        }
        self.at < self.text.len()
    }

    fn finish(mut self) -> io::Result<()> {
        if self.has_more() {
            return Err(self.expected("the input must end here"));
        }
        Ok(())
    }

    fn expected(&self, rule: &str) -> io::Error {
        let length = (1..30).find(|&ahead| ends_field(self.peek(ahead))).unwrap_or(30);
        let field = if self.peek(0) == b'\n' { b"nothing" } else { &self.text[self.at..self.at + length] };
        self.refuse(rule, String::from_utf8_lossy(field).escape_debug())
    }

    fn refuse(&self, rule: &str, found: impl std::fmt::Display) -> io::Error {
        let line = self.text[..self.at].split(|&byte| byte == b'\n').count(); // Only now are lines counted.
        refusal(&format!("line {}: {}, found {}", line, rule, found))
    }
}
