use super::boards::{rounds_input, Paint};
use crate::catalog::*;

#[path = "../../../match_duel.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "match_duel",
    title: Text { en: "Two-board duel", zh: "双棋盘对决" },
    hint: Text {
        en: "Work in phases, each on both boards before the next: mark the groups, send the obstacles, clear, settle. \
             Only a board that had a group settles.",
        zh: "分阶段模拟，每个阶段两个棋盘都做完再进入下一阶段：标记连通块、投放障碍物、消除、下落补充。\
             只有本轮有连通块的棋盘才会下落补充。",
    },
    points: 200,
    track: Track::Match,
    origin: Origin::Arcade,
    uses_random: true,
    arguments: &[],
    checker: None,
    generate,
    files: files!(
        "match_duel",
        [
            "sample_1",
            "sample_2",
            "same_cells_cleared",
            "groups_overlap_in_part",
            "only_b_has_a_group",
            "a_refills_before_b",
            "quiet_board_keeps_its_holes",
            "obstacle_lands_on_obstacle",
            "full_clear_against_empty",
            "limit_zero",
            "only_b_is_running",
            "stable_on_the_last_round",
            "draw_is_rejected",
            "random_medium_1"
        ]
    ),
};

fn generate(source: &mut Source) -> String {
    let paints = source.shape(&[
        [Paint::Tiles(5), Paint::Tiles(5)],
        [Paint::Ragged, Paint::Ragged],
        [Paint::Tiles(5), Paint::Solid('#')],
        [Paint::Tiles(2), Paint::Rocky],
        [Paint::Solid('0'), Paint::Tiles(3)],
        [Paint::Solid('1'), Paint::Tiles(2)],
    ]);
    rounds_input(source, &paints)
}
