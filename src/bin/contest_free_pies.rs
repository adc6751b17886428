//! # Free pies · 免费的馅饼
//!
//! One pie can follow another if |p2 - p1| <= 2 (t2 - t1). Written without the absolute value, that
//! says that neither 2t + p nor 2t - p goes down. So sort by the first, and find the heaviest
//! subsequence in which the second never falls: a **weighted longest increasing subsequence**.
//!
//! Each pie asks for the best total among earlier pies of at most its rank by 2t - p. A Fenwick tree
//! of maxima is the usual tool. This file keeps a **staircase** instead: a total is dropped once a
//! lower rank has one as good, so totals rise with rank, and the answer is the nearest step below.
//! The steps are few, and a set of bits finds them with far fewer trips to memory.
//!
//! Time: O(n) to sort, and O(n / 4096) a pie at worst; O(n log n) in all with a Fenwick tree. Memory: O(n).
//!
//! Traps:
//! - Comparing all pairs is too slow, and a table by time or place is too large.
//! - The pies come in any order. Break ties in one key by the other, and let equal keys follow each other.
//! - Two pies at one time and place both count.
//! - The speed is 2, and the player may start anywhere.

use std::io::{self, BufRead, Read, Write};

const LIMIT: u32 = 1_000_000_000;

/// A pie by its two keys, neither of which can fall along the player's route.
#[derive(Clone, Copy)]
pub struct Pie {
    sum: u32,
    difference: u32,
    value: u32,
}

impl Pie {
    pub fn new(time: u32, place: u32, value: u32) -> Pie {
        Pie { sum: 2 * time + place, difference: 2 * time + LIMIT - place, value }
    }
}

/// A set of ranks. `summary` has a bit for each word that is not 0, to skip long gaps.
struct RankSet {
    words: Vec<u64>,
    summary: Vec<u64>,
}

/// The last set bit of `words` up to `at`. There must be one.
fn last_bit(words: &[u64], at: usize) -> usize {
    let (mut index, mut word) = (at / 64, words[at / 64] & !0 >> (63 - at % 64));
    while word == 0 {
        index -= 1;
        word = words[index];
    }
    index * 64 + 63 - word.leading_zeros() as usize
}

impl RankSet {
    fn insert(&mut self, rank: usize) {
        self.words[rank / 64] |= 1 << (rank % 64);
        self.summary[rank / 4096] |= 1 << (rank / 64 % 64);
    }

    fn remove(&mut self, rank: usize) {
        self.words[rank / 64] &= !(1 << (rank % 64));
        self.summary[rank / 4096] &= !(u64::from(self.words[rank / 64] == 0) << (rank / 64 % 64));
    }

    /// The largest member up to `rank`. There must be one.
    fn at_most(&self, rank: usize) -> usize {
        let in_this_word = self.words[rank / 64] << (63 - rank % 64) != 0;
        let from = if in_this_word { rank } else { last_bit(&self.summary, rank / 64 - 1) * 64 + 63 };
        last_bit(&self.words, from)
    }
}

/// Replaces each `difference` by its rank among the distinct ones, from 1, and sorts by both keys.
fn rank_and_sort(pies: &mut Vec<Pie>) {
    radix_sort(pies, |pie| pie.difference);
    let (mut rank, mut previous) = (0, 0);
    for pie in pies.iter_mut() {
        rank += u32::from(pie.difference != previous);
        previous = std::mem::replace(&mut pie.difference, rank);
    }
    radix_sort(pies, |pie| pie.sum);
}

pub fn solve(mut pies: Vec<Pie>) -> u64 {
    rank_and_sort(&mut pies);
    let count = pies.len();
    let mut steps = RankSet { words: vec![0; count / 64 + 1], summary: vec![0; count / 4096 + 1] };
    // Each step's total and the next step up. Rank 0 is the ground, and also what follows the top.
    let (mut totals, mut next) = (vec![0; count + 1], vec![0u32; count + 1]);
    steps.insert(0);
    for pie in &pies {
        let rank = pie.difference as usize;
        let below = steps.at_most(rank);
        let total = totals[below] + u64::from(pie.value);
        let mut above = next[below] as usize;
        while above != 0 && totals[above] <= total {
            steps.remove(above);
            above = next[above] as usize;
        }
        steps.insert(rank);
        totals[rank] = total;
        next[below] = rank as u32;
        next[rank] = above as u32;
    }
    totals[steps.at_most(count)]
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Vec<Pie>> {
    let mut input = Reader::new(source)?;
    let width = input.next_number("w", 1, LIMIT.into())?;
    let count = input.next_number("n", 1, 1_000_000)?;
    let mut pies = Vec::with_capacity(count as usize);
    for _ in 0..count {
        let time = input.next_number("t", 1, LIMIT.into())? as u32;
        let place = input.next_number("p", 1, width)? as u32;
        let value = input.next_number("v", 1, LIMIT.into())? as u32;
        pies.push(Pie::new(time, place, value));
    }
    input.finish()?;
    Ok(pies)
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    writeln!(sink, "{}", solve(parse(source)?))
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

// ---- block: radix ----

/// Sorts by a 32-bit key, keeping equal keys in order. A radix sort: it deals the items into piles
/// by 11 bits of the key at a time, lowest bits first, which beats comparing once there are many.
fn radix_sort<T: Copy>(items: &mut Vec<T>, key: impl Fn(&T) -> u32) {
    if items.len() < 256 {
        return items.sort_by_key(key);
    }
    let pile = |item: &T, pass: usize| (key(item) >> (11 * pass)) as usize % 2048;
    let mut sizes = [[0u32; 2048]; 3];
    for item in items.iter() {
        (0..3).for_each(|pass| sizes[pass][pile(item, pass)] += 1);
    }
    let mut dealt = items.clone();
    for (pass, places) in sizes.iter_mut().enumerate() {
        if places.contains(&(items.len() as u32)) {
            continue; // All would land on one pile.
        }
        places.iter_mut().fold(0, |start, place| start + std::mem::replace(place, start));
        for item in items.iter() {
            let place = &mut places[pile(item, pass)];
            dealt[*place as usize] = *item;
            *place += 1;
        }
        std::mem::swap(items, &mut dealt);
    }
}
