//! All that is recorded of the learner, and what follows from it: what comes back, open mistakes, and strengths.

use super::clock::now;
use super::history::{History, Record, Revisit};
use super::progress::{Progress, Seen};
use crate::catalog::{Plan, Problem, Topic, PROBLEMS, TOPICS};
use crate::common::locale::Message;
use std::collections::BTreeMap;

pub struct Learner {
    pub progress: Progress,
    histories: BTreeMap<&'static str, History>,
    /// Why some files could not be read. They count as empty.
    pub faults: Vec<Message>,
}

/// A page of the mistake notebook.
pub struct OpenMistake<'a> {
    pub problem: &'static Problem,
    pub history: &'a History,
    /// The last attempt that is known to have failed; one that compiled, if there is one.
    pub record: Option<&'a Record>,
}

/// How a technique's problems stand, without those that are kept for mock exams and still unseen.
pub struct Strength {
    pub topic: &'static Topic,
    pub problems: usize,
    pub tried: usize,
    pub solved: usize,
}

pub fn is_kept_for_exams(problem: &Problem) -> bool {
    matches!(problem.plan, Plan::Reserved | Plan::Paper(_))
}

pub fn main_topic(problem: &Problem) -> &'static Topic {
    TOPICS.iter().find(|topic| topic.technique == problem.techniques[0]).expect("every technique has a topic")
}

impl Learner {
    pub fn load() -> Learner {
        let mut faults = Vec::new();
        let progress = Progress::load().map_err(|why| faults.push(why)).unwrap_or_default();
        let mut history = |problem| History::load(problem).map_err(|why| faults.push(why)).unwrap_or_default();
        let histories = PROBLEMS.iter().map(|problem| (problem.name, history(problem))).collect();
        faults.dedup();
        faults.truncate(3); // A folder that cannot be read would give one for every problem.
        Learner { progress, histories, faults }
    }

    pub fn history(&self, problem: &Problem) -> &History {
        &self.histories[problem.name]
    }

    /// When the problem comes back, if it does.
    pub fn revisit(&self, problem: &Problem) -> Option<Revisit> {
        revisit(&self.progress, self.history(problem), problem)
    }

    pub fn is_due(&self, problem: &Problem) -> bool {
        self.revisit(problem).is_some_and(|revisit| revisit.due <= now())
    }

    /// The problems that were failed and are not cleared, or that have a note: by kind of mistake, then by technique.
    /// Those of an exam under way are left out.
    pub fn open_mistakes(&self) -> Vec<OpenMistake<'_>> {
        let mut mistakes = Vec::new();
        for &problem in PROBLEMS.iter().filter(|problem| self.progress.exam_of(problem).is_none()) {
            let history = self.history(problem);
            let failed = history.records.iter().filter(|record| !record.share.is_full());
            let record = failed.max_by_key(|record| (record.mistake.is_some(), record.number));
            let is_open = self.progress.is_failed(problem) || record.is_some() && history.revisit.is_some();
            if is_open || !history.note.is_empty() {
                mistakes.push(OpenMistake { problem, history, record: record.filter(|_| is_open) });
            }
        }
        let kind = |mistake: &OpenMistake| mistake.record.and_then(Record::kind);
        mistakes.sort_by_key(|each| (kind(each).is_none(), kind(each), main_topic(each.problem).key));
        mistakes
    }

    /// For each technique that the exam sets, the most often set first.
    pub fn strengths(&self) -> Vec<Strength> {
        let strength = |topic: &'static Topic| {
            let is_offered = |problem: &Problem| !is_kept_for_exams(problem) || !self.progress.is_new(problem);
            let its = PROBLEMS.iter().filter(|each| each.techniques.contains(&topic.technique) && is_offered(each));
            let tried = its.clone().filter(|problem| self.progress.best.contains_key(problem.name)).count();
            let solved = its.clone().filter(|problem| self.progress.is_solved(problem)).count();
            Strength { topic, problems: its.count(), tried, solved }
        };
        TOPICS.iter().filter(|topic| topic.percent > 0).map(strength).collect()
    }
}

/// The progress file can owe a problem that has no history, and then it is due at once.
pub(super) fn revisit(progress: &Progress, history: &History, problem: &Problem) -> Option<Revisit> {
    history.revisit.or(match progress.seen.get(problem.name) {
        Some(Seen::SolvedWithAnswer) => Some(Revisit { solved: 1, due: 0 }),
        _ if progress.is_failed(problem) && history.records.is_empty() => Some(Revisit { solved: 0, due: 0 }),
        Some(Seen::Answer) => Some(Revisit { solved: 0, due: 0 }),
        _ => None,
    })
}
