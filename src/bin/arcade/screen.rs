//! The user's end of things: a terminal or a pipe to draw on, and a prompt to read from.

use crate::common::locale::{Locale, Message};
use crate::failure::{broken, Outcome};
use crate::replay::grid::{pair, Position};
use crate::replay::text::{self, Size};
use crate::replay::Scene;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};
use std::time::{Duration, Instant};
use std::{env, fs, process, thread};

/// Room for two of the largest boards, side by side.
const PIPE: Size = Size { rows: 600, cols: 3100 };
const USUAL_TERMINAL: Size = Size { rows: 24, cols: 80 };
const LONGEST_ANSWER: u64 = 4096;

pub struct Screen {
    locale: Locale,
    is_terminal: bool,
    /// Whether frames are in colour, and replace each other.
    pub is_animated: bool,
    has_drawn: bool,
    measured: Option<(Instant, Size)>,
    /// The first write that failed. Nothing is written after it.
    error: Option<io::Error>,
}

impl Screen {
    pub fn new(locale: Locale) -> Screen {
        let is_terminal = io::stdout().is_terminal();
        let is_animated = is_terminal && variable("NO_COLOR").is_empty() && understands_ansi();
        Screen { locale, is_terminal, is_animated, has_drawn: false, measured: None, error: None }
    }

    /// The room for a frame that has `spare` lines below it. A resized window is noticed within a second.
    fn room(&mut self, spare: usize) -> Size {
        let recent = self.measured.filter(|(when, _)| when.elapsed() < Duration::from_secs(1));
        let (_, size) = *self.measured.insert(recent.unwrap_or_else(|| (Instant::now(), self.measure())));
        // Writing in the last column makes some terminals wrap.
        Size { rows: size.rows.saturating_sub(spare), cols: size.cols - 1 }
    }

    fn measure(&self) -> Size {
        let found = if self.is_terminal { ask_stty().unwrap_or(USUAL_TERMINAL) } else { PIPE };
        let told = |name: &str| variable(name).parse().ok().filter(|length| (1..=10_000).contains(length));
        Size { rows: told("LINES").unwrap_or(found.rows), cols: told("COLUMNS").unwrap_or(found.cols) }
    }

    /// Draws a frame with `spare` lines below it, from `corner` of a board that does not fit.
    /// The cursor stays visible and the usual screen is used, so Ctrl-C leaves nothing to put back.
    pub fn draw(&mut self, caption: &Message, scene: &Scene, corner: Position, spare: usize) {
        let canvas = text::draw(caption, scene, self.room(spare), corner, self.locale);
        let room = self.room(0);
        let lines = canvas.lines(room.cols, self.is_animated);
        let text = if self.is_animated {
            let earlier_output_scrolled_away = "\n".repeat(if self.has_drawn { 0 } else { room.rows });
            format!("{earlier_output_scrolled_away}\x1b[H{}\x1b[K\n\x1b[J", lines.join("\x1b[K\n"))
        } else {
            format!("{}{}\n", if self.has_drawn { "\n" } else { "" }, lines.join("\n"))
        };
        self.has_drawn = true;
        self.write(&text);
    }

    pub fn say(&mut self, text: impl Into<Message>) {
        self.write(&format!("{}\n", text.into().get(self.locale)));
    }

    fn write(&mut self, text: &str) {
        if self.error.is_none() {
            let mut out = io::stdout().lock();
            self.error = out.write_all(text.as_bytes()).and_then(|()| out.flush()).err();
        }
    }

    /// Gives a person time to look. A pipe gets none.
    pub fn pause(&self, millis: u32, speed: f64) {
        if self.is_terminal {
            thread::sleep(Duration::from_secs_f64(f64::from(millis) / 1000.0 / speed));
        }
    }

    /// The next line, trimmed; or nothing at the end of the input, or once nobody reads the output.
    pub fn ask(&mut self, prompt: impl Into<Message>) -> Option<String> {
        self.write(prompt.into().get(self.locale));
        let answer = if self.is_closed() { None } else { read_line() };
        if answer.is_none() || !(self.is_terminal && io::stdin().is_terminal()) {
            self.write("\n");
        }
        answer
    }

    pub fn is_closed(&self) -> bool {
        self.error.is_some()
    }

    /// Reports a failed write, unless the reader merely went away.
    pub fn close(self) -> Outcome {
        let error = self.error.filter(|error| error.kind() != ErrorKind::BrokenPipe);
        error.map_or(Ok(()), |error| Err(broken(tr!("cannot write the output: {error}", "无法输出：{error}"))))
    }
}

/// An overlong line is cut, and marked so that what is left of it is no command.
fn read_line() -> Option<String> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
    if length as u64 == LONGEST_ANSWER && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        return Some("(an-overlong-line)".into());
    }
    Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_string())
}

fn variable(name: &str) -> String {
    env::var_os(name).unwrap_or_default().to_string_lossy().into_owned()
}

/// The classic Windows console prints escape codes as they are, unless a system call switches them on.
/// So only terminals that announce themselves get any.
fn understands_ansi() -> bool {
    let announced = !variable("WT_SESSION").is_empty() || variable("TERM_PROGRAM") == "vscode";
    match variable("TERM").as_str() {
        "dumb" => false,
        "" => announced || variable("ConEmuANSI") == "ON",
        _ => !cfg!(windows) || announced || variable("TERM_PROGRAM") == "mintty",
    }
}

/// std cannot measure a terminal, but on Unix `stty` can.
fn ask_stty() -> Option<Size> {
    let terminal = cfg!(unix).then(|| fs::File::open("/dev/tty"))?.ok()?;
    let output = process::Command::new("stty").arg("size").stdin(terminal).output().ok()?;
    let (rows, cols) = pair(&String::from_utf8(output.stdout).ok()?, &[' '])?;
    (rows > 0 && cols > 0).then_some(Size { rows, cols })
}
