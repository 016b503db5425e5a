//! A game of Word Guess as JSON.
//!
//! The file lists the moves, and opening it plays them again, so no file can hold a state that the
//! rules do not lead to. What the player saw is stored too, and must agree.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::game::{GuessMove, WordGuess};
use super::keyboard::letters_of;
use super::rules::GuessRules;
use crate::limits;
use crate::message::Result;
use crate::saved::{SavedFormat, to_json};
use crate::text::{Language, LetterRules};

const FORMAT: SavedFormat = SavedFormat {
    name: "wordgames.guess",
    version: 1,
    noun: "saved game",
    limit: &limits::SAVED_BYTES,
};

#[derive(Serialize, Deserialize)]
struct SavedGuess {
    format: String,
    version: u64,
    word: String,
    clue: Option<String>,
    language: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tiles: Vec<String>,
    max_strikes: u32,
    free_repeats: bool,
    whole_words: bool,
    /// Absent from a game that was begun under the first rules for letters.
    #[serde(skip_serializing_if = "Option::is_none")]
    letter_rules: Option<u32>,
    /// The letters of the word's list, if they change its keyboard.
    #[serde(skip_serializing_if = "Option::is_none")]
    list_letters: Option<BTreeSet<String>>,
    moves: Vec<GuessMove>,
    strikes: u32,
    user_word: String,
}

impl WordGuess {
    /// The whole game as JSON. It holds the hidden word in plain text.
    pub fn to_json(&self) -> String {
        let rules = self.rules();
        to_json(&SavedGuess {
            format: FORMAT.name.into(),
            version: FORMAT.version,
            word: self.get_the_word().into(),
            clue: rules.clue.clone(),
            language: rules.language.tag(),
            tiles: rules.language.tiles().all().to_vec(),
            max_strikes: rules.max_strikes,
            free_repeats: rules.free_repeats,
            whole_words: rules.whole_words,
            letter_rules: Some(self.matching.rules)
                .filter(|&rules| rules != LetterRules::First)
                .map(LetterRules::number),
            list_letters: self.has_keys_from_list().then(|| (*self.list_letters).clone()),
            moves: self.moves.clone(),
            strikes: self.get_strikes(),
            user_word: self.get_user_word(),
        })
    }

    /// Resumes a game that [`WordGuess::to_json`] saved.
    ///
    /// # Errors
    /// If it is of another format or a newer version, or contradicts itself.
    pub fn from_json(json: &str) -> Result<Self> {
        let saved: SavedGuess = FORMAT.open(json)?;
        let game = replay(&saved).map_err(|cause| FORMAT.damaged(&cause.to_string()))?;
        if game.get_strikes() != saved.strikes {
            return Err(FORMAT.damaged("its strikes do not follow from its moves"));
        }
        if game.get_user_word() != saved.user_word {
            return Err(FORMAT.damaged("its user word does not follow from its moves"));
        }
        Ok(game)
    }
}

fn replay(saved: &SavedGuess) -> Result<WordGuess> {
    let rules = GuessRules {
        language: Language::restored(saved.language.as_deref(), &saved.tiles)?,
        max_strikes: saved.max_strikes,
        free_repeats: saved.free_repeats,
        whole_words: saved.whole_words,
        clue: saved.clue.clone(),
    };
    let letter_rules = saved.letter_rules.map_or(LetterRules::First, LetterRules::from_number);
    let mut game = WordGuess::under(letter_rules, &saved.word, rules)?;
    let list_letters = saved.list_letters.iter().flatten().map(String::as_str);
    game.list_letters = letters_of(list_letters, &game.rules().language);
    for (played, number) in saved.moves.iter().zip(1..) {
        let result = match played {
            GuessMove::Guess(guess) => game.guess(guess).map(drop),
            GuessMove::Hint => game.hint().map(drop),
            GuessMove::UpdateGuesses(letter) => game.update_guesses(letter).map(drop),
            GuessMove::UpdateUserWord(letter) => game.update_user_word(letter).map(drop),
            GuessMove::MakeUserWord => {
                game.make_user_word();
                Ok(())
            }
            GuessMove::GiveUp => game.check_not_over().map(|()| game.give_up()),
        };
        result.map_err(|error| error.about(format_args!("move {number}")))?;
    }
    Ok(game)
}
