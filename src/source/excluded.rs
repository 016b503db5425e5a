//! The words that a later volume is to do without.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use crate::limits;
use crate::message::{Code, Error, Result};
use crate::wordlist::WordList;

#[derive(Clone, Debug, Default)]
pub(crate) struct Excluded(Arc<HashSet<String>>);

/// Equal for words that a solver would call the same: case, spaces and punctuation do not count.
pub(crate) fn word_key(word: &str) -> String {
    word.to_uppercase()
        .replace(|mark: char| mark.is_ascii_punctuation() || " ’–".contains(mark), "")
}

impl Excluded {
    pub fn extend(&mut self, words: &[String]) -> Result<()> {
        limits::LIST_ENTRIES.check(self.0.len() + words.len())?;
        Arc::make_mut(&mut self.0).extend(words.iter().map(|word| word_key(word)));
        Ok(())
    }

    pub fn has(&self, word: &str) -> bool {
        !self.0.is_empty() && self.0.contains(&word_key(word))
    }

    /// `list` without these words.
    pub fn applied_to<'a>(&self, list: Cow<'a, WordList>) -> Result<Cow<'a, WordList>> {
        let entries = list.entries();
        if !entries.iter().any(|entry| self.has(entry.text())) {
            return Ok(list);
        }
        let kept: Vec<usize> =
            (0..entries.len()).filter(|&at| !self.has(entries[at].text())).collect();
        if kept.is_empty() {
            return Err(Error::new(Code::NoUsableWord, "every word of the list is excluded"));
        }
        Ok(Cow::Owned(list.only(kept, None)))
    }
}
