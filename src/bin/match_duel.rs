//! # Two-board duel · 双棋盘对决
//!
//! A **simulation in phases**. Both boards act at the same moment, so finish each phase on both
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
//! - **Cached groups** would be thrown away at once, since every group found is cleared. The engine
//!   caches the opposite: how much of each column is known to hold none.
//! - **A thread a board** would wait twice a round: for the other's groups, and for the one random
//!   generator, which B may use only after A. And a board that is once without a group never gets
//!   another, so its thread would sit idle for the rest of the game.
//!
//! Time: O(N M / 64 + M + tiles cleared) a round. Memory: O(N M).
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
    pub random: Random,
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
        let [by_a, by_b] = two_board_round(&mut self.boards, &mut self.random, watch);
        self.cleared[0] += by_a;
        self.cleared[1] += by_b;
        self.rounds += 1;
        true
    }
}

impl Board {
    pub fn obstacles(&self) -> u32 {
        self.strips.iter().map(|strip| (strip.planes[1] & strip.planes[2]).count_ones()).sum()
    }
}

pub fn solve(mut game: Game) -> Game {
    while game.round(|_, _| ()) {}
    game
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Game> {
    let mut input = Reader::new(source)?;
    let (rows, cols, random) = input.setup(500)?;
    let limit = input.number("limit", 0, 100_000)? as u32;
    input.end_line()?;
    let boards = [input.board(rows, cols, EMPTY)?, input.board(rows, cols, EMPTY)?];
    input.finish()?;
    Ok(Game { boards, random, limit, rounds: 0, cleared: [0, 0] })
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

// ---- block: two_boards ----

/// Plays one round on boards A and B, shows `watch` each phase, and gives the tiles that each cleared.
fn two_board_round(
    boards: &mut [Board; 2],
    random: &mut Random,
    mut watch: impl FnMut(Phase, &[Board; 2]),
) -> [u64; 2] {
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
    settling().for_each(|side| boards[side].refill(random));
    watch(Phase::Refilled, boards);
    cleared
}

impl Board {
    /// An obstacle makes no group, so the other board need not search again because of one.
    fn send_obstacles(&self, other: &mut Board) {
        let (mine, theirs) = (&self.strips[..], &mut other.strips[..self.strips.len()]);
        for &at in &self.searched {
            let arriving = mine[at].grouped & !theirs[at].grouped;
            theirs[at].planes.iter_mut().for_each(|plane| *plane |= arriving);
        }
    }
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
            let cell_at = |height: usize| spread(code(cells[(rows - 1 - height) * cols + col]));
            stack_up(&mut strips[(col + MARGIN) * STRIDE..], 0, rows, cell_at);
            calm[col + MARGIN] = 0;
        }
        let (busy, heights) = (0..width, vec![rows; width]);
        let mut board = Board { rows, cols, strips, calm, busy, heights, searched: Vec::new() };
        board.find_groups();
        board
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

    fn fall(&mut self) {
        for col in self.busy.clone() {
            let calm = self.calm[col];
            if calm < self.rows {
                let column = &mut self.strips[col * STRIDE..];
                let mut height = calm / 64 * 64;
                for level in calm / 64..self.rows / 64 + 1 {
                    let packed = close_gaps(std::mem::take(&mut column[level].planes));
                    put(column, height, packed);
                    height += 64 - occupied(packed).trailing_zeros() as usize;
                }
                self.heights[col] = height;
            }
        }
    }

    /// Tops up every column after a fall, and finds the groups that result.
    fn refill(&mut self, random: &mut Random) {
        // Each colour stands at the index that `next_eighths` gives for it.
        const COLOURS: [u64; 8] = [spread(1), spread(2), 0, spread(3), spread(4), 0, spread(5), 0];
        for col in self.busy.clone() {
            let height = std::mem::replace(&mut self.heights[col], self.rows);
            stack_up(&mut self.strips[col * STRIDE..], height, self.rows, |_| COLOURS[random.next_eighths()]);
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

/// Lets the cells fall within their strip, closing one gap at a time from the top. Doubling a word
/// moves all its cells down by one, and subtracting those under the gap puts them back. The words
/// are negated meanwhile, because a processor doubles and adds in one step.
fn close_gaps(cells: Planes) -> Planes {
    let empty = !occupied(cells);
    let mut gaps = empty & empty.wrapping_add(1); // Empty cells with nothing above them are no gaps.
    let (mut under, mut negated) = (cells, planes(|index| cells[index].wrapping_neg()));
    while gaps != 0 {
        under = planes(|index| under[index] & !(gaps - 1));
        negated = planes(|index| negated[index].wrapping_mul(2).wrapping_add(under[index]));
        gaps &= gaps - 1;
    }
    planes(|index| negated[index].wrapping_neg())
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

/// New cells gather in one word, which has a lane of this many bits for each plane.
const LANE: usize = 21;

/// Moves each bit of a cell's code to its lane.
const fn spread(code: u64) -> u64 {
    (code & 1) | (code & 2) << (LANE - 1) | (code & 4) << (2 * LANE - 2)
}

/// Builds a column up from `height` to `top`, out of the spread code that `cell_at` gives for each height.
#[inline(always)]
fn stack_up(column: &mut [Strip], mut height: usize, top: usize, mut cell_at: impl FnMut(usize) -> u64) {
    while height < top {
        let count = (top - height).min(LANE);
        let lanes = (height..height + count).fold(0, |lanes, height| 2 * lanes + cell_at(height));
        put(column, height, planes(|index| lanes >> (index * LANE) << (64 - count)));
        height += count;
    }
}

impl Random {
    /// `next(5) * 8 / 5`, with less work: a third of a round goes on drawing. The fraction of
    /// `bits / 5` tells the remainder, and one wrapping product leaves that fraction in the top bits.
    #[inline(always)]
    fn next_eighths(&mut self) -> usize {
        loop {
            self.state = self.state.wrapping_mul(Random::MULTIPLIER).wrapping_add(11);
            let shifted_bits = self.state & Random::MASK & !0 << 17;
            if shifted_bits < ((1 << 31) / 5 * 5) << 17 {
                return (shifted_bits.wrapping_mul((1 << 47) / 5 + 1) >> 61) as usize;
            }
        }
    }
}

// ---- block: board_text ----

impl Reader<'_> {
    /// Reads `N M seed`.
    fn setup(&mut self, longest_side: i64) -> io::Result<(usize, usize, Random)> {
        let rows = self.number("N", 1, longest_side)? as usize;
        let cols = self.number("M", 1, longest_side)? as usize;
        Ok((rows, cols, Random::new(self.number("seed", 0, 1_000_000_000_000_000_000)? as u64)))
    }

    /// Reads a board whose cells are `#` or the digits from `lowest` to 5.
    fn board(&mut self, rows: usize, cols: usize, lowest: u8) -> io::Result<Board> {
        let mut cells = vec![EMPTY; rows * cols];
        cells.chunks_mut(cols).try_for_each(|row| self.board_row(row, lowest))?;
        Ok(Board::new(cols, &cells))
    }
}

fn print_board(board: &Board, sink: &mut dyn Write) -> io::Result<()> {
    let mut line = vec![b' '; 2 * board.cols];
    line[2 * board.cols - 1] = b'\n';
    for row in 0..board.rows {
        (0..board.cols).for_each(|col| line[2 * col] = board.cell(row, col));
        sink.write_all(&line)?;
    }
    Ok(())
}

// ---- block: board_rows ----

impl Reader<'_> {
    /// Fills `row` from a line of cells, each `#` or a digit from `lowest` to 5.
    fn board_row(&mut self, row: &mut [u8], lowest: u8) -> io::Result<()> {
        let is_cell = |cell: u8| (cell.wrapping_sub(lowest) <= b'5' - lowest) | (cell == b'#');
        // Nearly every line has one blank after each cell, and then needs no decision a cell.
        let (mut plain, last) = (0, row.len() - 1);
        if let Some(text) = self.text.get(self.at..self.at + 2 * last) {
            for (cell, pair) in row.iter_mut().zip(text.chunks_exact(2)) {
                // Taking away the blank leaves the cell. After anything else, what is left is no cell.
                *cell = (u16::from_le_bytes([pair[0], pair[1]]) ^ u16::from(b' ') << 8).min(255) as u8;
            }
            if row[..last].iter().fold(true, |fits, &cell| fits & is_cell(cell)) {
                plain = last;
                self.advance(self.at + 2 * last);
            }
        }
        let read = plain + self.cells(&mut row[plain..], is_cell);
        if read < row.len() {
            return Err(self.expected(&format!("the cell in column {} must be {}..5 or #", read, lowest as char)));
        }
        self.end_line()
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

// ---- block: cells ----

impl Reader<'_> {
    /// Fills `row` with this line's one-character cells, with or without blanks between them.
    /// Stops at the first character that is no cell, and gives the number read.
    fn cells(&mut self, row: &mut [u8], is_cell: impl Fn(u8) -> bool) -> usize {
        for (count, cell) in row.iter_mut().enumerate() {
            if !is_cell(self.text[self.at]) {
                return count;
            }
            *cell = self.text[self.at];
            self.advance(self.at + 1);
        }
        row.len()
    }
}
