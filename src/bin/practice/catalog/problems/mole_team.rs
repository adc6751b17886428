use super::moles::{Crowd, Plan};
use crate::catalog::*;

#[path = "../../../mole_team.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "mole_team",
    title: Text { en: "One mole each", zh: "一人一只" },
    hint: Text {
        en: "Fold score and distance into one weight, and use the Hungarian method or min-cost flow. For the ids, \
             fold them in too with big integers, or fix the players in turn, moving only along pairs that are \
             tight under the final prices.",
        zh: "把分数和距离合成一个权值，用匈牙利算法（KM）或最小费用流求解。编号的字典序可以用大整数一并放进权值，\
             也可以按玩家顺序逐个确定，只沿相等子图中的交错环调整。",
    },
    points: 200,
    track: Track::Mole,
    origin: Origin::Arcade,
    uses_random: false,
    arguments: &[],
    checker: None,
    generate,
    files: files!(
        "mole_team",
        [
            "sample_1",
            "nearest_player_is_needed_elsewhere",
            "nearest_first_walks_further",
            "one_point_beats_any_distance",
            "distance_before_id",
            "arrives_after_the_game",
            "arrives_as_the_mole_goes",
            "everything_ties",
            "no_mole_ranks_last",
            "idle_player_comes_first",
            "lowest_id_moves_everyone_round",
            "no_moles",
            "random_medium_1"
        ]
    ),
};

fn generate(source: &mut Source) -> String {
    let (shape, [moles, players]) = source.shape(&[
        ((Crowd::Busy, 1000, 1), [50, 50]),
        ((Crowd::Ties, 4, 1), [50, 50]),
        ((Crowd::Ties, 10, 2), [20, 50]),
        ((Crowd::Ties, 3, 0), [50, 20]),
        ((Crowd::Pile, 1000, 1000), [50, 50]),
        ((Crowd::Wide, 30, 3), [50, 50]),
    ]);
    let (plan, cost) = Plan::with_cost(source, shape, 3);
    let field = plan.moles(source, [4, 6, moles, 10 * moles]);
    let count = source.count(1, [3, 5, players, 10 * players]);
    let holes = source.each(count, |source, _| line([source.int(0, field.rows - 1), source.int(0, field.cols - 1)]));
    field.text(&[cost, count.value]) + &holes.concat()
}
