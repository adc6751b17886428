//! # The best possible score · 最高得分
//!
//! A **showpiece**, as its max size needs one. For the exam hall, read the model answer, `solution.py`.
//!
//! This is the **matroid greedy**: the sets of moles that can all be hit form a matroid, which is
//! why keeping moles by score is optimal. The usual test of whether a mole still fits is a run of
//! earliest deadline first. That is O(N^2 log N) and passes the exam, but not 200000 moles.
//!
//! So this file lets the moles come in another order, as a matroid allows: add each, and if the set
//! then does not fit, drop the worst mole of the smallest group that does not. Taken by rising end,
//! that group is easy to name (Hall's theorem): the kept moles that start at some second or later,
//! and outnumber the swings from then to the new mole's end. A **segment tree** over the moles, in
//! order of start, finds the latest such second and the worst mole from there on.
//!
//! Time: O(N log N). Memory: O(N).
//!
//! Traps:
//! - Earliest deadline first hits the most moles, not the best ones: 3 for 4 in sample 1.
//! - This is not weighted interval scheduling. A hit takes one second of a window, so moles that
//!   overlap can both be hit.
//! - Giving each mole a free second for good fails: a later mole may need it to move.
//! - Windows are cut off at T for what fits, but the order of hits goes by the true end.
//! - P times T needs 64 bits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, BufRead, Read, Write};

/// Its id is its place in the list. It is up from `start` until just before `end`.
#[derive(Clone, Copy)]
pub struct Mole {
    pub hole: (u32, u32),
    pub start: u32,
    pub end: u32,
    pub score: u32,
}

pub struct Game {
    /// Rows and columns, which only the replay in `arcade` needs.
    pub size: (u32, u32),
    pub seconds: u32,
    pub players: u32,
    pub moles: Vec<Mole>,
}

pub struct Hit {
    pub second: u32,
    pub id: usize,
}

/// A mole, its id, and its place in the order of higher score, then lower id.
#[derive(Clone, Copy)]
struct Ranked {
    mole: Mole,
    id: u32,
    rank: u32,
}

/// Sums up the kept moles in a range of leaves. Time is counted in swings, P to a second.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The soonest that all of them can have been hit, their ends aside.
    finish: u64,
    count: u32,
    worst_rank: u32,
}

fn join(earlier: Node, later: Node) -> Node {
    Node {
        finish: later.finish.max(earlier.finish + u64::from(later.count)),
        count: earlier.count + later.count,
        worst_rank: earlier.worst_rank.max(later.worst_rank),
    }
}

/// Node 1 is the root, node n has the children 2n and 2n + 1, and the second half of the tree is its leaves.
fn set_leaf(tree: &mut [Node], leaf: usize, node: Node) {
    let mut at = tree.len() / 2 + leaf;
    tree[at] = node;
    while at > 1 {
        at /= 2;
        tree[at] = join(tree[2 * at], tree[2 * at + 1]);
    }
}

/// The shortest run of last leaves that cannot finish by `limit`, when the whole tree cannot.
fn overfull_run(tree: &[Node], limit: u64) -> Node {
    let (mut at, mut run) = (1, Node::default());
    while at < tree.len() / 2 {
        let longer = join(tree[2 * at + 1], run);
        if longer.finish > limit {
            at = 2 * at + 1;
        } else {
            at *= 2;
            run = longer;
        }
    }
    join(tree[at], run)
}

/// The moles to hit, in order of start.
fn choose(game: &Game) -> Vec<Ranked> {
    let mut moles: Vec<Ranked> = game.moles.iter().zip(0..).map(|(&mole, id)| Ranked { mole, id, rank: 0 }).collect();
    moles.sort_unstable_by_key(|entry| (Reverse(entry.mole.score), entry.id));
    moles.iter_mut().zip(0..).for_each(|(entry, rank)| entry.rank = rank);
    moles.sort_unstable_by_key(|entry| entry.mole.start);
    let mut leaf_of = vec![0; moles.len()];
    moles.iter().enumerate().for_each(|(leaf, entry)| leaf_of[entry.rank as usize] = leaf);
    let mut by_end = moles.clone();
    by_end.sort_unstable_by_key(|entry| entry.mole.end);

    let swings_before = |second: u32| u64::from(second.min(game.seconds)) * u64::from(game.players);
    let mut tree = vec![Node::default(); 2 * moles.len().next_power_of_two()];
    let mut kept = vec![true; moles.len()];
    for Ranked { mole, rank, .. } in by_end {
        let alone = Node { finish: swings_before(mole.start) + 1, count: 1, worst_rank: rank };
        set_leaf(&mut tree, leaf_of[rank as usize], alone);
        if tree[1].finish > swings_before(mole.end) {
            let worst = overfull_run(&tree, swings_before(mole.end)).worst_rank as usize;
            set_leaf(&mut tree, leaf_of[worst], Node::default());
            kept[worst] = false;
        }
    }
    moles.retain(|entry| kept[entry.rank as usize]);
    moles
}

pub fn solve(game: &Game) -> Vec<Hit> {
    // Earliest deadline first hits every kept mole, so none expires in the heap.
    let mut to_come = choose(game);
    to_come.reverse();
    let (mut heap, mut now, mut hits) = (BinaryHeap::new(), 0, Vec::new());
    while now < game.seconds {
        while let Some(&Ranked { mole, id, rank }) = to_come.last().filter(|next| next.mole.start <= now) {
            heap.push(Reverse((mole.end, rank, id)));
            to_come.pop();
        }
        for Reverse((_, _, id)) in std::iter::from_fn(|| heap.pop()).take(game.players as usize) {
            hits.push(Hit { second: now, id: id as usize });
        }
        now = if heap.is_empty() { to_come.last().map_or(game.seconds, |next| next.mole.start) } else { now + 1 };
    }
    hits
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Game> {
    let mut input = Reader::by_lines(source)?;
    let field = input.field(1, 1_000_000_000)?;
    let count = input.number("N", 0, 200_000)?;
    let players = input.number("P", 1, 1000)? as u32;
    let moles = input.moles(field, count, |[row, col, start, duration, score]| Mole {
        hole: (row, col),
        start,
        end: start + duration,
        score,
    })?;
    input.finish()?;
    Ok(Game { size: (field[0], field[1]), seconds: field[2], players, moles })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let game = parse(source)?;
    write_report(sink, &game.moles, &solve(&game))
}

fn main() {
    serve(run);
}

// ==== The solution ends here. Below is code that many solutions share. 题解到此为止，以下是公用代码。 ====

// ---- block: mole_input ----

impl Reader {
    /// Reads `R C T`, with T in `shortest..=longest`.
    fn field(&mut self, shortest: i64, longest: i64) -> io::Result<[u32; 3]> {
        let (rows, cols) = (self.number("R", 1, 1000)?, self.number("C", 1, 1000)?);
        Ok([rows as u32, cols as u32, self.number("T", shortest, longest)? as u32])
    }

    /// Ends this line and reads `count` more, making a mole of each one's `[row, col, start, duration, score]`.
    fn moles<T>(&mut self, field: [u32; 3], count: i64, mole: impl Fn([u32; 5]) -> T) -> io::Result<Vec<T>> {
        self.end_line()?;
        let [rows, cols, seconds] = field;
        let mut moles = Vec::with_capacity(count as usize);
        for _ in 0..count {
            moles.push(mole([
                self.number("row", 0, i64::from(rows) - 1)? as u32,
                self.number("col", 0, i64::from(cols) - 1)? as u32,
                self.number("start", 0, i64::from(seconds) - 1)? as u32,
                self.number("duration", 1, 1_000_000_000)? as u32,
                self.number("score", 1, 1_000_000)? as u32,
            ]));
            self.end_line()?;
        }
        Ok(moles)
    }
}

// ---- block: mole_report ----

/// Prints `score hits missed`, then `second id` for each hit.
fn write_report(sink: &mut dyn Write, moles: &[Mole], hits: &[Hit]) -> io::Result<()> {
    let score: u64 = hits.iter().map(|hit| u64::from(moles[hit.id].score)).sum();
    writeln!(sink, "{} {} {}", score, hits.len(), moles.len() - hits.len())?;
    let mut out = Vec::new();
    for hit in hits {
        push_number(&mut out, hit.second.into(), " ");
        push_number(&mut out, hit.id as u64, "\n");
    }
    sink.write_all(&out)
}

// ---- block: digits ----

/// Appends a number and the text after it. For millions of numbers, `write!` takes longer than solving does.
#[inline(always)]
fn push_number(out: &mut Vec<u8>, mut number: u64, after: &str) {
    let (mut digits, mut first) = ([0; 20], 20);
    while number > 0 || first == 20 {
        first -= 1;
        digits[first] = b'0' + (number % 10) as u8;
        number /= 10;
    }
    out.extend_from_slice(&digits[first..]);
    out.extend_from_slice(after.as_bytes());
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
