//! # Whac-a-Mole · 挥锤打地鼠
//!
//! **Dynamic programming** over time and place: keep, for each point, the most hits with which the
//! hammer can be there. A swing passes integer points only at multiples of its direction in lowest
//! terms, so group the swings by direction, and each longer one adds a single point to the last.
//!
//! The hammer may have to leave the board, but never by more than 2. A slanted swing that hits a
//! mole between its ends is at most three steps of (1,1) or two of (2,1), so both ends are within 2
//! of that mole. Any other swing keeps its hits, and grows no longer, when its ends are pulled in.
//!
//! Every point of a row does the same sums with the same offsets. So the code works on whole rows
//! of 16-bit counts, of which the processor handles eight at a time.
//!
//! Time: O(T n^2 d^2) a case, for T = 10 steps. Memory: O(T n^2).
//!
//! Traps:
//! - The best route may turn at a point off the board.
//! - A swing hits the moles at both its ends, and one of length 0 hits its point once, not twice.
//! - The reach is Euclidean: (3,4) is within 5, and (4,4) is not.
//! - Two moles may share a place and a time. Count them, and clear the counts between cases.
//! - A step without moles still lets the hammer move.

use std::io::{self, BufRead, Read, Write};

const STEPS: usize = 10;
const MOST_SIDE: usize = 20;
const MOST_REACH: usize = 5;
/// How far off the board the hammer goes.
const MARGIN: usize = 2;
const WIDTH: usize = MOST_SIDE + 2 * MARGIN;
/// A grid has room for a swing on every side, so looking back along one needs no checks. Out there
/// it holds 0, which is true: the hammer could have waited there from the start.
const STRIDE: usize = 32;
const CORNER: usize = MOST_REACH * STRIDE + MOST_REACH;

type Grid = [i16; STRIDE * (WIDTH + 2 * MOST_REACH + 1)];
type Row = [i16; WIDTH];

const BLANK: Grid = [0; STRIDE * (WIDTH + 2 * MOST_REACH + 1)];

pub struct Game {
    side: usize,
    reach: isize,
    /// For each time step, how many moles are at each point.
    moles: [Grid; STEPS],
}

struct Direction {
    /// From one integer point to the next, as a distance in a grid.
    offset: isize,
    /// How many such steps a swing can make.
    longest: isize,
}

fn directions(reach: isize) -> Vec<Direction> {
    let mut directions = Vec::new();
    for dx in -reach..=reach {
        for dy in -reach..=reach {
            let in_lowest_terms = [2, 3, 5].iter().all(|prime| dx % prime != 0 || dy % prime != 0);
            let longest = (1..=reach).filter(|steps| steps * steps * (dx * dx + dy * dy) <= reach * reach).count();
            if in_lowest_terms && longest > 0 {
                directions.push(Direction { offset: dx * STRIDE as isize + dy, longest: longest as isize });
            }
        }
    }
    directions
}

/// Joins each count of `row` with the one across from it in the grid's row that starts at `first`.
#[inline(always)]
fn combine(mut row: Row, grid: &Grid, first: isize, join: impl Fn(i16, i16) -> i16) -> Row {
    for (count, &other) in row.iter_mut().zip(&grid[first as usize..][..WIDTH]) {
        *count = join(*count, other);
    }
    row
}

/// For the row of points from `first` on: the most hits on arriving, without the point's own moles.
/// `leaving` has the most hits with which a swing can start from each point, its moles included.
fn arrive(first: isize, leaving: &Grid, moles: &Grid, directions: &[Direction], mut best: Row) -> Row {
    for direction in directions {
        // Come in from the far end. At each point, either pass through it or start there instead.
        let mut hits = [0; WIDTH];
        for back in (2..=direction.longest).rev() {
            let from = first - back * direction.offset;
            hits = combine(hits, leaving, from, i16::max);
            hits = combine(hits, moles, from + direction.offset, |hits, passed| hits + passed);
        }
        hits = combine(hits, leaving, first - direction.offset, i16::max);
        best.iter_mut().zip(&hits).for_each(|(best, &hits)| *best = hits.max(*best));
    }
    best
}

pub fn solve(game: &Game) -> i16 {
    let directions = directions(game.reach);
    let mut best = BLANK;
    for moles in &game.moles {
        let mut leaving = best;
        leaving.iter_mut().zip(moles.iter()).for_each(|(hits, &here)| *hits += here);
        for first in (0..game.side + 2 * MARGIN).map(|row| CORNER + row * STRIDE) {
            let mut staying = [0; WIDTH];
            staying.copy_from_slice(&best[first..first + WIDTH]);
            let arriving = arrive(first as isize, &leaving, moles, &directions, staying);
            let row = combine(arriving, moles, first as isize, |hits, here| hits + here);
            best[first..first + WIDTH].copy_from_slice(&row);
        }
    }
    best.iter().fold(0, |most, &hits| most.max(hits))
}

/// Hands over each game as soon as it is read, so that only one is ever in memory.
pub fn parse(source: &mut dyn BufRead, mut take: impl FnMut(&Game)) -> io::Result<()> {
    let mut input = Reader::new(source)?;
    for number in 1.. {
        let side = input.next_number("n", 0, MOST_SIDE as i64)?;
        if side == 0 {
            input.next_number("d, when n is 0,", 0, 0)?;
            input.next_number("m, when n is 0,", 0, 0)?;
            break;
        } else if number > 1000 {
            return Err(refusal(&format!("line {}: there must be at most 1000 cases, found more", input.line)));
        }
        let reach = input.next_number("d", 1, MOST_REACH as i64)? as isize;
        let mut game = Game { side: side as usize, reach, moles: [BLANK; STEPS] };
        for _ in 0..input.next_number("m", 1, 1000)? {
            let x = input.next_number("x", 0, side - 1)? as usize;
            let y = input.next_number("y", 0, side - 1)? as usize;
            let time = input.next_number("t", 1, STEPS as i64)? as usize;
            game.moles[time - 1][CORNER + (x + MARGIN) * STRIDE + y + MARGIN] += 1;
        }
        take(&game);
        if !input.has_more()? {
            break;
        }
    }
    input.finish()
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let mut answers = Vec::new();
    parse(source, |game| answers.push(solve(game)))?;
    answers.iter().try_for_each(|hits| writeln!(sink, "{}", hits))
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

// ---- block: more ----

impl Reader<'_> {
    /// Whether another field follows, on this line or a later one.
    fn has_more(&mut self) -> io::Result<bool> {
        self.skip_line_ends()?;
        Ok(!self.at_end())
    }
}
