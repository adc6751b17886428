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
