//! # The whole coin game · 接金币完整对局
//!
//! A **simulation**, with a planner inside. The game itself is the `world` block below. Nothing
//! ticks there: a drop's landing and gone frames are worked out once, when it appears, and drops
//! are filed by landing frame. A collision is an overlap of bounding boxes (AABB): the frame number
//! settles the vertical half, so only the drops at the line have their x compared with the paddle's.
//! A spatial hash or a quadtree pays when many things can hit many others. Here one paddle keeps
//! to one line, and either would have to be updated for every drop in every frame.
//!
//! The planner is **dynamic programming**, backwards in time. The worth of a position at some step
//! is what the paddle gains there, plus the best worth within `speed` of it at the next step. One
//! contact costs more than all coins together, so a single number ranks the plans. Three things
//! save work: only positions that the paddle can get to are looked at; neighbours mostly have the
//! same worth, so a row is kept as a few runs; and the rows stay true from frame to frame, until a
//! drop appears or a bomb is caught.
//!
//! Time: O(D) a frame and O(T R) a new plan, for D drops on the screen, T < 64 steps and R <= W runs
//! in a row. Memory: O(T R).
//!
//! Traps:
//! - A planner on 20-pixel cells that rounds a speed of 5 up to a cell a frame plans moves that the
//!   paddle cannot make. Plan in pixels, and from where the paddle is, not from the middle.
//! - A bomb is dangerous from its landing frame to its gone frame: four frames in the classic
//!   setting, not one. A coin too can be caught late, though plans do not count on that.
//! - The classic setting never has more than two coins on the screen, so there `hybrid` never plans.
//! - Do not expect the 70% or 90% sometimes quoted for it. Greedy catches just under half of the
//!   coins and `dp` under two thirds; the higher rates take a paddle twice as fast.
//! - `next(100)` is drawn even at 0 or 100 percent, and the coin's draws come before the bomb's.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};

/// No drop stays on the screen for this many frames.
const HORIZON: usize = 64;
/// The worth of touching a bomb, which outweighs a screen full of the best coins.
const CONTACT: i32 = -60 * HORIZON as i32;

#[derive(Clone, Copy, PartialEq)]
pub enum Strategy {
    Greedy,
    Dp,
    Hybrid,
}

#[derive(Clone)]
pub struct Game {
    pub world: World,
    pub strategy: Strategy,
    planner: Planner,
}

impl Game {
    pub fn new(rules: Rules, strategy: Strategy) -> Game {
        Game { world: World::new(rules), strategy, planner: Planner::new() }
    }

    /// Plays one frame of a game that is not over.
    pub fn step(&mut self) {
        self.world.begin_frame();
        let plans = match self.strategy {
            Strategy::Greedy => false,
            Strategy::Dp => true,
            Strategy::Hybrid => self.world.drops.iter().filter(|drop| drop.kind == Kind::Coin).count() > 3,
        };
        let target = if plans { self.planner.target(&self.world) } else { greedy_target(&self.world) };
        self.world.end_frame(target);
    }
}

fn greedy_target(world: &World) -> i64 {
    let (arcade, paddle) = (world.rules.arcade, world.paddle);
    let is_threat = |drop: &&Falling| drop.kind == Kind::Bomb && (world.y(drop) - 100 * arcade.line()).abs() < 2000;
    let threats: Vec<i64> = world.drops.iter().filter(is_threat).map(|bomb| bomb.x).collect();
    let in_reach = |coin: &&Falling| (coin.x - paddle).abs() <= arcade.speed * world.landing_frame(coin);
    let priority_in_tenths = |coin: &Falling| {
        let risk = threats.iter().filter(|&&x| paddle.min(coin.x) <= x && x <= paddle.max(coin.x)).count() as i64;
        100 * coin.value + 10 * (50 - world.landing_frame(coin)).max(0) - 3 * (coin.x - paddle).abs() - 1000 * risk
    };
    let coins = world.drops.iter().filter(|drop| drop.kind == Kind::Coin).filter(in_reach);
    coins.max_by_key(|coin| (priority_in_tenths(coin), Reverse(coin.appears))).map_or(paddle, |coin| coin.x)
}

/// The positions from `from` up to the next run's, which all have the same worth.
#[derive(Clone, Copy)]
struct Run {
    from: i32,
    worth: i32,
}

/// One coming frame.
#[derive(Clone)]
struct Step {
    /// The positions at which this frame's gain changes, and by how much, from left to right.
    edges: Vec<(i32, i32)>,
    /// The best that can be had in this frame and after it, by the paddle's position in it.
    runs: Vec<Run>,
}

#[derive(Clone)]
struct Planner {
    /// The first step is the frame with the number `frame`, when the planner was last asked.
    steps: VecDeque<Step>,
    frame: i64,
    bombs_caught: i64,
    spread: Vec<Run>,
}

impl Planner {
    fn new() -> Planner {
        let idle = Step { edges: Vec::new(), runs: vec![Run { from: 0, worth: 0 }] };
        Planner { steps: vec![idle; HORIZON].into(), frame: 0, bombs_caught: 0, spread: Vec::new() }
    }

    fn target(&mut self, world: &World) -> i64 {
        let (arcade, paddle) = (world.rules.arcade, world.paddle);
        let span = |step: usize| {
            let far = arcade.speed * (step as i64 + 1);
            ((paddle - far).max(REACH) as i32, (paddle + far).min(arcade.width - REACH) as i32)
        };
        for step in (0..self.catch_up(world)).rev() {
            spread(&self.steps[step + 1].runs, arcade.speed as i32, &mut self.spread);
            self.steps[step].add_gains(&self.spread, span(step));
        }
        self.steps[0].best_position(span(0), arcade.width as i32 / 2).into()
    }

    /// Takes in what has happened since the last call. Gives the number of steps, from the first,
    /// whose worth that may have changed.
    fn catch_up(&mut self, world: &World) -> usize {
        // A caught bomb threatens no more, so then everything is forgotten and entered anew.
        let known_until = if world.figures.bombs.caught == self.bombs_caught { self.frame } else { 0 };
        let forgotten = if known_until == 0 { HORIZON } else { (world.now() - known_until) as usize };
        for _ in 0..forgotten.min(HORIZON) {
            self.steps.rotate_left(1);
            let last = &mut self.steps[HORIZON - 1];
            last.edges.clear();
            last.runs.clear();
            last.runs.push(Run { from: 0, worth: 0 });
        }
        self.frame = world.now();
        self.bombs_caught = world.figures.bombs.caught;

        let mut changed = 0;
        for drop in world.drops.iter().filter(|drop| drop.appears > known_until) {
            let (last, gain) = match drop.kind {
                Kind::Coin => (drop.lands, drop.value as i32),
                Kind::Bomb => (drop.leaves, CONTACT),
            };
            for frame in drop.lands.max(self.frame)..=last {
                let step = (frame - self.frame) as usize;
                let edges = &mut self.steps[step].edges;
                edges.extend_from_slice(&[((drop.x - REACH) as i32, gain), ((drop.x + REACH + 1) as i32, -gain)]);
                edges.sort_unstable();
                changed = changed.max(step + 1);
            }
        }
        changed
    }
}

/// Gives each position the best worth within `speed` of it: a sliding-window maximum, on runs.
/// Every run grows by `speed` on both sides, over its lower neighbours and under its higher ones.
fn spread(runs: &[Run], speed: i32, grown: &mut Vec<Run>) {
    grown.clear();
    grown.push(Run { from: -1000, worth: runs[0].worth });
    for run in &runs[1..] {
        let mut from = run.from + speed;
        while let Some(last) = grown.last().copied().filter(|last| last.worth < run.worth) {
            from = last.from.max(run.from - speed);
            if from > last.from {
                break;
            }
            grown.pop();
        }
        if grown[grown.len() - 1].worth != run.worth {
            grown.push(Run { from, worth: run.worth });
        }
    }
}

impl Step {
    /// Sets the runs, for the positions `low..=high`, to the worth `later` plus this frame's gains.
    fn add_gains(&mut self, later: &[Run], (low, high): (i32, i32)) {
        self.runs.clear();
        let (mut from, mut gain, mut next) = (low, 0, 1);
        for &(edge, change) in self.edges.iter().chain(&[(high + 1, 0)]) {
            let end = edge.min(high + 1);
            if from < end {
                while next < later.len() && later[next].from <= from {
                    next += 1;
                }
                self.runs.push(Run { from, worth: later[next - 1].worth + gain });
                while next < later.len() && later[next].from < end {
                    self.runs.push(Run { from: later[next].from, worth: later[next].worth + gain });
                    next += 1;
                }
                from = end;
            }
            gain += change;
        }
    }

    /// The position in `low..=high` with the most worth, then nearest to `middle`, then leftmost.
    fn best_position(&self, (low, high): (i32, i32), middle: i32) -> i32 {
        let ends = self.runs[1..].iter().map(|next| next.from - 1).chain(Some(high));
        let parts = self.runs.iter().zip(ends).map(|(run, end)| (run.worth, run.from.max(low), end.min(high)));
        let choices =
            parts.filter(|&(_, from, to)| from <= to).map(|(worth, from, to)| (worth, middle.max(from).min(to)));
        choices.min_by_key(|&(worth, x)| (Reverse(worth), (x - middle).abs())).map_or(low, |(_, x)| x)
    }
}

/// Plays the game to its end.
pub fn solve(mut game: Game) -> World {
    while !game.world.is_over() {
        game.step();
    }
    game.world
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Game> {
    let mut input = Reader::new(source)?;
    let first_line = input.line;
    let rules = Rules::read(&mut input)?;
    let most = 5000 * i64::from(rules.coins.every.min(rules.bombs.every));
    if rules.frames > most {
        let rule = format!("frames must be 1..{}, which is 5000 * min(coin_every, bomb_every)", most);
        return Err(refusal(&format!("line {}: {}, found {}", first_line, rule, rules.frames)));
    }
    input.end_line()?;
    let strategy = match input.keyword("strategy", &["greedy", "dp", "hybrid"])? {
        "greedy" => Strategy::Greedy,
        "dp" => Strategy::Dp,
        _ => Strategy::Hybrid,
    };
    input.finish()?;
    Ok(Game::new(rules, strategy))
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let world = solve(parse(source)?);
    world.figures.print(sink)?;
    writeln!(sink, "paddle {}", world.paddle)
}

fn main() {
    serve(run);
}

// ---- block: world ----

pub const BOMB_RADIUS: i64 = 12;

/// In each frame whose number is a multiple of `every`, a drop appears with a chance of `percent`.
#[derive(Clone, Copy)]
pub struct Shower {
    pub every: u32,
    pub percent: u32,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub arcade: Arcade,
    pub frames: i64,
    pub lives: i64,
    pub seed: u64,
    pub coins: Shower,
    pub bombs: Shower,
}

impl Rules {
    fn read(input: &mut Reader) -> io::Result<Rules> {
        let arcade = Arcade::read(input)?;
        let (frames, lives) = (input.number("frames", 1, 50_000)?, input.number("lives", 1, 1_000_000)?);
        let seed = input.number("seed", 0, 1_000_000_000_000_000_000)? as u64;
        input.end_line()?;
        let mut shower = |every: &str, percent: &str| -> io::Result<Shower> {
            Ok(Shower { every: input.number(every, 1, 1000)? as u32, percent: input.number(percent, 0, 100)? as u32 })
        };
        let (coins, bombs) = (shower("coin_every", "coin_percent")?, shower("bomb_every", "bomb_percent")?);
        Ok(Rules { arcade, frames, lives, seed, coins, bombs })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Coin,
    Bomb,
}

/// A drop on the screen. It never changes: its whole fall is known when it appears.
#[derive(Clone, Copy)]
pub struct Falling {
    pub kind: Kind,
    pub x: i64,
    /// A coin's points; 0 for a bomb.
    pub value: i64,
    first_vy: i64,
    /// The numbers of the frames in which it appears, first touches the line, and is gone.
    pub appears: i64,
    pub lands: i64,
    pub leaves: i64,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub caught: i64,
    pub missed: i64,
}

/// What is counted in a game.
#[derive(Clone, Copy, Default)]
pub struct Figures {
    /// Frames played to their end.
    pub frames: i64,
    pub score: i64,
    pub lives: i64,
    pub coins: Tally,
    pub bombs: Tally,
}

impl Figures {
    fn print(&self, sink: &mut dyn Write) -> io::Result<()> {
        let Figures { frames, score, lives, coins, bombs } = *self;
        let ended = (coins.caught + coins.missed).max(1);
        let tenths = (2000 * coins.caught + ended) / (2 * ended);
        writeln!(sink, "frames {}\nscore {}\nlives {}", frames, score, lives)?;
        writeln!(sink, "coins {} {}\nbombs {} {}", coins.caught, coins.missed, bombs.caught, bombs.missed)?;
        writeln!(sink, "rate {}.{}%", tenths / 10, tenths % 10)
    }
}

/// The game without a player. A frame is `begin_frame`, the player's choice, then `end_frame`.
#[derive(Clone)]
pub struct World {
    pub rules: Rules,
    pub figures: Figures,
    pub paddle: i64,
    /// Filed by the frame in which they land, then by appearance, so those at the line come first.
    pub drops: Vec<Falling>,
    random: Random,
}

impl World {
    pub fn new(rules: Rules) -> World {
        let figures = Figures { lives: rules.lives, ..Figures::default() };
        World { rules, figures, paddle: rules.arcade.width / 2, drops: Vec::new(), random: Random::new(rules.seed) }
    }

    pub fn is_over(&self) -> bool {
        self.figures.frames == self.rules.frames || self.figures.lives == 0
    }

    /// The number of the frame being played, or of the next one.
    fn now(&self) -> i64 {
        self.figures.frames + 1
    }

    /// A drop's present y, in hundredths of a pixel.
    pub fn y(&self, drop: &Falling) -> i64 {
        Fall { y: 0, vy: drop.first_vy, gravity: GRAVITY }.y_after(self.now() - drop.appears)
    }

    /// A drop's landing frame, counted from its present place.
    fn landing_frame(&self, drop: &Falling) -> i64 {
        (drop.lands - self.figures.frames).max(1)
    }

    /// Lets this frame's drops appear.
    fn begin_frame(&mut self) {
        if let Some(x) = self.draw_x(self.rules.coins) {
            let (vy, value) = (200 + self.random.next(300), 10 + self.random.next(50));
            self.add(Kind::Coin, x, vy.into(), value.into());
        }
        if let Some(x) = self.draw_x(self.rules.bombs) {
            self.add(Kind::Bomb, x, 300, 0);
        }
    }

    fn draw_x(&mut self, shower: Shower) -> Option<i64> {
        let due = self.now() as u32 % shower.every == 0;
        if due && self.random.next(100) < shower.percent {
            return Some(self.random.next(self.rules.arcade.width as u32).into());
        }
        None
    }

    fn add(&mut self, kind: Kind, x: i64, vy: i64, value: i64) {
        let (arcade, fall) = (self.rules.arcade, Fall { y: 0, vy, gravity: GRAVITY });
        let radius = if kind == Kind::Coin { COIN_RADIUS } else { BOMB_RADIUS };
        let lands = self.figures.frames + fall.ticks_to(100 * (arcade.line() - radius));
        let leaves = self.figures.frames + fall.ticks_to(100 * (arcade.height + radius) + 1);
        let place = self.drops.iter().rposition(|other| other.lands <= lands).map_or(0, |before| before + 1);
        self.drops.insert(place, Falling { kind, x, value, first_vy: vy, appears: self.now(), lands, leaves });
    }

    /// Moves the paddle towards `target`, and settles the drops at the line.
    fn end_frame(&mut self, target: i64) {
        self.paddle = self.rules.arcade.moved(self.paddle, target);
        let figures = &mut self.figures;
        figures.frames += 1;
        let at_line = self.drops.iter().take_while(|drop| drop.lands <= figures.frames).count();
        for index in (0..at_line).rev() {
            let drop = self.drops[index];
            let tally = if drop.kind == Kind::Coin { &mut figures.coins } else { &mut figures.bombs };
            if (drop.x - self.paddle).abs() <= REACH {
                tally.caught += 1;
                figures.score += drop.value;
                self.drops.remove(index);
            } else if drop.leaves == figures.frames {
                tally.missed += 1;
                self.drops.remove(index);
            }
        }
        figures.lives = (self.rules.lives - figures.bombs.caught).max(0);
    }
}

// ---- block: arcade ----

/// In hundredths of a pixel, like every y and vy.
pub const GRAVITY: i64 = 50;
pub const COIN_RADIUS: i64 = 10;
/// The paddle covers this many pixels on each side of its centre.
pub const REACH: i64 = 40;

/// The screen's size, and how far the paddle can move in a frame.
#[derive(Clone, Copy)]
pub struct Arcade {
    pub width: i64,
    pub height: i64,
    pub speed: i64,
}

impl Arcade {
    fn read(input: &mut Reader) -> io::Result<Arcade> {
        let (width, height) = (input.number("W", 80, 1000)?, input.number("H", 100, 1000)?);
        Ok(Arcade { width, height, speed: input.number("speed", 1, 20)? })
    }

    /// The y of the paddle's line, in pixels.
    pub fn line(self) -> i64 {
        self.height - 30
    }

    /// Where the paddle is after one frame's move towards `target`.
    pub fn moved(self, paddle: i64, target: i64) -> i64 {
        target.max(paddle - self.speed).min(paddle + self.speed).max(REACH).min(self.width - REACH)
    }
}

// ---- block: physics ----

/// A fall under gravity, in hundredths of a pixel. One tick does `y += vy`, then `vy += gravity`.
#[derive(Clone, Copy)]
pub struct Fall {
    pub y: i64,
    pub vy: i64,
    pub gravity: i64,
}

impl Fall {
    /// The ticks add `vy`, `vy + gravity`, `vy + 2 gravity` and so on: an arithmetic series.
    pub fn y_after(self, ticks: i64) -> i64 {
        self.y + self.vy * ticks + self.gravity * ((ticks * (ticks - 1)) >> 1)
    }

    /// The fewest ticks, at least 1, after which y is `depth` or more.
    #[inline(always)]
    pub fn ticks_to(self, depth: i64) -> i64 {
        // The quadratic formula gives a guess that is never too high; whole numbers then decide.
        let (gravity, distance) = (self.gravity as f64, (depth - self.y).max(0) as f64);
        let slope = self.vy as f64 - gravity / 2.0;
        let root = ((slope * slope + 2.0 * gravity * distance).sqrt() - slope) * gravity.recip();
        let mut ticks = i64::from(((root + 0.999) as i32).max(1));
        while self.y_after(ticks) < depth {
            ticks += 1;
        }
        ticks
    }
}

// ---- block: random ----

/// The generator of `java.util.Random`, bit for bit: a 48-bit linear congruential sequence.
#[derive(Clone)]
pub struct Random {
    state: u64,
}

impl Random {
    const MULTIPLIER: u64 = 0x5_DEEC_E66D;
    const MASK: u64 = (1 << 48) - 1;

    pub fn new(seed: u64) -> Random {
        Random { state: (seed ^ Random::MULTIPLIER) & Random::MASK }
    }

    /// A number in `0..bound`, as Java's `nextInt(bound)` gives it.
    #[inline(always)]
    pub fn next(&mut self, bound: u32) -> u32 {
        loop {
            self.state = self.state.wrapping_mul(Random::MULTIPLIER).wrapping_add(11);
            let bits = ((self.state & Random::MASK) >> 17) as u32;
            if bound.is_power_of_two() {
                return ((u64::from(bound) * u64::from(bits)) >> 31) as u32;
            }
            // A draw from the last, incomplete run of `bound` values would favour small results.
            if bits - bits % bound + (bound - 1) < 1 << 31 {
                return bits % bound;
            }
        }
    }
}

// ---- block: reader ----

/// Runs the solution on stdin and stdout. Refused input exits with 2; a closed pipe is no error.
fn serve(solution: fn(&mut dyn BufRead, &mut dyn Write) -> io::Result<()>) {
    let (stdin, mut out) = (io::stdin(), io::BufWriter::new(io::stdout()));
    let failure = solution(&mut stdin.lock(), &mut out).and_then(|()| out.flush()).err();
    if let Some(error) = failure.filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        eprintln!("{}", error);
        std::process::exit(if error.kind() == io::ErrorKind::InvalidData { 2 } else { 1 });
    }
}

fn refusal(message: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
}

/// Decodes text, and turns what web pages and Chinese input methods leave in it into ASCII.
fn plain_text(bytes: &[u8], utf16: bool) -> Option<Vec<u8>> {
    let unit = if bytes[0] == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
    let units = || bytes.chunks(2).map(|two| Some(unit([two[0], *two.get(1)?]))).collect::<Option<Vec<u16>>>();
    let text = if utf16 { String::from_utf16(&units()?).ok()? } else { String::from_utf8(bytes.to_vec()).ok()? };
    let plain = text.trim_start_matches('\u{feff}').chars().map(|symbol| match symbol {
        '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' => ' ',
        '！'..='～' if !symbol.is_alphabetic() => (symbol as u32 - 0xfee0) as u8 as char,
        '。' => '.',
        '【' => '[',
        '】' => ']',
        _ => symbol,
    });
    Some(plain.collect::<String>().into_bytes())
}

fn ends_field(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b",])}".contains(&byte)
}

/// Walks the input, 64 KiB of whole lines at a time. It always stands on a field or a line's end.
struct Reader<'a> {
    source: io::Take<&'a mut dyn BufRead>,
    text: Vec<u8>, // The loaded lines, then eight line ends, so that looking ahead is safe.
    at: usize,
    line: usize,
    all_loaded: bool,
}

impl<'a> Reader<'a> {
    fn new(source: &'a mut dyn BufRead) -> io::Result<Self> {
        let (source, text) = (source.take((64 << 20) + 1), vec![b'\n'; 8]);
        let mut reader = Reader { source, text, at: 0, line: 1, all_loaded: false };
        reader.end_line().map(|()| reader)
    }

    fn load(&mut self) -> io::Result<()> {
        let (source, text) = (&mut self.source, &mut self.text);
        text.clear();
        let more = source.take(1 << 16).read_to_end(text)? == 1 << 16;
        let utf16 = self.line == 1 && (text.starts_with(b"\xff\xfe") || text.starts_with(b"\xfe\xff"));
        if more {
            let _ = if utf16 { source.read_to_end(text)? } else { source.read_until(b'\n', text)? };
        }
        self.all_loaded = !more || source.fill_buf()?.is_empty();
        if source.limit() == 0 {
            return Err(refusal("the input must be at most 64 MiB, found more"));
        } else if !text.is_ascii() {
            *text = plain_text(text, utf16).ok_or_else(|| refusal("the input must be UTF-8, or UTF-16 with a BOM"))?;
        }
        match text.iter().rposition(|byte| !byte.is_ascii_whitespace()) {
            Some(last) if self.all_loaded && text[last] == 0x1a => text.truncate(last), // Ctrl-Z
            _ => {}
        }
        text.extend_from_slice(&[b'\n'; 8]);
        self.at = 0;
        Ok(())
    }

    /// Refuses anything more on this line, and goes on to the next field.
    #[inline(always)]
    fn end_line(&mut self) -> io::Result<()> {
        if self.text[self.at] != b'\n' {
            return Err(self.expected("the line must end here"));
        }
        while self.text[self.at].is_ascii_whitespace() {
            if !self.at_end() {
                self.line += (self.text[self.at] == b'\n') as usize;
                self.at += 1;
            } else if self.all_loaded {
                break;
            } else {
                self.load()?;
            }
        }
        Ok(())
    }

    /// Goes on to the next field, if this line has no more.
    #[inline(always)]
    fn skip_line_ends(&mut self) -> io::Result<()> {
        if self.text[self.at] == b'\n' {
            self.end_line()?;
        }
        Ok(())
    }

    /// Moves to `end`, and on past any blanks. A CR before more text is no blank: it hides a line end.
    #[inline(always)]
    fn advance(&mut self, mut end: usize) {
        let text = &self.text;
        while text[end] == b' ' || text[end] == b'\t' || (text[end] == b'\r' && text[end + 1] <= b' ') {
            end += 1;
        }
        self.at = end;
    }

    /// After `end_line`: whether the input is used up.
    fn at_end(&self) -> bool {
        self.at + 8 == self.text.len()
    }

    /// Refuses anything more in the input.
    fn finish(mut self) -> io::Result<()> {
        self.skip_line_ends()?;
        Some(()).filter(|()| self.at_end()).ok_or_else(|| self.expected("the input must end here"))
    }

    /// A refusal that gives the line, the broken rule and the field found.
    #[cold]
    fn expected(&self, rule: &str) -> io::Error {
        let rest = &self.text[self.at..];
        let length = 1 + rest[1..].iter().take(30).take_while(|&&byte| !ends_field(byte)).count();
        let found = match rest[0] {
            b'\n' => format!("the end of the {}", if self.at_end() { "input" } else { "line" }),
            _ => String::from_utf8_lossy(&rest[..length]).escape_debug().to_string(),
        };
        refusal(&format!("line {}: {}, found {}", self.line, rule, found))
    }
}

// ---- block: numbers ----

impl Reader<'_> {
    /// Reads a whole number in `low..=high` from this line. Plainly written ones take a short cut.
    #[inline(always)]
    fn number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        let negative = low < 0 && self.text[self.at] == b'-';
        let first = self.at + negative as usize;
        let (size, end) = self.digits(first);
        let (value, after) = (if negative { -size } else { size }, self.text[end]);
        if end > first && low <= value && value <= high {
            if after == b' ' && self.text[end + 1] > b' ' {
                self.at = end + 1;
                return Ok(value);
            } else if after == b'\n' || after == b',' || after == b']' {
                self.at = end;
                return Ok(value);
            }
        }
        self.any_number(name, low, high)
    }

    #[cold]
    fn any_number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        let field = self.text[self.at..].split(|&byte| ends_field(byte)).next().unwrap_or(&[]);
        let end = self.at + field.len();
        let value = String::from_utf8_lossy(field).parse().ok().filter(|value| (low..=high).contains(value));
        let value = value.ok_or_else(|| self.expected(&format!("{} must be {}..{}", name, low, high)))?;
        self.advance(end);
        Ok(value)
    }

    /// The value of the digits from `first` on (huge ones stop growing past 10^18), and their end.
    /// The first eight are read as one word, and joined into pairs, fours and eights without a loop.
    #[inline(always)]
    fn digits(&self, first: usize) -> (i64, usize) {
        let mut eight = [0; 8];
        eight.copy_from_slice(&self.text[first..first + 8]);
        let word = u64::from_le_bytes(eight) ^ 0x3030_3030_3030_3030;
        let count = ((word.wrapping_add(0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080).trailing_zeros() / 8;
        let ones = word << (32 - 4 * count) << (32 - 4 * count);
        let pairs = (ones.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
        let (mut value, mut end) = ((fours.wrapping_mul((10_000 << 32) + 1) >> 32) as i64, first + count as usize);
        while count == 8 && self.text[end].is_ascii_digit() {
            value = value.min(1 << 57) * 10 + i64::from(self.text[end] - b'0');
            end += 1;
        }
        (value, end)
    }
}

// ---- block: keywords ----

impl Reader<'_> {
    /// Reads one of `words`, in any letter case, and gives it as it is spelled there.
    #[inline(always)]
    fn keyword(&mut self, name: &str, words: &[&'static str]) -> io::Result<&'static str> {
        let rest = &self.text[self.at..];
        let field = &rest[..rest.iter().take_while(|byte| !byte.is_ascii_whitespace()).count()];
        match words.iter().find(|word| field.eq_ignore_ascii_case(word.as_bytes())) {
            Some(word) => {
                self.advance(self.at + word.len());
                Ok(word)
            }
            None => Err(self.expected(&format!("{} must be one of {}", name, words.join(", ")))),
        }
    }
}
