//! Help, the version, and wrong calls.

use crate::driver::{arcade, names_in};
use crate::support::{project, read, Scratch};

#[test]
fn every_command_has_help_and_the_manual_has_every_option() {
    let (folder, manual) = (Scratch::new(), read(project("src/bin/arcade/README.md")));
    let overview = arcade(&folder, "--help", "").ok();
    for name in ["watch", "edit", "play", "host", "join"] {
        assert!(overview.contains(&format!("\n  {name} ")));
        let help = arcade(&folder, &format!("{name} --help"), "").ok();
        assert!(help.starts_with(&format!("Usage: arcade {name} ")));
        assert_eq!(help, arcade(&folder, &format!("help {name}"), "").ok());
        for option in help.lines().filter_map(|line| line.strip_prefix("  --")?.split(' ').next()) {
            assert!(manual.contains(&format!("`--{option}")), "the manual lacks --{option}");
        }
    }
    assert_eq!(arcade(&folder, "--version", "").ok(), format!("arcade {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_wrong_call_is_explained_and_leaves_nothing_behind() {
    let folder = Scratch::new();
    for (arguments, reason) in [
        ("", "name a command"),
        ("wotch", "there is no command"),
        ("watch", "PROBLEM is missing"),
        ("watch match_groups", "These can be watched: match_cascade"),
        ("watch match_duel absent.in", "cannot read absent.in"),
        ("watch match_duel a b", "one argument too many"),
        ("watch match_duel --fast", "there is no option"),
        ("watch match_duel --speed", "must be followed by FACTOR"),
        ("watch match_duel --speed 0", "from 0.01 to 1000"),
        ("watch match_duel --speed=NaN", "from 0.01 to 1000"),
        ("watch match_duel --last=yes", "takes no value"),
        ("watch match_duel --view 3", "must be ROW,COL"),
        ("watch match_duel --step --svg a.svg", "not both"),
        ("watch match_duel - --step", "name a FILE"),
        ("watch match_duel - --svg a.svg", "standard input: line 1"),
        ("watch match_duel --svg absent/a.svg", "cannot write"),
        ("edit a --size 0x3", "each from 1 to 100"),
        ("edit a --size 3x101", "each from 1 to 100"),
        ("edit absent/a", "cannot write"),
        ("edit .", "cannot read"),
        ("play --opponent cat", "computer or human"),
        ("play --turns 0", "from 1 to 1000"),
        ("play --seed 1000000000000000001", "--seed"),
        ("play --size 3x3 --level a", "not both"),
        ("play --size 100x100 --turns 51 --record a", "K must be 0..100"),
        ("host --port 65536", "from 0 to 65535"),
        ("host --port 0 --address here", "an IP address"),
        ("host --port 0 --timeout -1", "--timeout"),
        ("join 127.0.0.1:port --record a", "HOST:PORT"),
    ] {
        arcade(&folder, arguments, "").refused(reason);
    }
    assert_eq!(names_in(&folder), [""; 0]);
}
