//! match_duel's engine beside the plain one and its variants. Threads spend CPU to save time, so this goes by the clock.

use crate::measure::{best_of_equals, Program};
use crate::plain_duel::VARIANTS;
use crate::rivals::PROBLEM;
use crate::solutions::generate;
use crate::support::{binary, Scratch};
use std::{env, thread};

/// Two of the generator's shapes, by their seeds.
const GAMES: [(usize, &str); 2] = [(0, "two random boards"), (2, "B all obstacles")];

pub fn print_table() {
    if thread::available_parallelism().is_ok_and(|cores| cores.get() < 2) {
        println!("\nWARNING: there is one core, so the threads take turns");
    }
    let variant = |name| Program::new(env::current_exe().unwrap(), &[crate::PLAIN_DUEL, name]);
    let programs: Vec<Program> =
        VARIANTS.map(variant).into_iter().chain([Program::new(binary(PROBLEM), &[])]).collect();
    println!("\n| game | size | plain ms | memo ms | speed-up | threads ms | speed-up | our ms | speed-up |");
    println!("|---|---|--:|--:|--:|--:|--:|--:|--:|");
    let folder = Scratch::new();
    for (size, runs) in [("exam", 15), ("max", 3)] {
        let inputs = generate(PROBLEM, size, &folder.0);
        for (seed, game) in GAMES {
            let costs = best_of_equals(runs, &programs, &inputs[seed]);
            let times: Vec<f64> =
                costs.iter().map(|cost| cost.expect("an engine ends").wall.as_secs_f64() * 1e3).collect();
            let others: Vec<String> = times[1..].iter().map(|ms| format!("{ms:.1} | {:.2}", times[0] / ms)).collect();
            println!("| {game} | {size} | {:.1} | {} |", times[0], others.join(" | "));
        }
    }
}
