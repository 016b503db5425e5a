//! Hints: a word's first cell, then its direction, then its last cell.

use super::answers::Hint;
use super::game::{SearchGame, SearchMove};
use crate::message::{Code, Error, Result, quoted};

/// The hint that gives a word away whole.
pub(super) const LAST_HINT: u8 = 3;

impl SearchGame {
    /// The next hint for the first word that is left.
    ///
    /// # Errors
    /// If the game is complete, or the player gave up.
    pub fn hint(&mut self) -> Result<Hint> {
        self.check_not_given_up()?;
        let Some(word) = self.words_left().next() else {
            return Err(Error::new(Code::GameOver, "the puzzle is complete"));
        };
        Ok(self.next_hint(word))
    }

    /// The next hint for `word`. Case, spaces and punctuation do not matter.
    ///
    /// # Errors
    /// If the puzzle has no such word, it is found already, or the player gave up.
    pub fn hint_for(&mut self, word: &str) -> Result<Hint> {
        self.check_not_given_up()?;
        let letters = self.puzzle().basis.alphabet.lookup(word, self.puzzle().spelling());
        let Some(words) = letters.and_then(|letters| self.by_letters.get(&letters)) else {
            return Err(Error::new(
                Code::NoSuchWord,
                format!("{} is not a word of the puzzle", quoted(word)),
            )
            .with("word", word));
        };
        self.hint_at(words[0])
    }

    /// The next hint for the word with this number, which a player who has only its clue can ask for.
    ///
    /// # Errors
    /// If the puzzle has no such word, it is found already, or the player gave up.
    pub fn hint_at(&mut self, index: usize) -> Result<Hint> {
        self.check_not_given_up()?;
        let Some(word) = self.puzzle().word(index) else {
            let count = self.puzzle().word_count();
            return Err(Error::new(
                Code::OutOfRange,
                format!("index {index} is out of range: there are {count}"),
            )
            .with("index", index)
            .with("count", count));
        };
        if self.is_found(index) {
            let text = format!("{} is found already", quoted(word.text));
            return Err(Error::new(Code::FoundAlready, text).with("word", word.text));
        }
        Ok(self.next_hint(index))
    }

    /// What the hints so far tell of the word with this number, if it has had one.
    pub fn hint_shown(&self, index: usize) -> Option<Hint> {
        let level = *self.hints.get(index)?;
        (level > 0).then(|| self.hint_of_level(index, level))
    }

    /// As [`SearchGame::hint_count`], with the hints that were taken back, which the player has
    /// seen all the same.
    pub fn hints_seen(&self) -> usize {
        self.hints_seen.iter().copied().map(usize::from).sum()
    }

    /// How many hints have told something new.
    pub fn hint_count(&self) -> usize {
        self.hints.iter().copied().map(usize::from).sum()
    }

    fn next_hint(&mut self, word: usize) -> Hint {
        if self.hints[word] < LAST_HINT {
            self.play(SearchMove::Hint(word));
        }
        self.hint_of_level(word, self.hints[word])
    }

    /// Every hint that a word can get, in order.
    pub(crate) fn all_hints(&self, word: usize) -> impl Iterator<Item = Hint> {
        (1..=LAST_HINT).map(move |level| self.hint_of_level(word, level))
    }

    fn hint_of_level(&self, word: usize, level: u8) -> Hint {
        let run = self.puzzle().placements[word];
        Hint {
            word,
            start: run.start(),
            direction: (level > 1).then_some(run.direction),
            end: (level == LAST_HINT).then(|| run.end()),
        }
    }
}
