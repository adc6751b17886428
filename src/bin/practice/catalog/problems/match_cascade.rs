use super::boards::{rounds_input, Paint};
use crate::catalog::*;

#[path = "../../../match_cascade.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "match_cascade",
    title: Text { en: "Chain reaction", zh: "连锁消除" },
    hint: Text {
        en: "Simulate: mark every group, and only then clear, drop and refill. A tile is in a group exactly if it, \
             or a neighbour of its colour, has two neighbours of that colour.",
        zh: "按轮模拟：先标记所有连通块，再统一消除、下落、补充。一个方块属于连通块，\
             当且仅当它自己或它的某个同色邻居有两个同色邻居。",
    },
    points: 100,
    track: Track::Match,
    origin: Origin::Arcade,
    uses_random: true,
    arguments: &[],
    checker: None,
    generate,
    files: files!(
        "match_cascade",
        [
            "sample_1",
            "sample_2",
            "stable_on_the_last_round",
            "limit_zero",
            "stable_with_holes",
            "all_groups_go_at_once",
            "obstacles_fall",
            "holes_in_other_columns_fill",
            "full_clear",
            "ring_along_the_edges",
            "columns_do_not_wrap",
            "largest_seed",
            "draw_is_rejected",
            "random_medium_1"
        ]
    ),
};

fn generate(source: &mut Source) -> String {
    let paint = source.shape(&[Paint::Tiles(5), Paint::Ragged, Paint::Tiles(2), Paint::Rocky, Paint::Solid('1')]);
    rounds_input(source, &[paint])
}
