use super::moles::{Crowd, Plan};
use crate::catalog::*;

#[path = "../../../mole_travel.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "mole_travel",
    title: Text { en: "The hammer has to travel", zh: "移动锤子要花时间" },
    hint: Text {
        en: "Go hit by hit, not second by second. For each hit, work out every remaining mole's earliest second, \
             check it against both the mole's end and T, and take the least by the four-part key.",
        zh: "按“每次敲打”推进，不要逐秒模拟。每次算出每只剩余地鼠最早能打到的时刻，\
             同时与它的结束时刻和 T 比较，再按四个关键字取最优。",
    },
    points: 100,
    track: Track::Mole,
    origin: Origin::Arcade,
    uses_random: false,
    arguments: &[],
    checker: None,
    generate,
    files: files!(
        "mole_travel",
        [
            "sample_1",
            "sample_2",
            "arrives_after_the_game",
            "arrives_as_the_mole_goes",
            "hit_takes_its_second",
            "sets_off_early_and_waits",
            "higher_score_before_earlier_end",
            "earlier_end_then_lower_id",
            "true_end_counts_past_the_game",
            "late_starter_wins_the_tie",
            "no_moles",
            "longest_moves",
            "random_small_1"
        ]
    ),
};

fn generate(source: &mut Source) -> String {
    let shape = source.shape(&[
        (Crowd::Busy, 1000, 1),
        (Crowd::Ties, 4, 1),
        (Crowd::Wide, 30, 0),
        (Crowd::Sparse, 1000, 1000),
        (Crowd::Pile, 1000, 3),
        (Crowd::LastMinute, 40, 2),
    ]);
    let counts = [4, 25, 1000, 20_000];
    let (plan, cost) = Plan::with_cost(source, shape, source.by_size(counts));
    plan.moles(source, counts).text(&[cost])
}
