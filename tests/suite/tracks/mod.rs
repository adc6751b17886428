//! Checks that belong to one problem or track alone.

mod coin;
mod contest_assignment;
mod contest_large;
mod exam_size_limits;
mod exam_textbook;
mod match_track;
mod mole;
