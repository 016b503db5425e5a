//! The rules of Word Guess.

use std::collections::{BTreeMap, BTreeSet};

use once_cell::sync::OnceCell;
use serde::{Deserialize, Serialize};

use super::keyboard::{Key, KeyState, Keyboard};
use super::letters::{Matching, Slot};
use super::rating::SimplePlayer;
use crate::error::{Error, Result, Status, quoted};
use crate::limits;
use crate::text::{Language, LetterKey, LetterRules, is_letter, visible_graphemes};
use crate::wordlist::{Entry, Origin};

const DEFAULT_STRIKES: u32 = 6;
const BLANK: &str = "_";

/// The options of a game. The default is the classic game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GuessRules {
    /// Says which letters match, and their order.
    pub language: Language,
    /// How many strikes lose the game.
    pub max_strikes: u32,
    /// Whether a repeated guess costs nothing.
    pub free_repeats: bool,
    /// Whether the whole word may be guessed at once. A wrong word is a strike.
    pub whole_words: bool,
    /// A clue for the player.
    pub clue: Option<String>,
}

impl Default for GuessRules {
    fn default() -> Self {
        Self {
            language: Language::default(),
            max_strikes: DEFAULT_STRIKES,
            free_repeats: false,
            whole_words: false,
            clue: None,
        }
    }
}

/// What a guess came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessOutcome {
    /// It is not in the word: a strike.
    Miss,
    /// It is in the word, or is the word.
    Hit,
    /// It was guessed before: a strike, unless repeats are free.
    Repeat,
}

/// A call that changed the game. A saved game is the list of these.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum GuessMove {
    Guess(String),
    Hint,
    UpdateGuesses(String),
    UpdateUserWord(String),
    MakeUserWord,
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
    slots: Vec<Slot>,
    keyboard: OnceCell<Keyboard>,
    shown: BTreeSet<LetterKey>,
    /// Each letter as it was first guessed, in lower case, in alphabetical order.
    guesses: BTreeMap<LetterKey, String>,
    wrong_words: BTreeSet<LetterKey>,
    strikes: u32,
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
            return Err(Error::argument(format!("{} has no letter to guess", quoted(word))));
        }
        Ok(Self {
            word: entry.text().into(),
            rules,
            matching,
            slots,
            keyboard: OnceCell::new(),
            shown: BTreeSet::new(),
            guesses: BTreeMap::new(),
            wrong_words: BTreeSet::new(),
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
            return Err(Error::new(
                Status::InvalidState,
                "options are fixed from the first guess on",
            ));
        }
        *self = Self::with_rules(&self.word, rules)?;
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

    /// Whether the letter `guess` is in the word.
    ///
    /// # Errors
    /// If `guess` is not one letter.
    pub fn is_in_word(&self, guess: &str) -> Result<bool> {
        Ok(self.contains(&self.letter(guess)?.0))
    }

    /// Hides every letter again, and returns the user word.
    pub fn make_user_word(&mut self) -> String {
        if !self.shown.is_empty() {
            self.shown.clear();
            self.moves.push(GuessMove::MakeUserWord);
        }
        self.get_user_word()
    }

    /// Lists the letter `guess` and counts its strike, if any. The user word stays as it is.
    ///
    /// # Errors
    /// If `guess` is not one letter.
    pub fn update_guesses(&mut self, guess: &str) -> Result<String> {
        let (key, letter) = self.letter(guess)?;
        self.moves.push(GuessMove::UpdateGuesses(letter.clone()));
        self.list(key, letter);
        Ok(self.get_guesses())
    }

    /// Shows the letter `guess` wherever it is in the word. Guesses and strikes stay as they are.
    ///
    /// # Errors
    /// If `guess` is not one letter.
    pub fn update_user_word(&mut self, guess: &str) -> Result<String> {
        let (key, letter) = self.letter(guess)?;
        self.moves.push(GuessMove::UpdateUserWord(letter));
        self.shown.insert(key);
        Ok(self.get_user_word())
    }

    /// Plays a whole turn with a letter, or with a word if the rules allow that.
    ///
    /// # Errors
    /// If the game is over, or `guess` is not what the rules allow. That costs no strike.
    pub fn guess(&mut self, guess: &str) -> Result<GuessOutcome> {
        self.check_not_over()?;
        let (outcome, played) = match self.letter(guess) {
            Ok((key, letter)) => {
                self.shown.insert(key.clone());
                (self.list(key, letter.clone()), letter)
            }
            Err(_) if self.rules.whole_words && visible_graphemes(guess.trim()).len() > 1 => {
                (self.guess_word(guess)?, guess.trim().into())
            }
            Err(error) => return Err(error),
        };
        self.moves.push(GuessMove::Guess(played));
        Ok(outcome)
    }

    /// Shows the first hidden letter wherever it occurs, at no strike, and returns it.
    ///
    /// # Errors
    /// If the game is over.
    pub fn hint(&mut self) -> Result<String> {
        self.check_not_over()?;
        let hidden = self.seen_slots().position(|slot| slot.is_none()).unwrap_or_default();
        let (key, letter) = self.letter(&self.slots[hidden].text)?;
        self.guesses.entry(key.clone()).or_insert_with(|| letter.clone());
        self.shown.insert(key);
        self.moves.push(GuessMove::Hint);
        Ok(letter)
    }

    /// How many hints were used.
    pub fn hint_count(&self) -> usize {
        self.moves.iter().filter(|played| matches!(played, GuessMove::Hint)).count()
    }

    /// Each character of the word as the player sees it: `None` while it is hidden.
    pub fn slots(&self) -> Vec<Option<&str>> {
        self.seen_slots().map(|slot| slot.map(|slot| slot.text.as_str())).collect()
    }

    /// The language's keyboard, in its order. No two keys are the same letter, and the word can be
    /// won with them. Every word that is spelled in the language's letters has the same keys.
    pub fn keys(&self) -> Vec<Key<'_>> {
        let state = |key| match (self.guesses.contains_key(key), self.contains(key)) {
            (false, _) => KeyState::Unused,
            (true, true) => KeyState::Hit,
            (true, false) => KeyState::Miss,
        };
        let caps = self.keyboard().0.iter();
        caps.map(|(key, cap)| Key { letter: &cap.letter, state: state(key) }).collect()
    }

    /// How hard the word is, from 1 to 5 in tenths, by the strikes that a simple player takes on
    /// it. That model has not been validated on people.
    pub fn rating(&self) -> f64 {
        SimplePlayer::new([self.word.as_str()].into_iter(), &self.matching).rating(&self.word)
    }

    fn keyboard(&self) -> &Keyboard {
        self.keyboard.get_or_init(|| Keyboard::new(&self.matching, self.slots.iter()))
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

    pub(super) fn check_not_over(&self) -> Result<()> {
        if self.is_out() || self.is_word_complete() {
            return Err(Error::new(Status::InvalidState, "the game is over"));
        }
        Ok(())
    }

    fn contains(&self, key: &LetterKey) -> bool {
        self.slots.iter().any(|slot| slot.keys.contains(key))
    }

    /// The key and the lower case of `guess`, if it is one letter.
    fn letter(&self, guess: &str) -> Result<(LetterKey, String)> {
        match &visible_graphemes(guess)[..] {
            [grapheme] if is_letter(grapheme) => {
                let letter = self.matching.letters(grapheme)[0];
                Ok((self.matching.key(letter), self.rules.language.lower(letter)))
            }
            [] => Err(Error::argument("the guess is empty; guess one letter")),
            [_] => Err(Error::argument(format!("{} is not a letter", quoted(guess)))),
            _ => Err(Error::argument(format!("{} is not one letter", quoted(guess)))),
        }
    }

    fn list(&mut self, key: LetterKey, letter: String) -> GuessOutcome {
        let outcome = if self.guesses.contains_key(&key) {
            GuessOutcome::Repeat
        } else if self.contains(&key) {
            GuessOutcome::Hit
        } else {
            GuessOutcome::Miss
        };
        self.guesses.entry(key).or_insert(letter);
        self.charge(outcome)
    }

    fn guess_word(&mut self, guess: &str) -> Result<GuessOutcome> {
        let guess = Entry::new(guess, None, Origin::Typed)?;
        if !visible_graphemes(guess.text()).iter().any(|grapheme| is_letter(grapheme)) {
            return Err(Error::argument(format!("{} has no letter", guess.cite())));
        }
        let key = self.matching.word_key(guess.text());
        if key == self.matching.word_key(&self.word) {
            self.shown.extend(self.slots.iter().flat_map(|slot| slot.keys.clone()));
            return Ok(GuessOutcome::Hit);
        }
        let is_new = self.wrong_words.insert(key);
        Ok(self.charge(if is_new { GuessOutcome::Miss } else { GuessOutcome::Repeat }))
    }

    fn charge(&mut self, outcome: GuessOutcome) -> GuessOutcome {
        let is_strike = match outcome {
            GuessOutcome::Hit => false,
            GuessOutcome::Miss => true,
            GuessOutcome::Repeat => !self.rules.free_repeats,
        };
        self.strikes = self.strikes.saturating_add(is_strike.into());
        outcome
    }
}
