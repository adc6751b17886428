//! # Mayan puzzle · Mayan 游戏
//!
//! A **depth-first search with pruning**. Moves are tried in the order of the tie-break, so the first
//! solution found is the one to print. There are up to 28^5 sequences, and three cuts remove most:
//!
//! 1. Dragging left onto a block is the same as dragging that block right, which comes earlier.
//! 2. A board that has failed with so many moves left is remembered, as moves often commute.
//! 3. A **lower bound**, as in IDA*. Falling never changes a block's column, so look only at how many
//!    blocks of one colour each column has. Three in a column may vanish there, but one or two need
//!    partners in the columns beside them. That tells how many sideways shifts the colour needs at
//!    least, and a move gives only one shift each to two colours.
//!
//! A column is one integer with four bits a cell, so a board is cheap to copy and to remember, and
//! a few bit operations compare all the cells of two columns at once.
//!
//! Time: O(28^n) boards at worst. Memory: O(28^(n-1)) at worst.
//!
//! Traps:
//! - It takes exactly n moves, and an empty board has no move.
//! - Swapping two blocks of one colour is a move, and may be the only way to use one up. The
//!   popular cut that skips such swaps is wrong.
//! - Mark all runs before erasing any: crossing runs share a block.
//! - Blocks fall before runs are looked for, in the column that was left too.
//! - Runs on the starting board stay until after the first move.

use std::collections::HashSet;
use std::io::{self, BufRead, Read, Write};

const COLS: usize = 5;
const ROWS: usize = 7;
const COLOURS: usize = 10;
const MOST_MOVES: u8 = 5;
/// The lowest bit of each cell in a column.
const EACH_CELL: u32 = 0x111_1111;

#[derive(Clone, Copy)]
pub struct Move {
    pub x: usize,
    pub y: usize,
    /// 1 for right, -1 for left.
    pub direction: isize,
}

#[derive(Clone, Copy, Default)]
pub struct Board {
    /// Four bits a cell, the bottom cell lowest; 0 is empty.
    columns: [u32; COLS],
    /// For each colour, how many of its blocks each column has: three bits a column.
    spreads: [u16; COLOURS],
}

/// The lowest bit of each cell that is not 0.
fn filled(column: u32) -> u32 {
    (column | column >> 1 | column >> 2 | column >> 3) & EACH_CELL
}

/// The lowest bit of each cell in which all three columns have the same colour.
fn alike(first: u32, second: u32, third: u32) -> u32 {
    filled(first) & !filled((first ^ second) | (first ^ third))
}

impl Board {
    fn height(&self, x: usize) -> usize {
        (35 - self.columns[x].leading_zeros() as usize) / 4
    }

    /// Takes a block out and gives its colour. Those above it come down.
    fn remove(&mut self, x: usize, y: usize) -> u32 {
        let (column, below) = (self.columns[x], (1 << (4 * y)) - 1);
        let colour = column >> (4 * y) & 15;
        self.columns[x] = (column & below) | (column >> 4 & !below);
        self.spreads[colour as usize - 1] -= 1 << (3 * x);
        colour
    }

    /// Puts a block in. Those from `y` on go up.
    fn insert(&mut self, x: usize, y: usize, colour: u32) {
        let (column, below) = (self.columns[x], (1 << (4 * y)) - 1);
        self.columns[x] = (column & below) | colour << (4 * y) | (column & !below) << 4;
        self.spreads[colour as usize - 1] += 1 << (3 * x);
    }

    /// Makes a move and lets the blocks fall.
    fn drag(&mut self, Move { x, y, direction }: Move) {
        let target = (x as isize + direction) as usize;
        let colour = self.remove(x, y);
        if y < self.height(target) {
            let other = self.remove(target, y);
            self.insert(x, y, other);
        }
        self.insert(target, y.min(self.height(target)), colour);
    }

    /// Erases all runs at once and lets the blocks fall. Tells whether there were any.
    fn erase_runs(&mut self) -> bool {
        let mut marks = [0; COLS];
        for (mark, &column) in marks.iter_mut().zip(&self.columns) {
            *mark = alike(column, column >> 4, column >> 8) * 0x111;
        }
        for (x, three) in self.columns.windows(3).enumerate() {
            let runs = alike(three[0], three[1], three[2]);
            marks[x..x + 3].iter_mut().for_each(|mark| *mark |= runs);
        }
        for (x, &mark) in marks.iter().enumerate().filter(|&(_, &mark)| mark != 0) {
            for y in (0..ROWS).rev().filter(|y| mark >> (4 * y) & 15 != 0) {
                self.remove(x, y);
            }
        }
        marks != [0; COLS]
    }
}

/// Whether runs could use up a colour's blocks without any changing its column. A `tall` column
/// has three or more, which may vanish by themselves; all other blocks need horizontal runs.
fn can_vanish(counts: [u8; COLS], tall: [bool; COLS]) -> bool {
    let lonely = match (0..COLS).find(|&x| counts[x] > 0 && !tall[x]) {
        Some(x) => x,
        None => return true,
    };
    let runs = [0..3, 1..4, 2..5, 0..4, 1..5, 0..5];
    runs.iter().filter(|run| run.contains(&lonely) && !counts[run.start..run.end].contains(&0)).any(|run| {
        let mut rest = counts;
        run.clone().for_each(|x| rest[x] -= 1);
        can_vanish(rest, tall)
    })
}

/// Whether moving a block by one column, at most `shifts` times, lets them all vanish.
fn can_gather(counts: [u8; COLS], shifts: u8) -> bool {
    let mut tall = [false; COLS];
    (0..COLS).for_each(|x| tall[x] = counts[x] >= 3);
    let shifted = |from: usize, to: usize| {
        let mut next = counts;
        next[from] -= 1;
        next[to] += 1;
        can_gather(next, shifts - 1)
    };
    let across = |x: usize| (counts[x - 1] > 0 && shifted(x - 1, x)) || (counts[x] > 0 && shifted(x, x - 1));
    can_vanish(counts, tall) || (shifts > 0 && (1..COLS).any(across))
}

/// The fewest shifts that a colour with this spread needs, or more than any game has.
fn shifts_needed(spread: u16) -> u8 {
    let mut counts = [0; COLS];
    (0..COLS).for_each(|x| counts[x] = (spread >> (3 * x) & 7) as u8);
    match counts.iter().sum::<u8>() {
        1 | 2 => MOST_MOVES + 1,
        _ => (0..=MOST_MOVES).find(|&shifts| can_gather(counts, shifts)).unwrap_or(MOST_MOVES + 1),
    }
}

struct Search {
    /// `shifts_needed` for each spread, worked out when first asked for.
    shifts: Vec<Option<u8>>,
    seen: HashSet<([u32; COLS], u8)>,
}

impl Search {
    fn is_hopeless(&mut self, board: &Board, moves_left: u8) -> bool {
        let (mut total, mut most) = (0, 0);
        for &spread in &board.spreads {
            let shifts = *self.shifts[usize::from(spread)].get_or_insert_with(|| shifts_needed(spread));
            total += shifts;
            most = most.max(shifts);
        }
        most > moves_left || total > 2 * moves_left
    }

    /// The smallest sequence of exactly `moves_left` moves that empties the board.
    fn clear(&mut self, board: &Board, moves_left: u8) -> Option<Vec<Move>> {
        if moves_left == 0 {
            return if board.columns == [0; COLS] { Some(Vec::new()) } else { None };
        }
        if self.is_hopeless(board, moves_left) || !self.seen.insert((board.columns, moves_left)) {
            return None;
        }
        for x in 0..COLS {
            for y in 0..board.height(x) {
                let ways = [(1, x + 1 < COLS), (-1, x > 0 && y >= board.height(x - 1))];
                for &(direction, _) in ways.iter().filter(|&&(_, worth_trying)| worth_trying) {
                    let (step, mut next) = (Move { x, y, direction }, *board);
                    next.drag(step);
                    while next.erase_runs() {}
                    if let Some(mut moves) = self.clear(&next, moves_left - 1) {
                        moves.insert(0, step);
                        return Some(moves);
                    }
                }
            }
        }
        None
    }
}

pub fn solve(board: &Board, moves: u8) -> Option<Vec<Move>> {
    Search { shifts: vec![None; 1 << (3 * COLS)], seen: HashSet::new() }.clear(board, moves)
}

/// The board and n.
pub fn parse(source: &mut dyn BufRead) -> io::Result<(Board, u8)> {
    let mut input = Reader::new(source)?;
    let moves = input.next_number("n", 1, MOST_MOVES.into())? as u8;
    let mut board = Board::default();
    for x in 0..COLS {
        for y in 0..=ROWS {
            let (name, highest) = if y < ROWS { ("a colour", COLOURS) } else { ("the end of a full column", 0) };
            match input.next_number(name, 0, highest as i64)? {
                0 => break,
                colour => board.insert(x, y, colour as u32),
            }
        }
    }
    input.finish()?;
    Ok((board, moves))
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let (board, moves) = parse(source)?;
    match solve(&board, moves) {
        Some(moves) => moves.iter().try_for_each(|step| writeln!(sink, "{} {} {}", step.x, step.y, step.direction)),
        None => writeln!(sink, "-1"),
    }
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
