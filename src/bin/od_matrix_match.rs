//! # Matrix matching · 矩阵匹配
//!
//! The K-th largest of N picks is at most x exactly when N - K + 1 of them are at most x; the other
//! rows can take any columns left. Picks that share no row or column are a **bipartite matching**
//! between rows and columns. So the answer is the least x whose entries, those at most x, hold a
//! matching of size N - K + 1. A larger x only allows more, so **binary search** finds it.
//!
//! Each guess is tested with Kuhn's augmenting paths (the "Hungarian algorithm"): a row takes a free
//! column, or one whose row can move to another. The search is at most N rows deep. A matching that
//! proved too small stays valid for every larger x, so the next guess only has to grow it.
//!
//! Time: O(N^2 M log(N M)). Memory: O(N M).
//!
//! Traps:
//! - It is the K-th largest, so the matching needs N - K + 1 entries, not K. Equal values each count.
//! - Taking the smallest entry that is still free fails: a row may have to give its column up.
//! - N and M may differ, and some columns then stay unused.

use std::io::{self, BufRead, Read, Write};

/// Finds `row` one of its `allowed` columns, if need be by moving the rows that own them.
fn find_column(row: usize, allowed: &[Vec<usize>], owners: &mut [Option<usize>], tried: &mut [bool]) -> bool {
    // Looking for a free column first spares most of the recursion.
    if let Some(&col) = allowed[row].iter().find(|&&col| owners[col].is_none()) {
        owners[col] = Some(row);
        return true;
    }
    for &col in &allowed[row] {
        if let (false, Some(owner)) = (tried[col], owners[col]) {
            tried[col] = true;
            if find_column(owner, allowed, owners, tried) {
                owners[col] = Some(row);
                return true;
            }
        }
    }
    false
}

/// Grows a matching until it is the largest among the entries of at most `limit`, and gives its size.
fn grow_matching(matrix: &[Vec<u32>], limit: u32, owners: &mut [Option<usize>]) -> usize {
    let cols = owners.len();
    let allowed: Vec<Vec<usize>> =
        matrix.iter().map(|row| (0..cols).filter(|&col| row[col] <= limit).collect()).collect();
    let (mut is_matched, mut tried) = (vec![false; matrix.len()], vec![false; cols]);
    owners.iter().flatten().for_each(|&row| is_matched[row] = true);
    for row in (0..matrix.len()).filter(|&row| !is_matched[row]) {
        if find_column(row, &allowed, owners, &mut tried) {
            tried = vec![false; cols]; // A dead end stays one until the matching changes.
        }
    }
    owners.iter().flatten().count()
}

pub fn solve(matrix: &[Vec<u32>], rank: usize) -> u32 {
    let mut values = matrix.concat();
    values.sort_unstable();
    let (mut low, mut high) = (0, values.len() - 1);
    // The matching of the last guess that was too low. Every later guess is higher, and starts from it.
    let mut too_small = vec![None; matrix[0].len()];
    while low < high {
        let middle = (low + high) / 2;
        let mut owners = too_small.clone();
        if grow_matching(matrix, values[middle], &mut owners) > matrix.len() - rank {
            high = middle;
        } else {
            low = middle + 1;
            too_small = owners;
        }
    }
    values[low]
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<(Vec<Vec<u32>>, usize)> {
    let mut input = Reader::new(source)?;
    let rows = input.number("N", 1, 500)?;
    let cols = input.number("M", rows, 500)?;
    let rank = input.number("K", 1, rows)?;
    let mut matrix = vec![vec![0; cols as usize]; rows as usize];
    for entry in matrix.iter_mut().flatten() {
        *entry = input.number("an entry", 1, 1_000_000_000)? as u32;
    }
    input.finish()?;
    Ok((matrix, rank as usize))
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let (matrix, rank) = parse(source)?;
    writeln!(sink, "{}", solve(&matrix, rank))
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
