use crate::catalog::*;

pub const ENTRY: Entry = Entry {
    title: Text { en: "The best periods", zh: "查找接口成功率最优时间段" },
    method: Text { en: "prefix sums", zh: "前缀和" },
    nudge: Text { en: "", zh: "" },
    hint: Text {
        en: "A run is good when its sum is at most the limit times its length. With prefix sums you can afford \
             to try every run.",
        zh: "一段数的和不超过“上限 × 长度”，这一段就合格。有了前缀和，直接枚举所有区间即可。",
    },
    techniques: &[Technique::PrefixSums, Technique::Windows],
    points: 100,
    track: Track::Mole,
    rank: 40,
    plan: Plan::Day(3),
    origin: Origin::Exam,
    function: None,
    online: &[Online::Hydro("HWOD2023", "OD282"), Online::Hydro("hwod", "411")],
    more_seeds: &[],
    checker: None,
    generate,
};

#[derive(Clone, Copy)]
enum Shape {
    /// A limit in the first range, and values in the second.
    Random([i64; 2], [i64; 2]),
    /// Low and high values by turns, which gives many longest runs that overlap.
    Zigzag,
}

fn generate(source: &mut Source) -> String {
    use Shape::*;
    let shape = source.shape(&[
        Random([40, 45], [0, 100]),
        Random([1, 1], [0, 3]),
        Zigzag,
        Random([0, 0], [0, 1]),
        Random([0, 4], [2, 6]),
        Random([97, 100], [97, 100]),
    ]);
    let limit = match shape {
        Random([low, high], _) => source.int(low, high),
        Zigzag => source.int(30, 49),
    };
    let count = source.count(1, [5, 40, 100, 1_000_000]);
    let values = source.each(count, |source, index| match shape {
        Random(_, [low, high]) => source.int(low, high),
        Zigzag => index % 2 * 100,
    });
    line([limit]) + &line(values)
}
