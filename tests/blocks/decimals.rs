impl Reader<'_> {
    /// Reads a decimal from this line, exactly: the result and its limits are in hundredths.
    #[inline(always)]
    fn hundredths(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        let sign = self.text[self.at];
        let first = self.at + (sign == b'-' || sign == b'+') as usize;
        let (whole, mut end) = self.digits(first);
        let (mut size, mut has_digits) = (whole.saturating_mul(100), end > first);
        if self.text[end] == b'.' {
            end += 1;
            for &place in &[10, 1] {
                if self.text[end].is_ascii_digit() {
                    size = size.saturating_add(place * i64::from(self.text[end] - b'0'));
                    has_digits = true;
                    end += 1;
                }
            }
            while self.text[end] == b'0' {
                end += 1;
            }
        }
        let value = if sign == b'-' { -size } else { size };
        if !has_digits || !ends_field(self.text[end]) || value < low || value > high {
            let (low, high) = (low as f64 / 100.0, high as f64 / 100.0);
            return Err(self.expected(&format!("{} must be {}..{} in whole hundredths", name, low, high)));
        }
        self.advance(end);
        Ok(value)
    }
}
