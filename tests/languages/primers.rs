//! Each primer's template, in Python, Java and C++, against naive code on random small inputs.

use crate::support::{self, Scratch};
use std::collections::BTreeSet;
use std::process::Command;

const CALLS: usize = 60;

type Rows = Vec<Vec<i64>>;

enum Value {
    Int(i64),
    Text(String),
    Ints(Vec<i64>),
    Table(Rows),
    Nodes(Vec<i64>),
}

use Value::*;

struct Luck(u64);

impl Luck {
    fn int(&mut self, low: i64, high: i64) -> i64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        low + (self.0 >> 33) as i64 % (high - low + 1)
    }

    fn ints(&mut self, fewest: i64, low: i64, high: i64) -> Vec<i64> {
        (0..self.int(fewest, 6)).map(|_| self.int(low, high)).collect()
    }

    fn rows(&mut self, mut row: impl FnMut(&mut Luck) -> Vec<i64>) -> Rows {
        (0..self.int(0, 7)).map(|_| row(self)).collect()
    }

    fn intervals(&mut self) -> Rows {
        self.rows(|luck| [luck.int(0, 9)].map(|start| vec![start, start + luck.int(1, 4)]).concat())
    }
}

fn runs(values: &[i64]) -> impl Iterator<Item = &[i64]> {
    (1..=values.len()).flat_map(|length| values.windows(length))
}

fn subsets<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    items.iter().fold(vec![vec![]], |all, item| {
        all.iter().flat_map(|set| [set.clone(), [set, &[item.clone()][..]].concat()]).collect()
    })
}

/// Every order of the items, by putting each into every gap.
fn orders(items: &[i64]) -> Rows {
    let spread = |order: &Vec<i64>, item| {
        (0..=order.len()).map(|at| [&order[..at], &[item], &order[at..]].concat()).collect::<Rows>()
    };
    items.iter().fold(vec![vec![]], |all, &item| all.iter().flat_map(|order| spread(order, item)).collect())
}

/// The least cost from `start` to each node, by going over all edges `[from, to, price]` again and again.
fn costs(nodes: i64, edges: &Rows, start: i64) -> Vec<i64> {
    let mut cost: Vec<i64> = (0..nodes).map(|node| if node == start { 0 } else { 999 }).collect();
    for edge in edges.iter().cycle().take(edges.len() * nodes as usize) {
        cost[edge[1] as usize] = cost[edge[1] as usize].min(cost[edge[0] as usize] + edge[2]);
    }
    cost.into_iter().map(|cost| if cost == 999 { -1 } else { cost }).collect()
}

/// A primer's function, arguments for it, and what it must give.
fn trial(key: &str, luck: &mut Luck) -> (&'static str, Vec<Value>, Vec<i64>) {
    let one = |count: usize| vec![count as i64];
    let sum = |values: &[i64]| values.iter().sum::<i64>();
    let (signed, plain, k) = (luck.ints(0, -3, 3), luck.ints(1, 1, 9), luck.int(0, 3));
    let n = plain.len() as i64;
    let edges = luck.rows(|luck| vec![luck.int(0, n - 1), luck.int(0, n - 1), luck.int(0, 9)]);
    match key {
        "strings" => {
            let text: String = (0..luck.int(0, 9)).map(|_| b"-a 019"[luck.int(0, 5) as usize] as char).collect();
            let numbers = text.replace('a', " ").replace('-', " -").split(' ').flat_map(str::parse).collect();
            ("numbers_in", vec![Text(text)], numbers)
        }
        "linked-lists" => {
            let mut sorted = signed.clone();
            sorted.sort_by_key(|value| value % 2 != 0);
            ("evens_first", vec![Nodes(signed)], sorted)
        }
        "hashing" => {
            let pairs = subsets(&signed).iter().filter(|set| set.len() == 2 && sum(set) == k).count();
            ("count_pairs", vec![Ints(signed), Int(k)], one(pairs))
        }
        "sorting" => {
            let intervals = luck.intervals();
            let covered: BTreeSet<i64> = intervals.iter().flat_map(|each| each[0]..each[1]).collect();
            ("covered_length", vec![Table(intervals)], one(covered.len()))
        }
        "windows" => {
            let longest = runs(&plain).filter(|run| sum(run) <= 5 * k).map(<[_]>::len).max();
            ("longest_within", vec![Ints(plain), Int(5 * k)], one(longest.unwrap_or(0)))
        }
        "prefix-sums" => {
            let count = runs(&signed).filter(|run| sum(run) == k).count();
            ("count_runs", vec![Ints(signed), Int(k)], one(count))
        }
        "simulation" => {
            let lamps = luck.ints(0, 0, 1);
            let step = |lamps: Vec<i64>, _| {
                [&[0], &lamps[..], &[0]].concat().windows(3).map(|three| three[0] ^ three[2]).collect()
            };
            ("play", vec![Ints(lamps.clone()), Int(2 * k)], (0..2 * k).fold(lamps, step))
        }
        "bits" => {
            let count = subsets(&signed).iter().filter(|set| sum(set) == k).count();
            ("count_subsets", vec![Ints(signed), Int(k)], one(count))
        }
        "binary-search" => {
            let hours = |speed: usize| plain.iter().map(|&job| (0..job).step_by(speed).count() as i64).sum::<i64>();
            let speed = (1..).find(|&speed| hours(speed) <= n + 3 * k).unwrap();
            ("slowest_speed", vec![Ints(plain), Int(n + 3 * k)], one(speed))
        }
        "trees" => {
            // A parent has a higher number than its child, the root aside.
            let parent: Vec<i64> = (0..n).map(|node| if node == 0 { -1 } else { luck.int(node + 1, n) % n }).collect();
            let down: Rows = (1..n).map(|node| vec![parent[node as usize], node, 1]).collect();
            let sizes = (0..n).map(|node| costs(n, &down, node).iter().filter(|&&cost| cost >= 0).count() as i64);
            ("subtree_sizes", vec![Ints(parent)], sizes.collect())
        }
        "grids" => {
            let (cols, cells) = (k + 1, n * (k + 1));
            let walls: Vec<i64> = (0..cells).map(|cell| i64::from(cell > 0 && luck.int(0, 4) == 0)).collect();
            let is_step = |a: i64, b: i64| {
                (a / cols - b / cols).abs() + (a % cols - b % cols).abs() == 1 && walls[b as usize] == 0
            };
            let moves = (0..cells * cells)
                .map(|pair| vec![pair / cells, pair % cells, 1])
                .filter(|pair| is_step(pair[0], pair[1]));
            let steps = costs(cells, &moves.collect(), 0)[cells as usize - 1];
            ("fewest_steps", vec![Table(walls.chunks(cols as usize).map(Vec::from).collect())], vec![steps])
        }
        "greedy" => {
            let meetings = luck.intervals();
            let most =
                (0..14).map(|time| meetings.iter().filter(|each| (each[0]..each[1]).contains(&time)).count()).max();
            ("rooms_needed", vec![Table(meetings)], one(most.unwrap()))
        }
        "stacks" => {
            let next =
                |at: usize| (at..signed.len()).find(|&later| signed[later] < signed[at]).unwrap_or(signed.len()) as i64;
            ("next_smaller", vec![Ints(signed.clone())], (0..signed.len()).map(next).collect())
        }
        "dp" => {
            let items = luck.rows(|luck| vec![luck.int(1, 6), luck.int(1, 9)]);
            let total = |set: &Rows, field: usize| set.iter().map(|item| item[field]).sum::<i64>();
            let best = subsets(&items).iter().filter(|set| total(set, 0) <= 4 * k).map(|set| total(set, 1)).max();
            ("best_load", vec![Table(items), Int(4 * k)], Vec::from_iter(best))
        }
        "graphs" => ("cheapest_costs", vec![Int(n), Table(edges.clone())], costs(n, &edges, 0)),
        "union-find" => {
            let both_ways =
                edges.iter().flat_map(|edge| [vec![edge[0], edge[1], 0], vec![edge[1], edge[0], 0]]).collect();
            let groups: BTreeSet<_> = (0..n).map(|node| costs(n, &both_ways, node)).collect();
            ("count_groups", vec![Int(n), Table(edges)], one(groups.len()))
        }
        "backtracking" => {
            let count =
                orders(&plain).iter().filter(|order| order.windows(2).all(|two| (two[0] - two[1]).abs() >= k)).count();
            ("count_orders", vec![Ints(plain), Int(k)], one(count))
        }
        _ => panic!("the template {key} has no naive code"),
    }
}

/// A template's file, and the calls to make of it.
struct Template {
    key: String,
    code: String,
    calls: Vec<String>,
}

/// The templates in a language, and the lines that their calls must print. `spell` writes a call.
fn templates(extension: &str, spell: impl Fn(&str, &str, Vec<Value>) -> String) -> (Vec<Template>, String) {
    let (mut templates, mut expected) = (Vec::new(), String::new());
    for file in support::files_in(&support::project("cases/primers"), "py") {
        let (key, code, mut luck) = (support::stem(&file), support::read(file.with_extension(extension)), Luck(1));
        let mut call = |_| {
            let (function, arguments, result) = trial(&key, &mut luck);
            expected += &format!("{key} {}\n", joined(&result));
            format!("show(\"{key}\", {})", spell(&key, function, arguments))
        };
        let calls = (0..CALLS).map(&mut call).collect();
        templates.push(Template { key, code, calls });
    }
    assert!(templates.len() >= 14);
    (templates, expected)
}

fn joined(values: &[i64]) -> String {
    values.iter().map(|value| format!("{value},")).collect()
}

/// Arguments, with `kinds` before an array and a table, and `brackets` around each.
fn spelt(arguments: Vec<Value>, kinds: [&str; 2], [open, close]: [char; 2]) -> String {
    let row = |values: &Vec<i64>| format!("{open}{}{close}", joined(values));
    let one = |value: Value| match value {
        Int(number) => number.to_string(),
        Text(text) => format!("{text:?}"),
        Ints(values) => kinds[0].to_string() + &row(&values),
        Table(rows) => format!("{}{open}{}{close}", kinds[1], rows.iter().map(row).collect::<Vec<_>>().join(",")),
        Nodes(values) => format!("linked({}{})", kinds[0], row(&values)),
    };
    arguments.into_iter().map(one).collect::<Vec<_>>().join(", ")
}

fn capitalised(name: &str) -> String {
    name.split(['-', '_']).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn camel(name: &str) -> String {
    name[..1].to_string() + &capitalised(name)[1..]
}

fn run(folder: &Scratch, line: &str) -> String {
    let mut words = line.split(' ');
    let program =
        words.next().map(|name| name.strip_prefix("./").map_or(name.into(), |own| folder.0.join(own))).unwrap();
    let output = Command::new(program).args(words).current_dir(&folder.0).output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn check(printed: &str, expected: &str, templates: &[Template]) {
    assert_eq!(printed.lines().count(), expected.lines().count());
    for ((printed, expected), call) in
        printed.lines().zip(expected.lines()).zip(templates.iter().flat_map(|each| &each.calls))
    {
        assert_eq!(printed, expected, "{call}");
    }
}

#[test]
fn in_python() {
    const HELPERS: &str = "
def linked(values):
    if values:
        node = ListNode(values[0])
        node.next = linked(values[1:])
        return node
def items(value):
    return value if isinstance(value, list) else [value] if isinstance(value, int) else [value.val, *items(value.next)] if value else []
def show(key, value):
    print(key, ''.join(f'{item},' for item in items(value)))
";
    let (templates, expected) =
        templates("py", |_, name, arguments| format!("{name}({})", spelt(arguments, ["", ""], ['[', ']'])));
    let folder = Scratch::new();
    let printed = templates.iter().map(|Template { code, calls, .. }| {
        folder.write("a.py", [code, HELPERS, &calls.join("\n")].concat());
        run(&folder, "python3 a.py")
    });
    check(&printed.collect::<String>(), &expected, &templates);
}

#[test]
fn in_java() {
    let mut main = String::from(
        "class Main {
        static LinkedLists.ListNode linked(int[] values) {
            if (values.length == 0) return null;
            LinkedLists.ListNode node = new LinkedLists.ListNode();
            node.val = values[0];
            node.next = linked(java.util.Arrays.copyOfRange(values, 1, values.length));
            return node;
        }
        static String items(Object value) {
            if (value instanceof LinkedLists.ListNode) return items(((LinkedLists.ListNode) value).val) + items(((LinkedLists.ListNode) value).next);
            return java.util.Arrays.deepToString(new Object[] {value}).replaceAll(\"[^-0-9]+\", \",\").substring(1);
        }
        static void show(String key, Object value) { System.out.println(key + \" \" + items(value)); }\n",
    );
    let (templates, expected) = templates("java", |key, name, arguments| {
        format!("{}.{}({})", capitalised(key), camel(name), spelt(arguments, ["new int[]", "new int[][]"], ['{', '}']))
    });
    let (folder, mut files, mut all) = (Scratch::new(), String::new(), String::new());
    for Template { key, code, calls } in &templates {
        folder.write(&format!("{key}.java"), code);
        main += &format!("static void try{}() {{ {}; }}\n", capitalised(key), calls.join(";\n"));
        (files, all) = (format!("{files} {key}.java"), format!("{all} try{}();", capitalised(key)));
    }
    folder.write("Main.java", format!("{main} public static void main(String[] words) {{ {all} }} }}"));
    run(&folder, &format!("javac --release 8 -Xlint:all,-options,-auxiliaryclass -Werror Main.java{files}"));
    check(&run(&folder, "java -cp . Main"), &expected, &templates);
}

#[test]
fn in_cpp() {
    const HELPERS: &str = "
        ListNode* linked(vector<int> values) { return values.empty() ? nullptr : new ListNode{values[0], linked({values.begin() + 1, values.end()})}; }
        string items(long long value) { return to_string(value) + ','; }
        string items(ListNode* node) { return node ? items(node->val) + items(node->next) : \"\"; }
        template <class T> string items(const vector<T>& values) { string all; for (T value : values) all += items(value); return all; }
        template <class T> void show(const char* key, const T& value) { cout << key << ' ' << items(value) << '\\n'; }\n";
    let (templates, expected) = templates("cpp", |_, name, arguments| {
        format!("{}({})", camel(name), spelt(arguments, ["vector<int>", "vector<vector<int>>"], ['{', '}']))
    });
    let code: String = templates.iter().map(|template| &*template.code).collect();
    let calls: Vec<String> = templates.iter().map(|template| template.calls.join(";\n")).collect();
    let folder = Scratch::new();
    folder.write("a.cpp", format!("{code}{HELPERS}int main() {{ {}; }}", calls.join(";\n")));
    run(&folder, "g++ -std=c++14 -Wall -Werror -D_GLIBCXX_ASSERTIONS -fno-exceptions a.cpp -o a.exe");
    check(&run(&folder, "./a.exe"), &expected, &templates);
}
