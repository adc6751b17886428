/// Union-find (a disjoint-set forest) over pieces numbered from 1, with each region's total weight.
struct Regions {
    /// For the piece that leads a region, minus the region's weight; for any other, its parent.
    links: Vec<i32>,
}

impl Regions {
    fn new(pieces: usize) -> Regions {
        Regions { links: vec![0; pieces + 1] }
    }

    /// Adds to the weight of a piece that has not been joined to another yet.
    fn grow(&mut self, piece: u32, weight: u8) {
        self.links[piece as usize] -= i32::from(weight);
    }

    fn leader(&self, piece: u32) -> usize {
        let mut at = piece as usize;
        while self.links[at] > 0 {
            at = self.links[at] as usize;
        }
        at
    }

    /// The lighter region goes under the heavier, so the way to a leader has O(log n) steps.
    fn join(&mut self, one: u32, other: u32) {
        let (one, other) = (self.leader(one), self.leader(other));
        if one != other {
            let (heavy, light) = if self.links[one] <= self.links[other] { (one, other) } else { (other, one) };
            self.links[heavy] += self.links[light];
            self.links[light] = heavy as i32;
        }
    }

    /// The weight of the heaviest region among the pieces up to `last`.
    fn heaviest(&self, last: u32) -> u32 {
        -self.links[..=last as usize].iter().fold(0, |least, &link| least.min(link)) as u32
    }
}
