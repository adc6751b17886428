//! Python. The attempt is compiled once, by `probe.py`, and every case runs the bytecode.

use super::signature::{Base, Signature, NODES};
use super::site::{Reply, Site};
use super::template::Blanks;
use super::text;
use super::tool::{self, Tool};
use super::toolchain::{self, Facts, Launch, Made, Toolchain};
use crate::common::locale::{Message, Text};
use crate::system::Variables;
use crate::Result;
use std::path::PathBuf;

pub struct Python;

const FACTS: Facts = Facts {
    names: &["python", "python3"],
    title: "Python",
    extensions: &["py"],
    seconds: 2,
    comment: "#",
    imports: &["import ", "from "],
    whole: include_str!("whole.txt"),
    function: include_str!("function.txt"),
    trivial: "import heapq, math\nprint(0)\n",
    standards: &[""],
    types: ["int", "int", "str", "str", "Optional[TreeNode]", "Optional[ListNode]", "List[$]"],
    nothing: ["-1", "-1", "\"\"", "[]"],
    owner: "class Solution:",
    variables: Variables {
        dropped: "PYTHON",
        kept: "PYTHONHOME PYTHONPATH PYTHONPLATLIBDIR PYTHONUSERBASE PYTHONNOUSERSITE",
        set: &[("PYTHONUTF8", "1")],
    },
    out_of_memory: &["MemoryError"],
    overflow: &["RecursionError"],
    plumbing: &[],
    has_large_stack: true,
    has_exceptions: true,
};

/// On Windows the last two are often stubs that open the Store.
const TOOL: Tool = Tool {
    names: if cfg!(windows) { &["py -3", "python", "python3"] } else { &["python3", "python"] },
    product: Text {
        en: "Python 3 (https://www.python.org/downloads; in the installer, tick \"Add python.exe to PATH\")",
        zh: "Python 3（https://www.python.org/downloads，安装时勾选“Add python.exe to PATH”）",
    },
};

/// What an older Python says to what came with 3.9.
const LACKS_3_9: [&str; 7] = [
    "'type' object is not subscriptable",
    "'ABCMeta' object is not subscriptable",
    "AttributeError: module",
    "cannot import name",
    "'removeprefix'",
    "'removesuffix'",
    "for |: 'dict'",
];

impl Toolchain for Python {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn version(&self, site: &Site) -> Result<String> {
        Ok(told(&probe(site)?.1, "version ").collect())
    }

    fn declaration(&self, signature: &Signature) -> String {
        let list = signature.list(|name, kind| format!("{name}: {}", kind.spelt(&FACTS.types)));
        format!("def {}(self, {list}) -> {}:", signature.name, signature.result.spelt(&FACTS.types))
    }

    fn more_blanks(&self, signature: &Signature, blanks: Blanks, has_driver: bool) -> Blanks {
        let declaration = self.declaration(signature);
        let is_used = |name: &&str| declaration.contains(&format!("{name}[")) || *name == "Any" && has_driver;
        let typing: Vec<&str> = ["Any", "List", "Optional"].into_iter().filter(is_used).collect();
        let blanks = blanks.hold([("typing", !typing.is_empty())]).word("typing", typing.join(", ")).word("scope", "");
        blanks.each(signature, "read", |index, kind| match kind.base {
            Base::Tree => format!("driver_tree(arguments[{index}])"),
            Base::List => format!("driver_list(arguments[{index}])"),
            Base::Char => format!("str(arguments[{index}])"),
            _ => format!("arguments[{index}]"),
        })
    }

    fn whole(&self, site: &mut Site) -> Result<Made> {
        compile(site, "main.pyc")
    }

    fn function(&self, site: &mut Site, signature: &Signature) -> Result<Made> {
        let blanks = toolchain::blanks(self, signature, true).with(&NODES.map(|node| node.0)).word("scope", "attempt.");
        let fewer = format!(" or driver_takes(method, {})", signature.parameters.len() - signature.optional());
        let driver = blanks.word("or_fewer", fewer).word("folder", site.reach("")).fill_for_judge(FACTS.function);
        site.write("PracticeJudge.py", driver)?;
        compile(site, "PracticeJudge.pyc")
    }

    fn takes_any_encoding(&self, source: &str) -> bool {
        let declares_another = |line: &str| line.starts_with('#') && line.contains("coding") && !line.contains("utf");
        source.to_lowercase().lines().take(2).any(declares_another)
    }

    fn advice(&self, launch: &Launch, stderr: &str) -> Option<Message> {
        let is_too_old = text::has_any(stderr, &LACKS_3_9);
        Some(if stderr.contains("RecursionError") {
            tr!(
                "The recursion went too deep. Check that it ends; then call `sys.setrecursionlimit(10**6)`, or use a loop.",
                "递归太深。先确认它能结束，再加上 `sys.setrecursionlimit(10**6)`，或者改成循环。"
            )
        } else if let Some((_, minor)) = launch.version.filter(|&version| version < (3, 9) && is_too_old) {
            tr!(
                "Your Python 3.{minor} is older than the exam's 3.9, and may lack what this line uses. Install a newer one.",
                "你的 Python 3.{minor} 比考试用的 3.9 旧，可能不支持这一行的写法。请安装更新的版本。"
            )
        } else if stderr.contains("PracticeJudge.py")
            && stderr.lines().any(|line| line.contains("main.py") && line.ends_with(", in <module>"))
            && !text::has_any(stderr, &["NameError", "ImportError", "ModuleNotFoundError"])
        {
            tr!(
                "The top level of your file runs too. Put your own tests under `if __name__ == \"__main__\":`.",
                "文件顶层的代码也会运行。请把自己的测试代码放到 `if __name__ == \"__main__\":` 下面。"
            )
        } else {
            return None;
        })
    }

    fn innermost(&self, lines: &mut dyn Iterator<Item = usize>) -> Option<usize> {
        lines.last()
    }
}

fn compile(site: &Site, script: &str) -> Result<Made> {
    let (python, reply) = probe(site)?;
    if !reply.is_ok() {
        let lines = reply.said.lines().skip_while(|line| !line.starts_with("version ")).skip(1);
        return Ok(Made::Refused(lines.map(|line| format!("{line}\n")).collect::<String>().into()));
    }
    let lacking: Vec<&str> = told(&reply, "lacks ").collect();
    let mut warnings = Vec::from_iter(
        (!lacking.is_empty()).then(|| toolchain::imports_warning(&text::quote(&lacking.join("\n"), 20))),
    );
    warnings.extend(told(&reply, "newer ").next().map(|said| {
        tr!(
            "this does not run on Python 3.9, which the exam may use. The score stands.\n    {said}",
            "这份代码在 Python 3.9 下无法运行，而考试可能用的是 3.9。得分不受影响。\n    {said}"
        )
    }));
    let version = told(&reply, "version 3.").find_map(|rest| Some((3, rest.split('.').next()?.parse().ok()?)));

    // Only Linux lets a parent give the main thread a stack as large as the memory limit. Windows allows a thread
    // less than 256 MB.
    site.write("start.py", include_bytes!("start.py"))?;
    let (script, bytes) = (site.reach(script), site.memory.min(255 << 20));
    let on_thread = |mode: &str| tool::words(&python, &format!("{} {bytes} {mode} {script}", site.reach("start.py")));
    let words = if cfg!(target_os = "linux") { tool::words(&python, &script) } else { on_thread("usual") };
    let deep = matches!(version, Some((3, 12 | 13))).then(|| (on_thread("deep"), None));
    Ok(Made::Ready(Launch { words, warnings, deep, version, ..Launch::default() }))
}

/// The rest of each of the probe's lines that starts so.
fn told<'a>(reply: &'a Reply, start: &'a str) -> impl Iterator<Item = &'a str> {
    reply.said.lines().filter_map(move |line| line.strip_prefix(start))
}

/// Runs the probe with the first Python that works. It is a file, since a batch file would garble it as an argument.
fn probe(site: &Site) -> Result<(PathBuf, Reply)> {
    site.write("main.py", &site.text)?;
    site.write("probe.py", include_bytes!("probe.py"))?;
    let mut failures = String::new();
    for python in TOOL.names {
        let (name, flag) = python.split_once(' ').unwrap_or((python, ""));
        for path in tool::all_named(name) {
            let reply = match site.run(&path, &format!("{flag} probe.py {}", site.reach(""))) {
                Err(why) if !site.stop.is_requested() => Reply { code: None, said: why.en },
                probed => probed?,
            };
            let found = told(&reply, "found ").next().map(PathBuf::from);
            match found {
                Some(python) => return Ok((python, reply)),
                None => failures += &format!("\n  {}{}", path.display(), text::quote(reply.said.trim_start(), 4)),
            }
        }
    }
    site.folder.check_room(1)?;
    let product = TOOL.product;
    Err(match failures.is_empty() {
        true => TOOL.missing(),
        false => tr!(
            [product] "no Python 3 on the PATH works, so your attempt is not judged. Install {product}. Tried:{failures}",
            "PATH 中没有能用的 Python 3，因此没有评测你的代码。请安装 {product}。已经试过：{failures}"
        ),
    })
}
