use super::boards::{board, Paint};
use crate::catalog::*;

#[path = "../../../match_groups.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "match_groups",
    title: Text { en: "Find the groups", zh: "找出连通块" },
    hint: Text {
        en: "Flood fill from each tile not yet seen, in reading order. Keep your own stack or queue: \
             recursion can go 10000 deep.",
        zh: "按阅读顺序，从每个没访问过的方块出发做洪水填充。请自己维护栈或队列：递归深度可达 10000。",
    },
    points: 100,
    track: Track::Match,
    origin: Origin::Arcade,
    uses_random: false,
    arguments: &[],
    checker: None,
    generate,
    files: files!(
        "match_groups",
        [
            "sample_1",
            "sample_2",
            "corners_do_not_join",
            "pairs_are_no_group",
            "rows_do_not_wrap",
            "obstacles_and_holes_do_not_group",
            "group_reaches_left_and_up",
            "ring_along_the_edges",
            "every_shape_of_three",
            "branches_join_below",
            "single_cell",
            "random_medium_1",
        ]
    ),
};

fn generate(source: &mut Source) -> String {
    let paint = source.shape(&[Paint::Ragged, Paint::Tiles(5), Paint::Tiles(2), Paint::Tiles(3), Paint::Solid('1')]);
    let rows = source.count(1, [4, 12, 100, 1000]);
    let cols = source.count(1, [4, 12, 100, 1000]);
    line([rows.value, cols.value]) + &board(source, rows, cols, paint)
}
