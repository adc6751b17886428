//! `plan` and `next`: the two-week plan, and the learner's place in it.

use super::browse;
use super::call::Call;
use super::report::painted;
use crate::common::locale::Message;
use crate::study::learner::Learner;
use crate::study::names;
use crate::study::plan::{self, Reason, Task};
use crate::study::progress::Progress;
use crate::terminal::{paint, shell_word, Style};
use crate::{files, wording, Result};
use std::path::Path;

fn exam_command(progress: &Progress) -> String {
    let option = progress.language.map(|language| format!(" --lang {}", language.name()));
    format!("practice exam start{}", option.unwrap_or_default())
}

fn show_primers(call: &Call, day: usize) {
    for (key, title) in plan::primers(day).map(|primer| (primer.key, primer.title)) {
        tell!(call.locale, [title] "  practice show {key:18}# read first: {title}", "  practice show {key:18}# 先读：{title}");
    }
}

pub fn plan(call: &Call) -> Result<bool> {
    let (learner, tasks) = (call.learner(), plan::tasks());
    let progress = &learner.progress;
    for day in tasks.chunk_by(|one, other| one.0 == other.0) {
        call.say(painted(Style::Bold, wording::reason(Reason::Day(day[0].0))));
        show_primers(call, day[0].0);
        for &(_, task) in day {
            let tick = if task.is_done(progress) { paint(Style::Green, "[x]") } else { "[ ]".into() };
            let Task::Solve(problem) = task else {
                say!("  {tick} {}", exam_command(progress));
                continue;
            };
            let is_owed = progress.is_solved(problem) && learner.revisit(problem).is_some();
            let again = if is_owed { tr!(" (to do again)", "（待重做）") } else { Message::default() };
            let row = format!("  {tick} {:24}{} / {}  ", problem.name, browse::best(progress, problem), problem.points);
            call.say(Message::from(row) + problem.title + again);
        }
    }
    let (done, count) = (tasks.iter().filter(|(_, task)| task.is_done(progress)).count(), tasks.len());
    call.show(tr!(
        "\nDone {done} of {count}. `practice next` says what comes next.\n",
        "\n共 {count} 项，已完成 {done} 项。`practice next` 给出下一步。\n"
    ))
}

pub fn next(call: &Call) -> Result<bool> {
    let learner = call.learner();
    if learner.progress.exam.is_some() {
        return call
            .show(tr!("An exam is under way: practice exam status\n", "模拟考试正在进行：practice exam status\n"));
    }
    let next = plan::next(&learner);
    propose(call, &learner, next[0].0, next[0].1);
    for (why, task) in next[1..].iter().map(|&(reason, task)| (wording::reason(reason), title(task))) {
        tell!(call.locale, [task, why] "\nOr go on to {task}. {why}", "\n也可以先往下做：{task}\n{why}");
    }
    Ok(true)
}

fn title(task: Task) -> Message {
    let Task::Solve(problem) = task else { return tr!("a mock exam", "一场模拟考试") };
    let (name, title, points) = (problem.name, problem.title, problem.points);
    tr!([title] "{name} ({title}, {points} points)", "{name}（{title}，{points} 分）")
}

fn propose(call: &Call, learner: &Learner, reason: Reason, task: Task) {
    let (progress, title, why) = (&learner.progress, painted(Style::Bold, title(task)), wording::reason(reason));
    tell!(call.locale, [title, why] "Next: {title}\n{why}", "下一步：{title}\n{why}");
    if let Reason::Day(day) = reason {
        let is_begun = crate::catalog::of_day(day).iter().any(|problem| progress.best.contains_key(problem.name));
        if !is_begun {
            show_primers(call, day);
        }
    }
    let Task::Solve(problem) = task else { return say!("  {}", exam_command(progress)) };
    let (name, saved) = (problem.name, names::saved_last(Path::new("."), Some(problem)));
    say!("  practice show {name}");
    match (saved, progress.language) {
        (Some((_, file)), _) if reason != Reason::Due => {
            say!("  practice judge {}", super::call::Target { problem, file: Some(files::name(&file).into()) }.words())
        }
        (_, None) => say!("  practice new {name} --lang {}", crate::language::Language::DEFAULT.name()),
        (_, Some(language)) if !Path::new(&language.file_name(name)).exists() => say!("  practice new {name}"),
        (_, Some(language)) => {
            let free = files::first_free(|number| language.file_name(&files::numbered(name, number)).into());
            say!("  practice new {name} {}", shell_word(&free));
        }
    }
    if reason == Reason::Failed {
        say!("  practice hint {name} --nudge\n  practice hint {name}\n  practice editorial {name}");
    }
}
