//! `history` and `mistakes`: a problem's scored attempts, and the mistake notebook.

use super::call::{Call, Target};
use super::report;
use crate::catalog::Problem;
use crate::common::locale::Message;
use crate::language::Language;
use crate::study::history::{History, Record};
use crate::study::learner::{main_topic, OpenMistake};
use crate::study::work;
use crate::terminal::{pad, quote, Style};
use crate::{files, wording, Result};
use std::path::PathBuf;

pub fn history(call: &Call) -> Result<bool> {
    let (problem, locale) = (call.problem()?, call.locale);
    let (name, records) = (problem.name, History::load(problem)?.records);
    if let Some(number) = call.number("--restore", 1..=u32::MAX)? {
        return restore(call, problem, records.iter().find(|record| record.number == number));
    } else if call.has("FILE") {
        return Err(tr!("FILE goes with `--restore N`.", "FILE 要和 `--restore N` 一起使用。"));
    } else if records.is_empty() {
        return call.show(tr!("{name} has no scored attempt yet.\n", "{name} 还没有提交记录。\n"));
    }
    for record in &records {
        let (when, score) =
            (pad(wording::relative(record.time).get(locale), 16), wording::points(record.share.tenths(problem.points)));
        let code = if record.share.is_full() { "AC" } else { record.kind().map_or("", |kind| kind.code()) };
        let (language, file) =
            (record.language.map_or("-", Language::name), quote(&String::from_utf8_lossy(&record.file), 1, 0));
        let line = format!(
            "{:>3}  {when}{score:>5} / {}  {code:4} {language:7}{}",
            record.number,
            problem.points,
            file.en.trim()
        );
        say!("{}", line.trim_end());
    }
    call.show(tr!(
        "\nTo get a source back: practice history {name} --restore N\n",
        "\n取回某一次的代码：practice history {name} --restore 序号\n"
    ))
}

fn restore(call: &Call, problem: &'static Problem, record: Option<&Record>) -> Result<bool> {
    let name = problem.name;
    let kept = record.filter(|record| !record.source.is_empty()).and_then(|record| Some((record, record.language?)));
    let (record, language) = kept.ok_or_else(|| {
        tr!(
            "no source is kept under that number. `practice history {name}` lists the attempts.",
            "这个序号下没有保存代码。`practice history {name}` 列出全部提交。"
        )
    })?;
    let free = || files::first_free(|number| language.file_name(&files::numbered(name, number)).into());
    let file = call.file("FILE").map_or_else(free, PathBuf::from);
    files::make_parent(&file)?;
    files::create(&file, &record.source)?;
    let (shown, words) = (file.display().to_string(), Target { problem, file: Some(file) }.words());
    call.show(tr!("Wrote {shown}.\n  practice run {words}\n", "已写到 {shown}。\n  practice run {words}\n"))
}

pub fn mistakes(call: &Call) -> Result<bool> {
    if let Some(note) = call.text("--note") {
        work::set_note(call.problem()?, &note)?;
    }
    let (only, learner) = (call.has("PROBLEM").then(|| call.problem()).transpose()?, call.learner());
    let mut mistakes = learner.open_mistakes();
    mistakes.retain(|mistake| only.is_none_or(|problem| problem.name == mistake.problem.name));
    if mistakes.is_empty() {
        return call.show(tr!(
            "No open mistakes. A problem that you fail is listed here until you have written it again twice, on later days.\n",
            "没有待复习的错题。做错的题会记在这里，直到隔几天重写两遍都通过为止。\n"
        ));
    }
    let kind = |mistake: &OpenMistake| mistake.record.and_then(Record::kind);
    for group in mistakes.chunk_by(|one, other| kind(one) == kind(other)) {
        call.say(match kind(&group[0]) {
            Some(kind) => Message::from("== ") + report::kind(kind) + "\n" + wording::remedy(kind),
            None => tr!("== Other problems and notes", "== 其他错题和笔记"),
        });
        for OpenMistake { problem, history, record } in group {
            let (name, title, topic) = (problem.name, problem.title, main_topic(problem).name);
            call.say(report::painted(
                Style::Bold,
                tr!([topic, title] "\n{topic}: {name} ({title})", "\n{topic}：{name}（{title}）"),
            ));
            call.show(
                record
                    .and_then(|record| record.mistake.as_ref())
                    .map(|its| report::mistake(problem, its))
                    .unwrap_or_default(),
            )?;
            if !history.note.is_empty() {
                call.show(
                    tr!("  your note:\n", "  你的笔记：\n") + quote(&String::from_utf8_lossy(&history.note), 500, 0),
                )?;
            }
            let revisit = learner.revisit(problem).filter(|revisit| revisit.solved > 0);
            revisit.into_iter().for_each(|revisit| call.say(Message::from("  ") + wording::revisit(revisit.due)));
        }
        say!("");
    }
    call.show(tr!(
        "To add a note: practice mistakes PROBLEM --note \"...\"\n",
        "记一条笔记：practice mistakes 题目 --note \"……\"\n"
    ))
}
