use super::literals::array;
use crate::catalog::*;

#[path = "../../../od_task_plan.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "od_task_plan",
    title: Text { en: "Best task plan", zh: "最佳任务统筹" },
    hint: Text {
        en: "The tasks that pay may as well run in order of deadline. Sort them so, then do a 0/1 knapsack over \
             the time used.",
        zh: "有收益的任务总可以按截止时间的顺序完成。先这样排序，再以已用时间为容量做 0/1 背包。",
    },
    points: 200,
    track: Track::Mole,
    origin: Origin::Exam,
    uses_random: false,
    arguments: &[
        Argument::Number("n"),
        Argument::List("durations"),
        Argument::List("deadlines"),
        Argument::List("profits"),
    ],
    checker: None,
    generate,
    files: files!(
        "od_task_plan",
        [
            "sample_1",
            "sample_2",
            "sample_3",
            "ends_exactly_at_deadline",
            "late_by_one",
            "nothing_fits",
            "deadlines_out_of_order",
            "richest_first_fails",
            "best_rate_first_fails",
            "task_pays_once",
            "best_plan_ends_early",
            "shortest_first_fails",
            "values_at_the_limits",
            "random_medium_1"
        ]
    ),
};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Scattered,
    /// One deadline, and profits that follow the durations: no greedy rule gets far.
    Knapsack,
    /// Most tasks fit.
    Short,
    /// Many tasks are longer than their deadlines.
    Long,
}

fn generate(source: &mut Source) -> String {
    let shape = source.shape(&[Shape::Scattered, Shape::Knapsack, Shape::Short, Shape::Long]);
    let count = source.count(1, [4, 9, 20, 200]);
    let latest = source.by_size([8, 40, 1000, 100_000]);
    let richest = source.by_size([9, 1000, 1000, 1_000_000_000]);
    let longest = match shape {
        Shape::Long => latest,
        Shape::Short => source.by_size([2, 6, 80, 800]),
        _ => source.by_size([4, 15, 250, 2500]),
    };
    let tasks = source.each(count, |source, _| {
        let duration = source.int(1, longest);
        match shape {
            Shape::Knapsack => [duration, latest, richest / 2 / longest * duration + source.int(0, richest / 9)],
            _ => [duration, source.int(1, latest), source.int(1, richest)],
        }
    });
    let arrays = (0..3).map(|field| array(tasks.iter().map(|task| task[field])));
    format!("{},{}\n", count.value, join(arrays, ","))
}
