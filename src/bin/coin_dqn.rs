//! # A network that learns · 神经网络接金币
//!
//! A **deep Q-network (DQN)**. As in coin_learn, the player keeps an estimate Q of what each move is
//! worth in the long run, and nudges it towards a goal: the reward just earned, plus 29/32 of the
//! best Q of what it sees next. A table needs the screen boiled down to a few states by hand. Here
//! a small neural network works Q out from eight measurements, so what it learns about a coin 50
//! pixels away also holds, nearly, for one at 51.
//!
//! Each hidden unit takes a weighted sum of the measurements and cuts it off at 0 (ReLU); each Q is
//! a weighted sum of the units. Without the cut, all of it would be one straight line. To learn is
//! to move every weight in proportion to the error and to how much Q depends on that weight, which
//! is **gradient descent**. For a weight into a unit, that dependence runs through the unit's weight
//! out, so the error is passed back along it: **backpropagation**.
//!
//! One nudge moves every estimate, so two things keep them steady. Steps are stored and learned from
//! in random order (**experience replay**), or the last few, which are all alike, would crowd out
//! the rest. And goals come from a copy that is renewed only now and then (the **target network**),
//! or the network would chase its own changes.
//!
//! Such networks usually run on floating point, where the order of a sum changes the last bits, then
//! a move, and then the whole game. This one is in **fixed point**: an integer stands for itself
//! divided by 2^20, and a product is shifted back. So every language prints the same.
//!
//! Time: O(F (D + hidden)) to play F frames with D drops on the screen, and O(batch * hidden) for
//! each step of training. Memory: O(memory + hidden + D).
//!
//! Traps:
//! - `>>` rounds down, unlike coin_learn's division, and comes after a sum, not after each term.
//! - The error goes back through a weight as it was before its update, and only into active units.
//! - Each remembered step is learned from at once: the next one of the batch meets the new weights.
//! - The target network is a copy, not a second name for the same weights.
//! - An action is held for four frames in training, but chosen anew in every frame of a test.

use std::io::{self, BufRead, Read, Write};

/// 1.0 for weights, units, rewards and Q is `1 << POINT`, and for features `1 << FEATURE_POINT`.
const POINT: u64 = 20;
const FEATURE_POINT: u64 = 8;
const ONE: i64 = 1 << POINT;
const MOST_ERROR: i64 = 4 * ONE;
const MOST_WEIGHT: i64 = 16 * ONE;

/// Stay, left, right. A tie goes to the first.
const MOVES: [i64; 3] = [0, -1, 1];
const FRAMES_A_STEP: usize = 4;

/// A constant, the paddle's place, then three for a coin and three for a bomb.
pub type Features = [i64; 8];

#[derive(Clone, Copy)]
pub struct Settings {
    pub hidden: usize,
    pub memory: usize,
    pub batch: usize,
    pub sync: usize,
}

/// A hidden unit: its weights from each feature, and to each action.
#[derive(Clone, Default)]
pub struct Unit {
    pub inward: [i64; 8],
    pub outward: [i64; 3],
}

#[derive(Clone)]
pub struct Network {
    pub units: Vec<Unit>,
}

fn clamp(value: i64, most: i64) -> i64 {
    value.max(-most).min(most)
}

impl Network {
    fn new(hidden: usize, random: &mut Random) -> Network {
        let mut units = vec![Unit::default(); hidden];
        let mut draw = || i64::from(random.next(1025)) - 512;
        for unit in &mut units {
            unit.inward.iter_mut().for_each(|weight| *weight = draw() * 1024);
            unit.outward.iter_mut().for_each(|weight| *weight = draw() * 256);
        }
        Network { units }
    }

    /// The forward pass: how active each unit is, and from that what each action is worth.
    fn forward(&self, seen: &Features) -> (Vec<i64>, [i64; 3]) {
        let (mut activities, mut sums) = (Vec::with_capacity(self.units.len()), [0; 3]);
        for unit in &self.units {
            let signal: i64 = unit.inward.iter().zip(seen).map(|(weight, feature)| weight * feature).sum();
            let activity = (signal >> FEATURE_POINT).max(0);
            sums.iter_mut().zip(&unit.outward).for_each(|(sum, weight)| *sum += weight * activity);
            activities.push(activity);
        }
        (activities, [sums[0] >> POINT, sums[1] >> POINT, sums[2] >> POINT])
    }

    /// The best action, and its worth.
    fn best(&self, seen: &Features) -> (usize, i64) {
        let (_, worth) = self.forward(seen);
        let action = (1..3).fold(0, |best, action| if worth[action] > worth[best] { action } else { best });
        (action, worth[action])
    }

    /// The backward pass: moves an action's worth towards `goal`, at a learning rate of 1 / 2^`rate`.
    pub fn learn(&mut self, seen: &Features, action: usize, goal: i64, rate: u64) {
        let (activities, worth) = self.forward(seen);
        let error = clamp(goal - worth[action], MOST_ERROR);
        for (unit, activity) in self.units.iter_mut().zip(activities).filter(|&(_, activity)| activity > 0) {
            let outward = &mut unit.outward[action];
            let back = (error * *outward) >> POINT;
            *outward = clamp(*outward + ((error * activity) >> (POINT + rate)), MOST_WEIGHT);
            for (weight, feature) in unit.inward.iter_mut().zip(seen) {
                *weight = clamp(*weight + ((back * feature) >> (FEATURE_POINT + rate)), MOST_WEIGHT);
            }
        }
    }

    fn sum_of_weights(&self) -> i64 {
        self.units.iter().flat_map(|unit| unit.inward.iter().chain(&unit.outward)).sum()
    }

    /// Plays one frame as well as it knows how. False if the game is over.
    pub fn step(&self, world: &mut World) -> bool {
        observe(world).map(|seen| act(world, self.best(&seen).0)).is_some()
    }
}

/// The first drop of a kind that the paddle can still meet: how far right, how far left, and how soon.
fn measure(world: &World, kind: Kind) -> [i64; 3] {
    for drop in world.drops().iter().filter(|drop| drop.kind == kind) {
        let (offset, ticks) = (drop.x - world.paddle(), drop.leaves - world.figures().frames);
        if offset.abs() - REACH <= world.rules().speed * ticks {
            return [4 * offset.max(0), 4 * (-offset).max(0), 8 * (40 - ticks).max(0)];
        }
    }
    [0; 3]
}

/// Begins the next frame, if the game has one, and gives what the player sees.
fn observe(world: &mut World) -> Option<Features> {
    if world.is_over() {
        return None;
    }
    world.begin_frame();
    let (coin, bomb) = (measure(world, Kind::Coin), measure(world, Kind::Bomb));
    let place = 1024 * world.paddle() / world.rules().width - 512;
    Some([256, place, coin[0], coin[1], coin[2], bomb[0], bomb[1], bomb[2]])
}

/// Ends the frame with this move, and gives its reward.
fn act(world: &mut World, action: usize) -> i64 {
    let earned = |figures: Figures| ONE * (figures.coins.caught - 4 * figures.bombs.caught);
    let before = earned(world.figures());
    world.end_frame(world.paddle() + MOVES[action] * world.rules().speed);
    earned(world.figures()) - before
}

/// One step of training, as it is remembered.
#[derive(Clone, Copy, Default)]
struct Experience {
    seen: Features,
    action: usize,
    reward: i64,
    /// Nothing, if the game ended.
    next: Option<Features>,
}

/// Holds an action for a step, in a frame that has begun.
fn hold(world: &mut World, seen: Features, action: usize) -> Experience {
    let mut step = Experience { seen, action, reward: 0, next: Some(seen) };
    for _ in 0..FRAMES_A_STEP {
        if step.next.is_some() {
            step.reward += act(world, action);
            step.next = observe(world);
        }
    }
    step
}

pub fn train(course: &Course, settings: Settings) -> Network {
    let mut random = Random::new(course.rules.seed);
    let mut network = Network::new(settings.hidden, &mut random);
    let (mut target, mut memory, mut steps) = (network.clone(), vec![Experience::default(); settings.memory], 0);
    for number in 0..course.training_games {
        let (mut world, rate) = (course.training_game(number), 7 + 4 * number / course.training_games);
        let mut view = observe(&mut world);
        while let Some(seen) = view {
            let action = if random.next(100) < 25 { random.next(3) as usize } else { network.best(&seen).0 };
            let step = hold(&mut world, seen, action);
            view = step.next;
            memory[steps % settings.memory] = step;
            steps += 1;
            for _ in 0..settings.batch {
                let past = &memory[random.next(steps.min(settings.memory) as u32) as usize];
                let future = past.next.as_ref().map_or(0, |next| target.best(next).1);
                network.learn(&past.seen, past.action, past.reward + ((29 * future) >> 5), rate);
            }
            if steps % settings.sync == 0 {
                target = network.clone();
            }
        }
    }
    network
}

/// The trained network, and its figures summed over the test games.
pub fn solve(course: &Course, settings: Settings) -> (Network, Figures) {
    let network = train(course, settings);
    let figures = course.test(|world| while network.step(world) {});
    (network, figures)
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<(Course, Settings)> {
    let mut input = Reader::by_lines(source)?;
    let course = Course::read(&mut input, 2_000_000)?;
    input.end_line()?;
    let (hidden, memory) = (input.number("hidden", 1, 32)?, input.number("memory", 1, 100_000)? as usize);
    let work = course.training_games as i64 * course.rules.frames * hidden.max(16);
    let batch = input.number("batch", 1, (128_000_000 / work.max(1)).min(32))? as usize;
    let sync = input.number("sync", 1, 1_000_000)? as usize;
    input.finish()?;
    Ok((course, Settings { hidden: hidden as usize, memory, batch, sync }))
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let (course, settings) = parse(source)?;
    let (network, figures) = solve(&course, settings);
    figures.print(sink)?;
    writeln!(sink, "weights {}", network.sum_of_weights())
}

fn main() {
    serve(run);
}

// ==== The solution ends here. Below is code that many solutions share. 题解到此为止，以下是公用代码。 ====

// ---- block: course ----

/// The games that a learning player is trained on, and the other games that it is tested on.
#[derive(Clone, Copy)]
pub struct Course {
    pub rules: Rules,
    pub training_games: u64,
    pub test_games: u64,
}

impl Course {
    /// All games together may last `most_frames`, or less where drops come so often that they fill the screen.
    fn read(input: &mut Reader, most_frames: i64) -> io::Result<Course> {
        let rules = Rules::read(input)?;
        input.end_line()?;
        let most_games = most_frames.min(500_000 * i64::from(rules.coins.every.min(rules.bombs.every))) / rules.frames;
        let training = input.number("training", 0, (most_games - 1).min(1000))?;
        let tests = input.number("tests", 1, (most_games - training).min(1000))?;
        Ok(Course { rules, training_games: training as u64, test_games: tests as u64 })
    }

    /// Games of each kind count from 0.
    pub fn test_game(&self, number: u64) -> World {
        World::new(Rules { seed: self.rules.seed + 1 + number, ..self.rules })
    }

    pub fn training_game(&self, number: u64) -> World {
        self.test_game(self.test_games + number)
    }

    /// Has `play` take each test game to its end, and sums their figures.
    pub fn test(&self, mut play: impl FnMut(&mut World)) -> Figures {
        let add = |a: Tally, b: Tally| Tally { caught: a.caught + b.caught, missed: a.missed + b.missed };
        (0..self.test_games).fold(Figures::default(), |sum, number| {
            let mut world = self.test_game(number);
            play(&mut world);
            let one = world.figures();
            Figures {
                frames: sum.frames + one.frames,
                score: sum.score + one.score,
                lives: sum.lives + one.lives,
                coins: add(sum.coins, one.coins),
                bombs: add(sum.bombs, one.bombs),
            }
        })
    }
}

// ---- block: world ----

pub const COIN_RADIUS: i64 = 10;
pub const BOMB_RADIUS: i64 = 12;
/// The paddle covers this many pixels on each side of its centre.
pub const REACH: i64 = 40;

/// In each frame whose number is a multiple of `every`, a drop appears with a chance of `percent`.
#[derive(Clone, Copy)]
pub struct Shower {
    pub every: u32,
    pub percent: u32,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub width: i64,
    pub height: i64,
    pub speed: i64,
    pub frames: i64,
    pub lives: i64,
    pub seed: u64,
    pub coins: Shower,
    pub bombs: Shower,
}

impl Rules {
    fn read(input: &mut Reader) -> io::Result<Rules> {
        let (width, height) = (input.number("W", 80, 1000)?, input.number("H", 100, 1000)?);
        let (speed, frames) = (input.number("speed", 1, 20)?, input.number("frames", 1, 50_000)?);
        let lives = input.number("lives", 1, 1_000_000)?;
        let seed = input.number("seed", 0, 1_000_000_000_000_000_000)? as u64;
        input.end_line()?;
        let mut shower = |every: &str, percent: &str| -> io::Result<Shower> {
            Ok(Shower { every: input.number(every, 1, 1000)? as u32, percent: input.number(percent, 0, 100)? as u32 })
        };
        let (coins, bombs) = (shower("coin_every", "coin_percent")?, shower("bomb_every", "bomb_percent")?);
        Ok(Rules { width, height, speed, frames, lives, seed, coins, bombs })
    }

    /// The y of the paddle's line, in pixels.
    pub fn line(&self) -> i64 {
        self.height - 30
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

/// How far a drop falls in its first ticks. Heights and speeds are in hundredths of a pixel, so gravity is 50.
fn fallen(first_vy: i64, ticks: i64) -> i64 {
    first_vy * ticks + 25 * ticks * (ticks - 1)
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
pub struct World {
    rules: Rules,
    figures: Figures,
    paddle: i64,
    drops: Vec<Falling>,
    random: Random,
}

impl World {
    pub fn new(rules: Rules) -> World {
        let figures = Figures { lives: rules.lives, ..Figures::default() };
        World { rules, figures, paddle: rules.width / 2, drops: Vec::new(), random: Random::new(rules.seed) }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn figures(&self) -> Figures {
        self.figures
    }

    pub fn paddle(&self) -> i64 {
        self.paddle
    }

    /// By the frame in which they land, then by appearance, so those at the line come first.
    pub fn drops(&self) -> &[Falling] {
        &self.drops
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
        fallen(drop.first_vy, self.now() - drop.appears)
    }

    /// A drop's landing frame, counted from its present place.
    pub fn landing_frame(&self, drop: &Falling) -> i64 {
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
            return Some(self.random.next(self.rules.width as u32).into());
        }
        None
    }

    fn add(&mut self, kind: Kind, x: i64, first_vy: i64, value: i64) {
        let (radius, appears) = (if kind == Kind::Coin { COIN_RADIUS } else { BOMB_RADIUS }, self.now());
        let y_after = |frame: i64| fallen(first_vy, frame - appears + 1);
        let mut lands = appears;
        while y_after(lands) < 100 * (self.rules.line() - radius) {
            lands += 1;
        }
        let mut leaves = lands;
        while y_after(leaves) <= 100 * (self.rules.height + radius) {
            leaves += 1;
        }
        let place = self.drops.iter().rposition(|other| other.lands <= lands).map_or(0, |before| before + 1);
        self.drops.insert(place, Falling { kind, x, value, first_vy, appears, lands, leaves });
    }

    /// Moves the paddle towards `target`, and settles the drops at the line.
    fn end_frame(&mut self, target: i64) {
        let moved = target.max(self.paddle - self.rules.speed).min(self.paddle + self.rules.speed);
        self.paddle = moved.max(REACH).min(self.rules.width - REACH);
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

// ---- block: lines ----

impl Reader {
    /// A reader for input with one record a line.
    fn by_lines(source: &mut dyn BufRead) -> io::Result<Reader> {
        Ok(Reader { by_lines: true, ..Reader::new(source)? })
    }

    /// Refuses anything more on this line, and goes on to the next.
    fn end_line(&mut self) -> io::Result<()> {
        if self.peek(0) != b'\n' {
            return Err(self.expected("the line must end here"));
        }
        self.has_more();
        Ok(())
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
fn plain_text(bytes: &[u8]) -> Option<String> {
    let plain = |symbol: char| match symbol {
        '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' => ' ',
        '！'..='～' if !symbol.is_alphabetic() => (symbol as u32 - 0xfee0) as u8 as char,
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        _ => symbol,
    };
    let unit = match bytes.get(..2) {
        Some(b"\xff\xfe") if bytes.len() % 2 == 0 => u16::from_le_bytes,
        Some(b"\xfe\xff") if bytes.len() % 2 == 0 => u16::from_be_bytes,
        _ => return Some(std::str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}').chars().map(plain).collect()),
    };
    let units = bytes.chunks(2).map(|two| unit([two[0], two[1]])).skip_while(|&unit| unit == 0xfeff);
    std::char::decode_utf16(units).map(|symbol| symbol.ok().map(plain)).collect()
}

fn ends_field(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == b',' || byte == b']' || byte == b')' || byte == b'}'
}

/// A cursor over the whole input. It always stands on a field or on a line's end.
pub struct Reader {
    text: Vec<u8>,
    at: usize,
    by_lines: bool, // Unless this is set, a line break is as good as a blank.
}

impl Reader {
    fn new(source: &mut dyn BufRead) -> io::Result<Reader> {
        let mut text = Vec::new();
        if source.take((64 << 20) + 1).read_to_end(&mut text)? > 64 << 20 {
            return Err(refusal("the input must be at most 64 MiB, found more"));
        } else if !text.is_ascii() {
            text.shrink_to_fit(); // Decoding may need twice as much again.
            text = plain_text(&text).ok_or_else(|| refusal("the input must be UTF-8, or UTF-16 with a BOM"))?.into();
        }
        let last = text.iter().rposition(|byte| !byte.is_ascii_whitespace());
        text.truncate(last.filter(|&last| text[last] == 0x1a).unwrap_or(text.len())); // Ctrl-Z
        let at = text.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        Ok(Reader { text, at, by_lines: false })
    }

    /// The byte this far past the cursor. Beyond the input's end, all are line ends.
    fn peek(&self, ahead: usize) -> u8 {
        self.text.get(self.at + ahead).map_or(b'\n', |&byte| byte)
    }

    /// Reads a whole number in `low..=high`. One that passes 10^18 is cut short, and so refused.
    #[inline(always)]
    pub fn number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        if !self.by_lines {
            self.has_more();
        }
        let sign = self.peek(0);
        let first = (sign == b'-' || sign == b'+') as usize;
        let (mut size, mut length) = (0, first);
        while self.peek(length).is_ascii_digit() && size < 1 << 57 {
            size = size * 10 + i64::from(self.peek(length) - b'0');
            length += 1;
        }
        let value = if sign == b'-' { -size } else { size };
        if length == first || !ends_field(self.peek(length)) || value < low || value > high {
            return Err(self.expected(&format!("{} must be {}..{}", name, low, high)));
        }
        self.advance(length);
        Ok(value)
    }

    /// Moves past `length` bytes and the blanks after them. A CR before more text is no blank: it hides a line end.
    fn advance(&mut self, length: usize) {
        self.at += length;
        while self.peek(0) == b' ' || self.peek(0) == b'\t' || (self.peek(0) == b'\r' && self.peek(1) <= b' ') {
            self.at += 1;
        }
    }

    /// At a line's end, goes on to the next field. Says whether there is one.
    fn has_more(&mut self) -> bool {
        if self.peek(0) == b'\n' {
            self.at += self.text[self.at..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        }
        self.at < self.text.len()
    }

    fn finish(mut self) -> io::Result<()> {
        if self.has_more() {
            return Err(self.expected("the input must end here"));
        }
        Ok(())
    }

    fn expected(&self, rule: &str) -> io::Error {
        let length = (1..30).find(|&ahead| ends_field(self.peek(ahead))).unwrap_or(30);
        let field = if self.peek(0) == b'\n' { b"nothing" } else { &self.text[self.at..self.at + length] };
        self.refuse(rule, String::from_utf8_lossy(field).escape_debug())
    }

    fn refuse(&self, rule: &str, found: impl std::fmt::Display) -> io::Error {
        let line = self.text[..self.at].split(|&byte| byte == b'\n').count(); // Only now are lines counted.
        refusal(&format!("line {}: {}, found {}", line, rule, found))
    }
}
