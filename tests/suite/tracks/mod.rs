//! Checks that belong to one problem or track alone.

mod exam_size_limits;
