use super::moles::{Crowd, Plan};
use crate::catalog::*;

#[path = "../../../mole_intervals.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "mole_intervals",
    title: Text { en: "Hold the mole down", zh: "按住地鼠" },
    hint: Text {
        en: "This is weighted interval scheduling. Sort the moles; each is either skipped or held, and a binary \
             search finds the nearest one that does not overlap it.",
        zh: "这是带权区间调度。排序后做 DP：每只地鼠要么跳过，要么按住；用二分查找找到与它不重叠的最近一只。",
    },
    points: 100,
    track: Track::Mole,
    origin: Origin::Arcade,
    uses_random: false,
    arguments: &[],
    checker: None,
    generate,
    files: files!(
        "mole_intervals",
        [
            "sample_1",
            "sample_2",
            "touching_windows_do_not_overlap",
            "overlapping_moles_are_not_both_hit",
            "window_past_the_game_counts",
            "earliest_end_is_not_best",
            "highest_score_is_not_best",
            "equal_windows",
            "no_moles",
            "billion_seconds",
            "random_small_1"
        ]
    ),
};

fn generate(source: &mut Source) -> String {
    let crowd = source.shape(&[Crowd::Busy, Crowd::Wide, Crowd::Ties, Crowd::Sparse, Crowd::LastMinute]);
    let turns = source.by_size([8, 60, 100_000, 1_000_000]);
    Plan::free(crowd, turns).moles(source, [4, 80, 100_000, 1_000_000]).text(&[])
}
