//! # The whole coin game · 接金币完整对局
//!
//! A **simulation**, with a planner inside. The game's rules are the `world` block, which coin_learn
//! shares. Nothing ticks there: a drop's landing and gone frames are worked out once, when it
//! appears. A collision is an overlap of bounding boxes (AABB): the frame number settles the vertical
//! half, so only the drops at the line have their x compared with the paddle's. A spatial hash or a
//! quadtree pays when many things can hit many others, not for one paddle on one line.
//!
//! The planner is **dynamic programming** over frames and pixels, backwards in time. The worth of a
//! position is what the paddle gains there, plus the best worth within `speed` of it a frame later.
//! One contact costs more than all coins together, so a single number ranks the plans. The table
//! stays true from frame to frame, until a drop appears or a bomb is caught.
//!
//! The best within `speed` is a sliding-window maximum, found with a **monotonic queue**. Sliding it
//! pixel by pixel, as coin_path does, passes the exam, but the longest games have half a billion
//! entries. Only a drop's two edges make neighbours differ, so a row is kept as a few stretches of
//! equal worth, and the queue takes a whole stretch at a time.
//!
//! Time: O(D) a frame and O(T S) a new plan, for D drops on the screen, which are gone within
//! T < 64 frames, and S <= W stretches a row, usually a few dozen. Memory: O(T S).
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
use std::io::{self, BufRead, Read, Write};

/// The worth of touching a bomb, which outweighs a screen full of the best coins.
const CONTACT: i64 = -10_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Strategy {
    Greedy,
    Dp,
    Hybrid,
}

/// Positions of equal worth: from the end of the stretch before, or from `REACH`, until just before `end`.
#[derive(Clone, Copy)]
struct Stretch {
    end: i64,
    worth: i64,
}

pub struct Game {
    pub world: World,
    pub strategy: Strategy,
    /// A row for each coming frame, the next one last: the best that can be had in that frame and after
    /// it, by the paddle's position. Empty if it has to be worked out anew.
    plan: Vec<Vec<Stretch>>,
}

fn greedy_target(world: &World) -> i64 {
    let (rules, paddle) = (world.rules(), world.paddle());
    let is_threat = |drop: &&Falling| drop.kind == Kind::Bomb && (world.y(drop) - 100 * rules.line()).abs() < 2000;
    let threats: Vec<i64> = world.drops().iter().filter(is_threat).map(|bomb| bomb.x).collect();
    let in_reach = |coin: &&Falling| (coin.x - paddle).abs() <= rules.speed * world.landing_frame(coin);
    let priority_in_tenths = |coin: &Falling| {
        let risk = threats.iter().filter(|&&x| paddle.min(coin.x) <= x && x <= paddle.max(coin.x)).count() as i64;
        100 * coin.value + 10 * (50 - world.landing_frame(coin)).max(0) - 3 * (coin.x - paddle).abs() - 1000 * risk
    };
    let coins = world.drops().iter().filter(|drop| drop.kind == Kind::Coin).filter(in_reach);
    coins.max_by_key(|coin| (priority_in_tenths(coin), Reverse(coin.appears))).map_or(paddle, |coin| coin.x)
}

/// Lengthens the row to `end` with positions of this worth. Those before `REACH` do not exist.
fn extend(row: &mut Vec<Stretch>, end: i64, worth: i64) {
    match row.last_mut() {
        Some(last) if last.worth == worth => last.end = end,
        _ if end > REACH => row.push(Stretch { end, worth }),
        _ => {}
    }
}

/// For each position, the best worth within `speed` of it.
fn best_within(row: &[Stretch], speed: i64) -> Vec<Stretch> {
    // The queue begins at `front`: the window's stretches that may yet be the best. Their worths fall.
    let (mut queue, mut front): (Vec<Stretch>, usize) = (Vec::with_capacity(row.len()), 0);
    let mut best = Vec::with_capacity(row.len() + 8);
    for (index, &entering) in row.iter().enumerate() {
        while queue.len() > front && queue[queue.len() - 1].worth <= entering.worth {
            queue.pop();
        }
        queue.push(entering);
        // Until the next stretch enters, the front is the best, for as long as it stays in the window.
        let until = if index + 1 < row.len() { entering.end - speed } else { entering.end };
        while queue[front].end + speed < until {
            extend(&mut best, queue[front].end + speed, queue[front].worth);
            front += 1;
        }
        extend(&mut best, until, queue[front].worth);
    }
    best
}

/// Cuts a stretch in two if `x` is inside it, and counts the stretches to the left of `x`.
fn cut(row: &mut Vec<Stretch>, x: i64) -> usize {
    match row.binary_search_by_key(&x, |stretch| stretch.end) {
        Ok(index) => index + 1,
        Err(index) if x <= REACH || index == row.len() => index,
        Err(index) => {
            row.insert(index, Stretch { end: x, worth: row[index].worth });
            index + 1
        }
    }
}

fn make_plan(world: &World) -> Vec<Vec<Stretch>> {
    let (rules, now) = (world.rules(), world.now());
    // Both lists are in order of landing. Bombs all fall alike, so they also leave in that order.
    let (mut coins, mut bombs): (Vec<&Falling>, Vec<_>) =
        world.drops().iter().partition(|drop| drop.kind == Kind::Coin);
    let last_frame = world.drops().iter().map(|drop| drop.leaves).fold(now, i64::max);
    let mut plan = vec![vec![Stretch { end: rules.width - REACH + 1, worth: 0 }]];
    for frame in (now..=last_frame).rev() {
        let mut row = best_within(&plan[plan.len() - 1], rules.speed);
        let mut add_gain = |x: i64, gain: i64| {
            // A drop that the paddle cannot get to in time changes no plan.
            if (x - world.paddle()).abs() <= REACH + rules.speed * (frame - now + 1) {
                let covering = cut(&mut row, x - REACH)..cut(&mut row, x + REACH + 1);
                row[covering].iter_mut().for_each(|stretch| stretch.worth += gain);
            }
        };
        while let Some(coin) = coins.last().filter(|coin| coin.lands == frame) {
            add_gain(coin.x, coin.value);
            coins.pop();
        }
        while bombs.last().map_or(false, |bomb| bomb.lands > frame) {
            bombs.pop();
        }
        bombs.iter().rev().take_while(|bomb| frame <= bomb.leaves).for_each(|bomb| add_gain(bomb.x, CONTACT));
        plan.push(row);
    }
    plan
}

impl Game {
    fn planned_target(&mut self) -> i64 {
        if self.plan.is_empty() {
            self.plan = make_plan(&self.world);
        }
        let (rules, paddle, row) = (self.world.rules(), self.world.paddle(), &self.plan[self.plan.len() - 1]);
        let worth = |x: i64| row.iter().find(|stretch| x < stretch.end).map(|stretch| stretch.worth);
        let moves = (paddle - rules.speed).max(REACH)..=(paddle + rules.speed).min(rules.width - REACH);
        moves.min_by_key(|&x| (Reverse(worth(x)), (x - rules.width / 2).abs())).unwrap_or(paddle)
    }

    /// Plays one frame of a game that is not over.
    pub fn step(&mut self) {
        let (drops, lives) = (self.world.drops().len(), self.world.figures().lives);
        self.world.begin_frame();
        if self.world.drops().len() > drops {
            self.plan.clear();
        }
        let plans = match self.strategy {
            Strategy::Greedy => false,
            Strategy::Dp => true,
            Strategy::Hybrid => self.world.drops().iter().filter(|drop| drop.kind == Kind::Coin).count() > 3,
        };
        let target = if plans { self.planned_target() } else { greedy_target(&self.world) };
        self.world.end_frame(target);
        self.plan.pop();
        if self.world.figures().lives < lives {
            self.plan.clear(); // A caught bomb threatens no more.
        }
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
    let mut input = Reader::by_lines(source)?;
    let first_line = input.line();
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
    Ok(Game { world: World::new(rules), strategy, plan: Vec::new() })
}

pub fn run(source: &mut dyn BufRead, sink: &mut dyn Write) -> io::Result<()> {
    let world = solve(parse(source)?);
    world.figures().print(sink)?;
    writeln!(sink, "paddle {}", world.paddle())
}

fn main() {
    serve(run);
}

// ==== The solution ends here. Below is code that many solutions share. 题解到此为止，以下是公用代码。 ====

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

// ---- block: keywords ----

impl Reader {
    /// Reads one of `words`, in any letter case, and gives it as it is spelled there.
    fn keyword(&mut self, name: &str, words: &[&'static str]) -> io::Result<&'static str> {
        let field = self.text[self.at..].split(u8::is_ascii_whitespace).next().unwrap_or_default();
        let word = words.iter().find(|word| field.eq_ignore_ascii_case(word.as_bytes()));
        let word = word.ok_or_else(|| self.expected(&format!("{} must be one of {}", name, words.join(", "))))?;
        self.advance(word.len());
        Ok(word)
    }
}

// ---- block: line_number ----

impl Reader {
    /// The number of the cursor's line, for a refusal that only a later line will show to be due.
    fn line(&self) -> usize {
        self.text[..self.at].split(|&byte| byte == b'\n').count()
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
