/// Reads a function's arguments, written as in `2,[[1,5],[2,3]]`. Blanks and line ends may stand
/// beside a comma or in its place, and an array's brackets may be square, round or curly.
impl Reader<'_> {
    /// Steps over `symbol` if it comes next, on this line or a later one, and says whether it did.
    #[inline(always)]
    fn skip(&mut self, symbol: u8) -> io::Result<bool> {
        if self.text[self.at] != symbol {
            self.skip_line_ends()?;
            if self.text[self.at] != symbol {
                return Ok(false);
            }
        }
        self.advance(self.at + 1);
        Ok(true)
    }

    /// Goes on to the next argument, or to an array's next item.
    #[inline(always)]
    fn comma(&mut self) -> io::Result<()> {
        self.skip(b',')?;
        self.skip_line_ends()
    }

    /// Enters an array, and gives the bracket that must close it.
    #[inline(always)]
    fn open(&mut self, name: &str) -> io::Result<u8> {
        let closing = match self.text[self.at] {
            b'[' => b']',
            b'(' => b')',
            b'{' => b'}',
            _ => return Err(self.expected(&format!("{} must begin with [", name))),
        };
        self.advance(self.at + 1);
        self.skip_line_ends().map(|()| closing)
    }

    #[inline(always)]
    fn close(&mut self, name: &str, count: usize, closing: u8) -> io::Result<()> {
        if !self.skip(closing)? {
            return Err(self.expected(&format!("{} must end with {} after item {}", name, closing as char, count)));
        }
        Ok(())
    }

    /// Reads the next argument: an array of exactly `count` items.
    fn array<T>(&mut self, name: &str, count: usize, item: impl Fn(&mut Self) -> io::Result<T>) -> io::Result<Vec<T>> {
        self.comma()?;
        let closing = self.open(name)?;
        let mut items = Vec::with_capacity(count);
        for index in 0..count {
            if index > 0 {
                self.comma()?;
            }
            if self.text[self.at] == closing {
                return Err(refusal(&format!(
                    "line {}: {} must have length {}, found {}",
                    self.line, name, count, index
                )));
            }
            items.push(item(self)?);
        }
        self.close(name, count, closing).map(|()| items)
    }
}
