//! What Word Guess asks of a dictionary: games for its words, and words of one difficulty.

use std::sync::Arc;

use once_cell::sync::OnceCell;

use super::game::WordGuess;
use super::index::Index;
use super::keyboard::{ListLetters, letters_of};
use super::letters::Matching;
use super::rating::{GuessDifficulty, SimplePlayer};
use super::rules::GuessRules;
use crate::cache::Cache;
use crate::dictionary::{Dictionary, Selection, Sieve};
use crate::message::Result;
use crate::text::Language;
use crate::wordlist::{Entry, Picture};

/// What is worked out from a dictionary's words when it is first needed.
struct Prepared {
    indices: Cache<Matching, Index>,
    letters: OnceCell<ListLetters>,
}

impl Default for Prepared {
    fn default() -> Self {
        Self { indices: Cache::new(), letters: OnceCell::new() }
    }
}

impl Dictionary {
    /// Uses only the easiest, the middle or the hardest third of the words of an allowed length, by
    /// [`WordGuess::rating`]; `None` uses them all.
    ///
    /// # Errors
    /// If there are too few words for that third to have one.
    pub fn set_difficulty(&mut self, difficulty: Option<GuessDifficulty>) -> Result<()> {
        self.select(Selection {
            difficulty: difficulty.map(GuessDifficulty::sieve),
            ..self.selection().clone()
        })
    }

    /// A classic game for the next word, with that word's clue and the list's language.
    ///
    /// # Errors
    /// As [`WordGuess::new`].
    pub fn new_game(&mut self) -> Result<WordGuess> {
        let entry = self.get_word().clone();
        self.game(&entry)
    }

    /// As [`Dictionary::new_game`], for the word of [`Dictionary::word_for`].
    ///
    /// # Errors
    /// As [`WordGuess::new`].
    pub fn game_for(&self, number: i64, seed: u64) -> Result<WordGuess> {
        self.game(self.word_for(number, seed))
    }

    fn game(&self, entry: &Entry) -> Result<WordGuess> {
        let rules = GuessRules {
            language: self.language().clone(),
            clue: entry
                .clue()
                .or(entry.picture.as_ref().and_then(Picture::emoji))
                .map(String::from),
            ..GuessRules::default()
        };
        let mut game = WordGuess::with_rules(entry.text(), rules)?;
        game.list_letters = self.letters();
        Ok(game)
    }

    /// The letters from which every game's keys are drawn. Those of one word would give it away.
    fn letters(&self) -> ListLetters {
        let work_out = || {
            let words = self.entries().iter().map(Entry::text);
            let has_others = words.clone().any(|word| word != self.text(0));
            letters_of(words.filter(|_| has_others), self.language())
        };
        self.kept::<Prepared>().letters.get_or_init(work_out).clone()
    }

    pub(super) fn index(&self, matching: &Matching) -> Result<Arc<Index>> {
        self.kept::<Prepared>()
            .indices
            .get(matching.clone(), |matching| Index::new(self.usable(), matching))
    }
}

impl GuessDifficulty {
    /// Keeps this third of a dictionary's words.
    pub(crate) fn sieve(self) -> Sieve {
        match self {
            Self::Easy => |words, language| Self::Easy.among(words, language),
            Self::Medium => |words, language| Self::Medium.among(words, language),
            Self::Hard => |words, language| Self::Hard.among(words, language),
        }
    }

    fn among(self, words: &[&str], language: &Language) -> Vec<bool> {
        let matching = Matching { language: language.clone(), ..Matching::default() };
        let levels = SimplePlayer::new(words.iter().copied(), &matching).difficulties(words);
        levels.into_iter().map(|level| level == self).collect()
    }
}
