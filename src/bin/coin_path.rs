//! # The best path · 最优接币路径
//!
//! **Dynamic programming** over frames. The best total with the paddle in a cell is what it collects
//! there, plus the best total of the frame before within `speed` cells. Two rows of totals are
//! enough; to retrace the path, each cell of each frame remembers where it came from.
//!
//! - A drop adds its value to a range of cells. With a **difference array** that is two changes,
//!   whatever the reach.
//! - The best within `speed` cells is a **sliding-window maximum**. A monotonic queue finds it, and
//!   so does this way, which has no branches to mispredict: cut the row into blocks as wide as the
//!   window. Any window is then the tail of one block and the head of the next, and running maxima
//!   give the best of every tail and every head.
//!
//! Time: O(cells frames + N). Memory: O(cells frames + N).
//!
//! Traps:
//! - Scanning the window, or a drop's whole reach, costs up to `cells` times as much.
//! - Cells that the paddle cannot have got to need minus infinity, not 0, -1 or even -10^9:
//!   totals can be lower.
//! - Take the leftmost best cell at the end, and the leftmost best origin at each step: a monotonic
//!   queue must keep the earlier of two equal totals.
//! - Drops come in any order and can share a frame and a cell. Totals need 64 bits.

use std::io::{self, BufRead, Read, Write};

/// A key is `total * MARKS + mark`, and a cell's mark is `MARKS - 1 - cell`: its 16 bits, inverted.
/// So the largest key belongs to the best total and, on a tie, to the leftmost cell.
const MARKS: i64 = 1 << 16;
const UNREACHED: i64 = -(1 << 60);

#[derive(Clone, Copy)]
pub struct Falling {
    pub cell: u16,
    pub value: i32,
}

pub struct Level {
    pub cells: usize,
    pub speed: usize,
    pub reach: usize,
    pub start: usize,
    /// The drops of each frame.
    pub frames: Vec<Vec<Falling>>,
}

/// Takes one row of keys to the next, and notes in `origins` the mark of the cell that each came from.
/// `before` has its margins, so the window of a cell is `before[cell..=cell + 2 * speed]`.
fn advance(before: &[i64], speed: usize, changes: &[i64], after: &mut [i64], origins: &mut [u16]) {
    let width = 2 * speed + 1;
    // The cell's gain and its own mark, which falls by one from each cell to the next.
    let mut own = MARKS;
    for (first, block) in (0..).step_by(width).zip(after.chunks_mut(width)) {
        let (starts, rest) = before[first..first + width].split_at(block.len());
        let mut tail = rest.iter().copied().fold(UNREACHED, i64::max);
        for (key, &start) in block.iter_mut().zip(starts).rev() {
            tail = tail.max(start);
            *key = tail;
        }
        let mut head = UNREACHED;
        let cells = block.iter_mut().zip(&mut origins[first..]).zip(&changes[first..]);
        for (((key, origin), change), &end) in cells.zip(&before[first + 2 * speed..]) {
            head = head.max(end);
            own += change - 1;
            let best = head.max(*key);
            *origin = best as u16;
            *key = (best & -MARKS) + own;
        }
    }
}

/// The best total, and the paddle's cell in each frame.
pub fn solve(level: &Level) -> (i64, Vec<usize>) {
    let Level { cells, speed, reach, start, .. } = *level;
    // A margin of `speed` cells on each side lets every window have its full width.
    let mut before = vec![UNREACHED; speed + cells + speed];
    let (mut after, mut changes) = (before.clone(), Vec::new());
    before[speed + start] = MARKS - 1 - start as i64;
    let mut origins = vec![0; cells * level.frames.len()];
    for (drops, origins) in level.frames.iter().zip(origins.chunks_mut(cells)) {
        changes.clear();
        changes.resize(cells + 1, 0);
        for drop in drops {
            let (cell, change) = (usize::from(drop.cell), i64::from(drop.value) * MARKS);
            changes[cell.saturating_sub(reach)] += change;
            changes[(cell + reach + 1).min(cells)] -= change;
        }
        advance(&before, speed, &changes, &mut after[speed..speed + cells], origins);
        std::mem::swap(&mut before, &mut after);
    }

    let best = before.iter().copied().fold(UNREACHED, i64::max);
    let (mut path, mut mark) = (Vec::new(), best as u16);
    for origins in origins.chunks(cells).rev() {
        let cell = usize::from(!mark);
        path.push(cell);
        mark = origins[cell];
    }
    path.reverse();
    (best.div_euclid(MARKS), path)
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Level> {
    let mut input = Reader::new(source)?;
    let cells = input.number("cells", 1, 5000)?;
    let last_frame = input.number("frames", 1, (20_000_000 / cells).min(10_000))?;
    let (speed, reach) = (input.number("speed", 0, cells)? as usize, input.number("reach", 0, cells)? as usize);
    let (start, count) = (input.number("start", 0, cells - 1)? as usize, input.number("N", 0, 1_000_000)?);
    input.end_line()?;
    // Room for a little more than an even share spares most lists from growing.
    let room = (count / last_frame * 5 / 4) as usize;
    let mut frames: Vec<_> = (0..last_frame).map(|_| Vec::with_capacity(room)).collect();
    for _ in 0..count {
        let (frame, cell) = (input.number("frame", 1, last_frame)?, input.number("cell", 0, cells - 1)? as u16);
        let value = input.number("value", -1_000_000, 1_000_000)? as i32;
        frames[frame as usize - 1].push(Falling { cell, value });
        input.end_line()?;
    }
    input.finish()?;
    Ok(Level { cells: cells as usize, speed, reach, start, frames })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let (total, path) = solve(&parse(source)?);
    let cells: Vec<String> = path.iter().map(usize::to_string).collect();
    writeln!(sink, "{}\n{}", total, cells.join(" "))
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
