//! The progress file: the best scores, and the mock exam that is under way. README.md gives its format.

use crate::catalog::Problem;
use crate::files::{self, cannot};
use crate::Result;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, thread};

const HEADER: &str = "od-arcade progress 1";
const VARIABLE: &str = "OD_ARCADE_PROGRESS";

/// A draft that stays for this long was left by a process that died.
const ABANDONED: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Share {
    pub passed: u32,
    /// At least 1.
    pub total: u32,
}

impl Share {
    pub const NONE: Share = Share { passed: 0, total: 1 };

    pub fn is_full(self) -> bool {
        self.passed == self.total
    }

    /// The score in tenths of a point, rounded down.
    pub fn tenths(self, problem: &Problem) -> u64 {
        10 * u64::from(problem.points) * u64::from(self.passed) / u64::from(self.total)
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Exam {
    /// In seconds since 1970.
    pub started: u64,
    pub problems: [String; 3],
    pub folder: PathBuf,
}

#[derive(Default)]
pub struct Progress {
    /// By the problem's name. A name that this version does not know is kept.
    pub best: BTreeMap<String, Share>,
    pub exam: Option<Exam>,
}

fn location() -> Result<PathBuf> {
    let set = |name: &str| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let data = match cfg!(windows) {
        true => set("APPDATA"),
        false => set("XDG_DATA_HOME").or_else(|| Some(set("HOME")?.join(".local/share"))),
    };
    let path = set(VARIABLE).or_else(|| Some(data?.join("od-arcade").join("progress.txt")));
    path.ok_or(format!("there is no home folder to keep your progress in. Set {VARIABLE} to a file's path."))
}

impl Progress {
    pub fn load() -> Result<Progress> {
        let path = location()?;
        if !path.try_exists().map_err(cannot("read", &path))? {
            return Ok(Progress::default());
        }
        Progress::parse(&String::from_utf8_lossy(&files::read_text(&path)?)).map_err(|fault| {
            format!("the progress file {} {fault}. It is left as it is: mend it, or move it away.", path.display())
        })
    }

    /// Changes the file in one step: a draft is written beside it, then takes its name.
    pub fn update<T>(change: impl FnOnce(&mut Progress) -> Result<T>) -> Result<T> {
        let path = location()?;
        let path = if path.is_symlink() { fs::canonicalize(&path).unwrap_or(path) } else { path };
        files::make_parent(&path)?;
        let draft = path.with_file_name(files::name(&path) + ".od-arcade-draft");
        let mut file = claim(&draft)?;
        let updated = Progress::load().and_then(|mut progress| {
            let result = change(&mut progress)?;
            file.write_all(progress.text().as_bytes())
                .and_then(|()| file.sync_all())
                .map_err(cannot("write", &draft))?;
            fs::rename(&draft, &path).map(|()| result).map_err(cannot("replace", &path))
        });
        if updated.is_err() {
            let _ = fs::remove_file(&draft);
        }
        updated
    }

    pub fn is_solved(&self, problem: &Problem) -> bool {
        self.best.get(problem.name).is_some_and(|share| share.is_full())
    }

    /// Keeps the share if it is the best so far.
    pub fn record(&mut self, problem: &Problem, share: Share) {
        let best = self.best.entry(problem.name.into()).or_insert(share);
        if share.tenths(problem) > best.tenths(problem) {
            *best = share;
        }
    }

    fn parse(text: &str) -> Result<Progress> {
        let mut lines = text.lines();
        match lines.next() {
            None | Some(HEADER) => {}
            Some(line) if line.starts_with("od-arcade progress ") => return Err("is from a newer `practice`".into()),
            Some(_) => return Err("is damaged at line 1".into()),
        }
        let mut progress = Progress::default();
        for (line, number) in lines.zip(2..) {
            progress.parse_line(line).ok_or(format!("is damaged at line {number}"))?;
        }
        Ok(progress)
    }

    fn parse_line(&mut self, line: &str) -> Option<()> {
        match line.splitn(6, ' ').collect::<Vec<_>>()[..] {
            [""] => Some(()),
            ["best", name, passed, total] => {
                let share = Share { passed: passed.parse().ok()?, total: total.parse().ok()? };
                let sound = share.total > 0 && share.passed <= share.total;
                (sound && self.best.insert(name.into(), share).is_none()).then_some(())
            }
            ["exam", started, first, second, third, folder] => {
                let problems = [first, second, third].map(String::from);
                let exam = Exam { started: started.parse().ok()?, problems, folder: folder.into() };
                self.exam.replace(exam).is_none().then_some(())
            }
            _ => None,
        }
    }

    fn text(&self) -> String {
        let mut text = format!("{HEADER}\n");
        for (name, Share { passed, total }) in &self.best {
            text += &format!("best {name} {passed} {total}\n");
        }
        if let Some(Exam { started, problems, folder }) = &self.exam {
            text += &format!("exam {started} {} {}\n", problems.join(" "), folder.display());
        }
        text
    }
}

/// Creates the draft, waiting while another process has one. So two judges cannot lose each other's score.
fn claim(draft: &Path) -> Result<File> {
    let mut waiting_since = Instant::now();
    loop {
        match File::options().write(true).create_new(true).open(draft) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => thread::sleep(Duration::from_millis(10)),
            opened => return opened.map_err(cannot("write", draft)),
        }
        if waiting_since.elapsed() > ABANDONED {
            fs::remove_file(draft).map_err(cannot("remove", draft))?;
            waiting_since = Instant::now();
        }
    }
}
