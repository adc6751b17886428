//! The solutions whose games are shown, included as they are.

#![allow(dead_code)] // Their `main` and their printing go unused here.

#[path = "../coin_dqn.rs"]
pub mod coin_dqn;
#[path = "../coin_game.rs"]
pub mod coin_game;
#[path = "../match_battle.rs"]
pub mod match_battle;
#[path = "../match_cascade.rs"]
pub mod match_cascade;
#[path = "../match_duel.rs"]
pub mod match_duel;
#[path = "../match_editor.rs"]
pub mod match_editor;
#[path = "../match_groups.rs"]
pub mod match_groups;
#[path = "../mole_greedy.rs"]
pub mod mole_greedy;
#[path = "../mole_optimal.rs"]
pub mod mole_optimal;
#[path = "../mole_route.rs"]
pub mod mole_route;
#[path = "../mole_travel.rs"]
pub mod mole_travel;
