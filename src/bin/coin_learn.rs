//! # A player that learns · 强化学习接金币
//!
//! **Q-learning**, the simplest kind of reinforcement learning. Nobody tells the player how to move.
//! It boils the screen down to one of 189 states, and keeps a table of what each move in each state
//! is worth in the long run. After a move it nudges that entry towards the reward just earned plus
//! 0.9 of the best entry of the new state, so a coin's worth seeps back to the moves that led to it.
//! One training move in ten is random (epsilon-greedy), or it would never find out about the others.
//!
//! Most of the skill is in the choice of state. "Frames to spare before this bomb hits" means the
//! same all over the screen, so a lesson learned in one place holds everywhere. And the nudges shrink
//! as an entry is used, so that it settles instead of following the latest luck.
//!
//! A deep Q-network learns by the same rule, but a neural network stands in for the table, so that it
//! needs no bands and generalises between like states. coin_dqn builds one, in integers too.
//!
//! Time: O(F D), for F frames in all and D drops on the screen. Memory: O(D).
//!
//! Traps:
//! - Division rounds towards zero here. Python's `//` rounds down, and entries can be negative.
//! - The new state is seen after the next frame's drops have appeared, but the move in it is chosen
//!   only after the update, which may change that very row.
//! - The player's generator is not the game's, runs on from game to game, and rests in the test.
//! - Testing on the games that it was trained on would flatter it: the seeds are kept apart.

use std::io::{self, BufRead, Read, Write};

const STATES: usize = 3 * 9 * 7;
/// Stay, left, right. A tie goes to the first.
const MOVES: [i64; 3] = [0, -1, 1];
const COIN_REWARD: i64 = 1_000_000;
const BOMB_REWARD: i64 = -10_000_000;

/// How the first coin that can still be caught lies: 0 if there is none, else its side and distance.
fn coin_view(world: &World) -> usize {
    let speed = world.rules().speed;
    let gap = |coin: &Falling| (coin.x - world.paddle()).abs() - REACH;
    let mut coins = world.drops().iter().filter(|drop| drop.kind == Kind::Coin);
    coins.find(|coin| gap(coin) <= speed * (coin.leaves - world.figures().frames)).map_or(0, |coin| {
        let band = [-speed, 0, 40].iter().filter(|&&limit| gap(coin) > limit).count();
        1 + 2 * band + (coin.x > world.paddle()) as usize
    })
}

/// How the first bomb that presses lies: 0 if there is none, else the way out and the time to spare.
fn bomb_view(world: &World) -> usize {
    let Rules { width, speed, .. } = world.rules();
    let view = |bomb: &Falling| {
        // Beside a wall there is only one way out.
        let leftwards = bomb.x > 2 * REACH && (bomb.x > world.paddle() || bomb.x >= width - 2 * REACH);
        let way_out = REACH + 1 + if leftwards { world.paddle() - bomb.x } else { bomb.x - world.paddle() };
        let spare = speed * world.landing_frame(bomb) - way_out;
        [0, speed, 2 * speed].iter().position(|&limit| spare < limit).map(|band| 1 + 2 * band + leftwards as usize)
    };
    world.drops().iter().filter(|drop| drop.kind == Kind::Bomb).find_map(view).unwrap_or(0)
}

/// Begins the next frame, if the game has one, and gives the state that the player sees.
fn observe(world: &mut World) -> Option<usize> {
    if world.is_over() {
        return None;
    }
    world.begin_frame();
    let zone = 3 * (world.paddle() - REACH) / (world.rules().width - 2 * REACH + 1);
    Some((zone as usize * 9 + coin_view(world)) * 7 + bomb_view(world))
}

/// Ends the frame with this move, and gives its reward.
fn act(world: &mut World, action: usize) -> i64 {
    let earned = |figures: Figures| COIN_REWARD * figures.coins.caught + BOMB_REWARD * figures.bombs.caught;
    let before = earned(world.figures());
    world.end_frame(world.paddle() + MOVES[action] * world.rules().speed);
    earned(world.figures()) - before
}

pub struct Player {
    /// The Q-table, and how often each of its entries has been updated.
    pub worth: Vec<[i64; 3]>,
    updates: Vec<[i64; 3]>,
    random: Random,
}

impl Player {
    fn best_action(&self, state: usize) -> usize {
        let row = &self.worth[state];
        (1..3).fold(0, |best, action| if row[action] > row[best] { action } else { best })
    }

    fn train(&mut self, mut world: World) {
        let mut seen = observe(&mut world);
        while let Some(state) = seen {
            let explores = self.random.next(100) < 10;
            let action = if explores { self.random.next(3) as usize } else { self.best_action(state) };
            let reward = act(&mut world, action);
            seen = observe(&mut world);
            let future = seen.map_or(0, |next| self.worth[next][self.best_action(next)]);
            let (worth, updates) = (&mut self.worth[state][action], &mut self.updates[state][action]);
            *updates += 1;
            *worth += (reward + 9 * future / 10 - *worth) / (1 + *updates / 8).min(256);
        }
    }

    fn play(&self, world: &mut World) {
        while let Some(state) = observe(world) {
            act(world, self.best_action(state));
        }
    }
}

/// The trained player, and its figures summed over the test games.
pub fn solve(course: &Course) -> (Player, Figures) {
    let blank = vec![[0; 3]; STATES];
    let mut player = Player { worth: blank.clone(), updates: blank, random: Random::new(course.rules.seed) };
    for number in 0..course.training_games {
        player.train(course.training_game(number));
    }
    let figures = course.test(|world| player.play(world));
    (player, figures)
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Course> {
    let mut input = Reader::by_lines(source)?;
    let course = Course::read(&mut input, 3_000_000)?;
    input.finish()?;
    Ok(course)
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let (player, figures) = solve(&parse(source)?);
    figures.print(sink)?;
    writeln!(sink, "table {}", player.worth.iter().flatten().sum::<i64>())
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
