//! All that the player of Word Guess may see, as JSON.

use serde::Serialize;

use super::game::WordGuess;
use super::keyboard::Key;
use crate::saved::to_json;

#[derive(Serialize)]
struct GuessView<'a> {
    slots: Vec<Option<&'a str>>,
    keys: Vec<Key<'a>>,
    guesses: Vec<&'a str>,
    wrong_words: &'a [String],
    clue: Option<&'a str>,
    language: Option<String>,
    right_to_left: bool,
    strikes: u32,
    max_strikes: u32,
    hint_count: usize,
    is_out: bool,
    is_word_complete: bool,
    has_given_up: bool,
    answer: Option<&'a str>,
}

impl WordGuess {
    /// All that the player may see, as JSON for a server to send. It holds no hidden letter until
    /// the game is over.
    pub fn view(&self) -> String {
        let rules = self.rules();
        to_json(&GuessView {
            slots: self.slots(),
            keys: self.keys(),
            guesses: self.guessed_letters(),
            wrong_words: self.wrong_words(),
            clue: rules.clue.as_deref(),
            language: rules.language.tag(),
            right_to_left: self.is_right_to_left(),
            strikes: self.get_strikes(),
            max_strikes: rules.max_strikes,
            hint_count: self.hint_count(),
            is_out: self.is_out(),
            is_word_complete: self.is_word_complete(),
            has_given_up: self.has_given_up(),
            answer: self.is_over().then(|| self.get_the_word()),
        })
    }
}
