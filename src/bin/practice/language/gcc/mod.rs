//! What C and C++ share: GCC or Clang, their words, and their sanitisers.

use super::ending::{ABORTED, BAD_ACCESS, DIVISION, STACK_OVERFLOW};
use super::signature::NODES;
use super::site::{Reply, Site};
use super::tool::{self, Tool};
use super::toolchain::{Launch, Made};
use super::{native, text};
use crate::common::locale::Text;
use crate::system::Variables;
use crate::{files, Result};
use std::env::consts::EXE_SUFFIX;

pub const PRODUCT: Text = Text {
    en: "GCC or Clang (on Windows, unzip MinGW-w64 from https://winlibs.com and add its `bin` folder to the PATH)",
    zh: "GCC 或 Clang（Windows 上从 https://winlibs.com 下载 MinGW-w64，解压后把其中的 `bin` 文件夹加入 PATH）",
};

pub const VARIABLES: Variables = Variables {
    dropped: "GCC_COLORS GCC_COMPARE_DEBUG CCC_OVERRIDE_OPTIONS DEPENDENCIES_OUTPUT GLIBCXX_ LSAN_OPTIONS",
    kept: "",
    set: &[("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")],
};

/// The faults that crash a program. An overflow of an integer does not, and would be reported in their place.
const SANITISERS: &str = "-g -fsanitize=address,bounds,null,integer-divide-by-zero,return -fno-sanitize-recover=all \
    -D_GLIBCXX_ASSERTIONS";

/// What the linkers of Linux, MinGW and macOS say of a program without a `main`.
const NO_MAIN: [&str; 3] = ["reference to `main'", "reference to `WinMain", "\"_main\", referenced"];

/// What the libraries of GCC and Clang say when `stoi` or its kin meets a number that does not fit.
pub const TOO_LARGE: [&str; 3] =
    ["out_of_range'\n  what():  sto", "out_of_range'\r\n  what():  sto", "out_of_range: sto"];

const OUT_OF_BOUNDS: Text = Text { en: "an index out of bounds", zh: "下标越界" };

/// What a sanitiser's report may hold, and what that means. The first that fits is taken.
const FINDINGS: [(&[&str], Text); 11] = [
    (&["stack-overflow"], STACK_OVERFLOW),
    (
        &TOO_LARGE,
        Text {
            en: "a number too large for `stoi` or its kin; `stoll` takes 64 bits",
            zh: "数字超出了 `stoi` 等函数的范围，`stoll` 能转换 64 位整数",
        },
    ),
    (&["what():  sto", "no conversion"], Text { en: "a text that is not a number", zh: "要转换的字符串不是数字" }),
    (&["out of bounds", "-buffer-", "size()' failed", "out_of_range"], OUT_OF_BOUNDS),
    (&["empty()' failed"], Text { en: "an item taken from an empty container", zh: "从空容器中取元素" }),
    (&["null pointer"], Text { en: "a null pointer", zh: "空指针" }),
    (&["use-after-"], Text { en: "memory used after its release", zh: "使用了已释放的内存" }),
    (&["division by zero"], DIVISION),
    (&["without returning"], Text { en: "a function that ends without `return`", zh: "函数没有 return 就结束了" }),
    (&["ABRT"], ABORTED),
    (&["Sanitizer"], BAD_ACCESS),
];

pub fn finding(report: &str) -> Option<Text> {
    FINDINGS.iter().find(|finding| text::has_any(report, finding.0)).map(|finding| finding.1)
}

/// Builds a program from these files.
pub fn compile(compiler: &Tool, site: &Site, files: &str) -> Result<Made> {
    // Another MinGW's DLLs may come first on the PATH; Git's do.
    let flags = format!("{} {files} -lm {}", prepare(site)?, if cfg!(windows) { "-static" } else { "-pipe" });
    let (compiler, stack) = (compiler.find()?, native::stack_flag(site, ""));
    let reply = site.run(&compiler, &format!("-O2 {flags} -o {} {stack}", native::binary()))?;
    if text::has_any(&reply.said, &NO_MAIN) {
        return Ok(Made::Refused(tr!("{}: there is no function `main`.", "{}: 缺少入口函数 `main`。", site.name)));
    }
    let made = native::made(site, errors_only(reply), Some(site.memory))?;
    let Made::Ready(launch) = made else { return Ok(made) };
    let sanitised = format!("sanitised{EXE_SUFFIX}");
    let build = tool::words(&compiler, &format!("{SANITISERS} {flags} -o {sanitised}"));
    Ok(Made::Ready(Launch { sanitiser: Some([build, vec![site.folder.path().join(sanitised).into()]]), ..launch }))
}

/// Checks the attempt alone, below a header, and lists its functions.
pub fn survey(compiler: &Tool, site: &Site, header: String, flag: &str) -> Result<(Reply, Vec<String>)> {
    site.write("PracticeJudge.h", header)?;
    site.write("functions", "")?;
    let compiler = compiler.find()?;
    let is_clang = site.run(&compiler, "--version")?.said.contains("clang");
    let check = |more: &str| {
        site.run(
            &compiler,
            &format!("{} -fsyntax-only {flag} {more} -include PracticeJudge.h {}", prepare(site)?, site.name),
        )
    };
    let reply = check(if is_clang { "" } else { "-fdump-tree-original=functions" })?;
    let paths = if is_clang && reply.is_ok() {
        check("-w -Xclang -ast-list")?.said.lines().map(|path| path.replace("(anonymous namespace)::", "")).collect()
    } else {
        // Such as `;; Function int od::Solution::solve(int) (null)`.
        let listed = String::from_utf8_lossy(&site.folder.read("functions")?).replace("{anonymous}::", "");
        let heads = listed.lines().filter_map(|line| line.strip_prefix(";; Function ")?.split('(').next());
        heads.filter_map(|head| head.split_whitespace().next_back()).map(String::from).collect()
    };
    Ok((errors_only(reply), paths))
}

/// Writes the attempt, and gives the flags of every build.
fn prepare(site: &Site) -> Result<String> {
    // In GBK a character may end in a backslash, which would join the next line to a comment, or escape a quote.
    let (mut source, mut bytes, is_gbk) = (Vec::new(), site.text.iter(), std::str::from_utf8(&site.text).is_err());
    while let Some(&byte) = bytes.next() {
        source.push(byte);
        match (is_gbk && byte > 0x80).then(|| bytes.next()).flatten() {
            Some(b'\\') => source.extend(b"\\134"),
            second => source.extend(second),
        }
    }
    site.write(&site.name, source)?;
    // Found only by a compiler that has none of its own, such as Apple's.
    let header = "include/bits/stdc++.h";
    files::make_parent(&site.folder.path().join(header))?;
    site.write(header, include_bytes!("stdc++.h"))?;
    Ok(format!("{} -DONLINE_JUDGE -idirafter include", site.standard))
}

/// A driver in which no macro of the attempt's reaches the words below its `#include`, but for those that `call` has.
pub fn shielded(driver: &str, site: &Site, call: &str) -> String {
    let include = format!("#include \"{}\"\n", site.name);
    let (above, below) = driver.split_once(&include).unwrap_or((driver, ""));
    let code = text::code(below.as_bytes(), "//");
    let is_theirs = |word: &str| text::has_word(call, word) || NODES.iter().any(|node| node.0 == word);
    let names = text::words(&code).filter(|word| word.starts_with(char::is_alphabetic) && !is_theirs(word));
    [above, &include, &names.chain(["main"]).map(|name| format!("#undef {name}\n")).collect::<String>(), below].concat()
}

/// Without the warnings, which would hide the first error. A call of an unknown function explains a linker's error.
fn errors_only(reply: Reply) -> Reply {
    let (mut said, mut context, mut is_kept) = (String::new(), String::new(), true);
    let is_unlinked = text::has_any(&reply.said, &["ld returned", "linker command failed"]);
    for line in reply.said.split_inclusive('\n') {
        if line.starts_with(' ') && context.is_empty() || line.contains(" note: ") {
            said += if is_kept { line } else { "" };
        } else if text::has_any(line, &[" warning: ", " error: "]) {
            is_kept = line.contains(" error: ") || is_unlinked && line.contains("implicit declaration");
            let context = std::mem::take(&mut context);
            said += &if is_kept { context + line } else { String::new() };
        } else {
            context += line;
        }
    }
    Reply { said: said + &context, ..reply }
}
