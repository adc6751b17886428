//! One brute force a problem, written apart from its solution, and a few modules that they share.

pub mod dice;
pub mod fields;
pub mod match_groups;
