use super::moles::{Crowd, Plan};
use crate::catalog::*;

#[path = "../../../mole_optimal.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "mole_optimal",
    title: Text { en: "The best possible score", zh: "最高得分" },
    hint: Text {
        en: "A set of moles can all be hit exactly when earliest deadline first hits them all. Quicker: seat each \
             new mole in a second, and if that is full, let the mole there with the latest end move on to the \
             next second; undo it all if one runs out of time.",
        zh: "一组地鼠能全部打中，当且仅当“最早结束的先打”能把它们全打中。更快的做法：把新地鼠安排到某一秒，\
             若这一秒已满，就让其中结束最晚的一只顺延到下一秒；一旦有地鼠来不及，就撤销这次安排。",
    },
    points: 200,
    track: Track::Mole,
    origin: Origin::Arcade,
    uses_random: false,
    arguments: &[],
    checker: None,
    generate,
    files: files!(
        "mole_optimal",
        [
            "sample_1",
            "sample_2",
            "overlapping_moles_are_both_hit",
            "kept_moles_must_move_over",
            "kept_mole_must_move_back",
            "equal_scores_keep_the_lower_id",
            "cheapest_of_all_is_not_in_the_way",
            "window_past_the_game",
            "true_end_orders_the_hits",
            "order_within_a_second",
            "swings_need_64_bits",
            "crowded_last_second",
            "no_moles",
            "random_small_1"
        ]
    ),
};

fn generate(source: &mut Source) -> String {
    let (crowd, team) = source.shape(&[
        (Crowd::Wide, 1),
        (Crowd::Ties, 3),
        (Crowd::Busy, 1),
        (Crowd::Sparse, 1000),
        (Crowd::Pile, 2),
        (Crowd::LastMinute, 50),
    ]);
    let players = source.count(1, [2, 3, team, team]).value;
    let counts = [4, 20, 1000, 200_000];
    let turns = source.by_size([4, 10, counts[2] / team, counts[3] / team]);
    Plan::free(crowd, turns).moles(source, counts).text(&[players])
}
