//! C. The judge's driver is two files, so that no header of its own meets a name of the attempt's.

use super::gcc;
use super::native::{self, Native, Supply};
use super::signature::{Base, Signature, Type};
use super::site::{Reply, Site};
use super::template::Blanks;
use super::tool::Tool;
use super::toolchain::{self, Facts, Launch, Made, Toolchain};
use crate::common::locale::{Message, Text};
use crate::Result;

pub struct C;

const FACTS: Facts = Facts {
    names: &["c"],
    title: "C",
    extensions: &["c"],
    seconds: 1,
    comment: "//",
    imports: &["#include"],
    whole: include_str!("whole.txt"),
    function: include_str!("function.txt"),
    trivial: "#include <stdio.h>\nint main(void) { puts(\"0\"); return 0; }\n",
    standards: &["-std=gnu11", "-std=gnu99"],
    types: ["int", "long long", "char*", "char*", "struct TreeNode*", "struct ListNode*", "$*"],
    nothing: ["-1", "-1", "calloc(1, 1)", "NULL"],
    owner: "",
    variables: gcc::VARIABLES,
    out_of_memory: &[],
    overflow: &[],
    plumbing: &[],
    has_large_stack: true,
    has_exceptions: false,
};

const TOOL: Tool = Tool { names: &["gcc", "clang", "cc"], product: gcc::PRODUCT };

/// A library function that is not declared gets a wrong type, and its header is missed.
const STRICT: &str = "-Werror=implicit-function-declaration";

/// The ways in which a function may differ from the starter's. Published ones do.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    WithoutOptional,
    WithoutGivenLengths,
    /// Its rows of strings end with NULL.
    WithoutReturnedLengths,
    PlainChar,
    /// Its node is a `typedef` of a struct with another name.
    BareNode,
    Void,
}

/// Each parameter's name and type, and what a driver passes for it, given what it calls the argument of an index.
/// An array comes with its lengths, and a result's lengths go out through pointers.
fn parameters(
    signature: &Signature,
    changes: &[Change],
    variable: impl Fn(usize) -> String,
) -> Vec<(String, Type, String)> {
    let (mut all, ints, keeps) = (Vec::new(), |depth| Type { depth, ..Type::INT }, |change| !changes.contains(&change));
    for (index, &(name, kind)) in
        signature.parameters.iter().enumerate().skip(usize::from(!keeps(Change::WithoutOptional)))
    {
        let value = variable(index);
        let before = match kind.base {
            Base::Char if !keeps(Change::PlainChar) => "*",
            // C passes no `char**` for a `const char**` without a cast.
            Base::Text if kind.depth > 0 && value != name => "(void*)",
            _ => "",
        };
        all.push((name.into(), kind, format!("{before}{value}")));
        let lengths = [("Size", kind.depth > 0), ("ColSize", kind.depth == 2 && keeps(Change::WithoutGivenLengths))];
        let lengths = lengths.iter().enumerate().filter(|each| each.1 .1);
        all.extend(lengths.map(|(depth, (end, _))| (format!("{name}{end}"), ints(depth), format!("{value}{end}"))));
    }
    let depth = if keeps(Change::Void) {
        signature.result.depth - usize::from(!keeps(Change::WithoutReturnedLengths))
    } else {
        0
    };
    let returned = ["returnSize", "returnColumnSizes"].into_iter().zip(1..=depth);
    all.extend(returned.map(|(name, depth)| (name.into(), ints(depth), format!("&{name}"))));
    all
}

/// The blanks for one way to call.
fn call(blanks: Blanks, signature: &Signature, changes: &[Change], variable: impl Fn(usize) -> String) -> Blanks {
    let passed: Vec<String> = parameters(signature, changes, &variable).into_iter().map(|each| each.2).collect();
    let node = if signature.takes(Base::Tree) { "struct TreeNode" } else { "struct ListNode" };
    let node = node.trim_start_matches(if changes.contains(&Change::BareNode) { "struct " } else { " " });
    let has_lengths = signature.result.depth == 2 && !changes.contains(&Change::WithoutReturnedLengths);
    let blanks = blanks.hold([("lengths", has_lengths), ("void", changes.contains(&Change::Void))]).word("node", node);
    let blanks = blanks.word("call", format!("{}({})", signature.name, passed.join(", ")));
    blanks.word("row_length", if has_lengths { "lengths[i]" } else { "-1" }).each(signature, "read", |index, kind| {
        let (name, spelt) = (variable(index), kind.spelt(&FACTS.types));
        let scalar = if kind.base == Base::Int { "driverInt" } else { "driverString" };
        match (kind.base, kind.depth) {
            (Base::Tree, _) => format!("{node}* {name} = driverTree();"),
            (Base::List, _) => format!("{node}* {name} = driverList();"),
            (_, 0) => format!("{spelt} {name} = {scalar}();"),
            (_, 1) => format!("int {name}Size;\n    {spelt} {name} = {scalar}s(&{name}Size);"),
            _ => format!(
                "int {name}Size, *{name}ColSize;\n    {spelt} {name} = driverRows(&{name}Size, &{name}ColSize);"
            ),
        }
    })
}

impl Toolchain for C {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn version(&self, site: &Site) -> Result<String> {
        site.version(&TOOL.find()?, "--version")
    }

    fn declaration(&self, signature: &Signature) -> String {
        let all = parameters(signature, &[], |_| String::new());
        let list: Vec<String> =
            all.iter().map(|(name, kind, _)| format!("{} {name}", kind.spelt(&FACTS.types))).collect();
        format!("{} {}({})", signature.result.spelt(&FACTS.types), signature.name, list.join(", "))
    }

    fn more_blanks(&self, signature: &Signature, blanks: Blanks, _has_driver: bool) -> Blanks {
        let table = signature.parameters.iter().map(|each| each.1).find(|kind| kind.depth == 2);
        let (row, item) = (table.unwrap_or(Type::INT).item(), signature.result.item().item());
        let blanks = blanks.hold([("table", table.is_some())]).word("row", row.spelt(&FACTS.types));
        let blanks = blanks.word("read_row", if row.base == Base::Text { "driverStrings" } else { "driverInts" });
        call(blanks.word("item", item.spelt(&FACTS.types)), signature, &[], |index| {
            signature.parameters[index].0.into()
        })
    }

    fn whole(&self, site: &mut Site) -> Result<Made> {
        gcc::compile(&TOOL, site, &site.name)
    }

    fn function(&self, site: &mut Site, signature: &Signature) -> Result<Made> {
        native::function(self, site, signature)
    }

    fn advice(&self, _launch: &Launch, stderr: &str) -> Option<Message> {
        stderr.contains("PracticeJudge.unset").then(|| tr!(
            "An array was returned without a length. Every path must set `*returnSize`, and for rows `*returnColumnSizes`.",
            "返回了数组，却没有给出长度。每个分支都要给 `*returnSize` 赋值，二维数组还要给 `*returnColumnSizes` 赋值。"
        ))
    }

    fn finding(&self, report: &str) -> Option<Text> {
        gcc::finding(report)
    }
}

impl Native for C {
    fn survey(&self, site: &mut Site, supply: &Supply) -> Result<(Reply, Vec<String>)> {
        let header = supply.added_to(Blanks::default()).fill_for_judge(FACTS.function);
        gcc::survey(&TOOL, site, header, if supply.imports.is_none() { STRICT } else { "" })
    }

    fn calls(&self, _site: &Site, signature: &Signature, _owner: &str) -> Vec<Blanks> {
        let possible = [
            (Change::WithoutOptional, signature.optional() > 0),
            (Change::WithoutGivenLengths, signature.parameters.iter().any(|each| each.1.depth == 2)),
            (Change::WithoutReturnedLengths, signature.result == Type { base: Base::Text, depth: 2 }),
            (Change::PlainChar, signature.takes(Base::Char)),
            (Change::BareNode, signature.takes(Base::Tree) || signature.takes(Base::List)),
            (Change::Void, true),
        ];
        let mut ways = vec![Vec::new()];
        for (change, _) in possible.into_iter().filter(|each| each.1) {
            ways.extend(ways.clone().into_iter().map(|way| [way, vec![change]].concat()));
        }
        let blanks = toolchain::blanks(self, signature, true);
        ways.iter().map(|changes| call(blanks.clone(), signature, changes, |index| format!("driver{index}"))).collect()
    }

    fn link(&self, site: &mut Site, supply: &Supply, call: Blanks) -> Result<Made> {
        let library = call.clone().with(&["library"]).fill_for_judge(FACTS.function);
        let heads = library.lines().filter(|line| !line.starts_with(' ') && line.contains(" practiceJudge"));
        let prototypes: String = heads.filter_map(|line| Some(format!("{};\n", line.strip_suffix(" {")?))).collect();
        let method = call.fill_for_judge("@method@");
        let caller =
            supply.added_to(call).with(&["caller"]).word("prototypes", prototypes).fill_for_judge(FACTS.function);
        site.write("PracticeJudge.c", gcc::shielded(&caller, site, &method))?;
        site.write("PracticeJudge.library.c", library)?;
        let strict = if supply.imports.is_none() { STRICT } else { "" };
        gcc::compile(&TOOL, site, &format!("{strict} PracticeJudge.c PracticeJudge.library.c"))
    }
}
