impl Reader<'_> {
    /// Whether another field follows, on this line or a later one.
    fn has_more(&mut self) -> io::Result<bool> {
        if self.text[self.at] == b'\n' {
            self.end_line()?;
        }
        Ok(!self.at_end())
    }
}
