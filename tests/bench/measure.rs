//! The CPU time and peak memory of a program on an input file.

use crate::platform;
use crate::support::{read, Scratch};
use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// A program is stopped after this long.
pub const LONGEST: Duration = Duration::from_secs(30);

/// One that takes longer than this is run only once.
const LONG: Duration = Duration::from_secs(2);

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
    pub wall: Duration,
    memory: Option<u64>,
}

/// Two cells of a table: milliseconds and MiB.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let memory = self.memory.map_or("unknown".to_string(), |bytes| bytes.div_ceil(1 << 20).to_string());
        write!(f, "{:.1} | {memory}", self.cpu.as_secs_f64() * 1e3)
    }
}

/// One run; `None` if it had to be stopped.
pub fn measure(program: &Program, input: &Path, output: Stdio) -> Option<Cost> {
    let mut command = platform::command(&program.0[0]);
    command.args(&program.0[1..]);
    command.stdin(File::open(input).unwrap()).stdout(output);
    let (status, usage) = platform::run(command, 8 << 20, |usage| usage.wall > LONGEST).unwrap();
    if usage.wall > LONGEST {
        return None;
    }
    assert!(status.success(), "{:?} failed on {}", program.0, input.display());
    // Windows counts CPU time in steps of 16 ms, too coarse for these programs.
    let cpu = usage.cpu.filter(|_| !cfg!(windows)).unwrap_or(usage.wall);
    Some(Cost { cpu, wall: usage.wall, memory: usage.memory })
}

/// Each program's least figures, with its output thrown away. They take turns, so that a busy moment slows all alike.
pub fn best_of(runs: usize, programs: &[Program], input: &Path) -> Vec<Option<Cost>> {
    let first = programs.iter().map(|program| measure(program, input, Stdio::null())).collect();
    improve(first, runs - 1, programs, input)
}

/// As `best_of`, for programs that must all print the same. The first turn checks that they do.
pub fn best_of_equals(runs: usize, programs: &[Program], input: &Path) -> Vec<Option<Cost>> {
    let folder = Scratch::new();
    let output = |index: usize| folder.0.join(index.to_string());
    let checked = |(index, program): (usize, &Program)| {
        let cost = measure(program, input, File::create(output(index)).unwrap().into())?;
        assert!(read(output(index)).lines().eq(read(output(0)).lines()), "{:?} prints another answer", program.0);
        Some(cost)
    };
    improve(programs.iter().enumerate().map(checked).collect(), runs - 1, programs, input)
}

fn improve(mut best: Vec<Option<Cost>>, turns: usize, programs: &[Program], input: &Path) -> Vec<Option<Cost>> {
    for _ in 0..turns {
        for (best, program) in best.iter_mut().zip(programs) {
            let Some(best) = best.as_mut().filter(|best| best.wall < LONG) else { continue };
            if let Some(cost) = measure(program, input, Stdio::null()) {
                (best.cpu, best.wall) = (best.cpu.min(cost.cpu), best.wall.min(cost.wall));
            }
        }
    }
    best
}
