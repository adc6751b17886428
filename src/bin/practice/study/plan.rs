//! The two-week plan, and the learner's place in it.

use super::learner::Learner;
use super::progress::Progress;
use crate::catalog::{of_day, Plan, Primer, Problem, DAYS, PRIMERS, PROBLEMS};

#[derive(Clone, Copy)]
pub enum Task {
    Solve(&'static Problem),
    /// The first mock exam, the second, and so on, from 0.
    Exam(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    /// It was failed or helped, and its day has come.
    Due,
    /// It lacks full marks so far.
    Failed,
    Day(usize),
    BeyondThePlan,
}

impl Task {
    pub fn is_done(self, progress: &Progress) -> bool {
        match self {
            Task::Solve(problem) => progress.is_solved(problem),
            Task::Exam(index) => index < progress.past.len(),
        }
    }

    fn is_fresh(self, progress: &Progress) -> bool {
        !self.is_done(progress) && !matches!(self, Task::Solve(problem) if progress.is_failed(problem))
    }
}

/// Every task of the plan in order, with its day. A day without problems is a mock exam.
pub fn tasks() -> Vec<(usize, Task)> {
    let (mut tasks, mut exams) = (Vec::new(), 0);
    for day in 1..=DAYS.len() {
        let problems = of_day(day);
        if problems.is_empty() {
            tasks.push((day, Task::Exam(exams)));
            exams += 1;
        }
        tasks.extend(problems.into_iter().map(|problem| (day, Task::Solve(problem))));
    }
    tasks
}

pub fn primers(day: usize) -> impl Iterator<Item = &'static Primer> {
    PRIMERS.iter().filter(move |primer| primer.day == day)
}

/// What to do next: a problem that comes back, if one does, and then the first task that has not been tried.
/// An exam under way goes before either.
pub fn next(learner: &Learner) -> Vec<(Reason, Task)> {
    let (progress, mut problems) = (&learner.progress, PROBLEMS.to_vec());
    problems.sort_by_key(|problem| if let Plan::Day(day) = problem.plan { day } else { usize::MAX });
    let find = |reason: Reason, fits: &dyn Fn(&'static Problem) -> bool| {
        problems.iter().find(|problem| fits(problem)).map(|problem| (reason, Task::Solve(problem)))
    };
    let back = find(Reason::Due, &|problem| learner.is_due(problem) && !progress.is_failed(problem))
        .or_else(|| find(Reason::Failed, &|problem| progress.is_failed(problem)));
    let planned = tasks().into_iter().find(|(_, task)| task.is_fresh(progress));
    let is_extra = |problem: &'static Problem| problem.plan == Plan::Extra && Task::Solve(problem).is_fresh(progress);
    let fresh = planned.map(|(day, task)| (Reason::Day(day), task)).or_else(|| find(Reason::BeyondThePlan, &is_extra));
    back.into_iter().chain([fresh.unwrap_or((Reason::BeyondThePlan, Task::Exam(progress.past.len())))]).collect()
}

/// Up to three unsolved problems of the plan with the same main technique.
pub fn alike(progress: &Progress, problem: &Problem) -> Vec<&'static Problem> {
    let is_alike = |other: &Problem| other.name != problem.name && other.techniques[0] == problem.techniques[0];
    let is_open = |other: &Problem| matches!(other.plan, Plan::Day(_)) && !progress.is_solved(other);
    PROBLEMS.iter().copied().filter(|other| is_alike(other) && is_open(other)).take(3).collect()
}
