use super::moles::{Crowd, Plan};
use crate::catalog::*;

#[path = "../../../mole_route.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "mole_route",
    title: Text { en: "The best route", zh: "最优路线" },
    hint: Text {
        en: "Use a DP over subsets, and run it backwards: the latest second in which a mole can be hit with a \
             given set still to follow. Then build the route from the front, lowest id first.",
        zh: "用状态压缩 DP，并且倒着算：在之后还要打完某个集合的前提下，一只地鼠最晚可以在第几秒打。\
             再从头构造路线，每一步选可行的最小编号。",
    },
    points: 200,
    track: Track::Mole,
    origin: Origin::Arcade,
    uses_random: false,
    arguments: &[],
    checker: None,
    generate,
    files: files!(
        "mole_route",
        [
            "sample_1",
            "sample_2",
            "slower_order_is_smaller",
            "lowest_id_first_is_too_slow",
            "equal_scores_from_different_sets",
            "equal_sets_take_the_lower_id",
            "lowest_id_comes_last",
            "waiting_makes_it_too_late",
            "arrives_after_the_game",
            "nothing_in_reach",
            "no_moles",
            "longest_moves",
            "random_medium_1"
        ]
    ),
};

fn generate(source: &mut Source) -> String {
    let shape = source.shape(&[
        (Crowd::Busy, 1000, 1),
        (Crowd::Ties, 4, 1),
        (Crowd::Wide, 30, 0),
        (Crowd::Wide, 10, 2),
        (Crowd::Pile, 1000, 1000),
        (Crowd::LastMinute, 40, 2),
    ]);
    let counts = [4, 7, 14, 20];
    let (plan, cost) = Plan::with_cost(source, shape, source.by_size([4, 7, 28, 40]));
    plan.moles(source, counts).text(&[cost])
}
