//! The pages that teach a technique before the plan asks for it.

use super::Text;

pub struct Primer {
    /// How it is typed on a command line.
    pub key: &'static str,
    pub title: Text,
    /// The day of the plan that opens with it.
    pub day: usize,
    /// In Markdown.
    pub page: Text,
}

/// Its pages are `cases/primers/KEY.md` and `KEY.zh.md`.
macro_rules! primer {
    ($day:literal, $key:literal, $en:literal, $zh:literal) => {
        Primer {
            key: $key,
            title: Text { en: $en, zh: $zh },
            day: $day,
            page: Text {
                en: text_of!("/cases/primers/", $key, ".md"),
                zh: text_of!("/cases/primers/", $key, ".zh.md"),
            },
        }
    };
}

/// In the order of the plan.
pub const PRIMERS: &[Primer] = &[
    primer!(1, "strings", "Strings", "字符串"),
    primer!(1, "linked-lists", "Linked lists", "链表"),
    primer!(2, "hashing", "Hashing", "哈希表"),
    primer!(2, "sorting", "Sorting and intervals", "排序与区间"),
    primer!(3, "windows", "Windows and two pointers", "滑动窗口与双指针"),
    primer!(3, "prefix-sums", "Prefix sums and differences", "前缀和与差分"),
    primer!(4, "simulation", "Simulation", "模拟"),
    primer!(5, "bits", "Bits and subsets", "位运算与子集"),
    primer!(5, "binary-search", "Binary search on the answer", "二分答案"),
    primer!(6, "trees", "Trees", "树"),
    primer!(6, "grids", "Searching a grid", "网格搜索"),
    primer!(8, "greedy", "Greedy choice and heaps", "贪心与堆"),
    primer!(9, "stacks", "Stacks and monotonic stacks", "栈与单调栈"),
    primer!(10, "dp", "Dynamic programming", "动态规划"),
    primer!(12, "graphs", "Graphs", "图论"),
    primer!(12, "union-find", "Union-find", "并查集"),
    primer!(13, "backtracking", "Backtracking, and DP over sets", "回溯与状压 DP"),
    primer!(14, "last-evening", "The last evening", "考前一页纸"),
];
