//! The commands and their options, and the options that several of them read alike.

use crate::cli::{pair, Arguments, Command, Opt};
use crate::failure::Outcome;
use crate::level::{Level, LONGEST_SIDE};
use crate::{battle, edit, net, watch};
use std::hash::{BuildHasher, RandomState};

const SPEED: Opt = ("--speed", "FACTOR", "how fast things move, from 0.01 to 1000 (default: 1)");
const SEED: Opt = ("--seed", "N", "the generator's seed (default: a new one each time)");
const TIMEOUT: Opt = ("--timeout", "SECONDS", "give up when the other side is silent this long (default: 300)");

const SETUP: &[Opt] = &[
    ("--size", "ROWSxCOLS", "the size of the dealt boards (default: 8x8)"),
    ("--level", "FILE", "start both boards from this level, dealing its empty cells"),
    SEED,
    ("--turns", "N", "turns for each player (default: 10)"),
];

const SEAT: &[Opt] = &[
    ("--record", "FILE", "keep the game in a new file, as an input for match_battle"),
    ("--auto", "", "let the computer play your side"),
    SPEED,
];

pub const ALL: &[Command] = &[
    Command {
        name: "watch",
        operands: &["PROBLEM", "[FILE]"],
        summary: "Replay an input step by step",
        details: "PROBLEM is match_cascade, match_duel, match_battle, mole_greedy, mole_travel, mole_optimal,\n\
                  mole_route or coin_game. FILE is its first sample unless given; `-` is standard input.",
        options: &[&[
            SPEED,
            ("--step", "", "wait for Enter after each frame"),
            ("--last", "", "show only the last frame"),
            ("--view", "ROW,COL", "the top left cell shown of a board that does not fit"),
            ("--svg", "FILE", "write the replay to a new file, as an animated picture"),
        ]],
        run: watch::run,
    },
    Command {
        name: "edit",
        operands: &["FILE"],
        summary: "Edit a level at a prompt",
        details: "A level is an input for match_groups. FILE need not exist yet. Type `help` for the commands.",
        options: &[&[("--size", "ROWSxCOLS", "the size of a new level (default: 8x8)"), SEED]],
        run: edit::run,
    },
    Command {
        name: "play",
        operands: &[],
        summary: "Play the two-board battle, in turns",
        details: "You are A, and move first. Type `help` for the moves.",
        options: &[&[("--opponent", "WHO", "computer (the default), or human for a second person")], SETUP, SEAT],
        run: battle::play,
    },
    Command {
        name: "host",
        operands: &[],
        summary: "Wait for another player to join a battle over TCP",
        details: "You are A, and move first. There is no authentication: whoever connects first plays.",
        options: &[
            &[
                ("--address", "IP", "where to listen (default: 127.0.0.1, this computer alone)"),
                ("--port", "N", "the port (default: 4747); with 0 the system chooses"),
                TIMEOUT,
            ],
            SETUP,
            SEAT,
        ],
        run: net::host,
    },
    Command {
        name: "join",
        operands: &["ADDRESS"],
        summary: "Join a hosted battle",
        details: "ADDRESS is HOST:PORT, or just HOST for port 4747. You are B, and the host sets up the game.",
        options: &[&[TIMEOUT], SEAT],
        run: net::join,
    },
];

impl Arguments {
    pub fn speed(&self) -> Outcome<f64> {
        Ok(self.decimal("--speed", 0.01, 1000.0)?.unwrap_or(1.0))
    }

    pub fn seed(&self) -> Outcome<u64> {
        let short_enough_to_type = || RandomState::new().hash_one(()) % 1_000_000;
        Ok(self.number("--seed", 0, 10u64.pow(18))?.unwrap_or_else(short_enough_to_type))
    }

    /// An empty level of the size asked for.
    pub fn empty_level(&self) -> Outcome<Level> {
        let rule = format!("ROWSxCOLS, each from 1 to {LONGEST_SIDE}");
        let read = |text: &str| pair(text, &['x', 'X']).filter(|&(rows, cols)| Level::allows(rows, cols));
        let (rows, cols) = self.value("--size", &rule, read)?.unwrap_or((8, 8));
        Ok(Level { cols, cells: vec![b'0'; rows * cols] })
    }
}
