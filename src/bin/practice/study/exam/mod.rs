//! Mock exams: three problems against the clock. What an exam holds back meanwhile is in `work`.

mod finish;
mod review;
mod scripts;
mod start;

pub use finish::{Decisions, Doubt, Marking};
pub use review::{review, Reviewed};
pub use scripts::{abandon, scripts, under_way};
pub use start::{papers, start, Draw};

pub const FULL_MARKS: u64 = 400;

/// The lowest of the pass marks that candidates quote.
pub const PASS_MARK: u64 = 150;
