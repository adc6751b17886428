//! Finding what a typed name means, and what it probably meant if it is mistyped.

use crate::catalog::{self, Problem, Size, PROBLEMS};
use crate::Result;

pub const SIZES: [(&str, Size); 4] =
    [("tiny", Size::Tiny), ("small", Size::Small), ("exam", Size::Exam), ("max", Size::Max)];

pub fn problem(name: &str) -> Result<&'static Problem> {
    let by_title = || PROBLEMS.iter().copied().find(|problem| problem.title.zh == name);
    catalog::find(name).or_else(by_title).ok_or_else(|| {
        let guess = suggestion(name, PROBLEMS.iter().map(|problem| problem.name));
        format!("there is no problem `{name}`.{guess} `practice list` shows them all.")
    })
}

pub fn size_name(size: Size) -> &'static str {
    SIZES[size as usize].0
}

/// The option of this name. `kind` says what the options are, such as "size".
pub fn choose<T: Copy>(kind: &str, name: &str, options: &[(&str, T)]) -> Result<T> {
    options.iter().find(|option| option.0 == name).map(|option| option.1).ok_or_else(|| {
        let known: Vec<&str> = options.iter().map(|option| option.0).collect();
        let guess = suggestion(name, known.iter().copied());
        format!("there is no {kind} `{name}`.{guess} The {kind}s are: {}.", known.join(", "))
    })
}

/// " Did you mean ...?" with the nearest of the known names, or nothing if none is near.
pub fn suggestion<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> String {
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    let rank = |name: &'a str| {
        let edits = distance(&typed, &name.to_lowercase());
        let close = edits <= (length / 3).max(2) && edits < length;
        (close || length > 2 && name.contains(&typed)).then_some((!close, edits, name))
    };
    known.filter_map(rank).min().map_or(String::new(), |(_, _, name)| format!(" Did you mean `{name}`?"))
}

/// The fewest insertions, deletions and replacements that turn one word into the other.
fn distance(from: &str, to: &str) -> usize {
    let mut above: Vec<usize> = (0..=to.chars().count()).collect();
    for old in from.chars() {
        let mut row = vec![above[0] + 1];
        for (index, new) in to.chars().enumerate() {
            row.push((above[index] + usize::from(old != new)).min(above[index + 1] + 1).min(row[index] + 1));
        }
        above = row;
    }
    above[above.len() - 1]
}
