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
mod rules;
mod saved;
mod screen;
mod selection;
mod tables;
mod turns;
mod view;

pub use dictionary::Dictionary;
pub use game::WordGuess;
pub use keyboard::{Key, KeyState};
pub use rating::GuessDifficulty;
pub use rules::GuessRules;
pub(crate) use selection::Selection;
pub(crate) use tables::GuessTables;
pub use turns::GuessOutcome;
