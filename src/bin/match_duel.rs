//! # Two-board duel · 双棋盘对决
//!
//! A **showpiece**, tuned as far as it goes. For the exam hall, read the model answers, `solution.py`
//! and `solution.java`.
//!
//! A **simulation** in phases. Both boards act at the same moment, so finish each phase on both
//! before starting the next: mark the groups, send the obstacles, clear, drop, refill. A flood fill
//! of both boards in each round is enough for the exam limits.
//!
//! For far longer cascades, the engine (the `board` block below) keeps each column as **bitboards**,
//! 64 cells to a word, and searches only near what changed. It needs no flood fill: a tile is in a
//! group exactly if it, or a matching neighbour, matches two neighbours. The obstacles that a board
//! sends are then one mask: `my groups AND NOT your groups`.
//!
//! The textbook tools, and what becomes of them here:
//! - **DFS or BFS with an explicit stack or queue** tells groups apart and measures them. This game
//!   asks for neither. match_groups does, and uses it; match_battle measures with a union-find.
//! - **An observer between the boards**, told of each cleared tile, invites the first trap below, and
//!   costs a call a tile where the mask takes 64 at once. The one observer here, `watch`, only looks on.
//! - **A memo of scanned groups** makes a plain flood-fill engine 1.2 to 1.7 times as fast on 500x500
//!   boards, where this engine is about 23 times as fast. Most of a column moves when a tile goes.
//! - **A thread a board** gives the plain engine 0.9 to 1.2 times its speed. Only the scans overlap, as the
//!   boards share one generator, and a board once without a group has nothing left to scan.
//!   `tests/bench/README.md` has both variants' figures, and the method.
//!
//! Time: O(N M / 64 + M + tiles cleared) a round. Memory: O(N M).
//! Nothing bounds the tiles cleared tightly. The slowest input known has match_cascade's slow fuse
//! (`tests/bench/fuse.rs`) on A and nothing on B: about 230 million tiles, in 1 to 1.5 s.
//!
//! Traps:
//! - Find B's groups before A's obstacles land on it, and spare a position that both boards clear.
//! - An obstacle replaces whatever was there, an empty cell too.
//! - A board without a group does not settle: its obstacles hang in the air, and it draws nothing.
//! - One generator serves both boards, and all of A is refilled before B.
//! - Obstacles do not guarantee an end: B can fill up with them while A clears on. Mind `limit`.
//! - Count the obstacles at the end. One may land on another, and some were there from the start.
//! - A recursive fill overflows Java's default stack on a one-colour board from about 90x90.

use std::io::{self, BufRead, Read, Write};

/// Each pair is A's, then B's.
#[derive(Clone)]
pub struct Game {
    pub boards: [Board; 2],
    pub deck: Deck,
    pub limit: u32,
    pub rounds: u32,
    pub cleared: [u64; 2],
}

impl Game {
    pub fn is_stable(&self) -> bool {
        !self.boards.iter().any(Board::has_group)
    }

    /// Plays a round and shows `watch` each phase of it, or gives false if the game is over.
    pub fn round(&mut self, watch: impl FnMut(Phase, &[Board; 2])) -> bool {
        if self.rounds == self.limit || self.is_stable() {
            return false;
        }
        let [by_a, by_b] = two_board_round(&mut self.boards, &mut self.deck, watch);
        self.cleared[0] += by_a;
        self.cleared[1] += by_b;
        self.rounds += 1;
        true
    }
}

pub fn solve(mut game: Game) -> Game {
    while game.round(|_, _| ()) {}
    game
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Game> {
    let mut input = Reader::by_lines(source)?;
    let (rows, cols, deck) = input.setup(500)?;
    let limit = input.number("limit", 0, 100_000)? as u32;
    input.end_line()?;
    let mut board = || input.board_rows(rows, cols, b"012345#").map(|cells| Board::new(cols, &cells));
    let boards = [board()?, board()?];
    input.finish()?;
    Ok(Game { boards, deck, limit, rounds: 0, cleared: [0, 0] })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let game = solve(parse(source)?);
    writeln!(sink, "{} {}", game.rounds, if game.is_stable() { "stable" } else { "running" })?;
    for (board, cleared) in game.boards.iter().zip(&game.cleared) {
        writeln!(sink, "{} {}", cleared, board.obstacles())?;
        print_board(board, sink)?;
    }
    Ok(())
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

// ---- block: cells ----

impl Reader {
    /// Reads a cell of a grid: one of the characters in `allowed`, with or without a blank after it.
    /// If it is none of them, the refusal gives `rule`.
    fn cell(&mut self, allowed: &[u8], rule: impl std::fmt::Display) -> io::Result<u8> {
        if !self.by_lines {
            self.has_more();
        }
        let cell = self.peek(0);
        if allowed.iter().all(|&other| other != cell) {
            return Err(self.expected(&rule.to_string()));
        }
        self.advance(1);
        Ok(cell)
    }
}

// ---- block: board_rows ----

impl Reader {
    /// Reads a board, a row a line, and gives its cells as they are written. `allowed` is some digits up to 5, then `#`.
    #[inline(always)]
    fn board_rows(&mut self, rows: usize, cols: usize, allowed: &[u8]) -> io::Result<Vec<u8>> {
        let (mut cells, lowest) = (vec![0; rows * cols], char::from(allowed[0]));
        for row in cells.chunks_mut(cols) {
            for (col, cell) in row.iter_mut().enumerate() {
                *cell = self.cell(allowed, format_args!("the cell in column {} must be {}..5 or #", col, lowest))?;
            }
            self.end_line()?;
        }
        Ok(cells)
    }
}

// ---- block: board_text ----

impl Reader {
    /// Reads `N M seed`.
    fn setup(&mut self, longest_side: i64) -> io::Result<(usize, usize, Deck)> {
        let rows = self.number("N", 1, longest_side)? as usize;
        let cols = self.number("M", 1, longest_side)? as usize;
        Ok((rows, cols, Deck::new(self.number("seed", 0, 1_000_000_000_000_000_000)? as u64)))
    }
}

fn print_board(board: &Board, sink: &mut dyn Write) -> io::Result<()> {
    let (rows, cols) = board.size();
    let mut line = vec![b' '; 2 * cols];
    line[2 * cols - 1] = b'\n';
    for row in 0..rows {
        (0..cols).for_each(|col| line[2 * col] = board.cell(row, col));
        sink.write_all(&line)?;
    }
    Ok(())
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

// ---- block: deck ----

/// New tiles gather in a word that has a lane of this many bits for each plane.
const LANE: usize = 21;

/// The tiles to come, drawn ahead of need and kept as planes, so that a column takes its share in one step.
///
/// A state of the generator comes from the one before by a product and a sum, and each draw would
/// wait for the last. But 21 such steps are one product and one sum too. So the deck leaps ahead
/// twice, and advances three states side by side, each for 21 tiles.
#[derive(Clone)]
pub struct Deck {
    random: Random,
    /// The factor and the term that take a state `LANE` steps on.
    leap: (u64, u64),
    tiles: Planes,
    left: usize,
}

impl Deck {
    pub fn new(seed: u64) -> Deck {
        let mut leap = (1, 0);
        for _ in 0..LANE {
            leap = (Random::MULTIPLIER.wrapping_mul(leap.0), Deck::step(leap.1));
        }
        Deck { random: Random::new(seed), leap, tiles: [0; 3], left: 0 }
    }

    /// Here a state stands in the top 48 bits of a word, where overflow takes it modulo 2^48.
    fn step(state: u64) -> u64 {
        state.wrapping_mul(Random::MULTIPLIER).wrapping_add(11 << 16)
    }

    /// The next tiles, `most` of them or fewer, and their number.
    #[inline(always)]
    fn take(&mut self, most: usize) -> (Planes, usize) {
        if self.left == 0 {
            self.restock();
        }
        let (tiles, count) = (self.tiles, most.min(self.left));
        self.tiles = planes(|index| tiles[index] << count);
        self.left -= count;
        (planes(|index| tiles[index] & !(!0 >> count)), count)
    }

    #[inline(never)]
    fn restock(&mut self) {
        // The fraction of `bits / 5` tells the remainder, and one wrapping product leaves that
        // fraction in the top bits. Each colour stands here at the eighth that its fraction falls in.
        const COLOURS: [u64; 8] = [spread(1), spread(2), 0, spread(3), spread(4), 0, spread(5), 0];
        let leap = |state: u64| state.wrapping_mul(self.leap.0).wrapping_add(self.leap.1);
        let first = self.random.state << 16;
        let (mut states, mut words) = ([first, leap(first), leap(leap(first))], [0; 3]);
        for _ in 0..LANE {
            for (state, word) in states.iter_mut().zip(&mut words) {
                *state = Deck::step(*state);
                let bits = *state >> 33;
                if bits >= (1 << 31) / 5 * 5 {
                    return self.restock_one();
                }
                *word = 2 * *word + COLOURS[(bits.wrapping_mul(!0 / 5 + 1) >> 61) as usize];
            }
        }
        self.random.state = states[2] >> 16;
        let lane = |word: u64, index: usize| word >> (index * LANE) & ((1 << LANE) - 1);
        self.tiles = planes(|index| words.iter().fold(0, |plane, &word| plane << LANE | lane(word, index)) << 1);
        self.left = 3 * LANE;
    }

    /// `next(5)` throws away three draws in 2^31, and one of them is near: go singly until it is past.
    #[cold]
    fn restock_one(&mut self) {
        let colour = 1 + u64::from(self.random.next(5));
        self.tiles = planes(|index| colour >> index << 63);
        self.left = 1;
    }
}

/// Moves each bit of a colour to its lane.
const fn spread(colour: u64) -> u64 {
    (colour & 1) | (colour & 2) << (LANE - 1) | (colour & 4) << (2 * LANE - 2)
}

// ---- block: board ----

pub const EMPTY: u8 = b'0';
pub const OBSTACLE: u8 = b'#';

/// What has just happened in a round, for anyone who watches. `Blocked` needs two boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Grouped,
    Blocked,
    Cleared,
    Fallen,
    Refilled,
}

/// Up to 64 cells of a column, as one word for each bit of a cell's code: 0 is empty, 1 to 5 a
/// colour, 7 an obstacle. The lowest cell has the highest bit, so `<< 1` moves every cell down.
type Planes = [u64; 3];

/// 64 cells of a column, and four facts about them with one bit a cell.
#[derive(Clone, Copy, Default)]
struct Strip {
    planes: Planes,
    /// Tiles that match the tile above them, and the tile to their right.
    up: u64,
    right: u64,
    /// Tiles that match two neighbours or more.
    hubs: u64,
    grouped: u64,
}

/// Empty columns on each side of the board, which spare every check against its edges.
const MARGIN: usize = 2;
/// The strips set aside for each column: room for 511 rows.
const STRIDE: usize = 8;

#[derive(Clone)]
pub struct Board {
    pub rows: usize,
    pub cols: usize,
    /// Column after column, each from the bottom up, with at least one empty cell on top.
    strips: Vec<Strip>,
    /// For each column, the height below which no cell is grouped, empty or newly changed.
    calm: Vec<usize>,
    /// Outside these columns all is calm, which keeps a long cascade in one corner cheap.
    busy: std::ops::Range<usize>,
    /// For each column, how high it stands between the fall and the refill.
    heights: Vec<usize>,
    /// The strips that the last search looked at, in order. They hold every group; without one, there are none.
    searched: Vec<usize>,
}

impl Board {
    /// A board of `cells`, as they are written, in at most 511 rows of `cols`.
    pub fn new(cols: usize, cells: &[u8]) -> Board {
        let (rows, width) = (cells.len() / cols, cols + 2 * MARGIN);
        let (mut strips, mut calm) = (vec![Strip::default(); width * STRIDE], vec![rows; width]);
        for col in 0..cols {
            for (strip, bottom) in strips[(col + MARGIN) * STRIDE..].iter_mut().zip((0..rows).step_by(64)) {
                let (mut words, count) = ([0; 3], (rows - bottom).min(64));
                for height in bottom..bottom + count {
                    let code = code(cells[(rows - 1 - height) * cols + col]);
                    words = planes(|index| 2 * words[index] + (code >> index & 1));
                }
                strip.planes = planes(|index| words[index] << (64 - count));
            }
            calm[col + MARGIN] = 0;
        }
        let (busy, heights) = (0..width, vec![rows; width]);
        let mut board = Board { rows, cols, strips, calm, busy, heights, searched: Vec::new() };
        board.find_groups();
        board
    }

    /// The rows and the columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    /// A cell's strip, and its bit there.
    fn locate(&self, row: usize, col: usize) -> (usize, usize) {
        let height = self.rows - 1 - row;
        ((col + MARGIN) * STRIDE + height / 64, 63 - height % 64)
    }

    /// The cell as it is written.
    pub fn cell(&self, row: usize, col: usize) -> u8 {
        let (at, bit) = self.locate(row, col);
        let code = self.strips[at].planes.iter().rev().fold(0, |code, plane| 2 * code + (plane >> bit & 1));
        b"012345##"[code as usize]
    }

    pub fn is_grouped(&self, row: usize, col: usize) -> bool {
        let (at, bit) = self.locate(row, col);
        self.strips[at].grouped >> bit & 1 == 1
    }

    pub fn has_group(&self) -> bool {
        !self.searched.is_empty()
    }

    /// Marks the grouped tiles: the hubs, and the tiles that match a hub beside them.
    fn find_groups(&mut self) {
        self.choose_strips();
        let strips = &mut self.strips[..];
        for &at in &self.searched {
            let (here, above) = (strips[at].planes, strips[at + 1].planes);
            strips[at].up = matching(here, planes(|index| from_above(here[index], above[index])));
            strips[at].right = matching(here, strips[at + STRIDE].planes);
            let [up, down, left, right] = links(strips, at);
            strips[at].hubs = (up & down) | (left & right) | ((up | down) & (left | right));
        }
        let mut all_grouped = 0;
        for &at in self.searched.iter().rev() {
            let ([up, down, left, right], hubs) = (links(strips, at), strips[at].hubs);
            let grouped = hubs
                | (up & from_above(hubs, strips[at + 1].hubs))
                | (down & from_below(hubs, strips[at - 1].hubs))
                | (left & strips[at - STRIDE].hubs)
                | (right & strips[at + STRIDE].hubs);
            strips[at].grouped = grouped;
            all_grouped |= grouped;
            // Going down a column, the last strip with a grouped or empty cell has the last word.
            let restless = grouped | !occupied(strips[at].planes);
            if restless != 0 {
                self.calm[at / STRIDE] = at % STRIDE * 64 + restless.leading_zeros() as usize;
            }
        }
        if all_grouped == 0 {
            self.searched.clear();
        }
    }

    /// Tiles that did not change were joined in pairs at most, so every tile of a new group lies
    /// within two steps of a change.
    fn choose_strips(&mut self) {
        self.searched.clear();
        for col in self.busy.start.saturating_sub(2).max(MARGIN)..(self.busy.end + 2).min(MARGIN + self.cols) {
            let near = &self.calm[col - 2..col + 3];
            let lowest = near[0].min(near[1]).min(near[2]).min(near[3]).min(near[4]);
            if lowest < self.rows {
                let levels = lowest.saturating_sub(2) / 64..self.rows / 64 + 1;
                self.searched.extend(col * STRIDE + levels.start..col * STRIDE + levels.end);
            }
        }
        self.busy = match (self.searched.first(), self.searched.last()) {
            (Some(first), Some(last)) => first / STRIDE..last / STRIDE + 1,
            _ => 0..0,
        };
    }

    /// Empties the grouped cells, and counts them.
    fn clear(&mut self) -> u64 {
        let (strips, mut cleared) = (&mut self.strips[..], 0);
        for &at in &self.searched {
            let strip = &mut strips[at];
            let grouped = std::mem::take(&mut strip.grouped);
            strip.planes.iter_mut().for_each(|plane| *plane &= !grouped);
            cleared += u64::from(grouped.count_ones());
        }
        cleared
    }

    /// Packs each strip that may have a gap, and then stands the strips of a column on one another.
    fn fall(&mut self) {
        let strips = &mut self.strips[..];
        for places in self.searched.chunks(BATCH) {
            let mut batch = [[0; BATCH]; 3];
            for (slot, &at) in places.iter().enumerate() {
                batch.iter_mut().zip(&strips[at].planes).for_each(|(words, &plane)| words[slot] = plane);
            }
            close_gaps(&mut batch);
            for (slot, &at) in places.iter().enumerate() {
                strips[at].planes = planes(|index| batch[index][slot]);
            }
        }
        for col in self.busy.clone() {
            let calm = self.calm[col];
            if calm < self.rows {
                let column = &mut self.strips[col * STRIDE..];
                let mut height = calm / 64 * 64;
                for level in calm / 64..self.rows / 64 + 1 {
                    let packed = std::mem::take(&mut column[level].planes);
                    put(column, height, packed);
                    height += 64 - occupied(packed).trailing_zeros() as usize;
                }
                self.heights[col] = height;
            }
        }
    }

    /// Tops up every column after a fall, and finds the groups that result.
    fn refill(&mut self, deck: &mut Deck) {
        for col in self.busy.clone() {
            let mut height = std::mem::replace(&mut self.heights[col], self.rows);
            while height < self.rows {
                let (tiles, count) = deck.take(self.rows - height);
                put(&mut self.strips[col * STRIDE..], height, tiles);
                height += count;
            }
        }
        self.find_groups();
    }
}

#[inline(always)]
fn planes(plane: impl Fn(usize) -> u64) -> Planes {
    [plane(0), plane(1), plane(2)]
}

fn code(cell: u8) -> u64 {
    cell.wrapping_sub(EMPTY).min(7).into()
}

fn occupied(cells: Planes) -> u64 {
    cells[0] | cells[1] | cells[2]
}

/// Where both hold a tile of the same colour.
fn matching(cells: Planes, others: Planes) -> u64 {
    let obstacles = cells[1] & cells[2];
    occupied(cells) & !obstacles & !occupied(planes(|index| cells[index] ^ others[index]))
}

/// Gives each cell the bit of the cell above it. The top cell's comes from the next strip up.
fn from_above(bits: u64, next: u64) -> u64 {
    bits << 1 | next >> 63
}

fn from_below(bits: u64, previous: u64) -> u64 {
    bits >> 1 | previous << 63
}

/// The tiles of a strip that match their neighbour above, below, to the left and to the right.
#[inline(always)]
fn links(strips: &[Strip], at: usize) -> [u64; 4] {
    let Strip { up, right, .. } = strips[at];
    [up, from_below(up, strips[at - 1].up), strips[at - STRIDE].right, right]
}

/// The strips that are packed together. No step of one waits for another's, so the processor overlaps them.
const BATCH: usize = 8;

/// Lets the cells fall within their strips, in six steps with no branch. A cell falls by the number
/// of gaps under it, one binary digit at a time: where that number is odd it falls by 1; then every
/// other gap is forgotten, and where the number is odd it falls by 2; and so on up to 32. A running
/// XOR up the strip tells odd from even.
#[inline(never)]
fn close_gaps(batch: &mut [[u64; BATCH]; 3]) {
    let mut gaps = [0; BATCH];
    for (slot, gaps) in gaps.iter_mut().enumerate() {
        *gaps = !occupied(planes(|index| batch[index][slot])) >> 1; // Each is marked on the cell above it.
    }
    for digit in 0..6 {
        let mut odd = gaps;
        for doubling in 0..6 {
            odd.iter_mut().for_each(|odd| *odd ^= *odd >> (1 << doubling));
        }
        for words in batch.iter_mut() {
            words.iter_mut().zip(&odd).for_each(|(word, odd)| *word = (*word & !odd) | (*word & odd) << (1 << digit));
        }
        gaps.iter_mut().zip(&odd).for_each(|(gaps, odd)| *gaps &= !odd);
    }
}

/// Stands `cells` on a column at `height`; they may reach into the next strip.
#[inline(always)]
fn put(column: &mut [Strip], height: usize, cells: Planes) {
    let (level, fitting) = (height / 64, !0 >> (height % 64));
    for (index, plane) in cells.iter().enumerate() {
        let turned = plane.rotate_right(height as u32 % 64);
        column[level].planes[index] |= turned & fitting;
        column[level + 1].planes[index] |= turned & !fitting;
    }
}

// ---- block: two_boards ----

/// Plays one round on boards A and B, shows `watch` each phase, and gives the tiles that each cleared.
fn two_board_round(boards: &mut [Board; 2], deck: &mut Deck, mut watch: impl FnMut(Phase, &[Board; 2])) -> [u64; 2] {
    watch(Phase::Grouped, boards);
    let [a, b] = boards;
    a.send_obstacles(b);
    b.send_obstacles(a);
    watch(Phase::Blocked, boards);
    let cleared = [boards[0].clear(), boards[1].clear()];
    watch(Phase::Cleared, boards);
    let settling = || (0..2).filter(|&side| cleared[side] > 0);
    settling().for_each(|side| boards[side].fall());
    watch(Phase::Fallen, boards);
    settling().for_each(|side| boards[side].refill(deck));
    watch(Phase::Refilled, boards);
    cleared
}

impl Board {
    pub fn obstacles(&self) -> u32 {
        self.strips.iter().map(|strip| (strip.planes[1] & strip.planes[2]).count_ones()).sum()
    }

    /// An obstacle makes no group, so the other board need not search again because of one.
    fn send_obstacles(&self, other: &mut Board) {
        let (mine, theirs) = (&self.strips[..], &mut other.strips[..self.strips.len()]);
        for &at in &self.searched {
            let arriving = mine[at].grouped & !theirs[at].grouped;
            theirs[at].planes.iter_mut().for_each(|plane| *plane |= arriving);
        }
    }
}
