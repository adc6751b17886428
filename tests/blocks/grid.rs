impl Reader<'_> {
    /// Fills `row` with one-character cells, however they are spaced or split over lines.
    #[inline(always)]
    fn next_cells(&mut self, row: &mut [u8], rule: &str, is_cell: impl Fn(u8) -> bool) -> io::Result<()> {
        let mut filled = 0;
        while filled < row.len() {
            self.skip_line_ends()?;
            let mut count = 0;
            for (cell, &byte) in row[filled..].iter_mut().zip(&self.text[self.at..]) {
                if !is_cell(byte) {
                    break;
                }
                *cell = byte;
                count += 1;
            }
            if count == 0 {
                return Err(self.expected(rule));
            }
            filled += count;
            self.advance(self.at + count);
        }
        Ok(())
    }
}
