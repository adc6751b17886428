//! The pages that teach a technique before the plan asks for it.

use super::Text;

pub struct Primer {
    /// How it is typed on a command line.
    pub key: &'static str,
    pub title: Text,
    /// The day of the plan that opens with it.
    pub day: usize,
    /// In Markdown.
    pub page: Text,
}

/// In the order of the plan.
pub const PRIMERS: &[Primer] = &[];
