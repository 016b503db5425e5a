//! What the games say to their players, in a terminal or on a web page.

use std::fmt::Display;

use super::lookup::{LANGUAGE_COUNT, Wording, language_number, text_of};
use crate::guess::WordGuess;
use crate::search::Puzzle;
use crate::text::{Language, script_of};

/// Lines of the form `name = text`, in the order of the sheet's languages.
const FILES: [&str; LANGUAGE_COUNT] = [
    include_str!("games/en.txt"),
    include_str!("games/es.txt"),
    include_str!("games/fr.txt"),
    include_str!("games/de.txt"),
    include_str!("games/pt.txt"),
    include_str!("games/it.txt"),
    include_str!("games/nl.txt"),
    include_str!("games/pl.txt"),
    include_str!("games/ru.txt"),
    include_str!("games/uk.txt"),
    include_str!("games/tr.txt"),
    include_str!("games/el.txt"),
    include_str!("games/he.txt"),
    include_str!("games/ar.txt"),
    include_str!("games/hi.txt"),
    include_str!("games/ja.txt"),
    include_str!("games/ko.txt"),
    include_str!("games/zh.txt"),
    include_str!("games/zh-Hant.txt"),
];

/// The phrases of the games and of the sheet in one language, by name.
#[derive(Clone, Copy)]
pub struct GameWording {
    language: usize,
}

impl GameWording {
    /// In the language that the puzzle's sheet has.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self { language: language_number(&puzzle.spelling().language, &puzzle.scripts()) }
    }

    /// In the language that a sheet with the game's keys would have.
    pub fn of_guess(game: &WordGuess) -> Self {
        Self::of_keys(&game.rules().language, game.keys().iter().map(|key| key.letter))
    }

    pub(crate) fn of_keys<'a>(language: &Language, keys: impl Iterator<Item = &'a str>) -> Self {
        Self { language: language_number(language, &keys.map(script_of).collect::<Vec<_>>()) }
    }

    /// Whether the phrases are English.
    pub fn is_english(self) -> bool {
        self.language == 0
    }

    /// The phrase called `name`, which is one that English has.
    pub fn get(self, name: &str) -> &'static str {
        text_of(name, [FILES[self.language], Wording::file(self.language)])
    }

    /// The phrase with each `{}` replaced by the next of `values`.
    pub fn with(self, name: &str, values: &[&dyn Display]) -> String {
        let mut parts = self.get(name).split("{}");
        let mut text = String::from(parts.next().unwrap_or_default());
        for (value, part) in values.iter().zip(parts) {
            text += &format!("{value}{part}");
        }
        text
    }
}
