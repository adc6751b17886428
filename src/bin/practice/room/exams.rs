//! The calls about mock exams, and handing one in when its time is up.

use super::json::{self, Json};
use super::reading;
use super::request::{locked, Request};
use crate::catalog;
use crate::common::locale::Message;
use crate::common::{files, Result};
use crate::language::Language;
use crate::study::exam::{self, Decisions, Doubt, Draw, Marking, Reviewed, FULL_MARKS, PASS_MARK};
use crate::study::history::{Part, Record};
use crate::study::learner::Learner;
use crate::study::progress::{Exam, PastExam, Progress, EXAM_MINUTES};
use crate::system::Stop;
use crate::wording;
use std::sync::Mutex;

pub fn pulse(_: &Request) -> Result<Json> {
    let exam = Progress::load().unwrap_or_default().exam;
    let left = exam.as_ref().map_or(0, Exam::seconds_left);
    Ok(object! { exam: exam.map(|exam| exam.started), secondsLeft: left })
}

fn past(exam: &PastExam) -> Json {
    object! { started: exam.started, minutes: exam.minutes, helped: exam.helped, tenths: exam.tenths() }
}

pub fn list(_: &Request) -> Result<Json> {
    let learner = Learner::load();
    let progress = &learner.progress;
    let open = |exam: &Exam| {
        let questions = exam.problems.iter().filter_map(|name| catalog::find(name)).map(|problem| {
            let records = learner.history(problem).records.iter();
            let submitted = records.filter(|record| record.exam == Some((exam.started, Part::Submitted)));
            let tenths = submitted.map(|record| record.share.tenths(problem.points)).max();
            object! { name: problem.name, title: problem.title, points: problem.points, tenths }
        });
        object! { started: exam.started, questions: json::list(questions) }
    };
    let papers = exam::papers().into_iter().map(|(date, problems)| {
        object! { date, isFresh: problems.iter().all(|problem| progress.is_new(problem)) }
    });
    Ok(object! {
        passMark: PASS_MARK,
        fullMarks: FULL_MARKS,
        minutes: EXAM_MINUTES,
        past: json::list(progress.past.iter().map(past)),
        papers: json::list(papers),
        language: progress.language.unwrap_or(Language::DEFAULT).name(),
        languages: reading::named(Language::ALL),
        open: progress.exam.as_ref().map(open),
    })
}

pub fn start(request: &Request) -> Result<Json> {
    let folder = files::first_free(|number| request.room.folder.join(files::numbered("od-exam", number)));
    let draw = request.form.get("paper").map_or(Draw::Chance(None), |date| Draw::Paper(date.into()));
    let (exam, repeats) = exam::start(&folder, &draw, Some(request.language()?), request.locale, &Stop::default())?;
    Ok(object! { started: exam.started, repeats: json::list(repeats.iter().map(|problem| problem.title)) })
}

/// A tab that was left open must not end a later exam.
fn started(request: &Request) -> Result<u64> {
    request.field("exam")?.parse().map_err(|_| no_such_exam())
}

fn no_such_exam() -> Message {
    tr!(
        "There is no review of that exam. One that was abandoned, or had no attempt at all, is not kept.",
        "没有这场考试的复盘。放弃的考试和三道题都没有作答的考试不会保留。"
    )
}

pub fn abandon(request: &Request) -> Result<Json> {
    let started = started(request)?;
    Progress::load()?.exam.filter(|exam| exam.started == started).map(|_| exam::abandon()).transpose()?;
    Ok(Json::Null)
}

/// `answers` has the number of the learner's choice for each question so far.
pub fn finish(request: &Request) -> Result<Json> {
    let answers = request.form.get("answers").unwrap_or_default().split(',').map_while(|number| number.parse().ok());
    hand_in(started(request)?, answers)
}

/// Tries once. What only the learner can settle is asked when the page next shows the exam.
pub fn collect_if_due(last_tried: &mut Option<u64>) {
    let due = Progress::load().unwrap_or_default().exam.filter(|exam| exam.seconds_left() == 0);
    if let Some(exam) = due.filter(|exam| last_tried.replace(exam.started) != Some(exam.started)) {
        let _ = hand_in(exam.started, std::iter::empty());
    }
}

/// Gives the first question that has no answer yet, or else `null`, once the exam is over.
fn hand_in(started: u64, mut answers: impl Iterator<Item = usize>) -> Result<Json> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _held = locked(&ONE_AT_A_TIME);
    let Some(exam) = Progress::load()?.exam.filter(|exam| exam.started == started) else { return Ok(Json::Null) };
    let ask = |question: Message, choices: Vec<Message>| Ok(object! { question, choices: json::list(choices) });
    if exam::under_way(None).is_err() && answers.next().is_none() {
        let folder = exam.folder.display();
        let question = tr!(
            "The exam's files are not in {folder}. Can you put them back?",
            "{folder} 里找不到本场考试的文件，请尽量把它们放回去。"
        );
        return ask(question, vec![tr!("Count only what was submitted", "只按已提交的代码计分")]);
    }
    let (marking, mut decisions) = (Marking::new(exam, &Stop::default(), &mut |_| {})?, Decisions::default());
    while let Some(doubt) = marking.doubts(&decisions).first() {
        let folder = &marking.exam.folder;
        let choices = match doubt {
            Doubt::WhichFile(_, files) => files
                .iter()
                .map(|file| file.strip_prefix(folder).unwrap_or(file).display().to_string().into())
                .collect(),
            Doubt::Late(_) => vec![tr!("It was done in time", "是按时写完的，计分"), tr!("Do not count it", "不计分")],
            Doubt::NoAttempt(_) => vec![tr!("Hand in without it", "仍然交卷")],
        };
        match (doubt, answers.next().filter(|&answer| answer < choices.len())) {
            (_, None) => return ask(wording::doubt(doubt, folder), choices),
            (Doubt::WhichFile(_, files), Some(answer)) => {
                decisions.files.retain(|file| !files.contains(file));
                decisions.files.push(files[answer].clone());
            }
            (Doubt::Late(_), Some(answer)) => decisions.counts_late = Some(answer == 0),
            (Doubt::NoAttempt(_), Some(_)) => decisions.accepts_missing = true,
        }
    }
    marking.close(&decisions, &Stop::default()).map(|_| Json::Null)
}

pub fn review(request: &Request) -> Result<Json> {
    let (started, learner) = (started(request)?, Learner::load());
    let exam = learner.progress.past.iter().rfind(|exam| exam.started == started).ok_or_else(no_such_exam)?;
    let answer = |Reviewed { problem, tenths, counted, submissions, alike }| {
        let submission = |record: &&Record| {
            object! {
                minute: record.time.saturating_sub(started) / 60,
                tenths: record.share.tenths(problem.points),
                isLate: record.exam == Some((started, Part::Late)),
            }
        };
        object! {
            name: problem.name,
            title: problem.title,
            points: problem.points,
            tenths,
            method: learner.progress.exam_of(problem).is_none().then_some(problem.method),
            submissions: json::list(submissions.iter().map(submission)),
            lesson: reading::lesson(problem, counted.or(submissions.last().copied())),
            alike: json::list(alike.iter().map(|other| reading::row(&learner, other))),
        }
    };
    Ok(object! {
        exam: past(exam),
        standing: wording::standing(exam.tenths()),
        passMark: PASS_MARK,
        fullMarks: FULL_MARKS,
        answers: json::list(exam::review(&learner, exam).into_iter().map(answer)),
    })
}
