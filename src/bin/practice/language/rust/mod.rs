//! Rust. The driver goes below the attempt, and what the judge supplies comes by a glob import, which any item of the
//! attempt's own goes before.

use super::native::{self, Native, Supply};
use super::signature::Signature;
use super::site::{Reply, Site};
use super::template::Blanks;
use super::tool::Tool;
use super::toolchain::{self, Facts, Made, Toolchain};
use crate::common::locale::Text;
use crate::system::Variables;
use crate::Result;

pub struct Rust;

const FACTS: Facts = Facts {
    names: &["rust"],
    title: "Rust",
    extensions: &["rs"],
    seconds: 2,
    comment: "//",
    imports: &["use "],
    whole: include_str!("whole.txt"),
    function: include_str!("function.txt"),
    trivial: "fn main() { println!(\"0\"); }\n",
    standards: &["--edition=2021", "--edition=2018"],
    types: ["i32", "i64", "String", "char", "Option<Rc<RefCell<TreeNode>>>", "Option<Box<ListNode>>", "Vec<$>"],
    nothing: ["-1", "-1", "String::new()", "Vec::new()"],
    owner: "impl Solution",
    variables: Variables { dropped: "RUST", kept: "RUSTUP_", set: &[] },
    out_of_memory: &["memory allocation of"],
    overflow: &["overflowed its stack"],
    plumbing: &[],
    has_large_stack: true,
    has_exceptions: false,
};

const TOOL: Tool =
    Tool { names: &["rustc"], product: Text { en: "Rust (https://rustup.rs)", zh: "Rust（https://rustup.rs）" } };

/// What the driver's trait `Fits` calls the statement's types.
const KINDS: [&str; 7] = ["i32", "", "String", "char", "()", "()", "Vec<$>"];

impl Toolchain for Rust {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn version(&self, site: &Site) -> Result<String> {
        site.version(&TOOL.find()?, "--version")
    }

    /// Snake case, as on LeetCode.
    fn cased(&self, name: &str) -> String {
        let marked = name.chars().flat_map(|letter| letter.is_uppercase().then_some('_').into_iter().chain([letter]));
        marked.collect::<String>().trim_start_matches('_').to_lowercase()
    }

    fn declaration(&self, signature: &Signature) -> String {
        let list = signature.list(|name, kind| format!("{}: {}", self.cased(name), kind.spelt(&FACTS.types)));
        format!("pub fn {}({list}) -> {}", self.cased(signature.name), signature.result.spelt(&FACTS.types))
    }

    fn more_blanks(&self, _signature: &Signature, blanks: Blanks, _has_driver: bool) -> Blanks {
        blanks.word("scope", "").word("rc", "").word("cell", "")
    }

    fn whole(&self, site: &mut Site) -> Result<Made> {
        site.copy(0..0, "", "")?;
        compile(site)
    }

    fn function(&self, site: &mut Site, signature: &Signature) -> Result<Made> {
        native::function(self, site, signature)
    }

    fn takes_any_encoding(&self, _source: &str) -> bool {
        false
    }
}

impl Native for Rust {
    /// A comment in LLVM's text names each function: `main::od::Solution::solve`, `main::<impl main::Solution>::solve`,
    /// or for a trait's `<main::Solution as main::Trait>::solve`.
    fn survey(&self, site: &mut Site, supply: &Supply) -> Result<(Reply, Vec<String>)> {
        site.copy(0..0, "", &below(supply, Blanks::default()))?;
        site.write("main.ll", "")?;
        let flags = format!("{} -Awarnings --crate-type lib -Clink-dead-code --emit=llvm-ir main.rs", site.standard);
        let (reply, listed) = (site.run(&TOOL.find()?, &flags)?, site.folder.read("main.ll")?);
        let path = |line: &str| {
            let (owner, name) = line.strip_prefix("; ")?.rsplit_once("::")?;
            let owner =
                owner.rsplit("<impl ").next()?.split(" as ").next()?.trim_matches(['<', '>']).strip_prefix("main")?;
            Some(format!("{owner}::{name}").replace("::practiceJudge_supplied", "").trim_start_matches(':').to_string())
        };
        Ok((reply, String::from_utf8_lossy(&listed).lines().filter_map(path).collect()))
    }

    fn calls(&self, site: &Site, signature: &Signature, owner: &str) -> Vec<Blanks> {
        let name =
            Some(self.cased(signature.name)).filter(|cased| site.mentions(cased)).unwrap_or(signature.name.into());
        let objects: &[&str] = if owner.is_empty() { &[""] } else { &["::", "::new().", " {}.", "::default()."] };
        // A module may have nodes of its own.
        let module = owner.rsplit_once("::").filter(|_| !toolchain::nodes(site, signature).is_empty());
        let blanks = toolchain::blanks(self, signature, true).each(signature, "kind", |_, kind| kind.spelt(&KINDS));
        let mut calls = Vec::new();
        for scope in [String::new()].into_iter().chain(module.map(|parts| format!("{}::", parts.0))) {
            for (skipped, list) in native::argument_lists(signature).enumerate() {
                let blanks = blanks
                    .clone()
                    .each(signature, "skipped", |index, _| if index < skipped { ": i32" } else { "" }.into());
                let call = |object| {
                    blanks.clone().word("scope", &scope).word("call", format!("{owner}{object}{name}({list})"))
                };
                calls.extend(objects.iter().map(call));
            }
        }
        calls
    }

    fn link(&self, site: &mut Site, supply: &Supply, call: Blanks) -> Result<Made> {
        site.copy(0..0, "#![no_main]", &below(supply, call))?;
        compile(site)
    }
}

fn below(supply: &Supply, blanks: Blanks) -> String {
    format!(
        "\n{}",
        supply.added_to(blanks).word("rc", "std::rc::").word("cell", "std::cell::").fill_for_judge(FACTS.function)
    )
}

fn compile(site: &Site) -> Result<Made> {
    let stack = native::stack_flag(site, "-Clink-arg=");
    let flags = format!("-O {} -Awarnings main.rs -o {} {stack}", site.standard, native::binary());
    native::made(site, site.run(&TOOL.find()?, &flags)?, Some(site.memory))
}
