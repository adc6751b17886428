use crate::catalog::*;

#[path = "../../../contest_supermarket.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "contest_supermarket",
    title: Text { en: "Supermarket", zh: "超市" },
    hint: Text {
        en: "Greedy. Go through the products by deadline with a min-heap of the profits taken, and drop the \
             smallest whenever there are more of them than the deadline allows.",
        zh: "贪心。按截止时间从早到晚处理，用小根堆存已选商品的利润；件数超过当前截止时间时，弹出利润最小的。",
    },
    points: 100,
    track: Track::Mole,
    origin: Origin::Contest,
    uses_random: false,
    arguments: &[],
    checker: None,
    generate,
    files: files!(
        "contest_supermarket",
        [
            "sample_1",
            "empty_set_is_not_the_end",
            "sold_before_its_deadline",
            "latest_slot_is_best",
            "all_due_at_once",
            "room_for_everything",
            "sets_start_afresh",
            "set_split_over_lines",
            "second_rush_is_worse",
            "random_medium_1"
        ]
    ),
};

#[derive(Clone, Copy)]
enum Deadlines {
    /// About as many slots as products.
    Even,
    /// Far more products than slots.
    Tight,
    /// All want the same few slots, so the search for a free one goes far back.
    Bunched,
    /// Anything up to the limit.
    Loose,
}

fn set(source: &mut Source, deadlines: Deadlines) -> String {
    let products = source.count(0, [4, 25, 10_000, 100_000]);
    let (count, most) = (products.value, source.by_size([5, 30, 10_000, 1_000_000_000]));
    let (earliest, latest) = match deadlines {
        Deadlines::Even => (1, count),
        Deadlines::Tight => (1, count / 3 + 1),
        Deadlines::Bunched => (count * 3 / 4 + 1, count * 3 / 4 + 2),
        Deadlines::Loose => (1, most),
    };
    let pairs = source.each(products, |source, _| line([source.int(1, most), source.int(earliest, latest)]));
    line([count]) + &pairs.concat()
}

fn generate(source: &mut Source) -> String {
    let deadlines = source.shape(&[Deadlines::Even, Deadlines::Tight, Deadlines::Bunched, Deadlines::Loose]);
    let sets = source.count(1, [2, 4, 5, 10]);
    source.each(sets, |source, _| set(source, deadlines)).concat()
}
