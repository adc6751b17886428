//! `arcade edit`: match_editor at a prompt, on a level file.

use crate::cli::{pair, Arguments};
use crate::failure::{broken, complaint, refused, Outcome};
use crate::files::{self, Document};
use crate::grid::{Position, Snapshot};
use crate::level::Level;
use crate::replay::Scene;
use crate::screen::Screen;
use crate::solutions::match_cascade::Board;
use crate::solutions::match_editor::{parse_command, Command, Editor, Report};
use crate::text;
use std::io;
use std::path::Path;

const HELP: &str = "\
set ROW COL CELL        write a cell: 1 to 5, 0 for empty, # for an obstacle
fill R1 C1 R2 C2 CELL   write a rectangle
deal                    fill the empty cells without making a group
undo, redo              take back a change, or make it again
check, print            count empty cells, groups and swaps; draw the board
view ROW COL            move the view of a board that does not fit
save [FILE]             write the level, or a copy of it to a new file
quit                    leave";

struct Session<'a> {
    screen: &'a mut Screen,
    document: Document,
    editor: Editor,
    /// The level as it was opened, or last written anywhere.
    saved: Level,
    corner: Position,
}

pub fn run(arguments: &Arguments, screen: &mut Screen) -> Outcome {
    let (path, empty, seed) = (Path::new(&arguments.operands[0]), arguments.empty_level()?, arguments.seed()?);
    let (level, document) = if files::is_taken(path) {
        let bytes = files::read(path)?;
        (Level::parse(&bytes, path)?, Document::opened(path, bytes))
    } else {
        (empty.clone(), Document::new(path)?)
    };
    if arguments.has("--size") && (level.rows(), level.cols) != (empty.rows(), empty.cols) {
        let (shown, rows, cols) = (path.display(), level.rows(), level.cols);
        return Err(refused(format!("{shown} is {rows}x{cols} already; `--size` is for a new level.")));
    }
    let mut session = Session { screen, document, editor: level.editor(seed), saved: level, corner: (0, 0) };
    session.draw();
    session.screen.say("Type `help` for the commands.");
    session.converse()
}

impl Session<'_> {
    fn is_saved(&self) -> bool {
        Level::in_editor(&self.editor) == self.saved
    }

    fn draw(&mut self) {
        let level = Level::in_editor(&self.editor);
        let grids = [Board::new(level.cols, &level.cells).snapshot(true)];
        let caption = format!("{}{}", self.document.path.display(), if self.is_saved() { "" } else { " (unsaved)" });
        let room = self.screen.room(3);
        self.screen.draw(&text::draw(&caption, &Scene::Boards(&grids), room, self.corner));
    }

    fn converse(&mut self) -> Outcome {
        loop {
            let line = self.screen.ask("edit> ").unwrap_or("quit".into());
            let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            match (word.to_lowercase().as_str(), rest.trim()) {
                ("", _) => {}
                ("help" | "?", "") => self.screen.say(HELP),
                ("quit" | "q" | "exit", "") if self.may_leave()? => return Ok(()),
                ("quit" | "q" | "exit", "") => {}
                ("save", name) => drop(self.save(name.trim_matches('"'))),
                ("view", place) => match pair(place, &[' ', ',']) {
                    Some(corner) => {
                        self.corner = corner;
                        self.draw();
                    }
                    None => self.screen.say("`view` takes a row and a column."),
                },
                _ => self.apply(&line),
            }
        }
    }

    fn apply(&mut self, line: &str) {
        let applied = parse_command(line.as_bytes(), &self.editor)
            .and_then(|command| self.editor.apply(&command, &mut io::sink()).map(|()| command));
        match applied {
            Err(error) => self.screen.say(&format!("{}. Type `help` for the commands.", complaint(&error))),
            Ok(command) => {
                self.draw();
                if command == Command::Check {
                    let Report { empty, groups, swaps } = self.editor.check();
                    self.screen.say(&format!("empty {empty}, groups {groups}, swaps {swaps}"));
                }
            }
        }
    }

    /// Writes the level to the file that was opened, or to a new one if `name` gives one. Tells whether it did.
    fn save(&mut self, name: &str) -> bool {
        let level = Level::in_editor(&self.editor);
        let path = if name.is_empty() { self.document.path.clone() } else { name.into() };
        let written = if path == self.document.path {
            self.document.save(&level.text()).map_err(|error| format!("{error}. `save FILE` writes a copy elsewhere."))
        } else {
            write_copy(&level, &path)
        };
        match &written {
            Ok(()) => {
                self.saved = level;
                self.draw();
                self.screen.say(&format!("Saved {}.", path.display()));
            }
            Err(message) => self.screen.say(&format!("Not saved: {message}")),
        }
        written.is_ok()
    }

    fn may_leave(&mut self) -> Outcome<bool> {
        if self.is_saved() {
            return Ok(true);
        }
        match self.screen.ask("Save the changes first? (yes, no, cancel) ").map(|answer| answer.to_lowercase()) {
            Some(answer) if answer == "y" || answer == "yes" => Ok(self.save("")),
            Some(answer) => Ok(answer == "n" || answer == "no"),
            None => Err(broken(format!("the input ended with changes unsaved; {}", self.rescue()))),
        }
    }

    /// With nobody left to ask, neither the file nor the changes are given up. Says where the changes went.
    fn rescue(&self) -> String {
        let path = files::first_free(|number| {
            let mut name = self.document.path.clone().into_os_string();
            name.push(format!(".unsaved{number}"));
            name.into()
        });
        let written = write_copy(&Level::in_editor(&self.editor), &path);
        written.err().unwrap_or(format!("they are in {}.", path.display()))
    }
}

fn write_copy(level: &Level, path: &Path) -> Result<(), String> {
    Document::new(path).map_err(|failure| failure.message)?.save(&level.text())
}
