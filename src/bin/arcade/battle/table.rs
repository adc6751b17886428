//! What the players of a battle see and type.

use super::{computer, notation};
use crate::cli::pair;
use crate::failure::complaint;
use crate::grid::{Grid, Position};
use crate::replay::boards::{aimed_grids, battle_grids};
use crate::replay::{Attention, Audience, Frame, Scene};
use crate::screen::Screen;
use crate::solutions::match_battle::{Action, Game, Move};
use crate::text;

const HELP: &str = "\
swap R1 C1 R2 C2   exchange two neighbouring tiles, to make a group
hammer ROW COL     use an item, earned by a large group: empty one cell,
bomb ROW COL       the square around a cell,
rainbow ROW COL    or every tile of a cell's colour
hint               show a good move
view ROW COL       move the view of boards that do not fit
quit               stop the game";

/// After this many frames of one cascade, the rest is skipped.
const MOST_FRAMES: u32 = 30;
/// How many lines of news stay under boards that are drawn in place.
const NEWS_KEPT: usize = 2;

pub struct Table<'a> {
    pub screen: &'a mut Screen,
    speed: f64,
    corner: Position,
    /// Frames shown since the boards last stood still.
    frames: u32,
    news: Vec<String>,
}

impl<'a> Table<'a> {
    pub fn new(screen: &'a mut Screen, speed: f64) -> Table<'a> {
        Table { screen, speed, corner: (0, 0), frames: 0, news: Vec::new() }
    }

    /// Says what has happened: at once where text scrolls, and under the next boards where it does not.
    pub fn report(&mut self, news: String) {
        self.frames = 0;
        match self.screen.is_animated {
            true => self.news.push(news),
            false => self.screen.say(&news),
        }
    }

    fn draw(&mut self, caption: &str, scene: &Scene) {
        let room = self.screen.room(NEWS_KEPT + 3);
        self.screen.draw(&text::draw(caption, scene, room, self.corner));
        self.news.drain(..self.news.len().saturating_sub(NEWS_KEPT));
        self.news.iter().for_each(|news| self.screen.say(news));
    }

    fn draw_grids(&mut self, caption: &str, grids: &[Grid]) {
        self.draw(caption, &Scene::Boards(grids));
    }

    pub fn show_position(&mut self, caption: &str, game: &Game) {
        self.frames = 0;
        self.draw_grids(caption, &battle_grids(&game.boards, &game.players, false));
    }

    /// Asks until it gets a legal move. Gives nothing if the player quits, or the input ends.
    pub fn ask_move(&mut self, caption: &str, game: &Game, side: usize) -> Option<Move> {
        loop {
            let line = self.screen.ask(&format!("{}> ", notation::SIDES[side]))?.to_lowercase();
            let advice = match line.as_str() {
                "" => continue,
                "quit" | "q" | "exit" => return None,
                "help" | "?" => HELP.into(),
                "pass" => "You have a move, so you cannot pass. `hint` shows one.".into(),
                "hint" => {
                    let best = computer::best_move(game, side)?;
                    self.draw_grids(caption, &aimed_grids(game, best));
                    let (typed, points) = (notation::typed(best.action), computer::sure_points(game, best));
                    format!("Try `{typed}`, for at least {points} points.")
                }
                _ if line.starts_with("view") => match pair(line["view".len()..].trim(), &[' ', ',']) {
                    Some(corner) => {
                        self.corner = corner;
                        self.show_position(caption, game);
                        continue;
                    }
                    None => "`view` takes a row and a column.".into(),
                },
                _ => match notation::read(&line, side, game) {
                    Ok(next) if game.is_legal(next) => return Some(next),
                    Ok(Move { action: Action::Swap(..), .. }) => {
                        "That is illegal: a swap must make a group, from two neighbouring tiles.".into()
                    }
                    Ok(Move { action: Action::Use(item, _), .. }) if game.players[side].items[item as usize] > 0 => {
                        "That is illegal: the item does not work on that cell.".into()
                    }
                    Ok(next) => format!("That is illegal: you have no {}.", notation::word(next.action)),
                    Err(error) => format!("{}. Type `help` for the moves.", complaint(&error)),
                },
            };
            self.screen.say(&advice);
        }
    }
}

/// Cascades are played out only where frames replace each other; elsewhere they would bury the game.
impl Audience for Table<'_> {
    fn attention(&self) -> Attention {
        match self.screen.is_animated && self.frames < MOST_FRAMES {
            true => Attention::EveryFrame,
            false => Attention::LastFrame,
        }
    }

    fn show(&mut self, frame: &Frame) {
        self.frames += 1;
        self.draw(&frame.caption, &frame.scene);
        self.screen.pause(frame.millis / 2, self.speed);
    }
}
