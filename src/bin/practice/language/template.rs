//! Fills in a language's `whole.txt` and `function.txt`.
//!
//! The lines between `@if A B` and `@end` are kept where A or B holds, and `!A` holds where A does not.
//! `@word@` is replaced. A line with a word that each argument has for itself is repeated for each of them.
//! Of `«English|中文»`, the user's language is kept.
//!
//! A function's main conditions are `stub` and `driver`, which is either `alone`, below the stub, or the `judge`'s.

use super::signature::{Base, Signature, Type};
use crate::common::locale::Locale;

/// Below this many bytes of arguments, prints are not buffered, so that a crash or a time-out loses none.
const SMALL_INPUT: usize = 4096;

type Words = Vec<(&'static str, String)>;

#[derive(Clone, Default)]
pub struct Blanks {
    holding: Vec<&'static str>,
    words: Words,
    arguments: Vec<Words>,
}

impl Blanks {
    /// What follows from a signature in every language. `types` are as for `Type::spelt`.
    pub fn of(signature: &Signature, types: &[&str; 7], name: impl Fn(&str) -> String) -> Blanks {
        let (result, takes) = (signature.result, |base| signature.takes(base));
        let names: Vec<String> = signature.parameters.iter().map(|each| name(each.0)).collect();
        let blanks = Blanks { arguments: vec![Vec::new(); names.len()], ..Blanks::default() }.hold([
            ("tree", takes(Base::Tree)),
            ("list", takes(Base::List)),
            ("char", takes(Base::Char)),
            ("numbers", takes(Base::Int) || takes(Base::Tree) || takes(Base::List)),
            ("strings", takes(Base::Text) || takes(Base::Char)),
            ("optional", signature.optional() > 0),
            ("text", result.base == Base::Text),
            ("array", result.depth > 0),
            ("rows", result.depth == 2),
        ]);
        let blanks = blanks.word("method", name(signature.name)).word("result", result.spelt(types));
        let blanks = blanks.word("small", SMALL_INPUT).word("count", names.len()).word("names", names.join(", "));
        let blanks = blanks.each(signature, "name", |index, _| names[index].clone());
        blanks
            .each(signature, "index", |index, _| index.to_string())
            .each(signature, "type", |_, kind| kind.spelt(types))
    }

    pub fn hold(mut self, conditions: impl IntoIterator<Item = (&'static str, bool)>) -> Blanks {
        for (name, holds) in conditions {
            self.holding.retain(|&other| other != name);
            self.holding.extend(holds.then_some(name));
        }
        self
    }

    pub fn with(self, conditions: &[&'static str]) -> Blanks {
        self.hold(conditions.iter().map(|&name| (name, true)))
    }

    /// It goes before any earlier value, and may hold the words that were given earlier.
    pub fn word(mut self, word: &'static str, value: impl ToString) -> Blanks {
        self.words.insert(0, (word, value.to_string()));
        self
    }

    /// A word that each argument has for itself, by its index and type.
    pub fn each(mut self, signature: &Signature, word: &'static str, value: impl Fn(usize, Type) -> String) -> Blanks {
        for (index, (words, parameter)) in self.arguments.iter_mut().zip(&signature.parameters).enumerate() {
            words.insert(0, (word, value(index, parameter.1)));
        }
        self
    }

    pub fn fill(&self, template: &str, locale: Locale) -> String {
        let holds = |name: &str| self.holding.contains(&name.trim_start_matches('!')) != name.starts_with('!');
        let (mut text, mut open) = (String::new(), Vec::new());
        for line in template.lines() {
            if let Some(conditions) = line.strip_prefix("@if ") {
                open.push(conditions.split(' ').any(holds));
            } else if line == "@end" {
                open.pop();
            } else if !open.contains(&false) {
                let line = replace(localised(line, locale), &self.words);
                let filled: Vec<String> = self.arguments.iter().map(|words| replace(line.clone(), words)).collect();
                text += &if filled.iter().any(|each| *each != line) { filled.join("\n") } else { line };
                text.push('\n');
            }
        }
        text
    }

    /// For the judge: in ASCII, which suits any encoding, and with other names than a starter's own driver has.
    pub fn fill_for_judge(&self, template: &str) -> String {
        let text = self.clone().with(&["judge"]).fill(template, Locale::English);
        text.replace("Driver", "PracticeJudge").replace("driver", "practiceJudge")
    }
}

fn replace(line: String, words: &Words) -> String {
    words.iter().fold(line, |line, (word, value)| line.replace(&format!("@{word}@"), value))
}

fn localised(line: &str, locale: Locale) -> String {
    match line.split_once('«').map(|(before, rest)| (before, rest.splitn(3, ['|', '»']).collect::<Vec<_>>())) {
        Some((before, parts)) => [before, locale.choose(parts[0], parts[1]), parts[2]].concat(),
        None => line.into(),
    }
}
