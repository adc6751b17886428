//! A text as a JSON string.

pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for symbol in text.chars() {
        match symbol {
            '"' | '\\' | '\n' => quoted.extend(symbol.escape_default()),
            ..' ' => quoted += &format!("\\u{:04x}", symbol as u32),
            _ => quoted.push(symbol),
        }
    }
    quoted + "\""
}
