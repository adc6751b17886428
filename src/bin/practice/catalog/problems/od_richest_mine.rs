use crate::catalog::*;

#[path = "../../../od_richest_mine.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "od_richest_mine",
    title: Text { en: "The richest mine", zh: "寻找最大价值的矿堆" },
    hint: Text {
        en: "Add up each connected region of non-zero cells, by flood fill or union-find. Avoid recursion: it \
             can go 90000 deep.",
        zh: "用洪水填充或并查集，求出每个非零连通块的价值之和。避免递归，其深度可达 90000。",
    },
    points: 200,
    track: Track::Match,
    origin: Origin::Exam,
    uses_random: false,
    arguments: &[],
    checker: None,
    generate,
    files: files!(
        "od_richest_mine",
        [
            "sample_1",
            "sample_2",
            "sample_3",
            "richest_is_not_largest",
            "corners_do_not_join",
            "rows_do_not_wrap",
            "silver_and_gold_join",
            "arms_meet_at_the_bottom",
            "ring_counts_once",
            "leading_zeros",
            "single_cell",
            "single_column",
            "no_ore",
            "random_medium_1"
        ]
    ),
};

fn generate(source: &mut Source) -> String {
    let values = source.shape::<&[u8]>(&[&[0, 1, 2], &[0, 0, 1, 2], &[0, 0, 0, 1, 2], &[0, 1, 1, 1, 2], &[1, 2]]);
    let sides = [4, 12, 300, 1000];
    let (rows, cols) = (source.count(1, sides), source.count(1, sides));
    source.each(rows, |source, _| join(source.each(cols, |source, _| source.pick(values)), "") + "\n").concat()
}
