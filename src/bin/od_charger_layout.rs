//! # Charger layout · 充电桩最优布局规划
//!
//! In the exam, write a **DP over position and count**. With `best[i][j]` the best sum of exactly j
//! chargers among the first i positions, position i - 1 is either left out or used:
//!
//! `best[i][j] = max(best[i - 1][j], best[max(i - k, 0)][j - 1] + demands[i - 1])`.
//!
//! That takes O(n m). This solution goes a step further and gets rid of j, by **Lagrangian
//! relaxation** (the "aliens trick", or WQS binary search). Allow any number of chargers, but make
//! each cost a price: the same DP then needs only i. Paying back the price of m chargers gives an
//! upper bound on the answer, as every layout of exactly m was in the running. Each further charger
//! adds no more than the one before it did, so at some price exactly m chargers are a best choice,
//! and there the bound is the answer. The bound falls and then rises with the price, so a binary
//! search finds its lowest point.
//!
//! Time: O(n log(m D)), where D is the largest demand. Memory: O(n).
//!
//! Traps:
//! - Exactly m, not at most m: making room for one more charger can lower the sum. In the table,
//!   a state that cannot be reached is minus infinity, not 0; here, the price can be negative.
//! - Taking the largest demand first fails: it can shut out two neighbours that are worth more.
//! - Positions exactly k apart are allowed, and the first charger needs no room before it.

use std::io::{self, BufRead, Read, Write};

pub struct Arguments {
    pub n: usize,
    pub m: usize,
    pub k: usize,
    pub demands: Vec<i64>,
}

/// There must be room for `m` chargers.
pub fn solve(n: usize, m: usize, k: usize, demands: &[i64]) -> i64 {
    // `best[k + i]` is for the positions up to i; the k zeros before them stand for no position.
    let mut best = vec![0; k + n];
    let mut bound = |price: i64| {
        let mut so_far: i64 = 0;
        for (position, demand) in demands.iter().enumerate() {
            so_far = so_far.max(best[position] + demand - price);
            best[position + k] = so_far;
        }
        so_far + price * m as i64
    };

    // One more charger gains at most the largest demand, and loses at most what the others had.
    let largest = demands.iter().fold(0, |largest, &demand| demand.max(largest));
    let (mut low, mut high) = (-largest * m as i64, largest);
    while low < high {
        let price = low + (high - low) / 2;
        if bound(price) <= bound(price + 1) {
            high = price;
        } else {
            low = price + 1;
        }
    }
    bound(low)
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Arguments> {
    let mut input = Reader::new(source)?;
    let n = input.number("n", 1, 20_000)? as usize;
    input.comma()?;
    let m = input.number("m", 1, 2000)? as usize;
    let line = input.line;
    input.comma()?;
    let k = input.number("k", 1, 1000)? as usize;
    let room = (n - 1) / k + 1;
    if m > room {
        return Err(refusal(&format!(
            "line {}: m must be 1..{} when n is {} and k is {}, found {}",
            line, room, n, k, m
        )));
    }
    let demands = input.array("demands", n, |input| input.number("a demand", 0, 1_000_000_000))?;
    input.finish()?;
    Ok(Arguments { n, m, k, demands })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let Arguments { n, m, k, demands } = parse(source)?;
    writeln!(sink, "{}", solve(n, m, k, &demands))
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

// ---- block: literals ----

/// Reads a function's arguments, written as in `2,[[1,5],[2,3]]`. Blanks and line ends may stand
/// beside a comma or in its place, and an array's brackets may be square, round or curly.
impl Reader<'_> {
    /// Steps over `symbol` if it comes next, on this line or a later one, and says whether it did.
    #[inline(always)]
    fn skip(&mut self, symbol: u8) -> io::Result<bool> {
        if self.text[self.at] != symbol {
            self.skip_line_ends()?;
            if self.text[self.at] != symbol {
                return Ok(false);
            }
        }
        self.advance(self.at + 1);
        Ok(true)
    }

    /// Goes on to the next argument, or to an array's next item.
    #[inline(always)]
    fn comma(&mut self) -> io::Result<()> {
        self.skip(b',')?;
        self.skip_line_ends()
    }

    /// Enters an array, and gives the bracket that must close it.
    #[inline(always)]
    fn open(&mut self, name: &str) -> io::Result<u8> {
        let closing = match self.text[self.at] {
            b'[' => b']',
            b'(' => b')',
            b'{' => b'}',
            _ => return Err(self.expected(&format!("{} must begin with [", name))),
        };
        self.advance(self.at + 1);
        self.skip_line_ends().map(|()| closing)
    }

    #[inline(always)]
    fn close(&mut self, name: &str, count: usize, closing: u8) -> io::Result<()> {
        if !self.skip(closing)? {
            return Err(self.expected(&format!("{} must end with {} after item {}", name, closing as char, count)));
        }
        Ok(())
    }

    /// Reads the next argument: an array of exactly `count` items.
    fn array<T>(&mut self, name: &str, count: usize, item: impl Fn(&mut Self) -> io::Result<T>) -> io::Result<Vec<T>> {
        self.comma()?;
        let closing = self.open(name)?;
        let mut items = Vec::with_capacity(count);
        for index in 0..count {
            if index > 0 {
                self.comma()?;
            }
            if self.text[self.at] == closing {
                return Err(refusal(&format!(
                    "line {}: {} must have length {}, found {}",
                    self.line, name, count, index
                )));
            }
            items.push(item(self)?);
        }
        self.close(name, count, closing).map(|()| items)
    }
}
