//! # Where a drop lands · 落点预测
//!
//! The speeds of successive ticks form an arithmetic series, so after t ticks
//!
//! ```text
//! y(t) = y + vy t + gravity t (t - 1) / 2
//! ```
//!
//! The **quadratic formula** gives the t at which that reaches a given depth. It is worked out in
//! floating point, so take it as a guess and let whole numbers decide. (A binary search for t works
//! too.) Everything is kept in hundredths, so "deeper than d" is the same as "at least d + 1", and
//! one function finds both frames.
//!
//! Time: O(N). Memory: O(N).
//!
//! Traps:
//! - The textbook `y + vy t + gravity t^2 / 2` is not what the ticks do, and the radius counts:
//!   either slip puts many drops a frame off.
//! - Ticking takes up to 447215 frames for one drop.
//! - In floating point 0.1 + 0.7 is less than 0.8, and `0.29 * 100` is cut down to 28.
//! - A drop that touches the line already still has landing frame 1, and has moved by then.
//! - Touching is `>=` but gone is `>`. Hundredths of 10^9 need 64 bits.

use std::io::{self, BufRead, Read, Write};

const FAR: i64 = 1_000_000_000;

/// Gravity is in hundredths, the rest in pixels.
pub struct Scene {
    pub height: i64,
    pub line: i64,
    pub gravity: i64,
    pub paddle_x: i64,
    pub paddle_width: i64,
}

/// A drop, with y and vy in hundredths.
pub struct Falling {
    pub x: i64,
    pub y: i64,
    pub vy: i64,
    pub radius: i64,
}

pub struct Landing {
    pub frame: i64,
    pub y: i64,
    pub gone_frame: i64,
    pub caught: bool,
}

impl Falling {
    fn y_after(&self, ticks: i64, gravity: i64) -> i64 {
        self.y + self.vy * ticks + gravity * ticks * (ticks - 1) / 2
    }

    /// The fewest ticks, at least 1, after which y is `depth` or more.
    pub fn ticks_to(&self, depth: i64, gravity: i64) -> i64 {
        // Solve a t^2 + b t = c. Rounded down, the root is never too high.
        let (a, c) = (gravity as f64 / 2.0, (depth - self.y).max(0) as f64);
        let b = self.vy as f64 - a;
        let root = ((b * b + 4.0 * a * c).sqrt() - b) / (2.0 * a);
        let mut ticks = (root as i64).max(1);
        while self.y_after(ticks, gravity) < depth {
            ticks += 1;
        }
        ticks
    }
}

pub fn solve(scene: &Scene, drop: &Falling) -> Landing {
    let frame = drop.ticks_to(100 * (scene.line - drop.radius), scene.gravity);
    Landing {
        frame,
        y: drop.y_after(frame, scene.gravity),
        gone_frame: drop.ticks_to(100 * (scene.height + drop.radius) + 1, scene.gravity),
        caught: 2 * (drop.x - scene.paddle_x).abs() <= scene.paddle_width,
    }
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<(Scene, Vec<Falling>)> {
    let mut input = Reader::by_lines(source)?;
    let height = input.number("H", 1, FAR)?;
    let (line, gravity) = (input.number("line", 1, height)?, input.hundredths("gravity", 1, 10_000)?);
    input.end_line()?;
    let (paddle_x, paddle_width) = (input.number("paddle_x", 0, FAR)?, input.number("paddle_width", 1, FAR)?);
    let count = input.number("N", 0, 1_000_000)?;
    input.end_line()?;
    let mut drops = Vec::with_capacity(count as usize);
    for _ in 0..count {
        let (x, y) = (input.number("x", 0, FAR)?, input.hundredths("y", 0, 100 * height)?);
        let (vy, radius) = (input.hundredths("vy", 0, 100_000)?, input.number("radius", 0, 1000)?);
        drops.push(Falling { x, y, vy, radius });
        input.end_line()?;
    }
    input.finish()?;
    Ok((Scene { height, line, gravity, paddle_x, paddle_width }, drops))
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let (scene, drops) = parse(source)?;
    let mut out = Vec::new();
    for drop in &drops {
        let Landing { frame, y, gone_frame, caught } = solve(&scene, drop);
        push_number(&mut out, frame as u64, " ");
        push_number(&mut out, y as u64 / 100, if y % 100 < 10 { ".0" } else { "." });
        push_number(&mut out, y as u64 % 100, " ");
        push_number(&mut out, gone_frame as u64, if caught { " caught\n" } else { " missed\n" });
    }
    sink.write_all(&out)
}

fn main() {
    serve(run);
}

// ==== The solution ends here. Below is code that many solutions share. 题解到此为止，以下是公用代码。 ====

// ---- block: digits ----

/// Appends a number and the text after it. For millions of numbers, `write!` takes longer than solving does.
#[inline(always)]
fn push_number(out: &mut Vec<u8>, mut number: u64, after: &str) {
    let (mut digits, mut first) = ([0; 20], 20);
    while number > 0 || first == 20 {
        first -= 1;
        digits[first] = b'0' + (number % 10) as u8;
        number /= 10;
    }
    out.extend_from_slice(&digits[first..]);
    out.extend_from_slice(after.as_bytes());
}

// ---- block: decimals ----

impl Reader {
    /// Reads a decimal from this line, exactly: the result and its limits are in hundredths.
    #[inline(always)]
    fn hundredths(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        let sign = self.peek(0);
        let first = (sign == b'-' || sign == b'+') as usize;
        let (mut size, mut length) = (0, first);
        while self.peek(length).is_ascii_digit() {
            size = i64::min(size, high) * 10 + 100 * i64::from(self.peek(length) - b'0');
            length += 1;
        }
        let has_digits = length > first || (self.peek(length) == b'.' && self.peek(length + 1).is_ascii_digit());
        if self.peek(length) == b'.' {
            length += 1;
            for &place in &[10, 1] {
                if self.peek(length).is_ascii_digit() {
                    size += place * i64::from(self.peek(length) - b'0');
                    length += 1;
                }
            }
            // Past the second place, only zeros belong to the number.
            while self.peek(length) == b'0' {
                length += 1;
            }
        }
        let value = if sign == b'-' { -size } else { size };
        if !has_digits || !ends_field(self.peek(length)) || value < low || value > high {
            let (low, high) = (low as f64 / 100.0, high as f64 / 100.0);
            return Err(self.expected(&format!("{} must be {}..{} in whole hundredths", name, low, high)));
        }
        self.advance(length);
        Ok(value)
    }
}

// ---- block: lines ----

impl Reader {
    /// A reader for input with one record a line.
    fn by_lines(source: &mut dyn BufRead) -> io::Result<Reader> {
        Ok(Reader { by_lines: true, ..Reader::new(source)? })
    }

    /// Refuses anything more on this line, and goes on to the next.
    fn end_line(&mut self) -> io::Result<()> {
        if self.peek(0) != b'\n' {
            return Err(self.expected("the line must end here"));
        }
        self.has_more();
        Ok(())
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
