//! Help, and what a wrong call is told.

use crate::desk::Desk;

#[test]
fn every_command_has_help() {
    let desk = Desk::new();
    for command in ["list", "show", "hint", "solution", "new", "judge", "stress", "gen", "export", "exam"] {
        desk.run("--help").exits(0).says(&format!("\n  {command} "));
        let help = desk.run(&format!("{command} --help")).exits(0).says(&format!("Usage: practice {command}"));
        assert_eq!(desk.run(&format!("help {command}")).stdout, help.stdout);
    }
    desk.run("--version").exits(0).says(concat!("practice ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_wrong_call_exits_with_2_and_says_what_to_do() {
    let desk = Desk::new();
    desk.write("attempt.py", "");
    desk.write("attempt.kt", "");
    for (call, advice) in [
        ("", "name a command"),
        ("jugde", "Did you mean `judge`?"),
        ("show match_gruops", "Did you mean `match_groups`?"),
        ("show happy", "Did you mean `od_happy_eliminate`?"),
        ("show zzzzzz", "`zzzzzz`. `practice list`"),
        ("show", "PROBLEM is missing"),
        ("show match_groups more", "`more` is one argument too many"),
        ("show match_groups --en --zh", "not both"),
        ("show match_groups --en=yes", "takes no value"),
        ("gen match_groups --size", "needs a value"),
        ("gen match_groups --size tinny", "Did you mean `tiny`?"),
        ("gen match_groups --seed -1", "must be a number"),
        ("new match_groups", "--lang"),
        ("new match_groups --lang pyhton", "Did you mean `python`?"),
        ("judge match_groups", "FILE is missing"),
        ("judge match_groups --", "a command must follow"),
        ("judge match_groups attempt.py -- true", "one argument too many"),
        ("judge match_groups atempt.py", "Did you mean `attempt.py`?"),
        ("judge match_groups attempt.kt", "-- COMMAND"),
        ("judge match_groups attempt.py --sample", "Did you mean `--samples`?"),
        ("judge match_groups attempt.py --samples --size max", "not both"),
        ("judge match_groups attempt.py --time-limit NaN", "must be a number"),
        ("judge match_groups attempt.py --memory-limit 0", "must be a number"),
        ("judge match_groups -- no-such-program --help", "cannot find `no-such-program`"),
        ("exam begin", "start, status, finish"),
        ("exam status --lang c", "no options"),
    ] {
        desk.run(call).refuses(advice);
    }
    assert!(!desk.path("progress.txt").exists());
}
