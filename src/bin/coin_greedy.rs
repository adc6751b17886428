//! # Which coin to chase · 贪心选币
//!
//! A **greedy** choice: give each coin a priority, and head for the best. Two things keep it quick.
//! The landing frame comes from the closed form of the fall (see `coin_landing`), not from ticking.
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
    pub arcade: Arcade,
    pub paddle: i64,
    pub coins: Vec<Coin>,
    pub bombs: Vec<Bomb>,
}

/// For each x, the damage of the bombs near the line from the paddle to there.
fn risks(scene: &Scene) -> Vec<i64> {
    let (width, paddle) = (scene.arcade.width as usize, scene.paddle as usize);
    let mut left_of = vec![0; width + 1];
    for bomb in scene.bombs.iter().filter(|bomb| (i64::from(bomb.y) - 100 * scene.arcade.line()).abs() < 2000) {
        left_of[bomb.x as usize + 1] += i64::from(bomb.damage);
    }
    for x in 0..width {
        left_of[x + 1] += left_of[x];
    }
    (0..width).map(|x| left_of[x.max(paddle) + 1] - left_of[x.min(paddle)]).collect()
}

/// Each coin's priority in tenths, or `None` if it is unreachable, worked out as it is asked for.
pub fn solve(scene: &Scene) -> impl Iterator<Item = Option<i64>> + '_ {
    let risks = risks(scene);
    scene.coins.iter().map(move |coin| {
        let fall = Fall { y: coin.y.into(), vy: coin.vy.into(), gravity: GRAVITY };
        let frames = fall.ticks_to(100 * (scene.arcade.line() - COIN_RADIUS));
        let distance = (i64::from(coin.x) - scene.paddle).abs();
        let appeal = 100 * i64::from(coin.value) + 10 * (50 - frames).max(0);
        Some(appeal - 3 * distance - 1000 * risks[coin.x as usize]).filter(|_| distance <= scene.arcade.speed * frames)
    })
}

impl Reader<'_> {
    /// Reads a drop's kind. The plain spellings take a short cut.
    fn is_coin(&mut self) -> io::Result<bool> {
        let word = &self.text[self.at..self.at + 5];
        let is_coin = word == b"coin ";
        if is_coin || word == b"bomb " {
            self.advance(self.at + 5);
            return Ok(is_coin);
        }
        Ok(self.keyword("the kind", &["coin", "bomb"])? == "coin")
    }
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Scene> {
    let mut input = Reader::new(source)?;
    let arcade = Arcade::read(&mut input)?;
    let paddle = input.number("paddle_x", REACH, arcade.width - REACH)?;
    let count = input.number("N", 0, 1_000_000)? as usize;
    input.end_line()?;
    let (mut coins, mut bombs) = (Vec::with_capacity(count), Vec::with_capacity(count));
    for _ in 0..count {
        let is_coin = input.is_coin()?;
        let x = input.number("x", 0, arcade.width - 1)? as i32;
        let y = input.hundredths("y", 0, 100 * arcade.height)? as i32;
        let vy = input.hundredths("vy", 0, 100_000)? as i32;
        if is_coin {
            coins.push(Coin { x, y, vy, value: input.number("value", 1, 1_000_000)? as i32 });
        } else {
            bombs.push(Bomb { x, y, damage: input.number("damage", 1, 1000)? as i32 });
        }
        input.end_line()?;
    }
    input.finish()?;
    Ok(Scene { arcade, paddle, coins, bombs })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let scene = parse(source)?;
    let mut out = Writer::new(sink);
    let (mut best, mut target) = (None, scene.paddle);
    for (coin, priority) in scene.coins.iter().zip(solve(&scene)) {
        // `None` is less than any `Some`, and a tie keeps the earlier coin.
        if priority > best {
            best = priority;
            target = coin.x.into();
        }
        match priority {
            Some(tenths) => out.tenths(tenths),
            None => out.text.extend_from_slice(b"unreachable "),
        }
        out.end_line()?;
    }
    out.flush()?;
    writeln!(sink, "target {}\npaddle {}", target, scene.arcade.moved(scene.paddle, target))
}

impl Writer<'_> {
    fn tenths(&mut self, tenths: i64) {
        if tenths < 0 {
            self.text.push(b'-');
        }
        let size = tenths.abs();
        self.number(size as u64 / 10).text.pop();
        self.text.extend_from_slice(&[b'.', b'0' + (size % 10) as u8, b' ']);
    }
}

fn main() {
    serve(run);
}

// ---- block: arcade ----

/// In hundredths of a pixel, like every y and vy.
pub const GRAVITY: i64 = 50;
pub const COIN_RADIUS: i64 = 10;
/// The paddle covers this many pixels on each side of its centre.
pub const REACH: i64 = 40;

/// The screen's size, and how far the paddle can move in a frame.
#[derive(Clone, Copy)]
pub struct Arcade {
    pub width: i64,
    pub height: i64,
    pub speed: i64,
}

impl Arcade {
    fn read(input: &mut Reader) -> io::Result<Arcade> {
        let (width, height) = (input.number("W", 80, 1000)?, input.number("H", 100, 1000)?);
        Ok(Arcade { width, height, speed: input.number("speed", 1, 20)? })
    }

    /// The y of the paddle's line, in pixels.
    pub fn line(self) -> i64 {
        self.height - 30
    }

    /// Where the paddle is after one frame's move towards `target`.
    pub fn moved(self, paddle: i64, target: i64) -> i64 {
        target.max(paddle - self.speed).min(paddle + self.speed).max(REACH).min(self.width - REACH)
    }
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
