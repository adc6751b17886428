impl Reader<'_> {
    /// Reads a whole number in `low..=high` from this line.
    #[inline(always)]
    fn number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        let sign = self.text[self.at];
        let first = self.at + (sign == b'-' || sign == b'+') as usize;
        let (size, end) = self.digits(first);
        let value = if sign == b'-' { -size } else { size };
        if end == first || !ends_field(self.text[end]) || value < low || value > high {
            return Err(self.expected(&format!("{} must be {}..{}", name, low, high)));
        }
        self.advance(end);
        Ok(value)
    }

    /// The value of the digits from `first` on, and their end. The first eight are taken as one
    /// word and joined in pairs, fours and eights, which spares the processor guessing their number.
    #[inline(always)]
    fn digits(&self, first: usize) -> (i64, usize) {
        let mut eight = [0; 8];
        eight.copy_from_slice(&self.text[first..first + 8]);
        let word = u64::from_le_bytes(eight) ^ 0x3030_3030_3030_3030;
        let others = (word.wrapping_add(0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080;
        let count = others.trailing_zeros() / 8;
        let ones = word.checked_shl(64 - 8 * count).unwrap_or(0);
        let pairs = (ones.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
        let mut value = (fours.wrapping_mul((10_000 << 32) + 1) >> 32) as i64;
        let mut end = first + count as usize;
        while self.text[end].is_ascii_digit() {
            value = value.saturating_mul(10).saturating_add(i64::from(self.text[end] - b'0'));
            end += 1;
        }
        (value, end)
    }
}
