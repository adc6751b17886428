//! `exam`: a mock exam of three problems, against the clock.

use super::call::{Call, Run};
use super::report;
use crate::common::locale::{Message, Text};
use crate::common::names::choose;
use crate::language::Language;
use crate::study::exam::{self, Decisions, Doubt, Draw, Marking, Reviewed, FULL_MARKS};
use crate::study::history::Part;
use crate::study::learner::main_topic;
use crate::study::progress::{Exam, PastExam, Progress};
use crate::system::{self, Stop};
use crate::terminal::{self, pad, paint, shell_word, Style};
use crate::wording::{self, counted, points};
use crate::{files, Result};
use std::path::{Path, PathBuf};

/// Each action, and what it takes.
const ACTIONS: [(&str, (Run, &[&str])); 6] = [
    ("start", (start, &["DIR", "--lang", "--seed", "--paper"])),
    ("status", (status, &["DIR"])),
    ("finish", (finish, &["DIR", "--file", "--late", "--yes"])),
    ("review", (review, &["--exam"])),
    ("abandon", (abandon, &[])),
    ("list", (list, &[])),
];

pub fn exam(call: &Call) -> Result<bool> {
    let name = call.text("ACTION").unwrap_or_default();
    let (action, takes) = choose(Text { en: "exam action", zh: "考试操作" }, &name, &ACTIONS)?;
    match ACTIONS.iter().flat_map(|action| action.1 .1).find(|word| call.has(word) && !takes.contains(word)) {
        Some(&"DIR") => Err(tr!("`practice exam {name}` takes no folder.", "`practice exam {name}` 不带文件夹。")),
        Some(word) => Err(tr!("`practice exam {name}` takes no `{word}`.", "`practice exam {name}` 不带 `{word}`。")),
        None => action(call),
    }
}

fn start(call: &Call) -> Result<bool> {
    call.not_both("--seed", "--paper")?;
    let (locale, language, usual) = (call.locale, call.language()?, Progress::load()?.language);
    let draw = call.text("--paper").map_or(Draw::Chance(call.seed()?), Draw::Paper);
    let unused = || files::first_free(|number| files::numbered("od-exam", number).into());
    let folder = call.file("DIR").map_or_else(unused, PathBuf::from);
    system::catch_interrupts();
    let (exam, repeats) = exam::start(&folder, &draw, language, locale, &Stop::default())?;

    tell!(
        locale,
        "The exam has begun. Each problem has a statement (.md) and a starter to fill in.",
        "考试开始。每道题有一份题面（.md）和一份待填写的代码模板，按通过用例的比例得分。"
    );
    describe(call, &exam)?;
    for name in repeats.iter().map(|problem| problem.name) {
        tell!(locale, "{name} is a repeat: you have seen it before.", "{name} 你以前见过，不算新题。");
    }
    if language.is_none() && usual.is_some_and(|usual| usual != Language::DEFAULT) {
        tell!(
            locale,
            "Without `--lang`, the starters are {}. You may answer in any language: run `practice new PROBLEM` in that folder.",
            "没有给 `--lang`，所以模板是 {} 的。可以用任何语言作答：在考试文件夹里运行 `practice new 题目` 即可。",
            Language::DEFAULT.title()
        );
    }
    let first = shell_word(&folder.join(language.unwrap_or(Language::DEFAULT).file_name(&exam.problems[0])));
    call.show(tr!(
        "To try: practice run {first}\nTo submit, as often as you like: practice judge {first}\nTo hand in: practice exam finish\n",
        "自测：practice run {first}\n提交（不限次数，只显示通过率）：practice judge {first}\n交卷：practice exam finish\n"
    ))
}

fn status(call: &Call) -> Result<bool> {
    describe(call, &exam::under_way(call.file("DIR"))?).map(|()| true)
}

fn inside(exam: &Exam, file: &Path) -> String {
    file.strip_prefix(&exam.folder).unwrap_or(file).display().to_string()
}

fn name_strays(call: &Call, exam: &Exam, strays: &[PathBuf]) {
    for file in strays.iter().map(|file| inside(exam, file)) {
        call.warn(tr!("skipped {file}: it is named after none of the three problems", "已跳过 {file}：看不出是哪道题"));
    }
}

fn describe(call: &Call, exam: &Exam) -> Result<()> {
    let (locale, found) = (call.locale, exam::scripts(exam)?);
    name_strays(call, exam, &found.strays);
    tell!(locale, "Folder: {}", "文件夹：{}", exam.folder.display());
    for (problem, scripts) in found.of_problems {
        let first = scripts.iter().position(|script| !script.is_untouched).unwrap_or(scripts.len().saturating_sub(1));
        let names: Vec<String> = scripts[first..].iter().map(|script| inside(exam, &script.source.path)).collect();
        let files = if names.is_empty() { tr!("no attempt", "未作答") } else { names.join(", ").into() };
        let (name, points, title, files) = (problem.name, problem.points, problem.title, pad(files.get(locale), 28));
        tell!(locale, [title] "  {name:24}{points} points  {files} {title}", "  {name:24}{points} 分  {files} {title}");
    }
    let left = exam.seconds_left().div_ceil(60);
    let minutes = counted(left, "minute");
    call.say(match left {
        0 => tr!(
            "Time is up. `practice exam finish` marks what was done in time.",
            "时间到。`practice exam finish` 交卷，按时提交或保存的代码计入总分。"
        ),
        _ => tr!("{minutes} left.", "还剩 {left} 分钟。"),
    });
    Ok(())
}

fn finish(call: &Call) -> Result<bool> {
    let late =
        |word: &str| [("count", true), ("skip", false)].into_iter().find(|each| each.0 == word).map(|each| each.1);
    let counts_late = call.value("--late", &tr!("count or skip", "count 或 skip"), late)?;
    let mut decisions = Decisions { files: Vec::new(), counts_late, accepts_missing: call.has("--yes") };
    let without_folder =
        |why: Message| Progress::load()?.exam.filter(|_| call.has("--yes") && !call.has("DIR")).ok_or(why);
    let exam = exam::under_way(call.file("DIR")).or_else(without_folder)?;
    let sources =
        exam::scripts(&exam)?.of_problems.into_iter().flat_map(|each| each.1).map(|script| script.source.path);
    let sources: Vec<PathBuf> = sources.collect();
    for given in call.values("--file").map(Path::new) {
        let places = [exam.folder.join(given), given.into()].map(|place| place.canonicalize().ok());
        let found = sources.iter().find(|file| places.contains(&file.canonicalize().ok())).ok_or_else(|| {
            tr!(
                "{} is not among the attempts that `practice exam status` lists.",
                "{} 不在 `practice exam status` 列出的代码之中。",
                given.display()
            )
        })?;
        decisions.files.push(found.clone());
    }

    system::catch_interrupts();
    let mark = || {
        let report = &mut |problem: &crate::catalog::Problem| {
            terminal::status(tr!("Judging {}...", "正在评测 {}……", problem.name).get(call.locale))
        };
        let marking = Marking::new(exam, &Stop::default(), report)?;
        name_strays(call, &marking.exam, &marking.strays);
        while let Some(doubt) = marking.doubts(&decisions).first() {
            settle(call, &marking, doubt, &mut decisions)?;
        }
        terminal::status(
            tr!("Looking for the smallest failing inputs...", "正在寻找最小的出错输入……").get(call.locale),
        );
        marking.close(&decisions, &Stop::default())
    };
    let past = mark().map_err(|why: Message| {
        why + tr!(
            "\nNothing is recorded, and the exam is still under way: finish it again, or `practice exam abandon`.",
            "\n没有记录成绩，考试仍在进行：请解决后重新交卷，或用 `practice exam abandon` 放弃。"
        )
    })?;
    terminal::status("");
    show_review(call, &past)?;
    if !Progress::load()?.past.contains(&past) {
        tell!(
            call.locale,
            "With no attempt at all, this is not kept as a past exam.",
            "三道题都没有作答，本场不计入历次成绩。"
        );
    }
    Ok(past.tenths() == 10 * FULL_MARKS)
}

/// Asks the learner. Without an answer, the error gives every doubt, and the option that settles it.
fn settle(call: &Call, marking: &Marking, doubt: &Doubt, decisions: &mut Decisions) -> Result<()> {
    let opening = |doubt: &Doubt| wording::doubt(doubt, &marking.exam.folder);
    let ask = |question: Message| (opening(doubt) + "\n" + question).get(call.locale).to_string();
    let settled = match doubt {
        Doubt::WhichFile(_, files) => {
            let typed = terminal::ask(&ask(tr!("Which, from 1 to {}?", "交第几份（1 到 {}）？", files.len())));
            let chosen = typed.and_then(|typed| files.get(typed.parse::<usize>().ok()?.checked_sub(1)?));
            chosen.map(|file| {
                decisions.files.retain(|other| !files.contains(other));
                decisions.files.push(file.clone())
            })
        }
        Doubt::Late(_) => terminal::confirm(&ask(tr!(
            "Was the work done in time, so that it counts?",
            "代码是按时写完的，应当计分吗？"
        )))
        .map(|counts| decisions.counts_late = Some(counts)),
        Doubt::NoAttempt(_) => terminal::confirm(&ask(tr!("Hand in without it?", "仍然交卷吗？")))
            .filter(|&yes| yes)
            .map(|_| decisions.accepts_missing = true),
    };
    let option = |doubt: &Doubt| match doubt {
        Doubt::WhichFile(..) => tr!("Name it with `--file FILE`.", "请用 `--file 文件` 指定。"),
        Doubt::Late(_) => tr!(
            "Add `--late count` if it was done in time, or else `--late skip`.",
            "按时写完的请加 `--late count`，否则加 `--late skip`。"
        ),
        Doubt::NoAttempt(_) => tr!("To hand in without it, add `--yes`.", "如果确实没做，请加 `--yes` 交卷。"),
    };
    let all = |all: Message, doubt: &Doubt| all + "\n" + opening(doubt) + "\n  " + option(doubt);
    settled.ok_or_else(|| {
        marking.doubts(decisions).iter().fold(tr!("the exam cannot be marked yet.", "暂时无法计分。"), all)
    })
}

fn helped_remark(exam: &PastExam) -> Message {
    match exam.helped {
        true => {
            tr!(" (helped: a case, a hint or an answer was read meanwhile)", "（有帮助：考试期间看过用例、提示或答案）")
        }
        false => Message::default(),
    }
}

fn show_review(call: &Call, exam: &PastExam) -> Result<()> {
    let (locale, learner) = (call.locale, call.learner());
    for Reviewed { problem, tenths, counted: marked, submissions, alike } in exam::review(&learner, exam) {
        let file = marked.map_or_else(
            || tr!("no attempt in time", "没有按时作答"),
            |its| String::from_utf8_lossy(&its.file).as_ref().into(),
        );
        let (name, out_of) = (problem.name, problem.points);
        say!("{}  {}", paint(Style::Bold, &format!("{name:24}{:>5} / {out_of}", points(tenths))), file.get(locale));
        for record in &submissions {
            let (minute, score) = (record.time.saturating_sub(exam.started) / 60, points(record.share.tenths(out_of)));
            call.say(match record.exam.is_some_and(|its| its.1 == Part::Late) {
                true => tr!("  after the time was up: {score}, not counted", "  考试时间过后：{score} 分，不计入总分"),
                false => tr!("  submitted at minute {minute}: {score}", "  第 {minute} 分钟提交：{score} 分"),
            });
        }
        if let Some(record) = marked.or(submissions.last().copied()) {
            for (verdict, count) in &record.failed {
                let (code, total) = (verdict.code(), record.share.total);
                tell!(locale, "  {code} on {count} of {total} cases", "  {count} 个用例 {code}（共 {total} 个）");
            }
            call.show(record.mistake.as_ref().map(|mistake| report::mistake(problem, mistake)).unwrap_or_default())?;
        }
        if tenths < 10 * u64::from(out_of) {
            tell!(locale, "  What to practise:", "  接下来练什么：");
            marked
                .and_then(|its| its.kind())
                .into_iter()
                .for_each(|kind| call.say(Message::from("    ") + wording::remedy(kind)));
            let (method, topic) = (problem.method, main_topic(problem).name);
            tell!(locale, [method] "    {method}: practice editorial {name}", "    {method}：practice editorial {name}");
            let alike = alike.iter().map(|other| other.name).collect::<Vec<_>>().join(", ");
            if !alike.is_empty() {
                tell!(locale, [topic] "    {topic}: {alike}", "    {topic}的同类题：{alike}");
            }
        }
        say!("");
    }
    let total = paint(Style::Bold, &format!("Total: {} / {FULL_MARKS}", points(exam.tenths())));
    let (minutes, taken, remark) = (exam.minutes, counted(exam.minutes, "minute"), helped_remark(exam));
    tell!(locale, [remark] "{total} after {taken}{remark}", "{total}，用时 {minutes} 分钟{remark}");
    call.say(wording::standing(exam.tenths()));
    Ok(())
}

fn none_finished() -> Message {
    tr!(
        "No exam has been finished. `practice exam start` begins one.",
        "还没有考完的模拟考试。`practice exam start` 开始一场。"
    )
}

fn review(call: &Call) -> Result<bool> {
    let past = Some(Progress::load()?.past).filter(|past| !past.is_empty()).ok_or_else(none_finished)?;
    show_review(call, &past[call.number("--exam", 1..=past.len())?.unwrap_or(past.len()) - 1]).map(|()| true)
}

fn abandon(call: &Call) -> Result<bool> {
    let folder = exam::abandon()?.folder.display().to_string();
    call.show(tr!(
        "The exam is over, with no score. Nothing in {folder} is changed.\n",
        "已放弃本场考试，不计成绩。{folder} 里的文件未作改动。\n"
    ))
}

fn list(call: &Call) -> Result<bool> {
    let progress = Progress::load()?;
    if progress.past.is_empty() {
        call.say(none_finished());
    }
    for (number, exam) in (1..).zip(&progress.past) {
        let (total, minutes, taken) = (points(exam.tenths()), exam.minutes, counted(exam.minutes, "minute"));
        let (when, remark) = (wording::relative(exam.started), helped_remark(exam));
        tell!(
            call.locale,
            [when, remark] "Exam {number}: {total} / {FULL_MARKS} in {taken}, {when}{remark}",
            "第 {number} 场：{total} / {FULL_MARKS}，用时 {minutes} 分钟，{when}{remark}"
        );
        exam.scores.iter().for_each(|(name, tenths)| say!("  {}{:>5}", pad(name, 24), points((*tenths).into())));
    }
    let dates = exam::papers().into_keys().collect::<Vec<_>>().join(", ");
    call.show(tr!(
        "Whole papers, for `exam start --paper DATE`: {dates}\n",
        "整套真题（`exam start --paper 日期`）：{dates}\n"
    ))
}
