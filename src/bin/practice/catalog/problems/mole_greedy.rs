use super::moles::{Crowd, Plan};
use crate::catalog::*;

#[path = "../../../mole_greedy.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "mole_greedy",
    title: Text { en: "Most urgent mole first", zh: "先打最急的地鼠" },
    hint: Text {
        en: "Sort by start and keep the moles that have appeared in a heap. Drop a mole that has gone when it \
             reaches the top, and jump over the seconds in which the heap is empty.",
        zh: "按出现时刻排序，把已出现的地鼠放进堆里。堆顶的地鼠若已消失就丢掉；堆为空时直接跳到下一只出现的时刻。",
    },
    points: 100,
    track: Track::Mole,
    origin: Origin::Arcade,
    uses_random: false,
    arguments: &[],
    checker: None,
    generate,
    files: files!(
        "mole_greedy",
        [
            "sample_1",
            "sample_2",
            "window_is_half_open",
            "earlier_end_before_higher_score",
            "higher_score_then_lower_id",
            "lower_id_before_earlier_start",
            "true_end_counts_past_the_game",
            "gone_mole_costs_no_second",
            "most_hits_is_not_best_score",
            "no_moles",
            "billion_seconds",
            "random_small_1"
        ]
    ),
};

fn generate(source: &mut Source) -> String {
    let crowd = source.shape(&[Crowd::Busy, Crowd::Ties, Crowd::Wide, Crowd::Sparse, Crowd::Pile, Crowd::LastMinute]);
    let counts = [4, 30, 100_000, 1_000_000];
    Plan::free(crowd, source.by_size(counts)).moles(source, counts).text(&[])
}
