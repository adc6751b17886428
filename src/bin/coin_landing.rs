//! # Where a drop lands · 落点预测
//!
//! The speeds of successive ticks form an arithmetic series, so after t ticks
//!
//! ```text
//! y(t) = y + vy t + gravity t (t - 1) / 2
//! ```
//!
//! This **closed form** never decreases, so the first t that reaches a given depth can be found by
//! **binary search**, or, as in the `physics` block below, by solving the quadratic and checking the
//! root in whole numbers. Everything is kept in hundredths (**fixed-point** arithmetic), so "deeper
//! than d" is the same as "at least d + 1", and one function finds both frames.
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

#[inline(always)]
pub fn solve(scene: &Scene, drop: &Falling) -> Landing {
    let fall = Fall { y: drop.y, vy: drop.vy, gravity: scene.gravity };
    let frame = fall.ticks_to(100 * (scene.line - drop.radius));
    Landing {
        frame,
        y: fall.y_after(frame),
        gone_frame: fall.ticks_to(100 * (scene.height + drop.radius) + 1),
        caught: 2 * (drop.x - scene.paddle_x).abs() <= scene.paddle_width,
    }
}

/// A drop in 12 bytes rather than 32, as up to a million wait while the rest of the input is checked.
pub struct Packed {
    x: u32,
    // From the top: 37 bits of y, 17 of vy and 10 of the radius.
    rest: [u32; 2],
}

impl Packed {
    fn new(drop: Falling) -> Packed {
        let rest = (drop.y as u64) << 27 | (drop.vy as u64) << 10 | drop.radius as u64;
        Packed { x: drop.x as u32, rest: [rest as u32, (rest >> 32) as u32] }
    }

    pub fn unpack(&self) -> Falling {
        let rest = u64::from(self.rest[0]) | u64::from(self.rest[1]) << 32;
        let (y, vy, radius) = (rest >> 27, (rest >> 10) % (1 << 17), rest % (1 << 10));
        Falling { x: self.x.into(), y: y as i64, vy: vy as i64, radius: radius as i64 }
    }
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<(Scene, Vec<Packed>)> {
    let mut input = Reader::new(source)?;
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
        drops.push(Packed::new(Falling { x, y, vy, radius }));
        input.end_line()?;
    }
    input.finish()?;
    Ok((Scene { height, line, gravity, paddle_x, paddle_width }, drops))
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let (scene, drops) = parse(source)?;
    let mut out = Writer::new(sink);
    for drop in &drops {
        let landing = solve(&scene, &drop.unpack());
        let (pixels, hundredths) = (landing.y as u64 / 100, (landing.y as u64 % 100) as u8);
        out.number(landing.frame as u64).number(pixels).text.pop();
        out.text.extend_from_slice(&[b'.', b'0' + hundredths / 10, b'0' + hundredths % 10, b' ']);
        out.number(landing.gone_frame as u64);
        out.text.extend_from_slice(if landing.caught { b"caught " } else { b"missed " });
        out.end_line()?;
    }
    out.flush()
}

fn main() {
    serve(run);
}

// ---- block: physics ----

/// A fall under gravity, in hundredths of a pixel. One tick does `y += vy`, then `vy += gravity`.
#[derive(Clone, Copy)]
pub struct Fall {
    pub y: i64,
    pub vy: i64,
    pub gravity: i64,
}

impl Fall {
    /// The ticks add `vy`, `vy + gravity`, `vy + 2 gravity` and so on: an arithmetic series.
    pub fn y_after(self, ticks: i64) -> i64 {
        self.y + self.vy * ticks + self.gravity * ((ticks * (ticks - 1)) >> 1)
    }

    /// The fewest ticks, at least 1, after which y is `depth` or more.
    #[inline(always)]
    pub fn ticks_to(self, depth: i64) -> i64 {
        // The quadratic formula gives a guess that is never too high; whole numbers then decide.
        let (gravity, distance) = (self.gravity as f64, (depth - self.y).max(0) as f64);
        let slope = self.vy as f64 - gravity / 2.0;
        let root = ((slope * slope + 2.0 * gravity * distance).sqrt() - slope) * gravity.recip();
        let mut ticks = i64::from(((root + 0.999) as i32).max(1));
        while self.y_after(ticks) < depth {
            ticks += 1;
        }
        ticks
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

// ---- block: decimals ----

impl Reader<'_> {
    /// Reads a decimal from this line, exactly: the result and its limits are in hundredths.
    /// One with two places and one blank after it takes a short cut.
    #[inline(always)]
    fn hundredths(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        let (whole, end) = self.digits(self.at);
        if let [b'.', tens @ b'0'..=b'9', ones @ b'0'..=b'9', b' ', b'!'..=b'~'] = self.text[end..end + 5] {
            let value = 100 * whole.min(high) + i64::from(10 * (tens - b'0') + (ones - b'0'));
            if low <= value && value <= high {
                self.at = end + 4;
                return Ok(value);
            }
        }
        self.any_hundredths(name, low, high)
    }

    fn any_hundredths(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        let sign = self.text[self.at];
        let first = self.at + (sign == b'-' || sign == b'+') as usize;
        let (whole, mut end) = self.digits(first);
        let (mut size, mut has_digits) = (100 * whole.min(high), end > first);
        if self.text[end] == b'.' {
            end += 1;
            for &place in &[10, 1] {
                if self.text[end].is_ascii_digit() {
                    size += place * i64::from(self.text[end] - b'0');
                    has_digits = true;
                    end += 1;
                }
            }
            while self.text[end] == b'0' {
                end += 1;
            }
        }
        let value = if sign == b'-' { -size } else { size };
        if !has_digits || !ends_field(self.text[end]) || value < low || value > high {
            let (low, high) = (low as f64 / 100.0, high as f64 / 100.0);
            return Err(self.expected(&format!("{} must be {}..{} in whole hundredths", name, low, high)));
        }
        self.advance(end);
        Ok(value)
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
