impl Reader<'_> {
    /// Reads a whole number in `low..=high`, on this line or a later one.
    #[inline(always)]
    fn next_number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        self.skip_line_ends()?;
        self.number(name, low, high)
    }
}
