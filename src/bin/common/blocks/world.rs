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
