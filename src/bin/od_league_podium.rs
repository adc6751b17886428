//! # The league's podium · 省超足球比赛获胜队伍计算
//!
//! Add up each team's points and goal difference in a map, and **sort** the teams by that pair. The work is in the
//! checks. Keep the pairs that have met in a set, each in a fixed order: if no row repeats a pair or sets a team
//! against itself, then n teams and n(n - 1)/2 rows mean that every pair met once. After sorting, equal teams are
//! neighbours.
//!
//! Time: O(m log m), for m rows. Memory: O(m).
//!
//! Traps:
//! - In a row, b's score stands before b's name. Scores are strings, and must be compared as numbers.
//! - A tie spoils the table even below third place, and goals scored do not break it.
//! - A repeated pair, or a team against itself, may hide a missing pair from a count of rows.
//! - A negative score, on either side, makes the table invalid.

use std::cmp::{Ordering, Reverse};
use std::collections::{HashMap, HashSet};
use std::io::{self, BufRead, Read, Write};

pub struct Match {
    pub teams: [String; 2],
    pub goals: [i64; 2],
}

/// The best three, unless the table is invalid.
pub fn solve(team_count: i64, matches: &[Match]) -> Option<Vec<&str>> {
    if !(3..=15).contains(&team_count) || matches.len() as i64 != team_count * (team_count - 1) / 2 {
        return None;
    }
    let (mut met, mut table) = (HashSet::new(), HashMap::new());
    for game in matches {
        let (a, b, [x, y]) = (game.teams[0].as_str(), game.teams[1].as_str(), game.goals);
        if a == b || x < 0 || y < 0 || !met.insert((a.min(b), a.max(b))) {
            return None;
        }
        for &(team, lead) in &[(a, x - y), (b, y - x)] {
            let (points, difference) = table.entry(team).or_insert((0, 0));
            *difference += lead;
            *points += match lead.cmp(&0) {
                Ordering::Greater => 3,
                Ordering::Equal => 1,
                Ordering::Less => 0,
            };
        }
    }
    let mut ranking: Vec<(&str, (i64, i64))> = table.into_iter().collect();
    ranking.sort_by_key(|&(_, record)| Reverse(record));
    if ranking.len() as i64 != team_count || ranking.windows(2).any(|pair| pair[0].1 == pair[1].1) {
        return None;
    }
    Some(ranking[..3].iter().map(|&(team, _)| team).collect())
}

fn parse_match(input: &mut Reader) -> io::Result<Match> {
    let row = input.array("a match", 4, 4, |input, _| input.string("a name or a score", 1, 20))?;
    let team = |name: &String| {
        if name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Ok(name.clone());
        }
        Err(input.refuse("a name must be letters and digits", format!("{:?}", name)))
    };
    let goals = |score: &String| match score.parse::<i64>() {
        Ok(goals) if (-999..=999).contains(&goals) && goals.to_string() == *score => Ok(goals),
        _ => Err(input.refuse("a score must be -999..999, with no + or leading zero", format!("{:?}", score))),
    };
    Ok(Match { teams: [team(&row[0])?, team(&row[3])?], goals: [goals(&row[1])?, goals(&row[2])?] })
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<(i64, Vec<Match>)> {
    let mut input = Reader::new(source)?;
    let team_count = input.number("teamNum", -(1 << 31), (1 << 31) - 1)?;
    let matches = input.comma().array("matches", 0, 200, |input, _| parse_match(input))?;
    input.finish()?;
    Ok((team_count, matches))
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let (team_count, matches) = parse(source)?;
    let podium = solve(team_count, &matches).unwrap_or_default();
    writeln!(sink, "{}", array_text(podium.iter().map(|team| format!("\"{}\"", team))))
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

// ---- block: literals ----

/// Reads a function's arguments, written as in `2,[[1,5],[2,3]]`. Blanks and line ends may stand
/// beside a comma or in its place, and an array's brackets may be square, round or curly.
impl Reader {
    /// Steps over `symbol` if it comes next, and says whether it did.
    fn skip(&mut self, symbol: u8) -> bool {
        let found = self.has_more() && self.peek(0) == symbol;
        if found {
            self.advance(1);
        }
        found
    }

    /// Goes on to the next argument, or to an array's next item.
    fn comma(&mut self) -> &mut Reader {
        self.skip(b',');
        self.has_more();
        self
    }

    /// Enters an array, and gives the bracket that must close it.
    fn open(&mut self, name: &str) -> io::Result<u8> {
        let brackets = [b"[]", b"()", b"{}"].iter().find(|pair| self.skip(pair[0]));
        brackets.map(|pair| pair[1]).ok_or_else(|| self.expected(&format!("{} must begin with [", name)))
    }

    /// Reads an array of `fewest..=most` items. `item` reads one, and is shown those before it.
    pub fn array<T, F>(&mut self, name: &str, fewest: usize, most: usize, mut item: F) -> io::Result<Vec<T>>
    where
        F: FnMut(&mut Reader, &[T]) -> io::Result<T>,
    {
        let (closing, mut items) = (self.open(name)?, Vec::new());
        while !self.skip(closing) {
            if items.len() == most {
                return Err(self.expected(&format!("{} must end with {} after item {}", name, closing as char, most)));
            } else if !items.is_empty() && self.comma().peek(0) == closing {
                return Err(self.expected(&format!("{} must have an item after each comma", name)));
            }
            items.push(item(self, &items)?);
        }
        if items.len() < fewest {
            return Err(self.refuse(&format!("{} must have a length of at least {}", name, fewest), items.len()));
        }
        Ok(items)
    }
}

// ---- block: strings ----

impl Reader {
    /// Reads a string in double quotes: `shortest..=longest` printable ASCII characters, with no escapes.
    fn string(&mut self, name: &str, shortest: usize, longest: usize) -> io::Result<String> {
        if !self.has_more() || self.peek(0) != b'"' {
            return Err(self.expected(&format!("{} must begin with a double quote", name)));
        }
        let first = self.at + 1;
        let plain = |byte: &&u8| (b' '..=b'~').contains(byte) && !b"\"\\".contains(byte);
        let length = self.text[first..].iter().take_while(plain).count();
        self.at = first + length;
        if self.peek(0) != b'"' || !ends_field(self.peek(1)) {
            return Err(self.expected(&format!("{} must be printable ASCII without \\, and end with a quote", name)));
        } else if length < shortest || length > longest {
            return Err(self.refuse(&format!("{} must have {}..{} characters", name, shortest, longest), length));
        }
        self.advance(1);
        Ok(String::from_utf8_lossy(&self.text[first..first + length]).into_owned())
    }
}

// ---- block: results ----

/// An array as the exam prints it, such as `[1,2]`. Strings must come with their quotes.
fn array_text<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(","))
}
