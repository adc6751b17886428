//! Attempts that sleep, spin, flood, hoard or breed, and inputs and outputs that could clog a pipe.

use crate::desk::{Desk, Reply};
use std::fs;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

/// This problem has a single sample, so each limit is waited for only once.
const ONCE: &str = "judge contest_assignment --samples";

fn megabytes(reply: &Reply) -> Vec<f64> {
    reply.cases().iter().map(|fields| fields[4].parse().unwrap()).collect()
}

/// The actor's child lengthens a file for as long as it lives.
fn assert_child_is_dead(desk: &Desk) {
    let pulse = || {
        sleep(Duration::from_millis(400));
        fs::metadata(desk.path("pulse")).unwrap().len()
    };
    assert_eq!(pulse(), pulse(), "the attempt's child is still running");
}

/// A judge whose attempt has begun to lengthen the file `pulse`, or to have a child do so.
fn judge_at_work(desk: &Desk, part: &str) -> Child {
    let mut command = desk.command(&format!("{ONCE} --time-limit 600"));
    let mut judge = crate::actor::cast(&mut command, &[part]).stdout(Stdio::null()).spawn().unwrap();
    while !desk.path("pulse").exists() {
        assert!(judge.try_wait().unwrap().is_none(), "the judge ended before the attempt began");
        sleep(Duration::from_millis(10));
    }
    judge
}

#[test]
fn a_busy_attempt_times_out() {
    Desk::new()
        .act(&format!("{ONCE} --time-limit 0.2"), &["spin"])
        .all("TLE")
        .says("over 0.2 s")
        .says("a faster method");
}

#[test]
fn a_sleeping_attempt_times_out_and_its_child_dies_with_it() {
    let desk = Desk::new();
    desk.act(ONCE, &["sleep-with-child"]).all("TLE").says("asleep or waiting").omits("a faster method");
    assert_child_is_dead(&desk);
}

#[test]
fn a_child_that_outlives_the_attempt_is_killed_and_not_waited_for() {
    let desk = Desk::new();
    desk.act(ONCE, &["leave-child"]).all("WA");
    assert_child_is_dead(&desk);
}

#[cfg(unix)]
#[test]
fn ctrl_c_kills_the_attempt_and_its_child_and_cleans_up() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    let desk = Desk::new();
    let mut judge = judge_at_work(&desk, "sleep-with-child");
    assert!(Command::new("sh").arg("-c").arg(format!("kill -INT {}", judge.id())).status().unwrap().success());
    assert_eq!(judge.wait().unwrap().signal(), Some(2));
    assert_child_is_dead(&desk);
    assert_eq!(desk.leftovers(), 0);
}

#[test]
fn the_next_judge_removes_the_folder_of_a_killed_one_but_not_of_a_living_one() {
    let desk = Desk::new();
    let mut judge = judge_at_work(&desk, "pulse");
    desk.act(ONCE, &["right"]).all("AC");
    assert_eq!(desk.leftovers(), 1);
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert_eq!(desk.leftovers(), 1);
    desk.act(ONCE, &["right"]).all("AC");
    assert_eq!(desk.leftovers(), 0);
}

#[test]
fn endless_output_is_stopped_without_waiting_for_the_time_limit() {
    for part in ["flood", "flood-stderr"] {
        Desk::new().act(&format!("{ONCE} --time-limit 3600"), &[part]).all("OLE");
    }
}

#[test]
fn endless_allocation_is_stopped_near_the_limit_in_a_child_too() {
    for part in [&["hold", "2000"][..], &["hold-in-child"]] {
        let reply = Desk::new().act(&format!("{ONCE} --memory-limit 32 --time-limit 60"), part).all("MLE");
        assert!(megabytes(&reply)[0] < 1500.0, "{}", reply.stdout);
    }
}

#[test]
fn peak_memory_is_measured() {
    let reply = Desk::new().act(ONCE, &["hold", "40"]).all("AC");
    assert!((40.0..80.0).contains(&megabytes(&reply)[0]), "{}", reply.stdout);
}

#[test]
fn a_huge_case_that_is_never_read_neither_blocks_nor_counts_as_the_attempts_memory() {
    let desk = Desk::new();
    desk.write("own/huge.in", "1 ".repeat(8 << 20));
    desk.write("own/huge.out", format!("done{}", " ".repeat(16 << 20)));
    desk.write("own/later.in", "");
    desk.write("own/later.out", "done");
    let reply =
        desk.act("judge match_groups --samples --cases own", &["print", "done"]).says("AC   huge").says("AC   later");
    let used = megabytes(&reply);
    assert!(used.iter().all(|&each| each < used[0] + 10.0), "{}", reply.stdout);
}

#[test]
fn megabytes_on_both_streams_before_any_reading_do_not_block() {
    let desk = Desk::new();
    desk.write("own/large.in", format!("500 500\n{}", ("0 ".repeat(500) + "\n").repeat(500)));
    desk.act("judge match_groups --samples --cases own", &["chatter"]).all("AC");
}
