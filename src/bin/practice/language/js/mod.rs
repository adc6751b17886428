//! JavaScript, on Node.

use super::signature::{Base, Signature, NODES};
use super::site::Site;
use super::template::Blanks;
use super::text;
use super::tool::{self, Tool};
use super::toolchain::{self, Facts, Launch, Made, Toolchain};
use crate::common::locale::{Message, Text};
use crate::system::Variables;
use crate::Result;

pub struct JavaScript;

const FACTS: Facts = Facts {
    names: &["js", "javascript", "node"],
    title: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    seconds: 2,
    comment: "//",
    imports: &["import "],
    whole: include_str!("whole.txt"),
    function: include_str!("function.txt"),
    trivial: "console.log(0);\n",
    standards: &[""],
    types: ["number", "bigint", "string", "string", "TreeNode | null", "ListNode | null", "$[]"],
    nothing: ["-1", "-1n", "\"\"", "[]"],
    owner: "",
    variables: Variables { dropped: "NODE_", kept: "NODE_PATH NODE_VERSION", set: &[] },
    out_of_memory: &["out of memory"],
    overflow: &["Maximum call stack size"],
    plumbing: &["(node:", "at node:", "(internal/", "at internal/"],
    has_large_stack: false,
    has_exceptions: true,
};

const TOOL: Tool = Tool {
    names: &["node"],
    product: Text {
        en: "Node.js (https://nodejs.org, the LTS installer)",
        zh: "Node.js（https://nodejs.org，选 LTS 版的安装程序）",
    },
};

/// Rewrites a file from GBK, in which a character may end in a backslash, as UTF-8.
const RECODE: &str = "const fs = require('fs'), file = process.argv[2];
    fs.writeFileSync(file, new TextDecoder('gbk').decode(fs.readFileSync(file)));";

impl Toolchain for JavaScript {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn version(&self, site: &Site) -> Result<String> {
        site.version(&TOOL.find()?, "--version")
    }

    fn declaration(&self, signature: &Signature) -> String {
        format!("var {} = function({})", signature.name, signature.list(|name, _| name.into()))
    }

    fn more_blanks(&self, signature: &Signature, blanks: Blanks, _has_driver: bool) -> Blanks {
        blanks.word("scope", "").each(signature, "read", |index, kind| match kind.base {
            Base::Tree => format!("driverTree(values[{index}])"),
            Base::List => format!("driverList(values[{index}])"),
            Base::Char => format!("String(values[{index}])"),
            _ => format!("values[{index}]"),
        })
    }

    fn whole(&self, site: &mut Site) -> Result<Made> {
        copy(site, "")?;
        let checked = site.run(&TOOL.find()?, &format!("--check {}", site.name))?;
        if checked.is_ok() {
            launch(site, &site.name)
        } else {
            Ok(Made::Refused(checked.said.into()))
        }
    }

    /// The syntax is not checked: if the driver cannot load the file, it is built as a whole program too.
    fn function(&self, site: &mut Site, signature: &Signature) -> Result<Made> {
        copy(site, "\n;practiceJudge.look = (practiceJudgeName) => eval(practiceJudgeName);")?;
        let blanks = toolchain::blanks(self, signature, true).with(&NODES.map(|node| node.0)).word("scope", "attempt.");
        let fewer = format!(" || driverTakes(method, {})", signature.parameters.len() - signature.optional());
        let blanks =
            blanks.word("or_fewer", fewer).word("file", &site.name).hold([("module", site.name == "main.mjs")]);
        site.write("PracticeJudge.js", blanks.fill_for_judge(FACTS.function))?;
        launch(site, "PracticeJudge.js")
    }

    fn advice(&self, _launch: &Launch, stderr: &str) -> Option<Message> {
        text::has_any(stderr, FACTS.overflow).then(|| {
            tr!(
            "The recursion went too deep, or `...` spread a long array into a call. Use a loop, with your own stack.",
            "递归太深，或者用 `...` 把很长的数组展开成了参数。请改成循环，需要时自己维护一个栈。"
        )
        })
    }
}

fn copy(site: &mut Site, appended: &str) -> Result<()> {
    let seems_module = site.code.lines().any(|line| line.starts_with("export ") || line.starts_with("import "));
    if site.original.ends_with(".mjs") || seems_module && !text::has_any(&site.code, &["require(", "exports"]) {
        site.name = "main.mjs".into();
    }
    site.copy(0..0, "", appended)?;
    // Or one in a folder above would decide what kind of module the attempt is.
    site.write("package.json", "{}")?;
    if std::str::from_utf8(&site.text).is_err() {
        site.write("recode.js", RECODE)?;
        site.run(&TOOL.find()?, &format!("recode.js {}", site.name))?;
    }
    Ok(())
}

fn launch(site: &Site, script: &str) -> Result<Made> {
    site.write("PracticeJudge.deep.js", include_bytes!("deep.js"))?;
    let (node, heap, script) = (TOOL.find()?, site.memory >> 20, site.reach(script));
    let words = |before: &str| tool::words(&node, &format!("--max-old-space-size={heap} {before} {script}"));
    let warning = tr!(
        "this overflows Node's usual stack of about 10000 calls or arguments, and the exam may give no more. It gets \
         64 MB here, and the score stands. To be safe, use a loop.",
        "这份代码会撑爆 Node 默认的栈（约一万层调用），而考试未必给得更多。本地改用 64 MB 的栈，得分不受影响。\
         稳妥起见，请改成循环。"
    );
    let deep = words(&site.reach("PracticeJudge.deep.js"));
    // A program that catches the overflow would hide it, and never be given the large stack.
    Ok(Made::Ready(match text::has_word(&site.code, "try") {
        true if cfg!(unix) => Launch { words: words("--stack-size=60000"), ..Launch::default() },
        true => Launch { words: deep, ..Launch::default() },
        false => Launch { words: words(""), deep: Some((deep, Some(warning))), ..Launch::default() },
    }))
}
