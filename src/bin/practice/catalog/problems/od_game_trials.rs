use super::literals::array;
use crate::catalog::*;

#[path = "../../../od_game_trials.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "od_game_trials",
    title: Text { en: "Game trials", zh: "最大化游戏试玩资格分发" },
    hint: Text {
        en: "Greedy: sort by end, and take each interval that starts no earlier than the last one taken ended.",
        zh: "贪心：按结束时间排序，只要开始时间不早于上一个选中区间的结束时间，就选它。",
    },
    points: 100,
    track: Track::Mole,
    origin: Origin::Exam,
    uses_random: false,
    arguments: &[Argument::Number("n"), Argument::Table("intervals")],
    checker: None,
    generate,
    files: files!(
        "od_game_trials",
        [
            "sample_1",
            "sample_2",
            "sample_3",
            "sample_4",
            "touching_is_allowed",
            "overlap_by_one",
            "earliest_start_fails",
            "shortest_first_fails",
            "equal_intervals",
            "equal_ends",
            "ends_sort_as_numbers",
            "times_at_the_limits",
            "random_medium_1"
        ]
    ),
};

fn generate(source: &mut Source) -> String {
    const LATEST: i64 = 1_000_000_000;
    let crowded = source.by_size([6, 40, 100_000, 1_000_000]);
    let wide = source.by_size([12, LATEST, LATEST, LATEST]);
    let short = source.by_size([4, LATEST / 10, 100_000, 100_000]);
    let (latest, longest) = source.shape(&[(wide, short), (crowded, 5), (wide, wide), (crowded, 1), (crowded, 50)]);
    let count = source.count(1, [4, 40, 100_000, 1_000_000]);
    let intervals = source.each(count, |source, _| {
        let start = source.int(0, latest - 1);
        array([start, source.int(start + 1, latest.min(start + longest))])
    });
    format!("{},{}\n", count.value, array(intervals))
}
