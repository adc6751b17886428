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
//! A deep Q-network (DQN) learns by the same rule, but a neural network stands in for the table. It
//! can read raw positions and generalise between states, at the price of a replay buffer and a second,
//! slowly changing network to keep it stable. It is trained in floating point, where the order of a
//! sum or the maths library changes the last bits, then a move, and then the whole game. A problem
//! with one exact output in every language therefore takes a table of integers.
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

pub struct Course {
    pub rules: Rules,
    pub training_games: u64,
    pub test_games: u64,
}

/// How the first coin that can still be caught lies: 0 if there is none, else its side and distance.
fn coin_view(world: &World) -> usize {
    let speed = world.rules.arcade.speed;
    let gap = |coin: &Falling| (coin.x - world.paddle).abs() - REACH;
    let mut coins = world.drops.iter().filter(|drop| drop.kind == Kind::Coin);
    coins.find(|coin| gap(coin) <= speed * (coin.leaves - world.figures.frames)).map_or(0, |coin| {
        let band = [-speed, 0, 40].iter().filter(|&&limit| gap(coin) > limit).count();
        1 + 2 * band + (coin.x > world.paddle) as usize
    })
}

/// How the first bomb that presses lies: 0 if there is none, else the way out and the time to spare.
fn bomb_view(world: &World) -> usize {
    let Arcade { width, speed, .. } = world.rules.arcade;
    let view = |bomb: &Falling| {
        // Beside a wall there is only one way out.
        let leftwards = bomb.x > 2 * REACH && (bomb.x > world.paddle || bomb.x >= width - 2 * REACH);
        let way_out = REACH + 1 + if leftwards { world.paddle - bomb.x } else { bomb.x - world.paddle };
        let spare = speed * world.landing_frame(bomb) - way_out;
        [0, speed, 2 * speed].iter().position(|&limit| spare < limit).map(|band| 1 + 2 * band + leftwards as usize)
    };
    world.drops.iter().filter(|drop| drop.kind == Kind::Bomb).find_map(view).unwrap_or(0)
}

/// Begins the next frame, if the game has one, and gives the state that the player sees.
fn observe(world: &mut World) -> Option<usize> {
    if world.is_over() {
        return None;
    }
    world.begin_frame();
    let zone = 3 * (world.paddle - REACH) / (world.rules.arcade.width - 2 * REACH + 1);
    Some((zone as usize * 9 + coin_view(world)) * 7 + bomb_view(world))
}

/// Ends the frame with this move, and gives its reward.
fn act(world: &mut World, action: usize) -> i64 {
    let earned = |figures: Figures| COIN_REWARD * figures.coins.caught + BOMB_REWARD * figures.bombs.caught;
    let before = earned(world.figures);
    world.end_frame(world.paddle + MOVES[action] * world.rules.arcade.speed);
    earned(world.figures) - before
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

    fn play(&self, mut world: World) -> Figures {
        while let Some(state) = observe(&mut world) {
            act(&mut world, self.best_action(state));
        }
        world.figures
    }
}

/// The trained player, and its figures summed over the test games.
pub fn solve(course: &Course) -> (Player, Figures) {
    let Course { rules, training_games, test_games } = *course;
    let game = |number: u64| World::new(Rules { seed: rules.seed + number, ..rules });
    let blank = vec![[0; 3]; STATES];
    let mut player = Player { worth: blank.clone(), updates: blank, random: Random::new(rules.seed) };
    for number in 1..=training_games {
        player.train(game(test_games + number));
    }
    let add = |a: Tally, b: Tally| Tally { caught: a.caught + b.caught, missed: a.missed + b.missed };
    let games = (1..=test_games).map(|number| player.play(game(number)));
    let sum = games.fold(Figures::default(), |sum, one| Figures {
        frames: sum.frames + one.frames,
        score: sum.score + one.score,
        lives: sum.lives + one.lives,
        coins: add(sum.coins, one.coins),
        bombs: add(sum.bombs, one.bombs),
    });
    (player, sum)
}

pub fn parse(source: &mut dyn BufRead) -> io::Result<Course> {
    let mut input = Reader::new(source)?;
    let rules = Rules::read(&mut input)?;
    input.end_line()?;
    let most_frames = 500_000 * i64::from(rules.coins.every.min(rules.bombs.every).min(6));
    let most_games = most_frames / rules.frames;
    let training = input.number("training", 0, (most_games - 1).min(1000))?;
    let tests = input.number("tests", 1, (most_games - training).min(1000))?;
    input.finish()?;
    Ok(Course { rules, training_games: training as u64, test_games: tests as u64 })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let (player, figures) = solve(&parse(source)?);
    figures.print(sink)?;
    writeln!(sink, "table {}", player.worth.iter().flatten().sum::<i64>())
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
