//! Word Guess (hangman): the game, the dictionary that words are drawn from, and an adviser.

mod adviser;
mod completions;
mod dictionary;
mod game;
mod index;
mod java_random;
mod keyboard;
mod knowledge;
mod letters;
mod lookahead;
mod model;
mod rating;
mod saved;
mod tables;
mod view;

pub use dictionary::Dictionary;
pub use game::{GuessOutcome, GuessRules, WordGuess};
pub use keyboard::{Key, KeyState};
pub use rating::GuessDifficulty;
pub(crate) use tables::GuessTables;
