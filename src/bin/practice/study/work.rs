//! Trying, submitting and asking for help, with what each records and what a mock exam holds back.

use super::clock::now;
use super::history::{is_same_text, History, Mistake, Part, Record};
use super::progress::{Progress, Seen};
use super::{learner, material};
use crate::catalog::{Problem, Size};
use crate::common::locale::Message;
use crate::judge::{self, Attempt, Case, Data, Finding, Hunt, Judgement, Outcome, Step, Verdict};
use crate::system::Stop;
use crate::Result;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    /// A case or its answer: a hunt for a failing input, an export, a generated input.
    Cases,
    Nudge,
    Hint,
    /// The editorial or a solution.
    Answer,
}

/// Leave to have some help.
pub struct Permit {
    /// Why the help could not be recorded.
    pub fault: Option<Message>,
}

/// Records the help, and permits it. During a mock exam, help with its problems marks the exam, and so is permitted
/// only if the learner has `agreed` to that, or it is marked already.
pub fn permit(problem: &Problem, help: Help, agreed: bool) -> Option<Permit> {
    let progress = Progress::load().unwrap_or_default();
    let marks = progress.exam_of(problem).is_some_and(|exam| exam.seconds_left() > 0 && !exam.helped);
    if marks && !agreed {
        return None;
    }
    let record = || {
        if help == Help::Cases && !marks {
            return Ok(());
        }
        let is_solved = Progress::update(|progress| {
            progress.open(problem);
            progress.exam.iter_mut().for_each(|exam| exam.helped |= marks);
            if help == Help::Answer && !progress.is_solved(problem) {
                progress.seen.insert(problem.name.into(), Seen::Answer);
            }
            progress.is_solved(problem)
        })?;
        // To read the answer to a solved problem is only to compare, unless it was due to be solved again.
        History::update(problem, |history| {
            let is_due = learner::revisit(&progress, history, problem).is_some_and(|revisit| revisit.due <= now());
            if matches!(help, Help::Hint | Help::Answer) && (!is_solved || is_due) {
                history.lapse(now());
            }
        })
    };
    Some(Permit { fault: record().err() })
}

/// Notes that the learner has seen the problem, so that a mock exam takes another.
pub fn open(problem: &Problem) -> Result<()> {
    Progress::update(|progress| progress.open(problem))
}

/// Whether a mock exam under way has this problem.
pub fn is_sealed(problem: &Problem) -> bool {
    Progress::load().is_ok_and(|progress| progress.exam_of(problem).is_some())
}

pub struct Trial {
    pub judged: Judgement,
    /// An exam keeps the answers back. The outcomes then have none, and no fault that comes of comparing with one.
    pub hides_answers: bool,
}

/// The exam's 自测: samples, or the learner's own input. It gives no score.
pub fn try_out(attempt: &Attempt, cases: &[Case], stop: &Stop) -> Result<Trial> {
    let hides_answers = cases.iter().any(|case| !case.is_sample) && is_sealed(attempt.problem);
    let mut judged = attempt.judge(cases, stop, &mut |_| {})?;
    for outcome in judged.outcomes.iter_mut().filter(|_| hides_answers) {
        outcome.data = Arc::new(Data { input: outcome.data.input.clone(), answer: Vec::new() });
        if outcome.verdict() == Verdict::WrongAnswer {
            (outcome.fault, outcome.advice, outcome.line) = (None, None, None);
        }
        judged.share.passed = u32::from(outcome.fault.is_none());
    }
    Ok(Trial { judged, hides_answers })
}

/// Which cases to judge on. Only the default earns a score that is recorded.
pub struct Terms {
    /// The largest generated inputs, or `None` for the samples alone.
    pub largest: Option<Size>,
    pub own: Option<(Vec<Case>, Permit)>,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms { largest: Some(Size::Exam), own: None }
    }
}

impl Terms {
    pub fn cases(&self, problem: &Problem) -> Vec<Case> {
        let mut cases = self.largest.map_or_else(|| Case::samples(problem), |size| Case::standard(problem, size));
        cases.extend(self.own.iter().flat_map(|own| own.0.clone()));
        cases
    }

    /// Whether an exam lets a submission on these terms show nothing but its score.
    pub fn hides_cases(&self, problem: &Problem) -> bool {
        self.largest.is_some() && self.own.is_none() && is_sealed(problem)
    }
}

pub struct Submission {
    /// It has no outcomes if `Terms::hides_cases`.
    pub judged: Judgement,
    pub kept: Kept,
}

pub enum Kept {
    /// With when the problem comes back, if it does.
    Recorded {
        due: Option<u64>,
    },
    /// Recorded, and it counts in the exam under way.
    InExam {
        seconds_left: u64,
    },
    /// Recorded, but the exam's time was up.
    TooLate,
    SamplesOnly,
    /// The cases or the limits were not the usual ones.
    Altered,
    Untouched,
    Fault(Message),
}

/// Scores an attempt, and records it. `report` is told of each case as it ends, unless an exam hides them.
pub fn submit(attempt: &Attempt, terms: &Terms, stop: &Stop, report: &mut dyn FnMut(&Outcome)) -> Result<Submission> {
    let (problem, time, hides_cases) = (attempt.problem, now(), terms.hides_cases(attempt.problem));
    let exam = Progress::load().ok().and_then(|progress| progress.exam_of(problem).cloned());
    let report: &mut dyn FnMut(&Outcome) = if hides_cases { &mut |_| {} } else { report };
    let mut judged = attempt.judge(&terms.cases(problem), stop, report)?;
    if hides_cases {
        judged.outcomes.clear();
    }
    let mut record = Record::new(time, &attempt.code, &judged);
    let is_usual = terms.largest == Some(Size::Exam) && terms.own.is_none();
    let unrecorded = |kept: Kept| open(problem).map(|()| kept);
    let kept = match exam {
        _ if terms.largest.is_none() => unrecorded(Kept::SamplesOnly),
        _ if !is_usual || attempt.limits != attempt.code.exam_limits() => unrecorded(Kept::Altered),
        _ if attempt.code.source().is_some_and(|its| its.language.is_starter(problem, &its.text)) => {
            unrecorded(Kept::Untouched)
        }
        None => keep(problem, record).map(|due| Kept::Recorded { due }),
        Some(exam) => {
            let (part, kept) = match time <= exam.deadline() {
                true => (Part::Submitted, Kept::InExam { seconds_left: exam.seconds_left() }),
                false => (Part::Late, Kept::TooLate),
            };
            record.exam = Some((exam.started, part));
            keep(problem, record).map(|_| kept)
        }
    };
    Ok(Submission { judged, kept: kept.unwrap_or_else(Kept::Fault) })
}

/// Adds a scored attempt to the history and the progress. Gives when the problem comes back, if it does.
pub(super) fn keep(problem: &Problem, record: Record) -> Result<Option<u64>> {
    let (before, share) = (Progress::load()?, record.share);
    let is_copy = material::solutions(problem).iter().any(|ours| is_same_text(ours.1.as_bytes(), &record.source));
    let revisit = History::update(problem, |history| {
        history.revisit = learner::revisit(&before, history, problem);
        history.add(record, is_copy);
        history.revisit
    });
    // A damaged history does not cost the score.
    Progress::update(|progress| {
        progress.record(problem, share);
        if share.is_full() && revisit == Ok(None) {
            progress.seen.remove(problem.name);
        }
    })?;
    Ok(revisit?.map(|revisit| revisit.due))
}

/// Hunts for a failing input. If the source is that of the last scored attempt, the notebook gets what is found.
pub fn stress(attempt: &Attempt, _: &Permit, hunt: Hunt, stop: &Stop, report: &mut dyn FnMut(Step)) -> Result<Finding> {
    let finding = judge::hunt(attempt, hunt, stop, report)?;
    if let (Finding::Failure { outcome, .. }, Some(source)) = (&finding, attempt.code.source()) {
        // The finding matters more than its copy in the notebook.
        let _ = History::update(attempt.problem, |history| {
            let last = history.records.last_mut().filter(|last| last.source == source.text);
            last.into_iter().for_each(|last| take_if_smaller(last, outcome));
        });
    }
    Ok(finding)
}

pub(super) fn take_if_smaller(record: &mut Record, outcome: &Outcome) {
    let is_larger = |known: &&mut Mistake| known.input.is_empty() || known.input.len() > outcome.data.input.len();
    if let Some(known) = record.mistake.as_mut().filter(is_larger).filter(|_| outcome.verdict().is_shrinkable()) {
        *known = Mistake::of(outcome);
    }
}

pub fn set_note(problem: &Problem, note: &str) -> Result<()> {
    if note.len() > 16 << 10 {
        return Err(tr!("a note may have 16 KB at most.", "笔记不能超过 16 KB。"));
    }
    History::update(problem, |history| history.note = note.trim().into())
}
