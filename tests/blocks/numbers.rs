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
