use crate::catalog::*;

pub const ENTRY: Entry = Entry {
    title: Text { en: "Fewest servers", zh: "最大化控制资源成本" },
    method: Text { en: "difference array", zh: "差分数组" },
    nudge: Text { en: "", zh: "" },
    hint: Text {
        en: "Difference array or sweep line: add the servers at start, subtract them at end, and keep the highest \
             running total.",
        zh: "差分数组或扫描线：在 start 处加上服务器数，在 end 处减去，前缀和的最大值就是答案。",
    },
    techniques: &[Technique::PrefixSums, Technique::Sorting],
    points: 200,
    track: Track::Mole,
    rank: 50,
    plan: Plan::Day(8),
    origin: Origin::Exam,
    function: None,
    online: &[],
    more_seeds: &[],
    checker: None,
    generate,
};

fn generate(source: &mut Source) -> String {
    let whole = source.by_size([8, 20_000, 50_000, 1_000_000_000]);
    let crowded = source.by_size([3, 30, 100, 1000]);
    // The earliest start, the latest end, and the shortest and longest time between.
    let (earliest, latest, shortest, longest) = source.shape(&[
        (0, whole, 1, whole / 10 + 2),
        (0, whole, 1, whole),
        (0, whole, 1, 2),
        (0, crowded, 1, 3),
        (whole - crowded, whole, 1, 5),
        (0, whole, whole - crowded, whole),
    ]);
    let most_servers = source.by_size([4, 100, 100, 1_000_000_000]);
    let count = source.count(1, [4, 60, 100_000, 1_000_000]);
    let tasks = source.each(count, |source, _| {
        let start = source.int(earliest, latest - shortest);
        line([start, source.int(start + shortest, latest.min(start + longest)), source.int(1, most_servers)])
    });
    line([count.value]) + &tasks.concat()
}
