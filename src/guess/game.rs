//! A game of Word Guess: its word, and what the player has tried.

use std::collections::{BTreeMap, BTreeSet};

use once_cell::sync::OnceCell;
use serde::{Deserialize, Serialize};

use super::keyboard::{Keyboard, ListLetters};
use super::letters::{Matching, Slot};
use super::rating::SimplePlayer;
use super::rules::GuessRules;
use crate::limits;
use crate::message::{Code, Error, Origin, Result, quoted};
use crate::text::{LetterKey, LetterRules};
use crate::wordlist::Entry;

const BLANK: &str = "_";

/// A call that changed the game. A saved game is the list of these.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum GuessMove {
    Guess(String),
    Hint,
    UpdateGuesses(String),
    UpdateUserWord(String),
    MakeUserWord,
    GiveUp,
}

/// One game: a hidden word, the guesses so far and the strikes.
///
/// ```
/// use wordgames::{GuessOutcome, WordGuess};
///
/// let mut game = WordGuess::new("fetch")?;
/// assert_eq!(game.guess("e")?, GuessOutcome::Hit);
/// assert_eq!(game.guess("z")?, GuessOutcome::Miss);
/// assert_eq!(game.get_guesses(), "Strikes: 1\tGuesses: e z");
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct WordGuess {
    word: String,
    rules: GuessRules,
    pub(super) matching: Matching,
    pub(super) slots: Vec<Slot>,
    /// The letters of the list that the word was drawn from, if it was.
    pub(super) list_letters: ListLetters,
    pub(super) keyboard: OnceCell<Keyboard>,
    pub(super) shown: BTreeSet<LetterKey>,
    /// Each letter as it was first guessed, in lower case, in alphabetical order.
    pub(super) guesses: BTreeMap<LetterKey, String>,
    pub(super) wrong_words: BTreeSet<LetterKey>,
    /// Those words as they were typed, in order.
    pub(super) typed_wrong_words: Vec<String>,
    pub(super) has_given_up: bool,
    pub(super) strikes: u32,
    pub(super) moves: Vec<GuessMove>,
}

impl WordGuess {
    /// A classic game for `word`, which may be a phrase.
    ///
    /// # Errors
    /// If it has no letter, holds a control character, or is past a limit.
    pub fn new(word: &str) -> Result<Self> {
        Self::with_rules(word, GuessRules::default())
    }

    /// A game for `word` under other rules.
    ///
    /// # Errors
    /// Unless the strikes are from 1 to 1,000, and as [`WordGuess::new`].
    pub fn with_rules(word: &str, rules: GuessRules) -> Result<Self> {
        Self::under(LetterRules::Current, word, rules)
    }

    pub(super) fn under(
        letter_rules: LetterRules,
        word: &str,
        mut rules: GuessRules,
    ) -> Result<Self> {
        limits::STRIKES.check_positive(rules.max_strikes as usize, "the number of strikes")?;
        let entry = Entry::new(word, rules.clue.as_deref(), Origin::Typed)?;
        rules.clue = entry.clue().map(String::from);
        let matching = Matching { language: rules.language.clone(), rules: letter_rules };
        let slots = matching.slots(entry.text());
        if slots.iter().all(|slot| slot.keys.is_empty()) {
            return Err(Error::new(
                Code::NoLetter,
                format!("{} has no letter to guess", quoted(word)),
            )
            .with("text", word));
        }
        Ok(Self {
            word: entry.text().into(),
            rules,
            matching,
            slots,
            list_letters: ListLetters::default(),
            keyboard: OnceCell::new(),
            shown: BTreeSet::new(),
            guesses: BTreeMap::new(),
            wrong_words: BTreeSet::new(),
            typed_wrong_words: Vec::new(),
            has_given_up: false,
            strikes: 0,
            moves: Vec::new(),
        })
    }

    /// The rules in force.
    pub fn rules(&self) -> &GuessRules {
        &self.rules
    }

    /// Changes the rules.
    ///
    /// # Errors
    /// Once the game has begun, and as [`WordGuess::with_rules`].
    pub fn set_rules(&mut self, rules: GuessRules) -> Result<()> {
        if !self.moves.is_empty() {
            return Err(Error::new(Code::GameBegun, "options are fixed from the first guess on"));
        }
        let list_letters = self.list_letters.clone();
        *self = Self { list_letters, ..Self::with_rules(&self.word, rules)? };
        Ok(())
    }

    /// The strikes so far.
    pub fn get_strikes(&self) -> u32 {
        self.strikes
    }

    /// `"Strikes: 3\tGuesses: b c d"`.
    pub fn get_guesses(&self) -> String {
        format!("Strikes: {}\tGuesses: {}", self.strikes, self.guessed_letters().join(" "))
    }

    /// The letters guessed so far, in alphabetical order.
    pub fn guessed_letters(&self) -> Vec<&str> {
        self.guesses.values().map(String::as_str).collect()
    }

    /// The hidden word, as typed.
    pub fn get_the_word(&self) -> &str {
        &self.word
    }

    /// What the player sees: `"f e _ _ _"`.
    pub fn get_user_word(&self) -> String {
        let shown = self.seen_slots().map(|slot| slot.map_or(BLANK, |slot| &slot.text));
        shown.collect::<Vec<_>>().join(" ")
    }

    /// Whether the strikes have run out.
    pub fn is_out(&self) -> bool {
        self.strikes >= self.rules.max_strikes
    }

    /// Whether every letter shows.
    pub fn is_word_complete(&self) -> bool {
        self.seen_slots().all(|slot| slot.is_some())
    }

    /// Whether the player gave up. Guesses and hints then fail.
    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    /// Whether the game is won, lost or given up.
    pub fn is_over(&self) -> bool {
        self.is_out() || self.is_word_complete() || self.has_given_up
    }

    /// The whole words that were guessed and were wrong, in that order.
    pub fn wrong_words(&self) -> &[String] {
        &self.typed_wrong_words
    }

    /// How many hints were used.
    pub fn hint_count(&self) -> usize {
        self.moves.iter().filter(|played| matches!(played, GuessMove::Hint)).count()
    }

    /// How hard the word is, from 1 to 5 in tenths, by the strikes that a simple player takes on
    /// it. That model has not been validated on people.
    pub fn rating(&self) -> f64 {
        SimplePlayer::new([self.word.as_str()].into_iter(), &self.matching).rating(&self.word)
    }

    /// What the player sees of each slot: `None` for a blank.
    pub(super) fn seen_slots(&self) -> impl Iterator<Item = Option<&Slot>> {
        let shows = |slot: &&Slot| {
            slot.keys.is_empty() || slot.keys.iter().any(|key| self.shown.contains(key))
        };
        self.slots.iter().map(move |slot| Some(slot).filter(shows))
    }

    /// Whether the player has tried this letter.
    pub(super) fn has_tried(&self, key: &LetterKey) -> bool {
        self.guesses.contains_key(key) || self.shown.contains(key)
    }

    /// The letters whose every place the player knows: those shown, and those that were a miss.
    pub(super) fn settled(&self) -> impl Iterator<Item = &LetterKey> {
        self.shown.iter().chain(self.guesses.keys().filter(|key| !self.contains(key)))
    }

    /// The letters that the player has tried, whether or not they show yet.
    pub(super) fn tried(&self) -> impl Iterator<Item = &LetterKey> {
        self.shown.iter().chain(self.guesses.keys())
    }

    pub(super) fn was_wrong_word(&self, word: &str) -> bool {
        !self.wrong_words.is_empty() && self.wrong_words.contains(&self.matching.word_key(word))
    }

    pub(super) fn contains(&self, key: &LetterKey) -> bool {
        self.slots.iter().any(|slot| slot.keys.contains(key))
    }
}
