//! One module a problem, with its entry and generator, and a few that generators share.

pub mod boards;
pub mod literals;
pub mod match_groups;
pub mod od_charger_layout;
pub mod od_game_trials;
pub mod od_task_plan;
