//! Draws frames as characters. The signs are ASCII, since Chinese fonts make most others twice as
//! wide, and colour only repeats what they say.

mod boards;
mod coins;
mod moles;

use super::grid::Position;
use super::Scene;
use crate::common::locale::{is_wide, Locale, Message};

#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

/// The parameters of an ANSI colour code.
type Ink = &'static str;

const PLAIN: Ink = "";
const BOLD: Ink = "1";
const FAINT: Ink = "90";

/// Stands in the second column of a Chinese character, and is never printed.
const COVERED: char = '\0';

/// Lines of characters, which grow to hold what is put on them.
pub struct Canvas {
    locale: Locale,
    rows: Vec<Vec<(char, Ink)>>,
}

impl Canvas {
    fn put(&mut self, row: usize, col: usize, ink: Ink, text: impl Into<Message>) {
        self.rows.resize(self.rows.len().max(row + 1), Vec::new());
        let line = &mut self.rows[row];
        let text = text.into();
        let columns =
            text.get(self.locale).chars().flat_map(|symbol| [Some(symbol), is_wide(symbol).then_some(COVERED)]);
        for (at, symbol) in (col..).zip(columns.flatten()) {
            line.resize(line.len().max(at + 1), (' ', PLAIN));
            line[at] = (symbol, ink);
        }
    }

    /// Blanks a line from this column on.
    fn cut(&mut self, row: usize, col: usize) {
        self.rows[row].truncate(col);
    }

    /// Adds a line at the bottom.
    fn add(&mut self, ink: Ink, text: impl Into<Message>) {
        self.put(self.rows.len(), 0, ink, text);
    }

    /// The lines, cut off at `width`.
    pub fn lines(&self, width: usize, in_colour: bool) -> Vec<String> {
        let render = |line: &Vec<(char, Ink)>| {
            let mut text = String::new();
            for run in line[..line.len().min(width)].chunk_by(|left, right| left.1 == right.1) {
                let symbols = run.iter().map(|&(symbol, _)| symbol).filter(|&symbol| symbol != COVERED);
                match run[0].1 {
                    ink if in_colour && ink != PLAIN => {
                        text += &format!("\x1b[{ink}m{}\x1b[0m", String::from_iter(symbols))
                    }
                    _ => text.extend(symbols),
                }
            }
            text.trim_end().to_string()
        };
        self.rows.iter().map(render).collect()
    }
}

/// Draws a scene under its caption. `corner` is where the view of an oversized board begins.
pub fn draw(caption: &Message, scene: &Scene, room: Size, corner: Position, locale: Locale) -> Canvas {
    let mut canvas = Canvas { locale, rows: Vec::new() };
    canvas.add(BOLD, Message::from("== ") + caption.clone());
    match scene {
        Scene::Boards(grids) => boards::draw(&mut canvas, grids, room, corner),
        Scene::Moles(moment) => moles::draw(&mut canvas, moment, room),
        Scene::Coins(view) => coins::draw(&mut canvas, view, room),
    }
    if canvas.rows.len() > room.rows {
        canvas.rows.truncate(1);
        canvas.add(PLAIN, tr!("The window is too small.", "窗口太小了。"));
    }
    canvas
}
