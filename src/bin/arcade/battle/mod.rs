//! match_battle in turns: whose move it is, when the game ends, and keeping its record.

mod computer;
pub mod setup;
mod table;

use crate::common::args::Call;
use crate::common::locale::Message;
use crate::document::Document;
use crate::failure::{broken, Outcome};
use crate::replay::boards::{show_move, show_opening};
use crate::replay::notation::{self, SIDES};
use crate::screen::Screen;
use crate::solutions::match_battle::{Game, Move};
use setup::Setup;
use table::Table;

/// Where a side's moves come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Seat {
    Keyboard,
    Computer,
    Network,
}

/// The player in a `Network` seat, whose own program keeps the same game.
pub trait Remote {
    fn send_move(&mut self, next: Move) -> Outcome;
    /// A legal move for this side.
    fn receive_move(&mut self, game: &Game, side: usize) -> Outcome<Move>;
    fn agree_on_score(&mut self, game: &Game) -> Outcome;
    /// A courtesy, so it does not matter if it fails.
    fn take_leave(&mut self);
}

/// What each end of a game chooses for itself. It is checked before anyone is kept waiting.
pub struct Preferences {
    pub seat: Seat,
    speed: f64,
    record: Option<Document>,
}

impl Preferences {
    pub fn from_options(call: &Call) -> Outcome<Preferences> {
        let seat = if call.has("--auto") { Seat::Computer } else { Seat::Keyboard };
        let speed = call.speed()?;
        Ok(Preferences { seat, speed, record: call.file("--record").map(Document::new).transpose()? })
    }
}

/// `arcade play`.
pub fn play(call: &Call, screen: &mut Screen) -> Outcome {
    let opponent = call.value("--opponent", &tr!("computer or human", "computer 或 human"), |name| match name {
        "computer" => Some(Seat::Computer),
        "human" => Some(Seat::Keyboard),
        _ => None,
    })?;
    let (setup, preferences) = (Setup::from_options(call)?, Preferences::from_options(call)?);
    let seats = [preferences.seat, opponent.unwrap_or(Seat::Computer)];
    conduct(&setup, seats, None, preferences, screen)
}

/// Plays a game. A `Network` seat needs a `peer`. However it ends, the score and the record's place are told.
pub fn conduct(
    setup: &Setup,
    seats: [Seat; 2],
    peer: Option<Box<dyn Remote>>,
    own: Preferences,
    screen: &mut Screen,
) -> Outcome {
    let (table, game) = (Table::new(screen, own.speed), setup.start.clone());
    let mut battle = Battle { setup, seats, peer, table, game, moves: Vec::new(), record: own.record };
    battle.keep_record()?;
    let ending = battle.take_turns();

    let Battle { game, record, table, .. } = battle;
    let result = if matches!(ending, Ok(Ending::PlayedOut)) { game.verdict() } else { "unfinished" };
    table.screen.say(format!("Score: A {}, B {}: {result}.", game.players[0].score, game.players[1].score));
    if let Some(record) = record {
        table.screen.say(tr!("The record is in {}.", "对局记录在 {}。", record.path.display()));
    }
    ending.map(drop)
}

enum Ending {
    PlayedOut,
    Quit,
}

struct Battle<'a> {
    setup: &'a Setup,
    seats: [Seat; 2],
    peer: Option<Box<dyn Remote>>,
    table: Table<'a>,
    game: Game,
    moves: Vec<Move>,
    record: Option<Document>,
}

impl Battle<'_> {
    fn take_turns(&mut self) -> Outcome<Ending> {
        let Setup { seed, turns, .. } = *self.setup;
        self.table.report(tr!(
            "Seed {seed}. Type `help` for the moves, or `hint` for a good one.",
            "种子 {seed}。输入 `help` 查看走法，输入 `hint` 看提示。"
        ));
        show_opening(&mut self.game, &mut self.table);
        for (turn, side) in (1..=turns).flat_map(|turn| [(turn, 0), (turn, 1)]) {
            if computer::can_move(&self.game, side) {
                let label = tr!("turn {turn} of {turns}", "第 {turn}/{turns} 回合");
                let Some(next) = self.choose(&label, side)? else {
                    self.peer.iter_mut().for_each(|peer| peer.take_leave());
                    return Ok(Ending::Quit);
                };
                self.make(next, &label)?;
            } else if computer::can_move(&self.game, 1 - side) {
                self.table.report(tr!("{} has no move, and passes.", "{} 无棋可走，跳过。", SIDES[side]));
            } else {
                self.table.report(tr!("Neither player has a move.", "双方都无棋可走。"));
                break;
            }
        }
        self.table.show_position(&tr!("the end", "结束"), &self.game);
        self.peer.as_mut().map_or(Ok(()), |peer| peer.agree_on_score(&self.game))?;
        Ok(Ending::PlayedOut)
    }

    /// A legal move, which the peer knows of; or nothing if this end stops playing.
    fn choose(&mut self, label: &Message, side: usize) -> Outcome<Option<Move>> {
        let caption = tr!([label] "{label}: {} to move", "{label}：轮到 {}", SIDES[side]);
        self.table.show_position(&caption, &self.game);
        let next = match (self.seats[side], &mut self.peer) {
            (Seat::Network, Some(peer)) => {
                self.table.screen.say(tr!("Waiting for {}...", "等待 {} 走棋……", SIDES[side]));
                return peer.receive_move(&self.game, side).map(Some);
            }
            _ if self.table.screen.is_closed() => None,
            (Seat::Computer, _) => computer::best_move(&self.game, side),
            _ => self.table.ask_move(&caption, &self.game, side),
        };
        if let (Some(next), Some(peer)) = (next, &mut self.peer) {
            peer.send_move(next)?;
        }
        Ok(next)
    }

    /// The move is recorded before it is shown, so Ctrl-C loses nothing.
    fn make(&mut self, next: Move, label: &Message) -> Outcome {
        self.moves.push(next);
        self.keep_record()?;
        let before = self.game.players[next.side].score;
        let rounds = notation::rounds(show_move(&mut self.game, next, label, &mut self.table).unwrap_or(0));
        let points = self.game.players[next.side].score - before;
        self.table.report(
            tr!([rounds] "{}: {points} points, {rounds}.", "{}：{points} 分，{rounds}。", notation::line(next)),
        );
        Ok(())
    }

    fn keep_record(&mut self) -> Outcome {
        let Some(mut record) = self.record.take() else { return Ok(()) };
        record.save(&self.setup.record(&self.moves)).map_err(broken)?;
        self.record = Some(record);
        Ok(())
    }
}
