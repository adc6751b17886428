//! The random generator once more, word for word from its definition, for the brute forces.

pub struct Dice(u128);

impl Dice {
    pub fn new(seed: i64) -> Dice {
        Dice((seed as u128 ^ 0x5DEECE66D) % (1 << 48))
    }

    fn bits(&mut self) -> i64 {
        self.0 = (self.0 * 0x5DEECE66D + 11) % (1 << 48);
        (self.0 >> 17) as i64
    }

    pub fn next(&mut self, n: i64) -> i64 {
        if n.count_ones() == 1 {
            return (n * self.bits()) >> 31;
        }
        std::iter::repeat_with(|| self.bits()).find(|b| b - b % n + n - 1 < 1 << 31).unwrap() % n
    }
}
