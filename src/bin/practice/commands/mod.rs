//! The commands, with their operands, flags and help.

mod browse;
mod exam;
mod judge;
mod stress;
mod write;

use crate::cli::{Command, Flag, PROGRAM};

const EN: Flag = Flag("--en", "in English");
const ZH: Flag = Flag("--zh", "in Chinese (the default follows your locale)");
const LANG: Flag = Flag("--lang LANG", "rust, python, java, cpp, c, js or go (default: by the file's extension)");
const TIME: Flag = Flag("--time-limit SECONDS", "CPU time a case (default: 1 for C and C++, otherwise 2)");
const MEMORY: Flag = Flag("--memory-limit MB", "memory a case (default: 256)");
const LARGEST: Flag = Flag("--size SIZE", "the largest generated inputs: tiny, small, exam (default) or max");
const SAMPLES: Flag = Flag("--samples", "just the statement's samples");

pub const COMMANDS: &[Command] = &[
    Command {
        name: "list",
        operands: "",
        about: "List the problems, from easy to hard, with your best scores",
        flags: &[EN, ZH],
        run: browse::list,
    },
    Command { name: "show", operands: "PROBLEM", about: "Print the statement", flags: &[EN, ZH], run: browse::show },
    Command { name: "hint", operands: "PROBLEM", about: "Name the technique", flags: &[EN, ZH], run: browse::hint },
    Command {
        name: "solution",
        operands: "PROBLEM",
        about: "Print the Rust solution, ready to paste into a judge",
        flags: &[],
        run: browse::solution,
    },
    Command {
        name: "new",
        operands: "PROBLEM [FILE]",
        about: "Write a starter file, in the language given by --lang\n\
                It is named after the problem unless you give FILE, and never replaces a file.",
        flags: &[LANG, Flag("--attempt", "write tests/attempts/PROBLEM.rs, for `cargo test --test attempts`"), EN, ZH],
        run: write::new,
    },
    Command {
        name: "judge",
        operands: "PROBLEM FILE",
        about: "Score an attempt as the exam does\n\
                The score counts towards your best unless an option changes the cases or the limits.",
        flags: &[
            SAMPLES,
            LARGEST,
            Flag("--cases DIR", "add your own cases: NAME.in, with NAME.out or else our solution's answer"),
            TIME,
            MEMORY,
            LANG,
            PROGRAM,
        ],
        run: judge::judge,
    },
    Command {
        name: "stress",
        operands: "PROBLEM FILE",
        about: "Hunt for a failing input, then shrink it",
        flags: &[
            Flag("--runs N", "give up after this many inputs (default: 2000)"),
            Flag("--seconds N", "how long to hunt, and how long at most to shrink (default: 20)"),
            Flag("--seed N", "the first seed (default: 0)"),
            LARGEST,
            TIME,
            MEMORY,
            LANG,
            PROGRAM,
        ],
        run: stress::stress,
    },
    Command {
        name: "gen",
        operands: "PROBLEM",
        about: "Print a generated input\nAt the sizes exam and max, the seeds 0 to 5 give the largest inputs.",
        flags: &[
            Flag("--size SIZE", "tiny, small (default), exam or max"),
            Flag("--seed N", "which input (default: 0)"),
        ],
        run: browse::generate,
    },
    Command {
        name: "export",
        operands: "PROBLEM DIR",
        about: "Write the judged cases as NAME.in and NAME.out, for another judge\nIt never replaces a file.",
        flags: &[SAMPLES, LARGEST],
        run: write::export,
    },
    Command {
        name: "exam",
        operands: "start|status|finish [DIR]",
        about: "Sit a mock exam: three problems, 400 points, 150 minutes\n\
                `start` writes statements and starters into DIR, or a new folder `od-exam`. `status` shows the\n\
                time left. `finish` judges the three attempts and ends the exam. The options are for `start`.",
        flags: &[
            Flag("--lang LANG", "the starters' language: rust, python (default), java, cpp, c, js or go"),
            Flag("--seed N", "draw by this number instead of the clock"),
            EN,
            ZH,
        ],
        run: exam::exam,
    },
];
