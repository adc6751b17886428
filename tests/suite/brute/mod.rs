//! One brute force a problem, written apart from its solution, and a few modules that they share.

pub mod contest_assignment;
pub mod dice;
pub mod fields;
pub mod match_groups;
pub mod mole_greedy;
pub mod mole_optimal;
pub mod mole_route;
pub mod mole_travel;
pub mod moles;
pub mod od_best_window;
pub mod od_charger_layout;
pub mod od_epidemic_days;
pub mod od_game_trials;
pub mod od_happy_eliminate;
pub mod od_jump_grid;
pub mod od_matrix_match;
pub mod od_max_tasks;
pub mod od_min_servers;
pub mod od_pipeline;
pub mod od_richest_mine;
pub mod od_robot_area;
pub mod od_string_eliminate;
pub mod od_task_plan;
pub mod od_task_points;
