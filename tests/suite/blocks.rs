//! The blocks that are copied into the solutions, from their masters in `tests/blocks`.
//!
//! A line `// ---- block: NAME ----` opens a copy, which runs to the next such line or the file's end.

use crate::support::{project, read};

const OPENING: &str = "// ---- block: ";

/// The solution with every block as its master has it.
pub fn refreshed(solution: &str) -> String {
    let mut parts = solution.split(OPENING);
    let mut text = parts.next().unwrap().trim_end().to_string() + "\n";
    for part in parts {
        let name = part.split_whitespace().next().expect("a block has a name");
        text += &format!("\n{OPENING}{name} ----\n\n{}", read(project(&format!("tests/blocks/{name}.rs"))));
    }
    text
}
