impl Reader {
    /// Reads a decimal from this line, exactly: the result and its limits are in hundredths.
    #[inline(always)]
    fn hundredths(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        let sign = self.peek(0);
        let first = (sign == b'-' || sign == b'+') as usize;
        let (mut size, mut length) = (0, first);
        while self.peek(length).is_ascii_digit() {
            size = i64::min(size, high) * 10 + 100 * i64::from(self.peek(length) - b'0');
            length += 1;
        }
        let has_digits = length > first || (self.peek(length) == b'.' && self.peek(length + 1).is_ascii_digit());
        if self.peek(length) == b'.' {
            length += 1;
            for &place in &[10, 1] {
                if self.peek(length).is_ascii_digit() {
                    size += place * i64::from(self.peek(length) - b'0');
                    length += 1;
                }
            }
            // Past the second place, only zeros belong to the number.
            while self.peek(length) == b'0' {
                length += 1;
            }
        }
        let value = if sign == b'-' { -size } else { size };
        if !has_digits || !ends_field(self.peek(length)) || value < low || value > high {
            let (low, high) = (low as f64 / 100.0, high as f64 / 100.0);
            return Err(self.expected(&format!("{} must be {}..{} in whole hundredths", name, low, high)));
        }
        self.advance(length);
        Ok(value)
    }
}
