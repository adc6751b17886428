impl Reader<'_> {
    /// Whether another field follows, on this line or a later one.
    fn has_more(&mut self) -> io::Result<bool> {
        self.skip_line_ends()?;
        Ok(!self.at_end())
    }
}
