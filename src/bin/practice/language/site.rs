//! The folder in which one attempt is built.
//!
//! The source is copied there under a plain name, and every path that a tool gets is relative. So none of them meets
//! a blank or a Chinese character in an argument.

use super::{text, tool};
use crate::system::{self, Environment, Scratch, Stop, Usage};
use crate::{files, Result};
use std::ffi::OsString;
use std::path::{Path, MAIN_SEPARATOR};
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

/// A source that costs a compiler more than this is refused.
const MOST_CPU: Duration = Duration::from_secs(120);
const MOST_MEMORY: u64 = 4 << 30;

/// A tool that takes longer than this without computing that much is stuck, through no fault of the source.
const PATIENCE: Duration = Duration::from_secs(300);

/// What a compiler says when the machine denies it memory, or kills a process that it has started.
const STARVED: [&str; 9] = [
    "virtual memory exhausted",
    "out of memory allocating",
    "LLVM ERROR: out of memory",
    "runtime: out of memory",
    "Killed signal terminated",
    "compiler error: Killed",
    "execute command: Killed",
    "terminated with signal 9",
    "signal: killed",
];

#[derive(Clone)]
pub struct Site {
    pub folder: Arc<Scratch>,
    /// The learner's source, with LF line ends.
    pub text: Vec<u8>,
    /// That, as `text::code` gives it.
    pub code: String,
    /// The name of its copy.
    pub name: String,
    /// What was put into a line of the copy, and is taken out of messages.
    pub inserted: String,
    /// The learner's own file, as messages name it.
    pub original: String,
    /// The limit in bytes, which sizes stacks and heaps.
    pub memory: u64,
    /// The flag that chooses the language's version, if it has one.
    pub standard: &'static str,
    pub environment: Environment,
    pub stop: Stop,
}

pub struct Reply {
    /// The exit code.
    pub code: Option<i32>,
    /// All that it printed, on both streams. It is never empty after a failure.
    pub said: String,
}

impl Reply {
    pub fn is_ok(&self) -> bool {
        self.code == Some(0)
    }
}

impl Site {
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        self.folder.write(name, contents.as_ref())
    }

    /// Whether the source has this word anywhere, be it in a comment.
    pub fn mentions(&self, word: &str) -> bool {
        text::has_word(&String::from_utf8_lossy(&self.text), word)
    }

    /// Writes the copy, with a text in place of some bytes of one line, and another below its end.
    pub fn copy(&mut self, replaced: std::ops::Range<usize>, inserted: &str, appended: &str) -> Result<()> {
        self.inserted = inserted.into();
        let (before, after) = (&self.text[..replaced.start], &self.text[replaced.end..]);
        self.write(&self.name, [before, inserted.as_bytes(), after, appended.as_bytes()].concat())
    }

    /// The path of a file here, from this or any other scratch folder.
    pub fn reach(&self, name: &str) -> String {
        format!("../{}/{name}", files::name(self.folder.path()))
    }

    /// What a tool or the program said, naming the learner's file in place of the copy.
    pub fn mend(&self, said: &str) -> String {
        let (here, name) = (self.reach(""), &self.name);
        let path = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        let mut said = said.replace(&path, "").replace(&path.replace('\\', "/"), "");
        // As a URL, the path has escapes.
        while let Some((start, length)) = said.match_indices("file://").find_map(|(start, _)| {
            Some((start, said[start..].split_whitespace().next()?.find(&here[2..])? + here.len() - 2))
        }) {
            said.replace_range(start..start + length, "");
        }
        let paths = [here.clone(), here.replace('/', "\\"), "file://".into(), "./".into(), ".\\".into()];
        let said = paths.iter().fold(said, |said, path| said.replace(&format!("{path}{name}"), name));
        said.replace(&self.inserted, "").replace(name, &self.original)
    }

    /// The numbers of the learner's lines that a mended text names, in its order.
    pub fn lines<'a>(&'a self, mended: &'a str) -> impl Iterator<Item = usize> + 'a {
        mended.split(&self.original).skip(1).filter_map(|rest| {
            let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
            text::words(rest).next()?.parse().ok()
        })
    }

    /// Runs a tool here. Its arguments have blanks between them.
    pub fn run(&self, tool: &Path, arguments: &str) -> Result<Reply> {
        self.run_words(&tool::words(tool, arguments))
    }

    pub fn run_words(&self, words: &[OsString]) -> Result<Reply> {
        let (tool, log) = (Path::new(&words[0]), self.folder.fresh("log")?);
        let mut command = self.environment.command(words);
        command.current_dir(self.folder.path()).stdin(Stdio::null());
        command.stdout(log.try_clone().map_err(files::cannot(files::RUN, tool))?).stderr(log);
        // A tool that is killed leaves its temporary files where they are removed.
        let elsewhere = self.folder.ascii_substitute();
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, elsewhere.as_ref().unwrap_or(&self.folder).path())));

        let excessive = |used: Usage| used.cpu > Some(MOST_CPU) || used.memory > Some(MOST_MEMORY);
        let (status, used) =
            system::run_until(command, 64 << 20, &self.stop, |used| excessive(used) || used.watched > PATIENCE)?;
        let mut said = String::from_utf8_lossy(&self.folder.read("log")?).into_owned();
        let is_starved = !status.success() && text::has_any(&said, &STARVED);
        if excessive(used) {
            said = "error: compiling took too much time or memory (编译所用的时间或内存过多)".into();
        } else if system::was_killed(status) || is_starved || used.watched > PATIENCE {
            let tool = tool.display();
            return Err(tr!(
                "{tool} was killed or never finished, so your attempt is not judged. \
                 The machine may be too busy, or short of memory.",
                "{tool} 被终止或一直没有结束，因此没有评测你的代码。电脑可能太忙，或者内存不足。"
            ));
        } else if !status.success() && said.trim().is_empty() {
            said = status.to_string();
        }
        Ok(Reply { code: status.code(), said })
    }

    /// The first number, with dots if there is one, that a tool says to these arguments.
    pub fn version(&self, tool: &Path, arguments: &str) -> Result<String> {
        let reply = self.run(tool, arguments)?;
        let numbers = reply.said.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
        let numbers = numbers.map(|number| number.trim_matches('.')).filter(|number| !number.is_empty());
        let version = numbers.min_by_key(|number| !number.contains('.')).filter(|_| reply.is_ok());
        let (tool, said) = (tool.display(), text::quote(&reply.said, 3));
        let broken = || {
            tr!(
                "{tool} does not work. Repair or reinstall it. It says:{said}",
                "{tool} 无法运行，请修复或重新安装。它的报错是：{said}"
            )
        };
        version.map(String::from).ok_or_else(broken)
    }
}
