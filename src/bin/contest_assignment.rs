//! # Assignment problem · 指派问题
//!
//! This is a minimum-cost perfect matching. Put a price on each column: if every row holds a column
//! that is cheapest for it, price included, the matching is the best, as all matchings pay the same
//! prices. The usual way to find such prices is the **Hungarian algorithm** (KM), which takes O(N^3)
//! and is the one to learn first. A multiplication table makes it do all of that work.
//!
//! This file holds an **auction** instead. A row without a column takes its cheapest one from
//! whoever has it, and raises that price until its second choice is as good, but by at least `slack`.
//! When all have a column, the total is within N * slack of the best. Costs are multiplied by more
//! than N, so a slack of 1 leaves no room for error. Small raises make long price wars, so the auction
//! is held many times, each with less slack and from the prices of the last (**epsilon scaling**).
//!
//! Prices only rise. So a row can keep a shortlist of its cheapest columns, and need not look at
//! the others until the shortlist has become dearer than they were.
//!
//! Time: O(N^3 log(N C)) at worst for costs up to C, and near O(N^2 log(N C)) in practice.
//! Memory: O(N^2).
//!
//! Traps:
//! - Giving each row its cheapest free column, or taking the cheapest entry first, is wrong.
//! - The sum needs 64 bits, and costs may be negative, so neither 0 nor 10^9 will do for infinity.
//! - Print each row's column, not each column's row.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};

/// What costs are multiplied by: more than the largest N.
const SCALE: i64 = 2048;
/// Each auction has this many times less slack than the one before.
const SHRINK: i64 = 4;

pub struct Matrix {
    pub size: usize,
    /// Row by row.
    pub costs: Vec<i32>,
}

/// A column as one row sees it.
#[derive(Clone, Copy)]
struct Offer {
    column: usize,
    /// The scaled cost and the price together, when last looked at.
    total: i64,
}

struct Bidder<'a> {
    costs: &'a [i32],
    shortlist: Vec<Offer>,
    /// No column off the shortlist is cheaper than this.
    others: i64,
    renewals: usize,
}

impl Bidder<'_> {
    /// The cheapest column, and a margin by which it beats every other.
    fn choose(&mut self, prices: &[i64]) -> (usize, i64) {
        let (mut column, mut best, mut second) = (0, std::i64::MAX, self.others);
        for offer in &mut self.shortlist {
            offer.total = i64::from(self.costs[offer.column]) * SCALE + prices[offer.column];
            second = second.min(best.max(offer.total));
            column = if offer.total < best { offer.column } else { column };
            best = best.min(offer.total);
        }
        if best <= second {
            return (column, second - best);
        }
        self.renew_shortlist(prices);
        (self.shortlist[0].column, self.shortlist[1].total - self.shortlist[0].total)
    }

    /// Looks at every column. None that is dearer than a whole full shortlist can get on the new one.
    fn renew_shortlist(&mut self, prices: &[i64]) {
        // A row that keeps running out is in a long price war, and a longer list serves it better.
        self.renewals += 1;
        let (list, length) = (&mut self.shortlist, 6 + self.renewals / 8);
        let dearest = list.iter().map(|offer| offer.total).max().filter(|_| list.len() == length);
        let mut limit = dearest.map_or(std::i64::MAX, |total| total + 1);
        list.clear();
        for (column, (&cost, &price)) in self.costs.iter().zip(prices).enumerate() {
            let total = i64::from(cost) * SCALE + price;
            if total < limit {
                list.truncate(length - 1);
                let place = list.iter().rposition(|offer| offer.total <= total).map_or(0, |before| before + 1);
                list.insert(place, Offer { column, total });
                limit = list.get(length - 1).map_or(limit, |last| last.total);
            }
        }
        self.others = list[list.len() - 1].total;
    }
}

/// Bids until every row has a column, and gives each column's row.
fn auction(bidders: &mut [Bidder], prices: &mut [i64], slack: i64) -> Vec<Option<usize>> {
    let mut owners = vec![None; prices.len()];
    let mut waiting: VecDeque<usize> = (0..bidders.len()).collect();
    while let Some(row) = waiting.pop_front() {
        let (column, margin) = bidders[row].choose(prices);
        prices[column] += margin.max(slack);
        waiting.extend(owners[column].replace(row));
    }
    owners
}

/// Prices at which every column's cheapest entry comes to the highest cost of all.
fn opening_prices(matrix: &Matrix) -> Vec<i64> {
    let mut lowest = matrix.costs[..matrix.size].to_vec();
    let mut highest = lowest[0];
    for row in matrix.costs.chunks(matrix.size) {
        for (low, &cost) in lowest.iter_mut().zip(row) {
            *low = cost.min(*low);
            highest = highest.max(cost);
        }
    }
    lowest.iter().map(|&low| i64::from(highest - low) * SCALE).collect()
}

/// The column of each row in a best choice.
pub fn solve(matrix: &Matrix) -> Vec<usize> {
    let mut columns = vec![0; matrix.size];
    if matrix.size == 1 {
        return columns; // A bid needs a second choice.
    }
    let bidder = |costs| Bidder { costs, shortlist: Vec::new(), others: std::i64::MIN, renewals: 0 };
    let mut bidders: Vec<Bidder> = matrix.costs.chunks(matrix.size).map(bidder).collect();
    let mut prices = opening_prices(matrix);
    let mut slack = prices.iter().max().map_or(0, |spread| spread / 32);
    while slack > 1 {
        auction(&mut bidders, &mut prices, slack);
        slack /= SHRINK;
    }
    for (column, row) in auction(&mut bidders, &mut prices, 1).into_iter().flatten().enumerate() {
        columns[row] = column;
    }
    columns
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Matrix> {
    let mut input = Reader::new(source)?;
    let size = input.next_number("N", 1, 1200)? as usize;
    let mut costs = vec![0; size * size];
    for cost in &mut costs {
        *cost = input.next_number("a cost", -1_000_000_000, 1_000_000_000)? as i32;
    }
    input.finish()?;
    Ok(Matrix { size, costs })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let matrix = parse(source)?;
    let columns = solve(&matrix);
    let sum: i64 = matrix.costs.chunks(matrix.size).zip(&columns).map(|(row, &column)| i64::from(row[column])).sum();
    let columns: Vec<String> = columns.iter().map(usize::to_string).collect();
    writeln!(sink, "{}\n{}", sum, columns.join(" "))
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
