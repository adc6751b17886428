//! Reading for the brute forces, which see only valid, plainly spelled input.

use std::fmt::Display;
use std::str::FromStr;

pub struct Fields<'a>(std::vec::IntoIter<&'a str>);

impl<'a> Fields<'a> {
    /// Splits at blanks, commas and square brackets.
    pub fn new(input: &'a str) -> Self {
        let pieces = input.split(|symbol: char| symbol.is_whitespace() || ",[]".contains(symbol));
        Fields(pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().into_iter())
    }

    pub fn word(&mut self) -> &'a str {
        self.0.next().expect("another field")
    }

    pub fn get<T: FromStr>(&mut self) -> T {
        let word = self.word();
        word.parse().unwrap_or_else(|_| panic!("unexpected field {word}"))
    }

    pub fn ints<const N: usize>(&mut self) -> [i64; N] {
        std::array::from_fn(|_| self.get())
    }

    pub fn list<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        (0..count).map(|_| self.get()).collect()
    }

    pub fn table<T: FromStr>(&mut self, rows: usize, cols: usize) -> Vec<Vec<T>> {
        (0..rows).map(|_| self.list(cols)).collect()
    }

    pub fn left(&self) -> usize {
        self.0.len()
    }
}

/// One line of output.
pub fn row<T: Display>(fields: impl IntoIterator<Item = T>) -> String {
    fields.into_iter().map(|field| field.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}
