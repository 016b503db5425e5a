//! A list's words by the letters that they take in a grid, for looking runs of cells up.

use crate::text::Spelling;

/// Each word's letters and its text as typed, sorted by the letters.
#[derive(Debug, Default)]
pub(crate) struct SpelledWords(Vec<(String, String)>);

impl SpelledWords {
    /// Of words with the same letters, the first is kept.
    pub fn new<'a>(words: impl Iterator<Item = &'a str>, spelling: &Spelling) -> Self {
        let mut words: Vec<_> = words.map(|word| (spelling.joined(word), word.into())).collect();
        words.sort_by(|one, other| one.0.cmp(&other.0));
        words.dedup_by(|one, other| one.0 == other.0);
        Self(words)
    }

    /// The word with just these letters.
    pub fn word(&self, letters: &str) -> Option<&str> {
        let (own, word) = self.first_from(letters)?;
        (own == letters).then_some(word)
    }

    /// Whether any word begins with these letters.
    pub fn has_beginning(&self, letters: &str) -> bool {
        self.first_from(letters).is_some_and(|(own, _)| own.starts_with(letters))
    }

    fn first_from(&self, letters: &str) -> Option<&(String, String)> {
        self.0.get(self.0.partition_point(|(own, _)| own.as_str() < letters))
    }
}
