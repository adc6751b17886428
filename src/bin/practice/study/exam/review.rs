//! A finished exam, laid open.

use crate::catalog::{self, Problem};
use crate::study::history::{Part, Record};
use crate::study::learner::Learner;
use crate::study::plan;
use crate::study::progress::PastExam;

/// One problem of an exam. Its records are those that the history still has.
pub struct Reviewed<'a> {
    pub problem: &'static Problem,
    pub tenths: u64,
    /// What was counted, with its kinds of failure and its smallest failing input.
    pub counted: Option<&'a Record>,
    /// What was submitted in time, and what came late, in order.
    pub submissions: Vec<&'a Record>,
    /// Unsolved problems of the same technique.
    pub alike: Vec<&'static Problem>,
}

/// A problem that is now in another exam, under way, shows its score alone.
pub fn review<'a>(learner: &'a Learner, exam: &PastExam) -> Vec<Reviewed<'a>> {
    let reviewed = |(name, tenths): &(String, u32)| {
        let problem = catalog::find(name)?;
        let records = learner.history(problem).records.iter().filter(|_| learner.progress.exam_of(problem).is_none());
        let its = records.filter(|record| record.exam.is_some_and(|its| its.0 == exam.started));
        let (mut counted, submissions): (Vec<_>, _) =
            its.partition(|each| each.exam == Some((exam.started, Part::Counted)));
        let alike = plan::alike(&learner.progress, problem);
        Some(Reviewed { problem, tenths: (*tenths).into(), counted: counted.pop(), submissions, alike })
    };
    exam.scores.iter().filter_map(reviewed).collect()
}
