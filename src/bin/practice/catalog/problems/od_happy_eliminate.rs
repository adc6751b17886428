use crate::catalog::*;

#[path = "../../../od_happy_eliminate.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "od_happy_eliminate",
    title: Text { en: "Happy elimination", zh: "开心消消乐" },
    hint: Text {
        en: "One click clears one connected region of 1s, so count the regions with a flood fill over eight \
             neighbours. Keep your own stack or queue: recursion can go 10000 deep.",
        zh: "点击一次恰好消除一个由 1 组成的连通块，所以用八方向的洪水填充数连通块即可。\
             请自己维护栈或队列：递归深度可达 10000。",
    },
    points: 100,
    track: Track::Match,
    origin: Origin::Exam,
    uses_random: false,
    arguments: &[],
    checker: None,
    generate,
    files: files!(
        "od_happy_eliminate",
        [
            "sample_1",
            "sample_2",
            "corners_join",
            "region_reaches_up_and_left",
            "rows_do_not_wrap",
            "island_inside_a_ring",
            "clearing_spreads_on",
            "nothing_to_clear",
            "single_cell",
            "single_column",
            "random_medium_1"
        ]
    ),
};

fn generate(source: &mut Source) -> String {
    // Near 40 percent, regions that join at corners are at their most tangled.
    let percent_set = source.shape(&[40, 25, 10, 60, 100]);
    let rows = source.count(1, [4, 12, 100, 1000]);
    let cols = source.count(1, [4, 12, 100, 1000]);
    let cell = |source: &mut Source, _| u8::from(source.chance(percent_set));
    line([rows.value, cols.value]) + &source.each(rows, |source, _| line(source.each(cols, cell))).concat()
}
