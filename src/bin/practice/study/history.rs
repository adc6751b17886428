//! A problem's history: the scored attempts, the learner's note, and when it comes back. ../files.md gives its format.

use super::clock::DAY;
use super::store::{self, Stored};
use crate::catalog::Problem;
use crate::judge::{Code, Judgement, Outcome, Share, Verdict};
use crate::language::Language;
use crate::Result;
use std::path::PathBuf;

/// A problem keeps so many attempts, each with at most so many bytes of source and of input.
const MOST_RECORDS: usize = 50;
const MOST_SOURCE: usize = 256 << 10;
const MOST_INPUT: usize = 16 << 10;

#[derive(Clone, Default, PartialEq)]
pub struct History {
    pub note: Vec<u8>,
    pub revisit: Option<Revisit>,
    /// The oldest first.
    pub records: Vec<Record>,
}

/// A problem that was failed or helped comes back a day after it is solved, and three days after that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Revisit {
    /// How often it has been solved since: 0, 1 or 2.
    pub solved: u32,
    pub due: u64,
}

/// One scored attempt. A text that was not kept is empty.
#[derive(Clone, PartialEq)]
pub struct Record {
    /// Counted from 1, and never used again.
    pub number: u32,
    pub time: u64,
    /// None for a command.
    pub language: Option<Language>,
    pub share: Share,
    /// When its mock exam started, and its part in that.
    pub exam: Option<(u64, Part)>,
    /// How many cases got each verdict but AC.
    pub failed: Vec<(Verdict, u32)>,
    pub mistake: Option<Mistake>,
    pub file: Vec<u8>,
    pub source: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Submitted,
    /// What `finish` counted.
    Counted,
    /// Judged, but saved or submitted after the time was up.
    Late,
}

const PARTS: [(&str, Part); 3] = [("submitted", Part::Submitted), ("counted", Part::Counted), ("late", Part::Late)];

/// The smallest failure known.
#[derive(Clone, PartialEq)]
pub struct Mistake {
    pub verdict: Verdict,
    pub case: String,
    pub input: Vec<u8>,
    /// The start of what the attempt printed or returned.
    pub output: Vec<u8>,
}

impl Mistake {
    pub fn of(outcome: &Outcome) -> Mistake {
        let input = Some(&outcome.data.input).filter(|input| input.len() <= MOST_INPUT).cloned().unwrap_or_default();
        let output: String = outcome.returned.as_ref().unwrap_or(&outcome.stdout).chars().take(1000).collect();
        Mistake { verdict: outcome.verdict(), case: outcome.name.clone(), input, output: output.into() }
    }
}

impl Record {
    /// `History::add` gives it its number.
    pub fn new(time: u64, code: &Code, judged: &Judgement) -> Record {
        let failures = judged.outcomes.iter().filter(|outcome| outcome.fault.is_some());
        let count = |verdict: Verdict| failures.clone().filter(|other| other.verdict() == verdict).count() as u32;
        let mut failed: Vec<_> = judged.failures().iter().map(|each| (each.verdict(), count(each.verdict()))).collect();
        failed.extend(judged.refusal.as_ref().map(|_| (Verdict::CompileError, judged.share.total)));
        let mistake = failures.min_by_key(|outcome| outcome.data.input.len()).map(Mistake::of);
        let source = code.source();
        Record {
            number: 0,
            time,
            language: source.map(|source| source.language),
            share: judged.share,
            exam: None,
            failed,
            mistake,
            file: source.map(|source| crate::files::name(&source.path).into()).unwrap_or_default(),
            source: source
                .map(|source| source.text.clone())
                .filter(|text| text.len() <= MOST_SOURCE)
                .unwrap_or_default(),
        }
    }

    /// The verdict of its smallest failure, if it is known to have one.
    pub fn kind(&self) -> Option<Verdict> {
        self.mistake.as_ref().map(|mistake| mistake.verdict).or(self.failed.first().map(|failed| failed.0))
    }
}

fn location(problem: &Problem) -> Result<PathBuf> {
    Ok(store::beside("history")?.join(format!("{}.txt", problem.name)))
}

/// Whether two sources differ in their blanks at most.
pub fn is_same_text(one: &[u8], other: &[u8]) -> bool {
    let is_ink = |byte: &&u8| !byte.is_ascii_whitespace();
    !one.is_empty() && one.iter().filter(is_ink).eq(other.iter().filter(is_ink))
}

impl History {
    pub fn load(problem: &Problem) -> Result<History> {
        store::load(&location(problem)?)
    }

    pub fn update<T>(problem: &Problem, change: impl FnOnce(&mut History) -> T) -> Result<T> {
        store::update(&location(problem)?, |history| Ok(change(history)))
    }

    /// Notes a failure, or help: the problem is owed anew.
    pub fn lapse(&mut self, time: u64) {
        self.revisit = Some(Revisit { solved: 0, due: time + DAY });
    }

    /// `is_copy` says that the source is one of our answers. Neither that, nor a text that had full marks before, nor
    /// one that comes before its day, counts as solving the problem again.
    pub fn add(&mut self, record: Record, is_copy: bool) {
        let is_repeat = self.records.iter().any(|old| old.share.is_full() && is_same_text(&old.source, &record.source));
        match self.revisit {
            _ if record.kind() == Some(Verdict::CompileError) => {}
            _ if !record.share.is_full() => self.lapse(record.time),
            Some(Revisit { solved: 0, .. }) => self.revisit = Some(Revisit { solved: 1, due: record.time + DAY }),
            Some(Revisit { solved, due }) if due <= record.time && !is_repeat && !is_copy => {
                self.revisit = (solved == 1).then_some(Revisit { solved: 2, due: record.time + 3 * DAY });
            }
            _ => {}
        }
        self.records.push(Record { number: self.records.last().map_or(1, |last| last.number + 1), ..record });
        if self.records.len() > MOST_RECORDS {
            // The best of each exam, and of the rest, goes last.
            let is_outdone = |index: &usize| {
                let old = &self.records[*index];
                let mut rivals = self.records.iter().filter(|other| other.exam == old.exam);
                rivals.any(|other| (other.share.tenths(100), other.number) > (old.share.tenths(100), old.number))
            };
            self.records.remove((0..MOST_RECORDS).find(is_outdone).unwrap_or(0));
        }
    }

    /// The text that the lines with this label belong to.
    fn text(&mut self, label: &[u8]) -> Option<&mut Vec<u8>> {
        Some(match label {
            b"note" => &mut self.note,
            b"file" => &mut self.records.last_mut()?.file,
            b"source" => &mut self.records.last_mut()?.source,
            b"input" => &mut self.records.last_mut()?.mistake.as_mut()?.input,
            b"output" => &mut self.records.last_mut()?.mistake.as_mut()?.output,
            _ => return None,
        })
    }
}

impl Stored for History {
    const KIND: &str = "history";
    const VERSION: u32 = 1;

    fn read_line(&mut self, line: &[u8]) -> Option<()> {
        // A line of a text is `LABEL|...`, or `LABEL>...` if no line end follows it.
        let (label, rest) = line.split_at(line.iter().position(|byte| b"|> ".contains(byte))?);
        if let [mark @ (b'|' | b'>'), text @ ..] = rest {
            self.text(label)?.extend(text.iter().chain((*mark == b'|').then_some(&b'\n')));
            return Some(());
        }
        match String::from_utf8_lossy(line).split_whitespace().collect::<Vec<_>>()[..] {
            ["revisit", solved, due] => {
                self.revisit = Some(Revisit { solved: solved.parse().ok()?, due: due.parse().ok()? })
            }
            ["attempt", number, time, language, passed, total] => self.records.push(Record {
                number: number.parse().ok()?,
                time: time.parse().ok()?,
                language: if language == "-" { None } else { Some(Language::named(language).ok()?) },
                share: Share::parse(passed, total)?,
                exam: None,
                failed: Vec::new(),
                mistake: None,
                file: Vec::new(),
                source: Vec::new(),
            }),
            ["exam", started, part] => {
                self.records.last_mut()?.exam =
                    Some((started.parse().ok()?, PARTS.iter().find(|each| each.0 == part)?.1))
            }
            ["failed", code, count] => {
                self.records.last_mut()?.failed.push((Verdict::of_code(code)?, count.parse().ok()?))
            }
            ["mistake", code, case] => {
                let (verdict, case) = (Verdict::of_code(code)?, case.into());
                self.records.last_mut()?.mistake =
                    Some(Mistake { verdict, case, input: Vec::new(), output: Vec::new() });
            }
            _ => return None,
        }
        Some(())
    }

    fn write_lines(&self) -> Vec<u8> {
        let text = |label: &str, text: &[u8]| -> Vec<u8> {
            let line = |line: &[u8]| match line.ends_with(b"\n") {
                true => [label.as_bytes(), b"|", line].concat(),
                false => [label.as_bytes(), b">", line, b"\n"].concat(),
            };
            text.split_inclusive(|&byte| byte == b'\n').flat_map(line).collect()
        };
        let mut parts = vec![text("note", &self.note)];
        parts.extend(self.revisit.map(|Revisit { solved, due }| format!("revisit {solved} {due}\n").into()));
        for Record { number, time, language, share, exam, failed, mistake, file, source } in &self.records {
            let language = language.map_or("-", |language| language.extensions()[0]);
            parts.push(format!("\nattempt {number} {time} {language} {} {}\n", share.passed, share.total).into());
            parts.extend(exam.map(|(started, part)| format!("exam {started} {}\n", PARTS[part as usize].0).into()));
            parts.extend(failed.iter().map(|(verdict, count)| format!("failed {} {count}\n", verdict.code()).into()));
            if let Some(Mistake { verdict, case, input, output }) = mistake {
                parts.push(format!("mistake {} {case}\n", verdict.code()).into());
                parts.extend([text("input", input), text("output", output)]);
            }
            parts.extend([text("file", file), text("source", source)]);
        }
        parts.concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(time: u64, passed: u32, source: &[u8]) -> Record {
        let (share, failed, file, source) = (Share { passed, total: 2 }, Vec::new(), Vec::new(), source.into());
        Record { number: 0, time, language: None, share, exam: None, failed, mistake: None, file, source }
    }

    #[test]
    fn any_bytes_come_back_as_they_were() {
        let mut history = History { note: b"attempt 1\n\nnote|".into(), ..History::default() };
        let mistake =
            Mistake { verdict: Verdict::TimeLimit, case: "a".into(), input: b"1\n".into(), output: b"".into() };
        let (exam, failed) = (Some((5, Part::Late)), vec![(Verdict::TimeLimit, 1)]);
        history.add(Record { exam, failed, mistake: Some(mistake), ..record(7, 1, b"\r\n\xb0\xa1 |>\r\n\n\r") }, false);
        assert!(History::parse(&history.bytes()).unwrap() == history);
    }

    #[test]
    fn a_failure_is_cleared_only_by_new_texts_on_their_days() {
        let mut history = History::default();
        let mut judge = |day: u64, passed: u32, source: &str, is_copy: bool| {
            history.add(record(day * DAY, passed, source.as_bytes()), is_copy);
            history.revisit.map(|revisit| (revisit.solved, revisit.due / DAY))
        };
        assert_eq!(judge(0, 2, "clean", false), None);
        assert_eq!(judge(0, 1, "wrong", false), Some((0, 1)));
        assert_eq!(judge(2, 2, "a", false), Some((1, 3)));
        assert_eq!(judge(2, 2, "too early", false), Some((1, 3)));
        assert_eq!(judge(3, 2, " a\r\n", false), Some((1, 3)));
        assert_eq!(judge(3, 2, "ours", true), Some((1, 3)));
        assert_eq!(judge(3, 2, "b", false), Some((2, 6)));
        assert_eq!(judge(6, 2, "c", false), None);
    }

    #[test]
    fn the_oldest_go_first_but_not_the_best_submission_of_an_exam() {
        let mut history = History::default();
        for time in 0..200 {
            history.add(Record { exam: Some((1, Part::Submitted)), ..record(time, u32::from(time == 3), b"") }, false);
        }
        let numbers: Vec<u32> = history.records.iter().map(|record| record.number).collect();
        assert_eq!(numbers, [vec![4], (152..=200).collect()].concat());
    }
}
