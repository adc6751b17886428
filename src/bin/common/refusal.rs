//! A solution's refusal in both languages. The solutions write English alone, since each must stand by itself.

use super::locale::Message;
use std::io;

/// The rules that the shared blocks state, with the same gaps in both languages. The first that fits is taken.
const RULES: [(&str, &str); 16] = [
    ("the input must be at most 64 MiB", "输入不能超过 64 MiB"),
    (
        "the input must be UTF-8, or UTF-16 with a BOM",
        "输入的编码应是 UTF-8 或带 BOM 的 UTF-16，GBK 文件请另存为 UTF-8",
    ),
    ("the input must end here", "输入应在这里结束"),
    ("the line must end here", "这一行应在这里结束"),
    ("the cell in column {} must be {}..5 or #", "第 {} 列（从 0 数起）的格子应是 {} 到 5 或 #"),
    ("{} must be one of {}", "{} 应是 {} 之一"),
    ("{} must be {}..{} in whole hundredths", "{} 应在 {} 到 {} 之间，且最多两位小数"),
    ("{} must be {}..{}", "{} 应在 {} 到 {} 之间"),
    ("{} must begin with [", "{} 应以 [ 开头"),
    ("{} must end with {} after item {}", "{} 应以 {} 结束，最多 {} 个元素"),
    ("{} must have an item after each comma", "{} 的每个逗号后面都应有元素"),
    ("{} must have a length of at least {}", "{} 的长度至少应是 {}"),
    ("{} must begin with a double quote", "{} 应以双引号开头"),
    (
        "{} must be printable ASCII without \\, and end with a quote",
        "{} 只能含 \\ 以外的可打印 ASCII 字符，并以双引号结束",
    ),
    ("{} must have {}..{} characters", "{} 应有 {} 到 {} 个字符"),
    // A rule of one problem's own. Its statement has it in Chinese.
    ("{} must {}", "不符合题面的要求（{} must {}）"),
];

/// What is typed in `arcade`. Other fields keep their names, most of which are the statement's.
const FIELDS: [(&str, &str); 5] =
    [("the move", "走法"), ("the command", "命令"), ("the row", "行号"), ("the column", "列号"), ("the cell", "格子")];

pub fn explain(error: &io::Error) -> Message {
    both(&error.to_string())
}

/// For a single typed line, whose number says nothing.
pub fn of_one_line(error: &io::Error) -> Message {
    both(error.to_string().trim_start_matches("line 1: "))
}

fn both(refusal: &str) -> Message {
    Message { en: refusal.into(), zh: chinese(refusal) }
}

fn chinese(refusal: &str) -> String {
    let numbered = refusal.strip_prefix("line ").and_then(|rest| rest.split_once(": "));
    let (place, rest) = numbered.map_or((String::new(), refusal), |(line, rest)| (format!("第 {line} 行："), rest));
    let (rule, found) = match rest.split_once(", found ") {
        Some((rule, "nothing")) => (rule, "，但这里没有内容".into()),
        Some((rule, "more")) => (rule, String::new()),
        Some((rule, found)) => (rule, format!("，实际是 {}", found.replace("\\'", "'").replace("\\\"", "\""))),
        None => (rest, String::new()),
    };
    let translated = RULES.iter().find_map(|(english, chinese)| {
        Some(gaps(english, rule)?.iter().fold(chinese.to_string(), |text, gap| {
            match FIELDS.iter().find(|field| field.0 == *gap) {
                Some(field) => text.replacen("{} ", field.1, 1),
                None => text.replacen("{}", gap, 1),
            }
        }))
    });
    place + translated.as_deref().unwrap_or(rule) + &found
}

/// What a text has in each `{}` of a pattern, if it fits. The ends of a range are numbers.
fn gaps<'a>(pattern: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let Some((before, after)) = pattern.split_once("{}") else { return (pattern == text).then(Vec::new) };
    let (text, next) = (text.strip_prefix(before)?, after.split("{}").next()?);
    let (gap, rest) = text.split_at(if after.is_empty() { text.len() } else { text.find(next)? });
    let fits = before != ".." && next != ".." || gap.parse::<f64>().is_ok();
    Some([vec![gap], gaps(after, rest).filter(|_| fits)?].concat())
}
