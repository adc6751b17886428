//! # The best path · 最优接币路径
//!
//! **Dynamic programming** over a table of frames and cells. The best total with the paddle in a
//! cell is what it collects there, plus the best total of the frame before within `speed` cells:
//!
//! ```text
//! best[frame][cell] = gain[frame][cell] + max of best[frame - 1][cell - speed ..= cell + speed]
//! ```
//!
//! - A drop adds its value to a range of cells. With a **difference array** that is two changes,
//!   whatever the reach.
//! - The maximum is over a sliding window, so a **monotonic queue** has it at its front.
//! - Only the last row of totals is needed. To retrace the path, a table of 16-bit cells remembers
//!   where each entry came from.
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

/// So low that no coins can make up for it.
const UNREACHED: i64 = -(1 << 60);

#[derive(Clone, Copy)]
pub struct Falling {
    pub cell: u32,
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

/// For each cell, what the paddle collects there.
fn gains(level: &Level, drops: &[Falling]) -> Vec<i64> {
    let mut gains = vec![0; level.cells + 1];
    for drop in drops {
        gains[(drop.cell as usize).saturating_sub(level.reach)] += i64::from(drop.value);
        gains[(drop.cell as usize + level.reach + 1).min(level.cells)] -= i64::from(drop.value);
    }
    for cell in 1..level.cells {
        gains[cell] += gains[cell - 1];
    }
    gains
}

/// For each cell, the leftmost of the cells within `speed` of it that have the best total.
fn best_origins(totals: &[i64], speed: usize) -> Vec<u16> {
    // From `front` on: the window's totals that may yet be the best, with their cells. They never rise.
    let (mut queue, mut front): (Vec<(i64, usize)>, usize) = (Vec::with_capacity(totals.len()), 0);
    let (mut origins, mut entering) = (vec![0; totals.len()], 0);
    for (cell, origin) in origins.iter_mut().enumerate() {
        while entering < totals.len() && entering <= cell + speed {
            while queue.len() > front && queue[queue.len() - 1].0 < totals[entering] {
                queue.pop();
            }
            queue.push((totals[entering], entering));
            entering += 1;
        }
        if queue[front].1 + speed < cell {
            front += 1;
        }
        *origin = queue[front].1 as u16;
    }
    origins
}

/// The best total, and the paddle's cell in each frame.
pub fn solve(level: &Level) -> (i64, Vec<usize>) {
    let mut best = vec![UNREACHED; level.cells];
    best[level.start] = 0;
    let mut came_from = Vec::new();
    for drops in &level.frames {
        let origins = best_origins(&best, level.speed);
        best = origins.iter().zip(gains(level, drops)).map(|(&origin, gain)| best[origin as usize] + gain).collect();
        came_from.push(origins);
    }

    let mut cell = (0..level.cells).min_by_key(|&cell| -best[cell]).unwrap_or(0);
    let (total, mut path) = (best[cell], Vec::new());
    for origins in came_from.iter().rev() {
        path.push(cell);
        cell = origins[cell] as usize;
    }
    path.reverse();
    (total, path)
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Level> {
    let mut input = Reader::by_lines(source)?;
    let cells = input.number("cells", 1, 5000)?;
    let last_frame = input.number("frames", 1, (20_000_000 / cells).min(10_000))?;
    let (speed, reach) = (input.number("speed", 0, cells)? as usize, input.number("reach", 0, cells)? as usize);
    let (start, count) = (input.number("start", 0, cells - 1)? as usize, input.number("N", 0, 1_000_000)?);
    input.end_line()?;
    let mut frames = vec![Vec::new(); last_frame as usize];
    for _ in 0..count {
        let (frame, cell) = (input.number("frame", 1, last_frame)?, input.number("cell", 0, cells - 1)? as u32);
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

// ==== The solution ends here. Below is code that many solutions share. 题解到此为止，以下是公用代码。 ====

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
