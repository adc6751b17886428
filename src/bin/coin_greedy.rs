//! # Which coin to chase · 贪心选币
//!
//! A **greedy** choice: give each coin a priority, and head for the best. Two things keep it quick.
//! The landing frame comes from the quadratic formula (see coin_landing), not from ticking.
//! And the risk is a sum over a range of x, so **prefix sums** of the damage by column give it in
//! one subtraction, however many bombs there are.
//!
//! Priorities are kept in tenths, so that ties are exact.
//!
//! Time: O(N + W). Memory: O(N + W).
//!
//! Traps:
//! - Looking at every bomb for every coin takes billions of steps.
//! - In floating point `0.3 * d` breaks ties by accident, and can print `-0.0`.
//! - The best priority may be negative: a search that starts from 0 or -1 misses it.
//! - -5 tenths is `-0.5`, whose sign is lost if it is printed as `p / 10` and `p % 10`.
//! - Bombs may be listed after the coin. They count at both ends of the way, but not at exactly 20
//!   from the line. Their damage times 100 can pass 32 bits.
//! - The target is not put back within `40..W-40`; only the paddle is.

use std::io::{self, BufRead, Read, Write};

/// A drop's y and vy are in hundredths.
pub struct Coin {
    pub x: i32,
    pub y: i32,
    pub vy: i32,
    pub value: i32,
}

pub struct Bomb {
    pub x: i32,
    pub y: i32,
    pub damage: i32,
}

pub struct Scene {
    pub width: i32,
    /// The y of the paddle's line, in hundredths.
    pub line: i32,
    pub speed: i32,
    pub paddle: i32,
    pub coins: Vec<Coin>,
    pub bombs: Vec<Bomb>,
}

pub struct Decision {
    /// Each coin's priority in tenths, or `None` if it is unreachable.
    pub priorities: Vec<Option<i64>>,
    pub target: i32,
    pub paddle: i32,
}

/// In t ticks a coin falls `25 t^2 + (vy - 25) t`. The root is only a guess, and whole numbers decide.
fn landing_frame(coin: &Coin, line: i32) -> i32 {
    let (slope, height) = (coin.vy - 25, (line - 1000 - coin.y).max(0));
    let root = ((f64::from(slope).powi(2) + 100.0 * f64::from(height)).sqrt() - f64::from(slope)) / 50.0;
    let mut ticks = (root as i32).max(1);
    while 25 * ticks * ticks + slope * ticks < height {
        ticks += 1;
    }
    ticks
}

pub fn solve(scene: &Scene) -> Decision {
    // For each x, the damage of the bombs near the line that are to its left.
    let mut left_of = vec![0; scene.width as usize + 1];
    for bomb in scene.bombs.iter().filter(|bomb| (bomb.y - scene.line).abs() < 2000) {
        left_of[bomb.x as usize + 1] += i64::from(bomb.damage);
    }
    for x in 1..left_of.len() {
        left_of[x] += left_of[x - 1];
    }

    let (mut priorities, mut best, mut target) = (Vec::new(), None, scene.paddle);
    for coin in &scene.coins {
        let (from, to) = (coin.x.min(scene.paddle), coin.x.max(scene.paddle));
        let (frames, distance) = (landing_frame(coin, scene.line), to - from);
        let risk = left_of[to as usize + 1] - left_of[from as usize];
        let tenths = i64::from(100 * coin.value + 10 * (50 - frames).max(0) - 3 * distance) - 1000 * risk;
        let priority = if distance <= scene.speed * frames { Some(tenths) } else { None };
        // `None` is less than any `Some`, and a tie keeps the earlier coin.
        if priority > best {
            best = priority;
            target = coin.x;
        }
        priorities.push(priority);
    }
    let moved = target.max(scene.paddle - scene.speed).min(scene.paddle + scene.speed);
    Decision { priorities, target, paddle: moved.max(40).min(scene.width - 40) }
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Scene> {
    let mut input = Reader::by_lines(source)?;
    let (width, height) = (input.number("W", 80, 1000)?, input.number("H", 100, 1000)?);
    let (speed, paddle) = (input.number("speed", 1, 20)? as i32, input.number("paddle_x", 40, width - 40)? as i32);
    let count = input.number("N", 0, 1_000_000)?;
    input.end_line()?;
    let (mut coins, mut bombs) = (Vec::new(), Vec::new());
    for _ in 0..count {
        let kind = input.keyword("the kind", &["coin", "bomb"])?;
        let x = input.number("x", 0, width - 1)? as i32;
        let y = input.hundredths("y", 0, 100 * height)? as i32;
        let vy = input.hundredths("vy", 0, 100_000)? as i32;
        if kind == "coin" {
            coins.push(Coin { x, y, vy, value: input.number("value", 1, 1_000_000)? as i32 });
        } else {
            bombs.push(Bomb { x, y, damage: input.number("damage", 1, 1000)? as i32 });
        }
        input.end_line()?;
    }
    input.finish()?;
    Ok(Scene { width: width as i32, line: 100 * (height as i32 - 30), speed, paddle, coins, bombs })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let Decision { priorities, target, paddle } = solve(&parse(source)?);
    let mut out = Vec::new();
    for priority in priorities {
        if let Some(tenths) = priority {
            if tenths < 0 {
                out.push(b'-');
            }
            let size = tenths.abs();
            push_number(&mut out, size as u64 / 10, ".");
            push_number(&mut out, size as u64 % 10, "\n");
        } else {
            out.extend_from_slice(b"unreachable\n");
        }
    }
    sink.write_all(&out)?;
    writeln!(sink, "target {}\npaddle {}", target, paddle)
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

// ---- block: keywords ----

impl Reader {
    /// Reads one of `words`, in any letter case, and gives it as it is spelled there.
    fn keyword(&mut self, name: &str, words: &[&'static str]) -> io::Result<&'static str> {
        let field = self.text[self.at..].split(u8::is_ascii_whitespace).next().unwrap_or_default();
        let word = words.iter().find(|word| field.eq_ignore_ascii_case(word.as_bytes()));
        let word = word.ok_or_else(|| self.expected(&format!("{} must be one of {}", name, words.join(", "))))?;
        self.advance(word.len());
        Ok(word)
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
