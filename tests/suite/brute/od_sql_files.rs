//! Grows each group by taking in one line after another that shares a tag with it, and keeps the files' lines.

use super::literals::arguments;
use super::strings::is_string;
use std::collections::HashSet;

fn share_a_tag(a: &str, b: &str) -> bool {
    a.split('[').skip(1).any(|rest| b.contains(&format!("[{}]", rest.split(']').next().unwrap())))
}

pub fn answer(input: &str) -> String {
    let [limit, lines] = arguments(input);
    let (limit, mut left, mut files) = (limit.int(), lines.texts(), Vec::<Vec<&str>>::new());
    while !left.is_empty() && (1..=10_000).contains(&limit) {
        let mut group = vec![left.remove(0)];
        while let Some(at) = left.iter().position(|line| group.iter().any(|member| share_a_tag(line, member))) {
            group.push(left.remove(at));
        }
        match files.last_mut() {
            Some(file) if (file.len() + group.len()) as i64 <= limit => file.extend(group),
            _ => files.push(group),
        }
    }
    format!("{}\n", files.len())
}

pub fn validate(input: &str) {
    let [limit, lines] = arguments(input);
    assert!(i32::try_from(limit.int()).is_ok() && lines.texts().concat().len() <= 2_000_000);
    let (tags, mut statements): (HashSet<String>, _) = ((1..=1000).map(|tag| format!("[T{tag}")).collect(), 0);
    for line in lines.texts() {
        assert!(is_string(line, 1..=1000));
        for statement in line.strip_suffix(';').unwrap_or(line).split(';') {
            let body = statement.split_once(']').filter(|(tag, _)| tags.contains(*tag)).map_or(statement, |cut| cut.1);
            assert!(line == ";" || !body.is_empty() && !body.contains(['[', ']']) && !statement.starts_with(' '));
            statements += 1;
        }
    }
    assert!(statements <= 100_000);
}
