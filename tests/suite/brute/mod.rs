//! One brute force a problem, written apart from its solution, and a few modules that they share.

pub mod dice;
pub mod fields;
pub mod match_groups;
pub mod mole_greedy;
pub mod mole_optimal;
pub mod mole_route;
pub mod mole_travel;
pub mod moles;
pub mod od_charger_layout;
pub mod od_game_trials;
pub mod od_task_plan;
