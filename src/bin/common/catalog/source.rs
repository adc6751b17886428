//! The one source of choices that every generator draws from.
//!
//! Each choice is a number from 0, and 0 is the simplest. A source can record its choices and play
//! back an edited record, and any record gives a valid input. So one shrinker, which edits records,
//! serves every problem.

use std::fmt::{Display, Write};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    /// Small enough to work through on paper.
    Tiny,
    /// As large as a brute force can manage quickly.
    Small,
    /// Within the statement's exam limits.
    Exam,
    /// Within what our solution accepts.
    Max,
}

/// A generator has at most this many shapes. The seeds below it give each shape in turn, and at the
/// sizes `Exam` and `Max` they make every count as large as it may be.
pub const SHAPES: u64 = 6;

/// These seeds too give each shape in turn, with every count as large as it may be.
pub const FULL_SEEDS: Range<u64> = 6000..6600;

/// How many there are of something, and which choice said so.
#[derive(Clone, Copy)]
pub struct Count {
    pub value: i64,
    choice: usize,
}

/// The choices that made one item of a list. Deleting them, for every item with this `count` and
/// `index`, and lowering the choice at `count` by one, takes the item out: a mole, a row, a column.
#[derive(Clone, Debug)]
pub struct Item {
    pub count: usize,
    pub index: usize,
    pub choices: Range<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub choices: Vec<u64>,
    pub items: Vec<Item>,
}

pub struct Source {
    pub size: Size,
    seed: u64,
    state: u64,
    script: Option<Vec<u64>>,
    drawn: usize,
    /// The choices made so far, if the source is recording.
    pub record: Option<Record>,
}

impl Source {
    pub fn new(size: Size, seed: u64) -> Source {
        Source { size, seed, state: seed ^ (size as u64) << 60, script: None, drawn: 0, record: None }
    }

    pub fn recording(size: Size, seed: u64) -> Source {
        Source { record: Some(Record::default()), ..Source::new(size, seed) }
    }

    /// Plays `choices` back, and records. One that is too large is cut down; a missing one is 0.
    pub fn replaying(size: Size, choices: Vec<u64>) -> Source {
        Source { script: Some(choices), ..Source::recording(size, 0) }
    }

    /// The one of `[tiny, small, exam, max]` that goes with this source's size.
    pub fn by_size<T: Copy>(&self, options: [T; 4]) -> T {
        options[self.size as usize]
    }

    /// A number in `low..=high`; `low` is the simplest.
    pub fn int(&mut self, low: i64, high: i64) -> i64 {
        assert!(low <= high, "a generator asked for a number in {low}..={high}");
        let (most, luck) = (high.abs_diff(low), self.luck());
        low + self.choose(most, luck % (most + 1)) as i64
    }

    /// A number in `-most..=most`; 0 is the simplest.
    pub fn signed(&mut self, most: i64) -> i64 {
        let choice = self.int(0, 2 * most);
        (choice + 1) / 2 * if choice % 2 == 1 { 1 } else { -1 }
    }

    /// One of `options`; the first is the simplest.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.int(0, options.len() as i64 - 1) as usize]
    }

    /// True `percent` times in a hundred; false is the simpler.
    pub fn chance(&mut self, percent: u64) -> bool {
        let luck = self.luck() % 100 < percent;
        self.choose(1, luck.into()) == 1
    }

    /// The input's overall shape: successive seeds take `options` in turn.
    pub fn shape<T: Copy>(&mut self, options: &[T]) -> T {
        let count = options.len() as u64;
        assert!(count <= SHAPES, "a generator has more than {SHAPES} shapes");
        options[self.choose(count - 1, self.seed % count) as usize]
    }

    /// A size from `low` up to `[tiny, small, exam, max]`, for use with `each`.
    pub fn count(&mut self, low: i64, highs: [i64; 4]) -> Count {
        let (most, luck) = ((self.by_size(highs) - low).max(0) as u64, self.luck());
        let full = self.size >= Size::Exam && (self.seed < SHAPES || FULL_SEEDS.contains(&self.seed));
        let choice = self.drawn;
        Count { value: low + self.choose(most, if full { most } else { luck % (most + 1) }) as i64, choice }
    }

    /// Makes `count` items, each from its index, and records which choices went into which.
    pub fn each<T>(&mut self, count: Count, mut make: impl FnMut(&mut Source, i64) -> T) -> Vec<T> {
        let item = |index: i64| {
            let first = self.drawn;
            let made = make(self, index);
            if let Some(record) = &mut self.record {
                let choices = first..self.drawn;
                record.items.push(Item { count: count.choice, index: index as usize, choices });
            }
            made
        };
        (0..count.value).map(item).collect()
    }

    fn choose(&mut self, most: u64, unscripted: u64) -> u64 {
        let choice = match &self.script {
            Some(script) => script.get(self.drawn).map_or(0, |&choice| choice.min(most)),
            None => unscripted,
        };
        self.drawn += 1;
        if let Some(record) = &mut self.record {
            record.choices.push(choice);
        }
        choice
    }

    /// The SplitMix64 sequence.
    fn luck(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}

/// The fields with `separator` between them.
pub fn join<T: Display>(fields: impl IntoIterator<Item = T>, separator: &str) -> String {
    let mut text = String::with_capacity(40); // Most lines fit, and growing costs as much as formatting.
    for (index, field) in fields.into_iter().enumerate() {
        if index > 0 {
            text.push_str(separator);
        }
        write!(text, "{field}").expect("a String takes any text");
    }
    text
}

/// One line of input: the fields, joined by blanks.
pub fn line<T: Display>(fields: impl IntoIterator<Item = T>) -> String {
    join(fields, " ") + "\n"
}
