//! `cargo test --release --test large`: the inputs that are too slow for an unoptimised build, and too large
//! for a brute force. tests/README.md says where their hashes come from, and how to add to them.

#[macro_use]
#[path = "../src/bin/common/mod.rs"]
mod common;
#[macro_use]
#[path = "../src/bin/common/catalog/mod.rs"]
mod catalog;
#[allow(dead_code)] // The brute forces are for the suite.
#[path = "suite/brute/mod.rs"]
mod brute;
mod support;

use catalog::{Problem, Size, SHAPES};
use support::{project, read, run_solution};

/// FNV-1a, as std's hashers may change between releases.
fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Exam-sized inputs keep to the statement, and every answer is still the recorded one.
fn check(problem: &Problem, validate: fn(&str)) {
    let mut found = String::new();
    for (size, name) in [(Size::Exam, "exam"), (Size::Max, "max")] {
        for seed in 0..SHAPES {
            let input = problem.input(size, seed);
            if size == Size::Exam {
                validate(&input);
            }
            let asked = hash(input.as_bytes());
            let output = run_solution(problem.name, input);
            assert!(output.status.success(), "{name} {seed}: {}", String::from_utf8_lossy(&output.stderr));
            // Of several right answers, only the first line, with the best total, is fixed.
            let mut lines = output.stdout.split(|&byte| byte == b'\n');
            let answer = problem.checker.and(lines.next()).unwrap_or(&output.stdout);
            found += &format!("{name} {seed} input {asked:016x} answer {:016x}\n", hash(answer));
        }
    }
    let path = project(&format!("cases/{}/hashes.txt", problem.name));
    if !path.exists() {
        std::fs::write(&path, &found).unwrap();
        panic!("wrote {}; keep it once a separate program gives the same answers", path.display());
    }
    for (found, recorded) in found.lines().zip(read(&path).lines().chain(std::iter::repeat(""))) {
        assert_eq!(found, recorded, "if the input differs, the generator has changed; if not, the solution has");
    }
}

macro_rules! test_of_each_problem {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            check(&catalog::list::$name::PROBLEM, brute::$name::validate);
        }
    )*};
}

with_problems!(test_of_each_problem);

/// It grows by half when decoded. od_string_eliminate takes any text, and refuses this only for its length.
#[cfg(target_os = "linux")]
#[test]
fn the_longest_chinese_text_is_refused_within_256_mib() {
    let text = [&b"\xff\xfe"[..], &b"\x20\x9f".repeat((32 << 20) - 1)].concat();
    let mut capped = assert_cmd::Command::new("sh");
    capped.args(["-c", "ulimit -v 262144; exec \"$0\""]).arg(support::binary("od_string_eliminate"));
    capped.write_stdin(text).assert().code(2).stdout("").stderr(predicates::str::starts_with("line 1: "));
}
