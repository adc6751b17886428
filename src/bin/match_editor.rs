//! # Level editor · 关卡编辑器
//!
//! Undo and redo are **two stacks**. An edit saves the stretch of cells that it is about to
//! overwrite. Undo exchanges that patch with the board and moves it to the other stack, where it is
//! just what redo needs. A copy of the whole board for each edit would also do for the exam limits.
//!
//! `deal` and `check` keep asking whether a colour at some cell would be in a group. That needs no
//! flood fill: it would if two neighbours have the colour, or one has it and is itself paired with
//! another. A cell is stored as one bit for its colour, so a few ANDs and ORs answer for all five
//! colours at once (a **bitmask**). Only counting the groups takes a flood fill, a DFS with an
//! explicit stack (a BFS would do as well). The result of `check` is **cached** until the board changes.
//!
//! Time: O(N M) a command. Memory: O(N M K), for the history.
//!
//! Traps:
//! - An edit that changes no cell still counts for `undo`, and still forgets what could be redone.
//! - `redo` restores a deal without drawing, and `undo` does not rewind the generator.
//! - `deal` must look in all four directions: cells below and to the right may be set already.
//! - `deal` draws even when one colour is left, and `next(n)` has its own rule if n is 1, 2 or 4.
//! - A swap is legal only if one of its own two tiles ends in a group; a group elsewhere does not count.
//! - A tile that moves has left its old cell. Count each pair once, and only tiles of different colours.

use std::io::{self, BufRead, Read, Write};
use std::ops::Range;

/// A stored cell is 0 if empty, and otherwise has the one bit that is its index here.
const SYMBOLS: &[u8; 6] = b"12345#";
const TILE: u8 = 0b1_1111;

/// Empty rows above and below the board. With an empty cell after each row, they spare every edge check.
const MARGIN: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Writes a cell, given as it is written, over a rectangle on the board. `set` is the smallest.
    Fill {
        rows: Range<usize>,
        cols: Range<usize>,
        cell: u8,
    },
    Deal,
    Undo,
    Redo,
    Check,
    Print,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub empty: usize,
    pub groups: usize,
    pub swaps: usize,
}

/// What stood, or will stand again, in the cells from `start` on.
struct Patch {
    start: usize,
    cells: Vec<u8>,
}

pub struct Editor {
    pub rows: usize,
    pub cols: usize,
    width: usize,
    cells: Vec<u8>,
    random: Random,
    done: Vec<Patch>,
    undone: Vec<Patch>,
    report: Option<Report>,
}

impl Editor {
    /// Starts, with no history, from `cells`, as they are written, in rows of `cols`.
    pub fn new(cols: usize, cells: &[u8], seed: u64) -> Editor {
        let (rows, width) = (cells.len() / cols, cols + 1);
        let mut stored = vec![0; (rows + 2 * MARGIN) * width];
        for (row, written) in stored.chunks_mut(width).skip(MARGIN).zip(cells.chunks(cols)) {
            row.iter_mut().zip(written).for_each(|(cell, &symbol)| *cell = encode(symbol));
        }
        let random = Random::new(seed);
        Editor { rows, cols, width, cells: stored, random, done: Vec::new(), undone: Vec::new(), report: None }
    }

    fn index(&self, row: usize, col: usize) -> usize {
        (row + MARGIN) * self.width + col
    }

    fn row(&self, row: usize) -> Range<usize> {
        self.index(row, 0)..self.index(row, self.cols)
    }

    /// The cell as it is written.
    pub fn cell(&self, row: usize, col: usize) -> u8 {
        decode(self.cells[self.index(row, col)])
    }

    /// Carries out a command, and writes what it prints.
    pub fn apply(&mut self, command: &Command, sink: &mut dyn Write) -> io::Result<()> {
        match command {
            Command::Fill { rows, cols, cell } => self.fill(rows, cols, encode(*cell)),
            Command::Deal => self.deal(),
            Command::Undo | Command::Redo => self.travel(*command == Command::Undo),
            Command::Check => {
                let Report { empty, groups, swaps } = self.check();
                writeln!(sink, "{} {} {}", empty, groups, swaps)?;
            }
            Command::Print => sink.write_all(&self.text())?,
        }
        Ok(())
    }

    /// Opens an edit that stays within `stretch`.
    fn remember(&mut self, stretch: Range<usize>) {
        self.done.push(Patch { start: stretch.start, cells: self.cells[stretch].to_vec() });
        self.undone.clear();
        self.report = None;
    }

    fn travel(&mut self, back: bool) {
        let (from, to) = if back { (&mut self.done, &mut self.undone) } else { (&mut self.undone, &mut self.done) };
        if let Some(mut patch) = from.pop() {
            self.cells[patch.start..][..patch.cells.len()].swap_with_slice(&mut patch.cells);
            to.push(patch);
            self.report = None;
        }
    }

    fn fill(&mut self, rows: &Range<usize>, cols: &Range<usize>, cell: u8) {
        self.remember(self.index(rows.start, cols.start)..self.index(rows.end - 1, cols.end));
        for row in rows.clone() {
            let stretch = self.index(row, cols.start)..self.index(row, cols.end);
            self.cells[stretch].iter_mut().for_each(|old| *old = cell);
        }
    }

    pub fn deal(&mut self) {
        let open: Vec<_> =
            (0..self.rows).map(|row| self.row(row)).filter(|row| self.cells[row.clone()].contains(&0)).collect();
        self.remember(open.first().map_or(0, |row| row.start)..open.last().map_or(0, |row| row.end));
        let colours_in = |set: u8| (0..5).map(|colour| 1 << colour).filter(|bit| set & bit != 0).collect();
        let lists: Vec<Vec<u8>> = (0..=TILE).map(colours_in).collect();
        let (cells, width) = (&mut self.cells[..], self.width);
        for at in open.into_iter().flatten() {
            if cells[at] == 0 {
                let sides = [at - width, at + width, at - 1, at + 1];
                let (mut seen, mut grouping) = (0, 0);
                for &side in &sides {
                    grouping |= cells[side] & (seen | neighbours(cells, side, width));
                    seen |= cells[side];
                }
                let allowed = &lists[usize::from(TILE & !grouping)];
                cells[at] = allowed[self.random.next(allowed.len() as u32) as usize];
            }
        }
    }

    pub fn check(&mut self) -> Report {
        let report = self.report.unwrap_or_else(|| {
            let tiles: Vec<u8> = self.cells.iter().map(|cell| cell & TILE).collect();
            let filled = self.cells.iter().filter(|&&cell| cell != 0).count();
            let swaps = count_swaps(&tiles, self.width);
            Report { empty: self.rows * self.cols - filled, groups: count_groups(tiles, self.width), swaps }
        });
        self.report = Some(report);
        report
    }

    /// The board as `print` shows it.
    pub fn text(&self) -> Vec<u8> {
        let mut text = vec![b' '; 2 * self.rows * self.cols];
        for (row, line) in text.chunks_mut(2 * self.cols).enumerate() {
            line.chunks_exact_mut(2).zip(&self.cells[self.row(row)]).for_each(|(pair, &cell)| pair[0] = decode(cell));
            line[2 * self.cols - 1] = b'\n';
        }
        text
    }
}

fn encode(symbol: u8) -> u8 {
    SYMBOLS.iter().position(|&known| known == symbol).map_or(0, |index| 1 << index)
}

fn decode(cell: u8) -> u8 {
    b"12345#000"[cell.trailing_zeros() as usize]
}

/// The colours of the four cells around `at`.
fn neighbours(cells: &[u8], at: usize, width: usize) -> u8 {
    cells[at - width] | cells[at + width] | cells[at - 1] | cells[at + 1]
}

/// Fills from each tile that matches two neighbours: every group has one, and nothing smaller does.
fn count_groups(mut tiles: Vec<u8>, width: usize) -> usize {
    let (mut groups, mut stack) = (0, Vec::new());
    for first in width..tiles.len() - width {
        let (tile, around) = (tiles[first], |at: usize| [at - width, at + width, at - 1, at + 1]);
        if tile != 0 && around(first).iter().filter(|&&side| tiles[side] == tile).count() >= 2 {
            groups += 1;
            stack.push(first);
            while let Some(at) = stack.pop() {
                for &side in &around(at) {
                    if tiles[side] == tile {
                        tiles[side] = 0;
                        stack.push(side);
                    }
                }
            }
        }
    }
    groups
}

/// Each step is one plain loop over shifted views of the board, which the compiler does 16 cells at a time.
fn count_swaps(tiles: &[u8], width: usize) -> usize {
    let (first, length) = (MARGIN * width, tiles.len() - 2 * MARGIN * width);
    let mut paired = vec![0; tiles.len()];
    for &side in &[first - width, first + width, first - 1, first + 1] {
        let pairs = tiles[first..][..length].iter().zip(&tiles[side..]);
        paired[first..].iter_mut().zip(pairs).for_each(|(paired, (tile, other))| *paired |= tile & other);
    }
    // For each tile: its colour, if moving it by `to - from` puts it in a group.
    let grouping = |from: usize, to: usize, across: usize| {
        let view = |start: usize| tiles[start..][..length].iter().zip(&paired[start..]);
        let sides = view(2 * to - from).zip(view(to - across)).zip(view(to + across));
        let colours = sides.map(|((a, b), c)| (a.0 & b.0) | (a.0 & c.0) | (b.0 & c.0) | a.1 | b.1 | c.1);
        colours.zip(&tiles[from..]).map(|(colours, tile)| colours & tile).collect::<Vec<u8>>()
    };
    let swaps = |step: usize, across: usize| {
        let (forth, back) = (grouping(first, first + step, across), grouping(first + step, first, across));
        let pairs = tiles[first..].iter().zip(&tiles[first + step..]).zip(forth.iter().zip(&back));
        pairs
            .map(|((&a, &b), (forth, back))| u32::from((a != 0) & (b != 0) & (a != b) & (forth | back != 0)))
            .sum::<u32>()
    };
    (swaps(1, width) + swaps(width, 1)) as usize
}

/// Carries out the commands. What they print can be 40 MB, so it goes to `sink` as it comes.
pub fn solve(mut editor: Editor, commands: &[Command], sink: &mut dyn Write) -> io::Result<()> {
    commands.iter().try_for_each(|command| editor.apply(command, sink))
}

impl Reader<'_> {
    /// Reads the rest of a `set`, or of a `fill`, which has a second corner.
    fn rectangle(&mut self, editor: &Editor, two_corners: bool) -> io::Result<Command> {
        let (last_row, last_col) = (editor.rows as i64 - 1, editor.cols as i64 - 1);
        let (top, left) = (self.number("the row", 0, last_row)?, self.number("the column", 0, last_col)?);
        let bottom = if two_corners { self.number("r2", top, last_row)? } else { top };
        let right = if two_corners { self.number("c2", left, last_col)? } else { left };
        let cell = self.keyword("the cell", &["0", "1", "2", "3", "4", "5", "#"])?.as_bytes()[0];
        Ok(Command::Fill { rows: top as usize..bottom as usize + 1, cols: left as usize..right as usize + 1, cell })
    }

    fn command(&mut self, editor: &Editor) -> io::Result<Command> {
        let command = match self.keyword("the command", &["set", "fill", "deal", "undo", "redo", "check", "print"])? {
            "deal" => Command::Deal,
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            "check" => Command::Check,
            "print" => Command::Print,
            word => self.rectangle(editor, word == "fill")?,
        };
        self.end_line().map(|()| command)
    }
}

/// Reads a single command, such as `set 0 2 #`, for this editor's board.
pub fn parse_command(mut line: &[u8], editor: &Editor) -> io::Result<Command> {
    let mut input = Reader::new(&mut line)?;
    let command = input.command(editor)?;
    input.finish().map(|()| command)
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<(Editor, Vec<Command>)> {
    let mut input = Reader::new(source)?;
    let rows = input.number("N", 1, 100)? as usize;
    let cols = input.number("M", 1, 100)? as usize;
    let seed = input.number("seed", 0, 1_000_000_000_000_000_000)? as u64;
    let count = input.number("K", 0, 2000)?;
    input.end_line()?;
    let editor = Editor::new(cols, &vec![b'0'; rows * cols], seed);
    let commands = (0..count).map(|_| input.command(&editor)).collect::<io::Result<_>>()?;
    input.finish()?;
    Ok((editor, commands))
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let (editor, commands) = parse(source)?;
    solve(editor, &commands, sink)
}

fn main() {
    serve(run);
}

// ---- block: random ----

/// The generator of `java.util.Random`, bit for bit: a 48-bit linear congruential sequence.
#[derive(Clone)]
pub struct Random {
    state: u64,
}

impl Random {
    const MULTIPLIER: u64 = 0x5_DEEC_E66D;
    const MASK: u64 = (1 << 48) - 1;

    pub fn new(seed: u64) -> Random {
        Random { state: (seed ^ Random::MULTIPLIER) & Random::MASK }
    }

    /// A number in `0..bound`, as Java's `nextInt(bound)` gives it.
    #[inline(always)]
    pub fn next(&mut self, bound: u32) -> u32 {
        loop {
            self.state = self.state.wrapping_mul(Random::MULTIPLIER).wrapping_add(11);
            let bits = ((self.state & Random::MASK) >> 17) as u32;
            if bound.is_power_of_two() {
                return ((u64::from(bound) * u64::from(bits)) >> 31) as u32;
            }
            // A draw from the last, incomplete run of `bound` values would favour small results.
            if bits - bits % bound + (bound - 1) < 1 << 31 {
                return bits % bound;
            }
        }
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
