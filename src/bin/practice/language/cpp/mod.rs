//! C++.

use super::native::{self, Native, Supply};
use super::signature::{Base, Signature, Type};
use super::site::{Reply, Site};
use super::template::Blanks;
use super::tool::Tool;
use super::toolchain::{self, Facts, Launch, Made, Toolchain};
use super::{gcc, text};
use crate::common::locale::{Message, Text};
use crate::Result;

pub struct Cpp;

const FACTS: Facts = Facts {
    names: &["cpp"],
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    seconds: 1,
    comment: "//",
    imports: &["#include"],
    whole: include_str!("whole.txt"),
    function: include_str!("function.txt"),
    trivial: "#include <iostream>\nint main() { std::cout << 0; }\n",
    standards: &["-std=gnu++17", "-std=gnu++14", "-std=gnu++11", "-std=gnu++98"],
    types: ["int", "long long", "string", "char", "TreeNode*", "ListNode*", "vector<$>"],
    nothing: ["-1", "-1", "\"\"", "{}"],
    owner: "class Solution { public:",
    variables: gcc::VARIABLES,
    out_of_memory: &["bad_alloc"],
    overflow: &[],
    plumbing: &[],
    has_large_stack: true,
    has_exceptions: false,
};

const TOOL: Tool = Tool { names: &["g++", "clang++", "c++"], product: gcc::PRODUCT };

/// The types that the judge passes: the statement's, or wider ones, as after `#define int long long`.
const PLAIN: [&str; 7] = ["int", "", "std::string", "char", "DriverNodes", "DriverNodes", "std::vector<$>"];
const WIDE: [&str; 7] =
    ["long long", "", "std::string", "DriverLetter", "DriverNodes", "DriverNodes", "std::vector<$>"];

impl Toolchain for Cpp {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn version(&self, site: &Site) -> Result<String> {
        site.version(&TOOL.find()?, "--version")
    }

    fn declaration(&self, signature: &Signature) -> String {
        let list = signature
            .list(|name, kind| format!("{}{} {name}", kind.spelt(&FACTS.types), if kind.depth > 0 { "&" } else { "" }));
        format!("{} {}({list})", signature.result.spelt(&FACTS.types), signature.name)
    }

    fn whole(&self, site: &mut Site) -> Result<Made> {
        gcc::compile(&TOOL, site, &site.name)
    }

    fn function(&self, site: &mut Site, signature: &Signature) -> Result<Made> {
        native::function(self, site, signature)
    }

    fn advice(&self, _launch: &Launch, stderr: &str) -> Option<Message> {
        text::has_any(stderr, &gcc::TOO_LARGE).then(|| {
            tr!(
                "A number was too large for `stoi` or its kin. `stoll` takes 64 bits; keep a longer one as text.",
                "数字超出了 `stoi` 等函数的范围。`stoll` 能转换 64 位整数，更长的请按字符串处理。"
            )
        })
    }

    fn finding(&self, report: &str) -> Option<Text> {
        gcc::finding(report)
    }
}

impl Native for Cpp {
    fn survey(&self, site: &mut Site, supply: &Supply) -> Result<(Reply, Vec<String>)> {
        gcc::survey(&TOOL, site, supply.added_to(Blanks::default()).fill_for_judge(FACTS.function), "")
    }

    fn calls(&self, site: &Site, signature: &Signature, owner: &str) -> Vec<Blanks> {
        let mut types = vec![PLAIN];
        if signature
            .parameters
            .iter()
            .any(|&(_, kind)| kind.base == Base::Char || kind.depth > 0 && kind.item().item() == Type::INT)
        {
            types.insert(usize::from(!site.code.contains("#define int ")), WIDE);
        }
        let callees = [format!("{owner}().{}", signature.name), format!("{owner}::{}", signature.name)];
        let callees = &callees[usize::from(owner.is_empty())..if owner.ends_with("Solution") { 1 } else { 2 }];
        let mut calls = Vec::new();
        for (callee, types) in callees.iter().flat_map(|callee| types.iter().map(move |types| (callee, types))) {
            let blanks = toolchain::blanks(self, signature, true).each(signature, "type", |_, kind| kind.spelt(types));
            let call = |list| blanks.clone().word("callee", callee).word("call", format!("{callee}({list})"));
            calls.extend(native::argument_lists(signature).map(call));
        }
        calls
    }

    fn link(&self, site: &mut Site, supply: &Supply, call: Blanks) -> Result<Made> {
        let driver = supply.added_to(call.clone()).fill_for_judge(FACTS.function);
        site.write("PracticeJudge.cpp", gcc::shielded(&driver, site, &call.fill_for_judge("@callee@")))?;
        gcc::compile(&TOOL, site, "PracticeJudge.cpp")
    }
}
