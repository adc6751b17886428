//! The problems that can be watched.

use crate::replay::{boards, coins, moles, Audience};
use std::io;

pub struct Problem {
    pub name: &'static str,
    pub sample: &'static str,
    chinese_statement: &'static str,
    /// Fails, before any frame, if the solution refuses the input.
    pub replay: fn(&[u8], &mut dyn Audience) -> io::Result<()>,
}

impl Problem {
    /// The statement's heading, which is written from the catalog. Including that would bring every solution along.
    pub fn chinese_title(&self) -> &'static str {
        self.chinese_statement.lines().next().unwrap_or_default().trim_start_matches("# ")
    }
}

macro_rules! problems {
    ($($track:ident::$name:ident),*) => {
        &[$(Problem {
            name: stringify!($name),
            sample: include_str!(concat!("../../../cases/", stringify!($name), "/sample_1.in")),
            chinese_statement: include_str!(concat!("../../../cases/", stringify!($name), "/README.zh.md")),
            replay: $track::$name,
        }),*]
    };
}

pub const PROBLEMS: &[Problem] = problems!(
    boards::match_cascade,
    boards::match_duel,
    boards::match_battle,
    moles::mole_greedy,
    moles::mole_travel,
    moles::mole_optimal,
    moles::mole_route,
    coins::coin_game
);
