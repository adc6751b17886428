//! `arcade watch`: a replay on the screen, or in a picture.

use crate::cli::{pair, Arguments};
use crate::failure::{broken, refused, Outcome};
use crate::files::{self, Document};
use crate::grid::Position;
use crate::replay::{Attention, Audience, Frame, Problem, PROBLEMS};
use crate::screen::Screen;
use crate::svg::Camera;
use crate::text;
use std::io;
use std::path::Path;

pub fn run(arguments: &Arguments, screen: &mut Screen) -> Outcome {
    let problem = find(&arguments.operands[0].to_string_lossy())?;
    arguments.not_both("--step", "--svg")?;
    arguments.not_both("--step", "--last")?;
    let (speed, is_stepping) = (arguments.speed()?, arguments.has("--step"));
    let corner = arguments.value("--view", "ROW,COL", |text| pair(text, &[',']))?.unwrap_or((0, 0));
    let attention = if arguments.has("--last") { Attention::LastFrame } else { Attention::EveryFrame };

    let (source, input) = match arguments.operands.get(1).map(Path::new) {
        None => ("the sample".to_string(), problem.sample.into()),
        Some(path) if path != Path::new("-") => (path.display().to_string(), files::read(path)?),
        Some(_) if is_stepping => return Err(refused("`--step` reads Enter from standard input, so name a FILE.")),
        Some(_) => {
            let input = files::read_bounded(io::stdin().lock());
            ("standard input".into(), input.map_err(|error| refused(format!("cannot read standard input: {error}")))?)
        }
    };
    let replay = |audience: &mut dyn Audience| {
        (problem.replay)(&input, audience).map_err(|error| refused(format!("{source}: {error}")))
    };

    let Some(path) = arguments.path("--svg") else {
        return replay(&mut Viewer { screen, attention, is_stepping, speed, corner });
    };
    let (mut document, mut camera) = (Document::new(path)?, Camera::new(problem.name, attention, corner));
    replay(&mut camera)?;
    document.save(camera.picture(speed).as_bytes()).map_err(broken)?;
    let remark =
        if camera.is_full() { " The game is long: the picture shows its first minute, then its end." } else { "" };
    screen.say(&format!("Wrote {}.{remark}", path.display()));
    Ok(())
}

fn find(name: &str) -> Outcome<&'static Problem> {
    PROBLEMS.iter().find(|problem| problem.name == name).ok_or_else(|| {
        let names: Vec<&str> = PROBLEMS.iter().map(|problem| problem.name).collect();
        refused(format!("there is no replay of {name:?}. These can be watched: {}.", names.join(", ")))
    })
}

struct Viewer<'a> {
    screen: &'a mut Screen,
    attention: Attention,
    is_stepping: bool,
    speed: f64,
    corner: Position,
}

impl Viewer<'_> {
    fn draw(&mut self, frame: &Frame) {
        let room = self.screen.room(1);
        self.screen.draw(&text::draw(&frame.caption, &frame.scene, room, self.corner));
    }
}

impl Audience for Viewer<'_> {
    fn attention(&self) -> Attention {
        if self.screen.is_closed() {
            return Attention::Gone;
        }
        self.attention
    }

    fn show(&mut self, frame: &Frame) {
        self.draw(frame);
        if !self.is_stepping {
            return self.screen.pause(frame.millis, self.speed);
        }
        match self.screen.ask("Enter: next, p: play on, l: last frame, q: quit > ").map(|line| line.to_lowercase()) {
            None => self.is_stepping = false,
            Some(answer) => match answer.as_str() {
                "p" | "play" => self.is_stepping = false,
                "l" | "last" => self.attention = Attention::LastFrame,
                "q" | "quit" => self.attention = Attention::Gone,
                _ => {}
            },
        }
    }

    fn show_last(&mut self, frame: &Frame) {
        if !self.is_gone() {
            self.draw(frame);
        }
    }
}
