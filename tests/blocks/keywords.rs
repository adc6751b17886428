impl Reader<'_> {
    /// Reads one of `words`, in any letter case, and gives it as it is spelled there.
    #[inline(always)]
    fn keyword(&mut self, name: &str, words: &[&'static str]) -> io::Result<&'static str> {
        let rest = &self.text[self.at..];
        let field = &rest[..rest.iter().take_while(|byte| !byte.is_ascii_whitespace()).count()];
        match words.iter().find(|word| field.eq_ignore_ascii_case(word.as_bytes())) {
            Some(word) => {
                self.advance(self.at + word.len());
                Ok(word)
            }
            None => Err(self.expected(&format!("{} must be one of {}", name, words.join(", ")))),
        }
    }
}
