//! The moves of Word Guess, and what each costs.

use super::game::{GuessMove, WordGuess};
use crate::message::{Code, Error, Origin, Result, quoted};
use crate::text::{LetterKey, is_letter};
use crate::wordlist::Entry;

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

impl WordGuess {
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
        let outcome = self.list(key, letter.clone());
        if !self.is_free(outcome) {
            self.moves.push(GuessMove::UpdateGuesses(letter));
        }
        Ok(self.get_guesses())
    }

    /// Shows the letter `guess` wherever it is in the word. Guesses and strikes stay as they are.
    ///
    /// # Errors
    /// If `guess` is not one letter.
    pub fn update_user_word(&mut self, guess: &str) -> Result<String> {
        let (key, letter) = self.letter(guess)?;
        if self.shown.insert(key) {
            self.moves.push(GuessMove::UpdateUserWord(letter));
        }
        Ok(self.get_user_word())
    }

    /// Plays a whole turn with a letter, or with a word if the rules allow that.
    ///
    /// # Errors
    /// If the game is over, or `guess` is not what the rules allow. That costs no strike.
    pub fn guess(&mut self, guess: &str) -> Result<GuessOutcome> {
        self.check_not_over()?;
        let shown_before = self.shown.len();
        let (outcome, played) = match self.letter(guess) {
            Ok((key, letter)) => {
                self.shown.insert(key.clone());
                (self.list(key, letter.clone()), letter)
            }
            Err(_)
                if self.rules().whole_words
                    && self.matching.language.graphemes(guess.trim()).len() > 1 =>
            {
                (self.guess_word(guess)?, guess.trim().into())
            }
            Err(error) => return Err(error),
        };
        if !self.is_free(outcome) || self.shown.len() > shown_before {
            self.moves.push(GuessMove::Guess(played));
        }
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

    /// Ends the game as lost, so that the word may be shown. A game that is over stays as it is.
    pub fn give_up(&mut self) {
        if !self.is_over() {
            self.has_given_up = true;
            self.moves.push(GuessMove::GiveUp);
        }
    }

    pub(super) fn check_not_over(&self) -> Result<()> {
        if self.is_over() {
            return Err(Error::new(Code::GameOver, "the game is over"));
        }
        Ok(())
    }

    /// The key and the lower case of `guess`, if it is one letter.
    fn letter(&self, guess: &str) -> Result<(LetterKey, String)> {
        match &self.matching.language.graphemes(guess)[..] {
            [grapheme] if is_letter(grapheme) => {
                let letter = self.matching.letters(grapheme)[0];
                let key = self.matching.key(letter);
                if self.matching.shows_no_syllable(letter) && !self.contains(&key) {
                    let text = "begins no syllable; guess a syllable or its first consonant";
                    return Err(Error::new(Code::NotALetter, format!("{} {text}", quoted(guess)))
                        .with("text", guess));
                }
                Ok((key, self.rules().language.lower(letter)))
            }
            [] => Err(Error::new(Code::NotALetter, "the guess is empty; guess one letter")
                .with("text", guess)),
            [_] => Err(Error::new(Code::NotALetter, format!("{} is not a letter", quoted(guess)))
                .with("text", guess)),
            _ => Err(Error::new(Code::NotALetter, format!("{} is not one letter", quoted(guess)))
                .with("text", guess)),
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
        if !self
            .matching
            .language
            .graphemes(guess.text())
            .iter()
            .any(|grapheme| is_letter(grapheme))
        {
            return Err(Error::new(Code::NoLetter, format!("{} has no letter", guess.cite()))
                .with("text", guess.text()));
        }
        let key = self.matching.word_key(guess.text());
        if key == self.matching.word_key(self.get_the_word()) {
            self.shown.extend(self.slots.iter().flat_map(|slot| slot.keys.clone()));
            return Ok(GuessOutcome::Hit);
        }
        let is_new = self.wrong_words.insert(key);
        if is_new {
            self.typed_wrong_words.push(guess.text().into());
        }
        Ok(self.charge(if is_new { GuessOutcome::Miss } else { GuessOutcome::Repeat }))
    }

    /// Whether a guess that came to `outcome` changed nothing, and so needs no saving.
    fn is_free(&self, outcome: GuessOutcome) -> bool {
        outcome == GuessOutcome::Repeat && self.rules().free_repeats
    }

    fn charge(&mut self, outcome: GuessOutcome) -> GuessOutcome {
        let is_strike = match outcome {
            GuessOutcome::Hit => false,
            GuessOutcome::Miss => true,
            GuessOutcome::Repeat => !self.rules().free_repeats,
        };
        self.strikes = self.strikes.saturating_add(is_strike.into());
        outcome
    }
}
