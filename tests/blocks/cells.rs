impl Reader<'_> {
    /// Fills `row` with this line's one-character cells, with or without blanks between them.
    /// Stops at the first character that is no cell, and gives the number read.
    fn cells(&mut self, row: &mut [u8], is_cell: impl Fn(u8) -> bool) -> usize {
        for (count, cell) in row.iter_mut().enumerate() {
            if !is_cell(self.text[self.at]) {
                return count;
            }
            *cell = self.text[self.at];
            self.advance(self.at + 1);
        }
        row.len()
    }
}
