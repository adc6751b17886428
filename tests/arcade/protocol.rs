//! The protocol's line parser, alone.

#[path = "../../src/bin/arcade/net/protocol.rs"]
mod lines;

use lines::{parse, quoted, Message};

const GOOD: [&str; 9] = [
    "arcade 1",
    "game 8 8 1000000000000000000 10",
    "row 012345#",
    "swap 0 1 0 2",
    "hammer 3 4",
    "bomb 0 0",
    "rainbow 99 99",
    "end 0 18446744073709551615",
    "quit",
];

#[test]
fn each_message_is_written_as_it_is_read() {
    for line in GOOD {
        assert_eq!(parse(line.as_bytes()).unwrap().to_string(), line);
        assert_eq!(parse(format!("{line}\r").as_bytes()), parse(line.as_bytes()));
    }
    assert_eq!(parse(b"arcade 2 with extras"), Some(Message::Hello { version: 2 }));
}

#[test]
fn near_misses_are_refused() {
    let long = format!("row {}", "1".repeat(124));
    let misses =
        "|arcade|arcade 1 x|Quit|quit | quit|quit 1|row |row 16|row 1 2|bomb 1|bomb 1  2|bomb +1 2|bomb -1 2|swap 1 2";
    for line in misses.split('|').chain(["end 0 18446744073709551616", "bomb １ 2", &long]) {
        assert_eq!(parse(line.as_bytes()), None, "{line:?}");
    }
    assert!(parse(&long.as_bytes()[..127]).is_some());
}

#[test]
fn whatever_one_byte_becomes_nothing_unprintable_comes_out() {
    let mut accepted = 0;
    for line in GOOD {
        for (at, byte) in (0..line.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut changed = line.as_bytes().to_vec();
            changed[at] = byte;
            let message = parse(&changed);
            let shown = message.as_ref().map_or(quoted(&changed), Message::to_string);
            assert!(shown.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{changed:?}");
            assert_eq!(parse(shown.as_bytes()), message);
            accepted += usize::from(message.is_some());
        }
    }
    assert!(accepted > 500);
}
