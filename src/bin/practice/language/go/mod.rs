//! Go.

use super::native::{self, Native, Supply};
use super::signature::Signature;
use super::site::{Reply, Site};
use super::template::Blanks;
use super::text;
use super::tool::Tool;
use super::toolchain::{self, Facts, Made, Toolchain};
use crate::common::locale::Text;
use crate::system::Variables;
use crate::Result;

pub struct Go;

const FACTS: Facts = Facts {
    names: &["go", "golang"],
    title: "Go",
    extensions: &["go"],
    seconds: 2,
    comment: "//",
    imports: &["import "],
    whole: include_str!("whole.txt"),
    function: include_str!("function.txt"),
    trivial: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(0) }\n",
    standards: &[""],
    types: ["int", "int64", "string", "byte", "*TreeNode", "*ListNode", "[]$"],
    nothing: ["-1", "-1", "\"\"", "nil"],
    owner: "",
    variables: Variables {
        dropped: "GO CGO_",
        kept: "GOROOT GOPATH GOCACHE GOMODCACHE GOTOOLCHAIN GOPROXY GOTMPDIR GOENV_",
        set: &[("GOENV", "off")],
    },
    out_of_memory: &["out of memory"],
    overflow: &["stack exceeds"],
    plumbing: &["reflect.Value.", "main.main()", "main.init.", "main.practiceJudge"],
    has_large_stack: true,
    has_exceptions: false,
};

const TOOL: Tool =
    Tool { names: &["go"], product: Text { en: "Go (https://go.dev/dl)", zh: "Go（https://golang.google.cn/dl）" } };

/// What sites import for a function.
const USUAL: &str = "bytes cmp container/heap container/list fmt maps math math/big math/bits regexp slices sort strconv strings time unicode";

/// Its name puts its `init` last.
const DRIVER: &str = "zPracticeJudge.go";

impl Toolchain for Go {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn version(&self, site: &Site) -> Result<String> {
        site.version(&TOOL.find()?, "version")
    }

    fn declaration(&self, signature: &Signature) -> String {
        let list = signature.list(|name, kind| format!("{name} {}", kind.spelt(&FACTS.types)));
        format!("func {}({list}) {}", signature.name, signature.result.spelt(&FACTS.types))
    }

    fn more_blanks(&self, signature: &Signature, blanks: Blanks, _has_driver: bool) -> Blanks {
        blanks.word("package", "main").word("callee", signature.name).word("optional", signature.optional())
    }

    fn whole(&self, site: &mut Site) -> Result<Made> {
        site.copy(0..0, "", "")?;
        compile(site, "")
    }

    fn function(&self, site: &mut Site, signature: &Signature) -> Result<Made> {
        native::function(self, site, signature)
    }

    fn takes_any_encoding(&self, _source: &str) -> bool {
        false
    }
}

impl Native for Go {
    /// As a library, which needs no `main`. The functions are in its assembly.
    fn survey(&self, site: &mut Site, supply: &Supply) -> Result<(Reply, Vec<String>)> {
        copy(site, supply, "attempt")?;
        site.write(
            DRIVER,
            supply.added_to(Blanks::default()).word("package", "attempt").fill_for_judge(FACTS.function),
        )?;
        let words = [TOOL.find()?.into(), "build".into(), "-gcflags=-e -S".into(), "main.go".into(), DRIVER.into()];
        let reply = site.run_words(&words)?;
        let symbols = reply.said.lines().filter_map(|line| Some(line.split_once(" STEXT")?.0.split_once('.')?.1));
        let paths = symbols.map(|symbol| symbol.replace(['(', '*', ')'], "").replace('.', "::")).collect();
        Ok((reply, paths))
    }

    fn calls(&self, _site: &Site, signature: &Signature, owner: &str) -> Vec<Blanks> {
        let object = if owner.is_empty() { String::new() } else { format!("(&{owner}{{}}).") };
        vec![toolchain::blanks(self, signature, true).word("callee", object + signature.name)]
    }

    fn link(&self, site: &mut Site, supply: &Supply, call: Blanks) -> Result<Made> {
        copy(site, supply, "main")?;
        let entry = if supply.has_main { "init" } else { "main" };
        let mut driver = supply.added_to(call).word("entry", entry).fill_for_judge(FACTS.function);
        // No global of the attempt's may have the name of an import in any file.
        for package in ["bufio", "fmt", "os", "reflect", "strconv", "strings"] {
            let (own, path) = (format!("practiceJudge_{package}"), format!("\"{package}\""));
            driver =
                driver.replace(&format!("{package}."), &format!("{own}.")).replace(&path, &format!("{own} {path}"));
        }
        site.write(DRIVER, driver)?;
        compile(site, DRIVER)
    }
}

/// Writes the attempt into this package, with the imports that the compiler has missed. An unused one is an error.
fn copy(site: &mut Site, supply: &Supply, package: &str) -> Result<()> {
    let is_missed = |path: &&str| {
        let sign = format!("undefined: {}", path.rsplit('/').next().unwrap_or_default());
        supply.imports.iter().flat_map(|said| said.lines()).any(|line| line.ends_with(&sign))
    };
    let imports: String = USUAL.split(' ').filter(is_missed).map(|path| format!("; import \"{path}\"")).collect();
    let (code, start) = (site.code.clone(), site.code.len() - site.code.trim_start().len());
    match text::words(&code).take(2).collect::<Vec<_>>()[..] {
        ["package", name] => {
            let end = start + 7 + code[start + 7..].find(name).unwrap_or(0) + name.len();
            site.copy(start..end, &format!("package {package}{imports}"), "")
        }
        _ => site.copy(0..0, &format!("package {package}{imports};"), ""),
    }
}

/// Without the mode, a package other than `main` is built as a library. Stack traces need no debugging tables.
fn compile(site: &Site, driver: &str) -> Result<Made> {
    let flags = format!("build -buildmode=exe -ldflags=-w -o {} main.go {driver}", native::binary());
    native::made(site, site.run(&TOOL.find()?, &flags)?, None)
}
