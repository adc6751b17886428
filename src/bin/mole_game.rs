//! # The whole whack-a-mole game · 完整的打地鼠
//!
//! A **simulation** of four players on the same random moles. The general solutions (mole_greedy,
//! mole_travel, mole_optimal) would do, but here a mole stays at most 5 seconds and scores at most
//! 100. So simply list the moles that are up in each second, and let each player choose from that.
//!
//! For `optimal` only the totals are needed. Think of a score as a stack of levels, 1 up to the
//! score. The best play hits as many moles as possible on every level at once (the sets that can be
//! hit form a **matroid**), and earliest deadline first hits the most. So play that on all 100
//! levels, one **bit** each, and count the hits.
//!
//! Time: O(games (T + N)), and O(N log N) for the `busy` line. Memory: O(T + N).
//!
//! Traps:
//! - `random` starts a new generator in each game, and draws even when only one mole is up.
//! - A window may reach past T. It is cut off there, but urgency goes by the true end.
//! - Round from the exact fraction, halves away from zero. The gain can be negative, but not -0.0.
//! - With few moles, strategy hardly matters. On 5x5 with 12 moles in 20 seconds, greedy beats
//!   random by about 5%, not the 87% sometimes quoted; in sample 1 both hit every mole.

use std::collections::BTreeSet;
use std::io::{self, BufRead, Read, Write};

const WAYS: [&str; 4] = ["greedy", "travel", "random", "optimal"];

/// `Field`, `Mole` and `Hammer` are defined below `main`.
pub struct Setup {
    pub field: Field,
    pub count: u32,
    pub cost: u32,
    pub mole_seed: u64,
    pub pick_seed: u64,
    pub games: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub score: i64,
    pub hits: i64,
}

/// The moles of game number `game`, in id order.
pub fn deal(setup: &Setup, game: u64) -> Vec<Mole> {
    let (field, mut random) = (setup.field, Random::new(setup.mole_seed + game));
    let draw = |_| {
        let (row, col) = (random.next(field.rows.into()) as u16, random.next(field.cols.into()) as u16);
        let start = random.next(field.seconds - 3);
        Mole { row, col, start, end: start + 2 + random.next(4), score: 10 + random.next(91) }
    };
    (0..setup.count).map(draw).collect()
}

/// One game's moles, and for each second the ids of those that are up, and of those last up, in order.
struct Schedule {
    moles: Vec<Mole>,
    up: Vec<Vec<usize>>,
    leaving: Vec<Vec<usize>>,
}

impl Schedule {
    fn new(field: Field) -> Schedule {
        let lists = vec![Vec::new(); field.seconds as usize];
        Schedule { moles: Vec::new(), up: lists.clone(), leaving: lists }
    }

    /// Sets up a game, in the lists of the last one: making them anew would take longer than playing.
    fn load(&mut self, setup: &Setup, game: u64) {
        self.moles = deal(setup, game);
        self.up.iter_mut().chain(&mut self.leaving).for_each(Vec::clear);
        for (id, mole) in self.moles.iter().enumerate() {
            let deadline = setup.field.deadline(mole) as usize;
            self.up[mole.start as usize..deadline].iter_mut().for_each(|ids| ids.push(id));
            self.leaving[deadline - 1].push(id);
        }
    }

    /// Plays the game. `choose` is given a second, the ids that are up, and which moles are hit already.
    fn play(&self, tally: &mut Tally, mut choose: impl FnMut(u32, &[usize], &[bool]) -> Option<usize>) {
        let mut hit = vec![false; self.moles.len()];
        for (up, second) in self.up.iter().zip(0..) {
            if let Some(id) = choose(second, up, &hit) {
                hit[id] = true;
                tally.score += i64::from(self.moles[id].score);
                tally.hits += 1;
            }
        }
    }

    /// The mole with the lowest `key`, then the lowest id, among those not ruled out.
    fn first_by(&self, up: &[usize], key: impl Fn(&Mole) -> u32, ruled_out: impl Fn(usize) -> bool) -> Option<usize> {
        // All three go into one number, so that there is no branch for the processor to guess.
        let rank = |&id: &usize| u32::from(ruled_out(id)) << 31 | key(&self.moles[id]) << 10 | id as u32;
        up.iter().map(rank).min().filter(|&rank| rank < 1 << 31).map(|rank| rank as usize % 1024)
    }

    fn play_greedy(&self, tally: &mut Tally) {
        self.play(tally, |_, up, hit| self.first_by(up, |mole| mole.end << 7 | (100 - mole.score), |id| hit[id]));
    }

    /// The first second in which the hammer can be at any mole that is up is the earliest hit.
    fn play_travel(&self, tally: &mut Tally, cost: u32) {
        let mut hammer = Hammer::default();
        self.play(tally, |second, up, hit| {
            let ruled_out = |id: usize| hit[id] | (hammer.meets(&self.moles[id], cost) > second);
            let id = self.first_by(up, |mole| (100 - mole.score) << 10 | mole.end, ruled_out)?;
            hammer = Hammer::after_hit(&self.moles[id], second);
            Some(id)
        });
    }

    fn play_random(&self, tally: &mut Tally, seed: u64) {
        let (mut random, mut open) = (Random::new(seed), vec![0; self.moles.len()]);
        self.play(tally, |_, up, hit| {
            let mut count = 0;
            for &id in up {
                open[count] = id;
                count += usize::from(!hit[id]);
            }
            Some(count as u32).filter(|&count| count > 0).map(|count| open[random.next(count) as usize])
        });
    }

    /// On each of its levels, each mole in order of leaving takes the first free second of its window.
    fn play_optimal(&self, tally: &mut Tally) {
        let mut taken = vec![0u128; self.up.len()];
        for (last, ids) in self.leaving.iter().enumerate() {
            for mole in ids.iter().map(|&id| &self.moles[id]) {
                let mut unplaced = (1 << mole.score) - 1;
                for levels in &mut taken[mole.start as usize..last + 1] {
                    let clashing = unplaced & *levels;
                    *levels |= unplaced;
                    unplaced = clashing;
                }
                tally.score += i64::from(mole.score - unplaced.count_ones());
                tally.hits += i64::from(unplaced & 1 == 0); // Every mole is on the lowest level.
            }
        }
    }
}

/// The totals over all games, in the order of `WAYS`.
pub fn solve(setup: &Setup) -> [Tally; 4] {
    let (mut schedule, mut tallies) = (Schedule::new(setup.field), [Tally::default(); 4]);
    for game in 0..setup.games {
        schedule.load(setup, game);
        schedule.play_greedy(&mut tallies[0]);
        schedule.play_travel(&mut tallies[1], setup.cost);
        schedule.play_random(&mut tallies[2], setup.pick_seed);
        schedule.play_optimal(&mut tallies[3]);
    }
    tallies
}

/// The fraction with `places` decimals, halves rounded away from zero.
pub fn decimal(numerator: i64, denominator: i64, places: usize) -> String {
    let unit = 10i64.pow(places as u32);
    let size = (2 * numerator.abs() * unit + denominator) / (2 * denominator);
    let sign = if numerator < 0 && size > 0 { "-" } else { "" };
    format!("{}{}.{:03$}", sign, size / unit, size % unit, places)
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Setup> {
    let mut input = Reader::new(source)?;
    let field = input.field(4, 1000)?;
    let count = input.number("N", 1, 1000)?;
    let cost = input.number("cost", 0, 1000)? as u32;
    input.end_line()?;
    let mole_seed = input.number("mole_seed", 0, 1_000_000_000_000_000_000)? as u64;
    let pick_seed = input.number("pick_seed", 0, 1_000_000_000_000_000_000)? as u64;
    let games = input.number("games", 1, (1_000_000 / count).min(10_000))? as u64;
    input.finish()?;
    Ok(Setup { field, count: count as u32, cost, mole_seed, pick_seed, games })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let setup = parse(source)?;
    let (field, mut first) = (setup.field, Schedule::new(setup.field));
    first.load(&setup, 0);
    writeln!(sink, "{} {} {} {}", field.rows, field.cols, field.seconds, setup.count)?;
    for mole in &first.moles {
        writeln!(sink, "{} {} {} {} {}", mole.row, mole.col, mole.start, mole.end - mole.start, mole.score)?;
    }
    let hole = |&id: &usize| (first.moles[id].row, first.moles[id].col);
    let busy = |up: &Vec<usize>| up.iter().map(hole).collect::<BTreeSet<_>>().len().to_string();
    writeln!(sink, "busy {}", first.up.iter().map(busy).collect::<Vec<_>>().join(" "))?;

    let tallies = solve(&setup);
    let mean = |total: i64| decimal(total, setup.games as i64, 2);
    for (way, tally) in WAYS.iter().zip(&tallies) {
        writeln!(sink, "{} {} {}", way, mean(tally.score), mean(tally.hits))?;
    }
    let [greedy, _, random, optimal] = tallies;
    writeln!(sink, "gain {}%", decimal(100 * (greedy.score - random.score), random.score, 1))?;
    writeln!(sink, "ratio {}%", decimal(100 * greedy.score, optimal.score, 1))
}

fn main() {
    serve(run);
}

// ---- block: mole_field ----

/// A field of holes, and the game's length: its seconds are `0..seconds`.
#[derive(Clone, Copy)]
pub struct Field {
    pub rows: u16,
    pub cols: u16,
    pub seconds: u32,
}

/// A mole's id is its place in the list. Its `end` is start + duration, and may lie past the game's.
#[derive(Clone, Copy)]
pub struct Mole {
    pub row: u16,
    pub col: u16,
    pub start: u32,
    pub end: u32,
    pub score: u32,
}

impl Field {
    /// The first second in which it is too late to hit the mole.
    pub fn deadline(&self, mole: &Mole) -> u32 {
        mole.end.min(self.seconds)
    }

    pub fn is_up(&self, mole: &Mole, second: u32) -> bool {
        mole.start <= second && second < self.deadline(mole)
    }
}

impl Reader<'_> {
    /// Reads `R C T`, with T in `shortest..=longest`.
    fn field(&mut self, shortest: i64, longest: i64) -> io::Result<Field> {
        let rows = self.number("R", 1, 1000)? as u16;
        let cols = self.number("C", 1, 1000)? as u16;
        Ok(Field { rows, cols, seconds: self.number("T", shortest, longest)? as u32 })
    }
}

// ---- block: mole_hammer ----

/// Where a player's hammer is, and from which second it is free to move.
#[derive(Clone, Copy, Default)]
pub struct Hammer {
    pub row: u16,
    pub col: u16,
    pub free_from: u32,
}

impl Hammer {
    pub fn after_hit(mole: &Mole, second: u32) -> Hammer {
        Hammer { row: mole.row, col: mole.col, free_from: second + 1 }
    }

    pub fn distance(&self, mole: &Mole) -> u32 {
        let apart = |from: u16, to: u16| (i32::from(from) - i32::from(to)).abs();
        (apart(self.row, mole.row) + apart(self.col, mole.col)) as u32
    }

    /// The first second in which the hammer is there and the mole has appeared. It may be gone by then.
    pub fn meets(&self, mole: &Mole, cost: u32) -> u32 {
        mole.start.max(self.free_from + cost * self.distance(mole))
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
