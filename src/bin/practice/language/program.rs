//! A program that is ready to run, from several threads at once.

use super::ending::{self, Ending};
use super::languages::Language;
use super::site::Site;
use super::text;
use super::toolchain::{Launch, Made};
use crate::common::locale::Message;
use crate::system::{self, Breach, Limits, Scratch, Stop, Usage};
use crate::Result;
use std::ffi::OsString;
use std::fs::File;
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct Program {
    pub(super) launch: Launch,
    /// `None` for a command that the user gave.
    built: Option<(Language, Site)>,
    is_function: bool,
    /// Whether a run has needed the larger stack.
    went_deep: Mutex<bool>,
    /// Whether the build with a sanitiser succeeded, once it has been tried.
    sanitised: Mutex<Option<bool>>,
}

pub struct Ran {
    pub usage: Usage,
    pub ending: Ending,
    /// It names the learner's file, lacks the driver's frames, and is cut in the middle if it is long.
    pub stderr: String,
    /// What the language has to say, should the run turn out to have failed.
    pub advice: Option<Message>,
    /// The learner's line at which it crashed.
    pub line: Option<usize>,
    pub(super) has_read: bool,
}

impl Program {
    pub fn given(words: &[OsString]) -> Program {
        Program::new(Launch { words: words.to_vec(), ..Launch::default() }, None, false)
    }

    pub(super) fn new(launch: Launch, built: Option<(Language, Site)>, is_function: bool) -> Program {
        Program { launch, built, is_function, went_deep: Mutex::default(), sanitised: Mutex::default() }
    }

    pub fn is_function(&self) -> bool {
        self.is_function
    }

    /// Ways in which the exam may treat it worse, from the build and the runs so far.
    pub fn warnings(&self) -> Vec<Message> {
        let deep = self.launch.deep.iter().filter(|_| *lock(&self.went_deep)).flat_map(|deep| &deep.1);
        self.launch.warnings.iter().chain(deep).cloned().collect()
    }

    /// Runs it on the folder's `stdin`, or a function on its `calls`. It leaves `stdout`, `stderr` and `returned`
    /// there. Without an `answer_length`, stdout is taken for debug prints.
    pub fn run(&self, folder: &Scratch, limits: Limits, answer_length: Option<u64>, stop: &Stop) -> Result<Ran> {
        let run = |words| self.run_words(words, folder, limits, answer_length, stop);
        let overflowed = |ran: &Ran| self.languages().any(|each| text::has_any(&ran.stderr, each.0.facts().overflow));
        let ran = run(&self.launch.words)?;
        let Some((deep, _)) = self.launch.deep.as_ref().filter(|_| overflowed(&ran)) else { return Ok(ran) };
        let mut again = run(deep)?;
        if again.ending == Ending::Normal && !overflowed(&again) {
            *lock(&self.went_deep) = true;
        } else if matches!(again.ending, Ending::Breach(Breach::Memory) | Ending::OutOfMemory) {
            again.advice = ran.advice;
        }
        Ok(again)
    }

    pub(super) fn run_words(
        &self,
        words: &[OsString],
        folder: &Scratch,
        limits: Limits,
        answer_length: Option<u64>,
        stop: &Stop,
    ) -> Result<Ran> {
        let limits = Limits { memory: limits.memory + self.launch.beside, ..limits };
        let watched = system::run_case(self.command(words, folder), folder, limits, answer_length, stop)?;
        let (said, facts) = (folder.read_ends("stderr")?, self.built.as_ref().map(|built| built.0 .0.facts()));
        let ending = match watched.breach {
            Some(breach) => Ending::Breach(breach),
            None if self.launch.starved.is_some_and(|sign| said.contains(sign)) => Ending::OutOfMemory,
            None if watched.status.success() => Ending::Normal,
            None => {
                self.built.as_ref().map_or(Ok(()), |(language, site)| prove(*language, site.standard, stop))?;
                let exception = ending::exception(&said).filter(|_| facts.is_some_and(|facts| facts.has_exceptions));
                let exception = exception.map_or(String::new(), |name| format!(" ({name})"));
                match self.languages().any(|language| text::has_any(&said, language.0.facts().out_of_memory)) {
                    true => Ending::OutOfMemory,
                    false => Ending::Crash(ending::describe(watched.status) + exception),
                }
            }
        };
        let lacks_memory = matches!(ending, Ending::Breach(Breach::Memory) | Ending::OutOfMemory);
        let advice = self.languages().find_map(|language| language.0.advice(&self.launch, &said));
        let advice =
            advice.or((lacks_memory && facts.is_some_and(|facts| facts.has_large_stack)).then(ending::too_large));
        let (mut stderr, mut line) = (said, None);
        if let Some((language, site)) = &self.built {
            let plumbing = if self.is_function { language.0.facts().plumbing } else { &[] };
            stderr = site.mend(&without_driver(&stderr, plumbing));
            line = language.0.innermost(&mut site.lines(&stderr)).filter(|_| ending != Ending::Normal);
        }
        Ok(Ran { usage: watched.usage, ending, stderr, advice, line, has_read: watched.has_read })
    }

    /// Runs the folder's case again under a sanitiser, if there is one, for the fault and its line.
    pub fn locate_crash(&self, folder: &Scratch, limits: Limits, stop: &Stop) -> Option<(Message, usize)> {
        let ((language, site), [build, run]) = self.built.as_ref().zip(self.launch.sanitiser.as_ref())?;
        let mut sanitised = lock(&self.sanitised);
        if sanitised.is_none() {
            *sanitised = Some(Site { stop: stop.clone(), ..site.clone() }.run_words(build).ok()?.is_ok());
        }
        sanitised.filter(|&is_built| is_built)?;
        drop(sanitised);

        let mut command = self.command(run, folder);
        command.stdin(File::open(folder.path().join("stdin")).ok()?);
        command.stdout(Stdio::null()).stderr(folder.fresh("sanitiser").ok()?);
        // Such a build is several times as slow and as large.
        let must_stop = |used: Usage| {
            used.cpu > Some(10 * limits.time) || used.memory > Some(8 * limits.memory) || used.watched.as_secs() > 120
        };
        system::run_until(command, limits.memory, stop, must_stop).ok()?;

        let report = site.mend(&folder.read_ends("sanitiser").ok()?);
        let (fault, line, file) = (language.0.finding(&report)?, site.lines(&report).next()?, &site.original);
        let code = text::shortened(String::from_utf8_lossy(&site.text).lines().nth(line.checked_sub(1)?)?.trim(), 100);
        let message = tr!(
            [fault] "The compiler's sanitiser stops at {file}:{line} ({fault}): {code}",
            "用编译器的 sanitizer 重跑，停在 {file}:{line}，原因是{fault}：{code}"
        );
        Some((message, line))
    }

    /// A command that the user gave stays in the user's folder.
    fn command(&self, words: &[OsString], folder: &Scratch) -> Command {
        let mut command = Language::environment().command(words);
        if self.built.is_some() {
            command.current_dir(folder.path());
        }
        command
    }

    /// Those that it may be written in.
    fn languages(&self) -> impl Iterator<Item = Language> + '_ {
        Language::ALL.into_iter().filter(|&language| self.built.as_ref().is_none_or(|built| built.0 == language))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Builds and runs a trivial program. An error says what is wrong with the language's tools.
pub fn prove(language: Language, standard: &'static str, stop: &Stop) -> Result<()> {
    static PROVEN: Mutex<Vec<(Language, &str)>> = Mutex::new(Vec::new());
    let mut proven = lock(&PROVEN);
    if proven.contains(&(language, standard)) {
        return Ok(());
    }
    let site = &mut Site { standard, stop: stop.clone(), ..language.site(language.0.facts().trivial.as_bytes())? };
    let said = match language.0.whole(site)? {
        Made::Refused(said) => said.en,
        Made::Missing(_) => String::new(),
        Made::Ready(launch) => match site.run_words(&launch.words)? {
            reply if reply.is_ok() => {
                proven.push((language, standard));
                return Ok(());
            }
            reply => reply.said,
        },
    };
    let (title, said) = (language.title(), text::quote(&said, 15));
    Err(tr!(
        "the {title} tools on this machine cannot build and run even a trivial program, so your attempt is not \
         judged. Repair or reinstall them. They say:{said}",
        "这台电脑上的 {title} 环境连最简单的程序都无法编译运行，因此无法评测。请修复或重新安装。它的报错是：{said}"
    ))
}

/// A compiler's or a runtime's words without the lines about the driver, and those that are indented below them.
pub fn without_driver(said: &str, plumbing: &[&str]) -> String {
    let (mut kept, mut dropped_indent) = (String::new(), None);
    for line in said.split_inclusive('\n') {
        let indent = line.len() - line.trim_start().len();
        let is_own = line.contains("PracticeJudge.") && !text::has_any(line, &["Error", "error", "undefined"]);
        if is_own || text::has_any(line, plumbing) {
            dropped_indent = dropped_indent.filter(|&outer| outer < indent).or(Some(indent));
        } else if dropped_indent.is_none_or(|outer| indent <= outer) {
            dropped_indent = None;
            kept += line;
        }
    }
    kept
}
