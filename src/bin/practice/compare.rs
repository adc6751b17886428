//! Decides whether an output is right, and shows where a wrong one goes wrong.

use crate::catalog::Checker;
use crate::terminal::{excerpt, paint, quote, Style};

/// How much of a long line is shown.
const WIDTH: usize = 72;

pub struct Mismatch {
    /// A few words, for the case's own line.
    pub summary: String,
    /// Indented lines, for the full report.
    pub detail: String,
}

/// The text without what is never judged: CRs, blanks at the end of a line, and blank lines at the end.
fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len() + 1);
    for line in text.trim_end_matches([' ', '\t', '\r', '\n']).lines() {
        tidied.extend(line.trim_end_matches([' ', '\t', '\r']).split('\r'));
        tidied.push('\n');
    }
    tidied
}

/// What is wrong with `output`, if anything. Without a checker, its lines must equal the answer's.
pub fn mismatch(checker: Option<(Checker, &[u8])>, answer: &[u8], output: &[u8]) -> Option<Mismatch> {
    if answer == output && checker.is_none() {
        return None;
    }
    let is_text = std::str::from_utf8(output).is_ok();
    let (answer, output) = (tidy(&String::from_utf8_lossy(answer)), tidy(&String::from_utf8_lossy(output)));
    let mismatch = match checker {
        // A checker reads plain numbers only, which a case of the user's may not have.
        Some((check, input)) if is_text && input.is_ascii() => {
            let summary = excerpt(&check(&String::from_utf8_lossy(input), &answer, &output).err()?, 0, 200);
            let detail =
                format!("  one right output:\n{}  your output:\n{}", quote(&answer, 6, 0), quote(&output, 6, 0));
            Mismatch { summary, detail }
        }
        _ if is_text && answer == output => return None,
        _ => first_difference(&answer, &output),
    };
    Some(if is_text { mismatch } else { Mismatch { summary: "the output is not UTF-8".into(), ..mismatch } })
}

/// How many items two sequences share at their start.
fn shared<T: PartialEq>(left: impl Iterator<Item = T>, right: impl Iterator<Item = T>) -> usize {
    left.zip(right).take_while(|(left, right)| left == right).count()
}

fn first_difference(answer: &str, output: &str) -> Mismatch {
    let index = shared(answer.lines(), output.lines());
    let (expected, found) = (answer.lines().nth(index), output.lines().nth(index));
    let column = shared(expected.unwrap_or_default().chars(), found.unwrap_or_default().chars());
    let skip = if column < WIDTH - 12 { 0 } else { column - WIDTH / 2 };
    let side = |text: &str, style: Style| {
        let mut shown = String::new();
        for (at, line) in text.lines().enumerate().take(index + 3).skip(index.saturating_sub(2)) {
            shown += &match at == index {
                true => paint(style, &format!("  > {:>3} | {}", at + 1, excerpt(line, skip, WIDTH))),
                false => format!("    {:>3} | {}", at + 1, excerpt(line, 0, WIDTH)),
            };
            shown.push('\n');
        }
        if text.lines().nth(index).is_none() {
            shown += &(paint(style, "  >       (the output ends here)") + "\n");
        }
        shown
    };
    let mut detail = format!("  expected:\n{}  your output:\n{}", side(answer, Style::Green), side(output, Style::Red));
    if answer.split_whitespace().eq(output.split_whitespace()) {
        detail += "  Every field is right; the blanks or line breaks between them are not.\n";
    }
    let summary = match (expected, found) {
        (_, None) if index == 0 => "no output".into(),
        (_, None) => format!("line {} is missing", index + 1),
        (None, _) => format!("line {} is one too many", index + 1),
        _ if skip > 0 => format!("line {} differs at column {}", index + 1, column + 1),
        _ => format!("line {} differs", index + 1),
    };
    Mismatch { summary, detail }
}
