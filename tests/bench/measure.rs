//! The CPU time and peak memory of a program on an input file.

use crate::platform;
use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// A program is stopped after this long.
pub const LONGEST: Duration = Duration::from_secs(30);

pub struct Program(Vec<OsString>);

impl Program {
    pub fn new(path: impl Into<OsString>, args: &[&str]) -> Program {
        Program([path.into()].into_iter().chain(args.iter().map(OsString::from)).collect())
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]);
        command
    }
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub cpu: Duration,
    memory: Option<u64>,
}

/// Two cells of a table: milliseconds and MiB.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let memory = self.memory.map_or("unknown".to_string(), |bytes| bytes.div_ceil(1 << 20).to_string());
        write!(f, "{:.1} | {memory}", self.cpu.as_secs_f64() * 1e3)
    }
}

/// One run, with the output thrown away; `None` if it had to be stopped.
pub fn measure(program: &Program, input: &Path) -> Option<Cost> {
    let mut command = platform::command(&program.0[0]);
    command.args(&program.0[1..]);
    command.stdin(File::open(input).unwrap()).stdout(Stdio::null());
    let (status, usage) = platform::run(command, 8 << 20, |usage| usage.wall > LONGEST).unwrap();
    if usage.wall > LONGEST {
        return None;
    }
    assert!(status.success(), "{:?} failed on {}", program.0, input.display());
    // Windows counts CPU time in steps of 16 ms, too coarse for these programs.
    let cpu = usage.cpu.filter(|_| !cfg!(windows)).unwrap_or(usage.wall);
    Some(Cost { cpu, memory: usage.memory })
}

/// Each program's quickest run. They take turns, so that a busy moment slows them all alike.
pub fn best_of(runs: usize, programs: &[Program], input: &Path) -> Vec<Option<Cost>> {
    let mut best: Vec<_> = programs.iter().map(|program| measure(program, input)).collect();
    for _ in 1..runs {
        for (best, program) in best.iter_mut().zip(programs).filter(|(best, _)| best.is_some()) {
            *best = best.iter().copied().chain(measure(program, input)).min_by_key(|cost| cost.cpu);
        }
    }
    best
}
