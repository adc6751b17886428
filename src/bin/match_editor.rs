//! # Level editor · 关卡编辑器
//!
//! Undo and redo are **two stacks** of whole boards. An edit pushes a copy of the board on the first
//! and empties the second. Undo and redo mirror each other: push the board on one stack, and pop the
//! other. A stored board is the result itself, so `redo` has nothing to draw again.
//!
//! `deal` and `check` keep asking whether a tile is in a group. That needs no flood fill: it is
//! exactly if it has two neighbours of its colour, or one that has two. So write the colour, or make
//! the swap, and look around. Only counting the groups takes a flood fill, a DFS with its own stack.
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

const EMPTY: u8 = b'0';
const OBSTACLE: u8 = b'#';

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Writes a cell over a rectangle on the board. `set` is the smallest.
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

/// The cells as they are written, row after row, inside a border of obstacles that `width` includes.
#[derive(Clone)]
struct Board {
    width: usize,
    cells: Vec<u8>,
}

impl Board {
    fn index(&self, row: usize, col: usize) -> usize {
        (row + 1) * self.width + col + 1
    }

    fn is_tile(&self, at: usize) -> bool {
        self.cells[at] != EMPTY && self.cells[at] != OBSTACLE
    }

    fn sides(&self, at: usize) -> [usize; 4] {
        [at - self.width, at + self.width, at - 1, at + 1]
    }

    /// How many neighbours a tile has of its own colour, and one of them; with none, the tile itself.
    #[inline(always)]
    fn matches(&self, at: usize) -> (usize, usize) {
        let (mut count, mut partner) = (0, at);
        for &side in &self.sides(at) {
            if self.cells[side] == self.cells[at] {
                count += 1;
                partner = side;
            }
        }
        (count, partner)
    }

    fn in_group(&self, at: usize) -> bool {
        let (count, partner) = self.matches(at);
        count >= 2 || self.matches(partner).0 >= 2
    }

    fn is_legal_swap(&mut self, first: usize, second: usize) -> bool {
        if !self.is_tile(first) || !self.is_tile(second) || self.cells[first] == self.cells[second] {
            return false;
        }
        self.cells.swap(first, second);
        let legal = self.in_group(first) || self.in_group(second);
        self.cells.swap(first, second);
        legal
    }

    fn deal(&mut self, random: &mut Random) {
        let mut allowed = Vec::new();
        for at in 0..self.cells.len() {
            if self.cells[at] == EMPTY {
                allowed.clear();
                for &colour in b"12345" {
                    self.cells[at] = colour;
                    if !self.in_group(at) {
                        allowed.push(colour);
                    }
                }
                self.cells[at] = allowed[random.next(allowed.len() as u32) as usize];
            }
        }
    }

    /// Erases the group of the tile at `first`.
    fn flood_fill(&mut self, first: usize) {
        let (colour, mut stack) = (self.cells[first], vec![first]);
        while let Some(at) = stack.pop() {
            for &side in &self.sides(at) {
                if self.cells[side] == colour {
                    self.cells[side] = EMPTY;
                    stack.push(side);
                }
            }
        }
    }
}

pub struct Editor {
    pub rows: usize,
    pub cols: usize,
    board: Board,
    random: Random,
    past: Vec<Board>,
    future: Vec<Board>,
}

impl Editor {
    /// Starts, with no history, from `cells`, as they are written, in rows of `cols`.
    pub fn new(cols: usize, cells: &[u8], seed: u64) -> Editor {
        let rows = cells.len() / cols;
        let mut board = Board { width: cols + 2, cells: vec![OBSTACLE; (rows + 2) * (cols + 2)] };
        for (row, line) in cells.chunks(cols).enumerate() {
            let first = board.index(row, 0);
            board.cells[first..first + cols].copy_from_slice(line);
        }
        Editor { rows, cols, board, random: Random::new(seed), past: Vec::new(), future: Vec::new() }
    }

    pub fn cell(&self, row: usize, col: usize) -> u8 {
        self.board.cells[self.board.index(row, col)]
    }

    /// Carries out a command, and gives what it prints.
    pub fn execute(&mut self, command: &Command) -> Vec<u8> {
        match command {
            Command::Fill { rows, cols, cell } => {
                self.begin_edit();
                for row in rows.clone() {
                    let stretch = self.board.index(row, cols.start)..self.board.index(row, cols.end);
                    self.board.cells[stretch].iter_mut().for_each(|old| *old = *cell);
                }
            }
            Command::Deal => {
                self.begin_edit();
                self.board.deal(&mut self.random);
            }
            Command::Undo => restore(&mut self.board, &mut self.past, &mut self.future),
            Command::Redo => restore(&mut self.board, &mut self.future, &mut self.past),
            Command::Check => {
                let Report { empty, groups, swaps } = self.check();
                return format!("{} {} {}\n", empty, groups, swaps).into_bytes();
            }
            Command::Print => return self.text(),
        }
        Vec::new()
    }

    fn begin_edit(&mut self) {
        self.past.push(self.board.clone());
        self.future.clear();
    }

    pub fn check(&self) -> Report {
        let mut board = self.board.clone();
        let empty = board.cells.iter().filter(|&&cell| cell == EMPTY).count();
        let (mut groups, mut swaps) = (0, 0);
        // Swapping only to the right and downwards counts each pair once.
        for at in 0..board.cells.len() {
            swaps += board.is_legal_swap(at, at + 1) as usize + board.is_legal_swap(at, at + board.width) as usize;
        }
        // Every group has a tile that matches two neighbours, and nothing smaller has.
        for at in 0..board.cells.len() {
            if board.is_tile(at) && board.matches(at).0 >= 2 {
                groups += 1;
                board.flood_fill(at);
            }
        }
        Report { empty, groups, swaps }
    }

    /// The board as `print` shows it.
    pub fn text(&self) -> Vec<u8> {
        let mut text = Vec::new();
        for row in 0..self.rows {
            for col in 0..self.cols {
                text.extend_from_slice(&[self.cell(row, col), if col + 1 < self.cols { b' ' } else { b'\n' }]);
            }
        }
        text
    }
}

/// Takes the top board of `from`, if there is one, and saves the one that it replaces on `to`.
fn restore(board: &mut Board, from: &mut Vec<Board>, to: &mut Vec<Board>) {
    if let Some(saved) = from.pop() {
        to.push(std::mem::replace(board, saved));
    }
}

/// What each command prints. That can be 40 MB in all, so a command is carried out only when its text is asked for.
pub fn solve(mut editor: Editor, commands: Vec<Command>) -> impl Iterator<Item = Vec<u8>> {
    commands.into_iter().map(move |command| editor.execute(&command))
}

/// Reads the rest of a `set`, or of a `fill`, which has a second corner.
fn read_rectangle(input: &mut Reader, editor: &Editor, two_corners: bool) -> io::Result<Command> {
    let (last_row, last_col) = (editor.rows as i64 - 1, editor.cols as i64 - 1);
    let (top, left) = (input.number("the row", 0, last_row)?, input.number("the column", 0, last_col)?);
    let bottom = if two_corners { input.number("r2", top, last_row)? } else { top };
    let right = if two_corners { input.number("c2", left, last_col)? } else { left };
    let cell = input.keyword("the cell", &["0", "1", "2", "3", "4", "5", "#"])?.as_bytes()[0];
    Ok(Command::Fill { rows: top as usize..bottom as usize + 1, cols: left as usize..right as usize + 1, cell })
}

fn read_command(input: &mut Reader, editor: &Editor) -> io::Result<Command> {
    let command = match input.keyword("the command", &["set", "fill", "deal", "undo", "redo", "check", "print"])? {
        "deal" => Command::Deal,
        "undo" => Command::Undo,
        "redo" => Command::Redo,
        "check" => Command::Check,
        "print" => Command::Print,
        word => read_rectangle(input, editor, word == "fill")?,
    };
    input.end_line().map(|()| command)
}

/// Reads a single command, such as `set 0 2 #`, for this editor's board.
pub fn parse_command(mut line: &[u8], editor: &Editor) -> io::Result<Command> {
    let mut input = Reader::by_lines(&mut line)?;
    let command = read_command(&mut input, editor)?;
    input.finish().map(|()| command)
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<(Editor, Vec<Command>)> {
    let mut input = Reader::by_lines(source)?;
    let rows = input.number("N", 1, 100)? as usize;
    let cols = input.number("M", 1, 100)? as usize;
    let seed = input.number("seed", 0, 1_000_000_000_000_000_000)? as u64;
    let count = input.number("K", 0, 2000)?;
    input.end_line()?;
    let editor = Editor::new(cols, &vec![EMPTY; rows * cols], seed);
    let commands = (0..count).map(|_| read_command(&mut input, &editor)).collect::<io::Result<_>>()?;
    input.finish()?;
    Ok((editor, commands))
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let (editor, commands) = parse(source)?;
    solve(editor, commands).try_for_each(|text| sink.write_all(&text))
}

fn main() {
    serve(run);
}

// ==== The solution ends here. Below is code that many solutions share. 题解到此为止，以下是公用代码。 ====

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
