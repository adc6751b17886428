/// Prints many numbers several times as fast as `write!`, by looking up four digits at a time.
struct Writer<'a> {
    sink: &'a mut dyn Write,
    /// Text not yet sent. Every field in it is followed by a blank or a line end.
    text: Vec<u8>,
    /// The digits of 0000 to 9999, one a byte, the first lowest.
    fours: Vec<u32>,
}

impl<'a> Writer<'a> {
    fn new(sink: &'a mut dyn Write) -> Self {
        let digits = |n: u32| (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        Writer { sink, text: Vec::new(), fours: (0..10_000).map(digits).collect() }
    }

    /// Adds a field to the line.
    #[inline(always)]
    fn number(&mut self, value: u64) -> &mut Self {
        let (high, low) = (value / 100_000_000, (value % 100_000_000) as usize);
        let digits = u64::from(self.fours[low / 10_000]) | u64::from(self.fours[low % 10_000]) << 32;
        let mut zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
        if high > 0 {
            self.leading_digits(high);
            zeros = 0;
        }
        let end = self.text.len() + 8 - zeros;
        self.text.extend_from_slice(&((digits | 0x3030_3030_3030_3030) >> (8 * zeros)).to_le_bytes());
        self.text.truncate(end);
        self.text.push(b' ');
        self
    }

    #[inline(never)]
    fn leading_digits(&mut self, value: u64) {
        self.number(value).text.pop();
    }

    /// Ends a line of one field or more.
    #[inline(always)]
    fn end_line(&mut self) -> io::Result<()> {
        self.text.pop();
        self.text.push(b'\n');
        if self.text.len() >= 1 << 16 {
            self.flush()?;
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.write_all(&self.text).map(|()| self.text.clear())
    }
}
