//! `arcade host` and `arcade join`, on loopback ports that the system chooses: against each other,
//! and against a stand-in for a faulty partner.

use crate::driver::{arcade, check_record, last_frame, Live, Run};
use crate::support::{read, Scratch, PATIENCE};
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

fn host(folder: &Scratch, options: &str) -> (Live, String) {
    let mut host = Live::start(folder, &format!("host --port 0 --record a {options}"));
    let address = host.wait_for("Listening on ");
    assert!(address.starts_with("127.0.0.1:"), "{address}");
    host.wait_for("no authentication");
    (host, address)
}

fn pair(folder: &Scratch, host_options: &str, guest_options: &str) -> (Live, Live) {
    let (host, address) = host(folder, host_options);
    (host, Live::start(folder, &format!("join {address} --record b {guest_options}")))
}

#[test]
fn two_processes_play_a_whole_game_as_one_would() {
    for setup in ["--size 5x6 --seed 8 --turns 6", "--level level --seed 2 --turns 9"] {
        let folder = Scratch::new();
        folder.write("level", "2 5\n1 1 2 1 0\n# 0 0 0 #\n");
        let (host, guest) = pair(&folder, &format!("--auto {setup}"), "--auto");
        let guest = thread::spawn(|| guest.finish());
        let games = [host.finish().ok(), guest.join().unwrap().ok()];
        let alone = arcade(&folder, &format!("play --auto {setup} --record c"), "").ok();
        for (game, record) in games.iter().zip(["a", "b"]) {
            assert!(!check_record(&folder, record, game).is_empty());
            assert_eq!(read(folder.0.join(record)), read(folder.0.join("c")));
            assert_eq!(last_frame(game).split("The record").next(), last_frame(&alone).split("The record").next());
        }
    }
}

#[test]
fn a_partner_that_is_killed_ends_the_game_and_the_record_stays() {
    let folder = Scratch::new();
    let (host, mut guest) = pair(&folder, "--auto --seed 1", "");
    guest.wait_for("B to move");
    drop(guest);
    assert_eq!(check_record(&folder, "a", &host.finish().fails(1, "the other side has gone").out).len(), 1);
    assert_eq!(read(folder.0.join("a")), read(folder.0.join("b")));

    let folder = Scratch::new();
    let (host, mut guest) = pair(&folder, "--seed 1", "");
    guest.wait_for("Waiting for A");
    drop(host);
    assert!(check_record(&folder, "b", &guest.finish().fails(1, "the other side has gone").out).is_empty());
}

#[test]
fn a_partner_that_quits_says_so() {
    let folder = Scratch::new();
    let (host, mut guest) = pair(&folder, "--auto --seed 1", "");
    guest.type_in("quit\n");
    assert!(guest.finish().ok().contains("unfinished"));
    assert_eq!(check_record(&folder, "a", &host.finish().fails(1, "the other side has quit").out).len(), 1);
}

#[test]
fn a_partner_that_never_moves_is_given_up() {
    let folder = Scratch::new();
    let (host, _guest) = pair(&folder, "--auto --seed 1 --timeout 2", "");
    assert_eq!(check_record(&folder, "a", &host.finish().fails(1, "silent for 2 s").out).len(), 1);
}

/// Runs a host to which `bytes` are sent. Its first move leaves B the swap `1 2 1 3`.
fn host_hearing(bytes: &[u8], options: &str) -> (Scratch, Run) {
    let folder = Scratch::new();
    folder.write("level", "2 5\n1 1 2 1 3\n4 4 5 4 2\n");
    let (host, address) = host(&folder, &format!("--auto --level level --seed 7 --turns 1 {options}"));
    let mut stream = TcpStream::connect(address).unwrap();
    stream.write_all(bytes).unwrap();
    let run = host.finish();
    (folder, run)
}

fn joined(folder: &Scratch, options: &str) -> (Live, TcpStream) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut guest =
        Live::start(folder, &format!("join {} --auto --record b {options}", listener.local_addr().unwrap()));
    guest.wait_for("Connected to");
    (guest, listener.accept().unwrap().0)
}

const OFFER: &str = "arcade 1\ngame 2 5 7 1\nrow 11213\nrow 44542\n";

#[test]
fn the_host_checks_all_that_it_hears() {
    let long = format!("arcade 1\n{}", "9".repeat(500));
    for (heard, reason) in [
        (&b"arcade 2 and more\n"[..], "speaks version 2"),
        (b"GET / HTTP/1.1\r\n", "nonsense: \"GET / HTTP/1.1\\r\""),
        (b"swap 1 2 1 3\n", "where a greeting was due"),
        (b"arcade 1\n\x1b[2J\xff\x07\n", r#"nonsense: "\x1b[2J\xff\x07""#),
        (long.as_bytes(), "more than 128 bytes"),
        (b"arcade 1\nswap 1 0 1 1\n", "an illegal move, `swap 1 0 1 1`"),
        (b"arcade 1\nbomb 1 1\n", "an illegal move"),
        (b"arcade 1\nswap 1 4 1 18446744073709551615\n", "off the board"),
        (b"arcade 1\nend 0 999\n", "where a move was due"),
        (b"arcade 1\nswap 1 2 1 3\nend 0 999\n", "another score"),
        (b"arcade 1\nswap 1 2 1 3\nswap 1 2 1 3\n", "where the final score was due"),
    ] {
        let (folder, run) = host_hearing(heard, "");
        let run = run.fails(1, reason);
        assert!(!format!("{}{}", run.out, run.err).contains(|symbol: char| symbol.is_control() && symbol != '\n'));
        if heard.starts_with(b"arcade 1\n") {
            assert_eq!(check_record(&folder, "a", &run.out)[0], "A swap 0 2 0 3");
        } else {
            assert!(!folder.0.join("a").exists(), "a game that never began has no record");
        }
    }
    host_hearing(b"arcade", "--timeout 0.1").1.fails(1, "silent for 0.1 s");
}

#[test]
fn the_guest_checks_all_that_it_hears() {
    for (heard, reason) in [
        ("arcade 0\n", "speaks version 0"),
        ("SSH-2.0\n", "nonsense"),
        ("arcade 1\nrow 1\n", "where a game was due"),
        ("arcade 1\ngame 0 5 1 1\n", "its boards are 0x5"),
        ("arcade 1\ngame 5 99999999999 1 1\n", "its boards are 5x99999999999"),
        ("arcade 1\ngame 1 3 1 1\nrow 12\n", "where a row of 3 cells was due"),
        ("arcade 1\ngame 1 1 1 99999999999999\nrow 0\n", "the turns must be 1..1000"),
        ("arcade 1\ngame 1 1 1000000000000000001 1\nrow 0\n", "seed must be"),
        (&format!("{OFFER}swap 0 0 0 1\n"), "an illegal move"),
    ] {
        let folder = Scratch::new();
        let (guest, mut stream) = joined(&folder, "");
        stream.write_all(heard.as_bytes()).unwrap();
        guest.finish().fails(1, reason);
    }
}

#[test]
fn a_trickle_of_bytes_counts_as_silence() {
    let folder = Scratch::new();
    let (guest, mut stream) = joined(&folder, "--timeout 0.2");
    while stream.write_all(b"a").is_ok() {
        thread::sleep(Duration::from_millis(50));
    }
    guest.finish().fails(1, "silent for 0.2 s");
}

#[test]
fn the_manuals_example_is_a_real_game() {
    let (folder, manual) = (Scratch::new(), read(crate::support::project("src/bin/arcade/README.md")));
    let example = manual.split("```text\nhost ").nth(1).unwrap().split("```").next().unwrap();
    let (guest, mut stream) = joined(&folder, "");
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut heard = BufReader::new(stream.try_clone().unwrap()).lines();
    for line in format!("host {example}").lines() {
        match line.split_once(' ').map(|(sender, message)| (sender, message.trim())).unwrap() {
            ("host", message) => stream.write_all(format!("{message}\n").as_bytes()).unwrap(),
            (_, message) => assert_eq!(heard.next().unwrap().unwrap(), message),
        }
    }
    assert_eq!(check_record(&folder, "b", &guest.finish().ok()).len(), 2);
}
