impl Reader<'_> {
    /// Fills `row` with one-character cells, however they are spaced or split over lines.
    #[inline(always)]
    fn next_cells(&mut self, row: &mut [u8], rule: &str, is_cell: impl Fn(u8) -> bool) -> io::Result<()> {
        let mut filled = 0;
        while filled < row.len() {
            if self.text[self.at] == b'\n' {
                self.end_line()?;
            }
            let (rest, wanted) = (&self.text[self.at..], row.len() - filled);
            let count = rest.iter().take(wanted).take_while(|&&byte| is_cell(byte)).count();
            if count == 0 {
                return Err(self.expected(rule));
            }
            row[filled..filled + count].copy_from_slice(&rest[..count]);
            filled += count;
            self.advance(self.at + count);
        }
        Ok(())
    }
}
