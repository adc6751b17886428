//! The parts of the pages that follow from the catalog: what they must be.

#![allow(dead_code)] // The suite checks a problem at a time, and `maintain` writes them all.

use crate::catalog::{of_day, Function, Origin, Plan, Problem, Text, Track, DAYS, PROBLEMS, TOPICS};
use crate::code::Wanted;
use crate::common::locale::Locale::{self, Chinese, English};
use crate::support::{project, read};

const LOCALES: [Locale; 2] = [English, Chinese];

fn say(locale: Locale, en: &'static str, zh: &'static str) -> &'static str {
    locale.pick(Text { en, zh })
}

fn readme(locale: Locale) -> &'static str {
    say(locale, "README.md", "README.zh.md")
}

/// The page with `contents` between its lines `<!-- NAME -->` and `<!-- /NAME -->`.
fn filled(page: &str, name: &str, contents: &str) -> String {
    let (opening, closing) = (format!("<!-- {name} -->\n"), format!("<!-- /{name} -->\n"));
    let marks = page.find(&opening).zip(page.find(&closing));
    let (from, to) = marks.unwrap_or_else(|| panic!("a page lacks {opening:?} or {closing:?}: {page:.60}"));
    format!("{}{opening}\n{}\n\n{}", &page[..from], contents.trim(), &page[to..])
}

/// Both statements, with their first three lines and any section on the function.
pub fn statements(problem: &Problem) -> Vec<Wanted> {
    let statement = |locale| {
        let path = project(&format!("cases/{}/{}", problem.name, readme(locale)));
        let (name, points, track) = (problem.name, problem.points, locale.pick(problem.track.title()));
        let facts = match locale {
            English => format!("{points} points · {track} · 2 s (C and C++: 1 s), 256 MB · [中文](README.zh.md)"),
            Chinese => format!("{points} 分 · {track} · 时限 2 秒（C/C++ 1 秒），内存 256 MB · [English](README.md)"),
        };
        let old = read(&path);
        let body = old.splitn(4, '\n').last().unwrap();
        let text = format!("# {}\n\n`{name}` · {facts}\n{body}", locale.pick(problem.title));
        match problem.function {
            Some(function) => (path, filled(&text, "function", &function_section(function, locale))),
            None => (path, text),
        }
    };
    LOCALES.map(statement).into()
}

fn function_section(Function { signature, date, source }: Function, locale: Locale) -> String {
    let quotes = match signature.contains("-> string") {
        true => say(
            locale,
            "\nThe quotes there are no part of the string that you return.",
            "其中的引号只是字符串的写法，不要加到返回值里。",
        ),
        false => "",
    };
    let (signature, source) =
        (format!("```text\n{signature}\n```"), format!("[{source}](https://github.com/{source})"));
    match locale {
        English => format!(
            "## Function\n\n{signature}\n\nExam date: {date}. Reported in {source}.\n\
             In the exam and in `practice`, write only this function and return the result.\n\
             Input and Output below show how a case is written down.{quotes}"
        ),
        Chinese => format!(
            "## 函数\n\n{signature}\n\n考试日期：{date}。出处：{source}。\n\
             机考和 `practice` 都只要求实现这个函数并返回结果，不用读入，也不用打印。下面的“输入”“输出”说明的是用例的写法。{quotes}"
        ),
    }
}

fn link(problem: &Problem, locale: Locale) -> String {
    format!("[{0}]({0}/{1})", problem.name, readme(locale))
}

fn table(head: &str, rows: impl Iterator<Item = String>) -> String {
    let rule = "|---".repeat(head.split('|').count());
    format!("| {head} |\n{rule}|\n{}", rows.map(|row| format!("| {row} |\n")).collect::<String>())
}

fn plan(locale: Locale) -> String {
    let rows = (1..).zip(DAYS).map(|(day, subject)| {
        let links: Vec<String> = of_day(day).iter().map(|problem| link(problem, locale)).collect();
        let work = if links.is_empty() { "`practice exam start`".into() } else { links.join(say(locale, ", ", "、")) };
        format!("{day} | {} | {work}", locale.pick(subject))
    });
    table(say(locale, "day | subject | problems", "天 | 主题 | 题目"), rows)
}

fn index(locale: Locale) -> String {
    let rows = TOPICS.iter().map(|topic| {
        let problems = PROBLEMS.iter().filter(|problem| problem.techniques.contains(&topic.technique));
        let entry = |problem: &&Problem| match locale {
            English => format!("{} ({})", link(problem, locale), problem.method.en),
            Chinese => format!("{}（{}）", link(problem, locale), problem.method.zh),
        };
        let share = if topic.percent > 0 { format!("{}%", topic.percent) } else { "-".into() };
        let problems = problems.map(entry).collect::<Vec<_>>().join(say(locale, ", ", "、"));
        format!("{} | {share} | {problems}", locale.pick(topic.name))
    });
    table(say(locale, "technique | share | problems, with their methods", "考点 | 占比 | 题目（解法）"), rows)
}

fn track(track: Track, locale: Locale) -> String {
    let rows = PROBLEMS.iter().filter(|problem| problem.track == track).map(|problem| {
        let origin = match (problem.origin, problem.plan) {
            (_, Plan::Reserved | Plan::Paper(_)) => {
                say(locale, "real exam; kept for mock exams", "真题（留作模拟考试）")
            }
            (Origin::Exam, _) => say(locale, "real exam", "真题"),
            (Origin::Contest, _) => say(locale, "contest", "竞赛题"),
            (Origin::Arcade, _) => say(locale, "od-arcade", "本项目原创"),
        };
        let (name, title) = (problem.name, locale.pick(problem.title));
        let mut answers = format!("[Rust](../src/bin/{name}.rs)");
        for (label, file) in [("Python", "solution.py"), ("Java", "solution.java"), ("题解", "editorial.zh.md")] {
            answers.extend(problem.file(file).map(|_| format!(" · [{label}]({name}/{file})")));
        }
        format!("{} | {title} | {} | {origin} | {answers}", link(problem, locale), problem.points)
    });
    let head = say(locale, "problem | title | points | from | answers", "题目 | 标题 | 分值 | 来源 | 答案");
    format!("### {}\n\n{}\n", locale.pick(track.title()), table(head, rows))
}

/// The two pages with the plan, the index and the tables of problems.
pub fn guides() -> Vec<Wanted> {
    let guide = |locale| {
        let path = project(&format!("cases/{}", readme(locale)));
        let tracks = Track::ALL.map(|each| track(each, locale)).concat();
        let parts = [("plan", plan(locale)), ("index", index(locale)), ("problems", tracks)];
        let text = parts.iter().fold(read(&path), |page, (name, contents)| filled(&page, name, contents));
        (path, text)
    };
    LOCALES.map(guide).into()
}

pub fn all() -> Vec<Wanted> {
    PROBLEMS.iter().flat_map(|problem| statements(problem)).chain(guides()).collect()
}
