/// A row of time slots that finds the first free one from a given slot on, in nearly constant time.
/// It is a union-find in which a full stretch points past itself, kept for 64 slots at a time so
/// that it fits in the processor's cache.
struct Slots {
    /// One bit a slot, 1 while it is free. The slot after the last is never taken, and ends every search.
    free: Vec<u64>,
    /// For a full word of `free`, a later word to try.
    later: Vec<usize>,
}

impl Slots {
    fn new(count: usize) -> Slots {
        let words = count / 64 + 1;
        Slots { free: vec![!0; words], later: (1..=words).collect() }
    }

    /// Takes the first free slot in `first..end`, if there is one. Neither may exceed the count.
    fn take(&mut self, first: usize, end: usize) -> bool {
        let mut word = first / 64;
        let mut choices = self.free[word] & (!0 << (first % 64));
        if choices == 0 {
            word = self.word_with_room(word + 1);
            choices = self.free[word];
        }
        let bit = choices.trailing_zeros() as usize;
        let fits = 64 * word + bit < end;
        self.free[word] ^= (fits as u64) << bit;
        fits
    }

    fn word_with_room(&mut self, mut word: usize) -> usize {
        let mut found = word;
        while self.free[found] == 0 {
            found = self.later[found];
        }
        // Path compression: from every word passed, the next search goes straight there.
        while word != found {
            word = std::mem::replace(&mut self.later[word], found);
        }
        found
    }
}
