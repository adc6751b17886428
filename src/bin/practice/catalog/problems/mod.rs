//! One module a problem, with its entry and generator, and a few that generators share.

pub mod boards;
pub mod match_groups;
