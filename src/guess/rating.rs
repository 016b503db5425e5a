//! How hard a word is, by the strikes that a simple player takes on it.
//!
//! That player presses the language's keys from the commonest letter down, and knows the word once
//! three quarters of its letters show.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::str::FromStr;

use super::keyboard::Keyboard;
use super::letters::{Matching, Slot};
use crate::message::{Error, Result};
use crate::named::by_name;
use crate::text::{Language, LetterKey};

/// The player knows a word with one blank in so many letters.
const LETTERS_PER_BLANK: usize = 4;

/// A third of a dictionary's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessDifficulty {
    /// Those with the lowest ratings.
    Easy,
    /// Those between.
    Medium,
    /// Those with the highest.
    Hard,
}

impl FromStr for GuessDifficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let named = [("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard)];
        by_name("difficulty", &named, name)
    }
}

/// The simple player, ready for some words.
pub(super) struct SimplePlayer {
    /// For each letter of those words, how many keys are pressed before the one that shows it.
    turns: HashMap<String, usize>,
    key_count: usize,
    language: Language,
}

impl SimplePlayer {
    pub fn new<'a>(words: impl Iterator<Item = &'a str>, matching: &Matching) -> Self {
        let language = matching.language.clone();
        let graphemes: BTreeSet<String> = words.flat_map(|word| language.graphemes(word)).collect();
        let slots: Vec<Slot> = graphemes.into_iter().map(|text| matching.slot(text)).collect();
        let mut keys: Vec<_> = Keyboard::for_list(matching, slots.iter()).0.into_iter().collect();
        keys.sort_by_key(|(_, cap)| Reverse(cap.frequency));
        let order: HashMap<LetterKey, usize> =
            keys.into_iter().map(|(key, _)| key).zip(0..).collect();
        let turn = |slot: Slot| {
            let first = slot.keys.iter().filter_map(|key| order.get(key)).min()?;
            Some((slot.text, *first))
        };
        Self {
            turns: slots.into_iter().filter_map(turn).collect(),
            key_count: order.len(),
            language,
        }
    }

    /// How many wrong keys are pressed before `word` is known.
    pub fn strikes(&self, word: &str) -> usize {
        let graphemes = self.language.graphemes(word);
        let mut turns: Vec<usize> =
            graphemes.iter().filter_map(|text| self.turns.get(text)).copied().collect();
        turns.sort_unstable();
        turns.truncate(turns.len() - turns.len() / LETTERS_PER_BLANK);
        turns.dedup();
        turns.last().map_or(0, |last| last + 1 - turns.len())
    }

    /// From 1 for no strike to 5 for a strike on every other key, in tenths.
    pub fn rating(&self, word: &str) -> f64 {
        let share = self.strikes(word) as f64 / self.key_count.saturating_sub(1).max(1) as f64;
        (10.0 + 40.0 * share).round() / 10.0
    }

    /// For each of `words`, which third of the different ones it is in. Of two words that take as
    /// many strikes, the longer is the easier.
    pub fn difficulties(&self, words: &[&str]) -> Vec<GuessDifficulty> {
        let hardness = |&word| (self.strikes(word), Reverse(word.chars().count()), word);
        let all: Vec<(usize, Reverse<usize>, &str)> = words.iter().map(hardness).collect();
        let mut ranked = all.clone();
        ranked.sort_unstable();
        ranked.dedup();
        let thirds = [GuessDifficulty::Easy, GuessDifficulty::Medium, GuessDifficulty::Hard];
        let rank = |own| ranked.partition_point(|other| other < own);
        all.iter().map(|own| thirds[rank(own) * thirds.len() / ranked.len()]).collect()
    }
}
