//! Word Guess (hangman): the game, its keyboard, and an adviser.

mod adviser;
mod completions;
mod drawing;
mod game;
mod index;
mod keyboard;
mod knowledge;
mod letters;
mod lookahead;
mod model;
mod rating;
mod rules;
mod saved;
mod screen;
mod tables;
mod turns;
mod view;

pub use game::WordGuess;
pub use keyboard::{Key, KeyState};
pub use rating::GuessDifficulty;
pub use rules::GuessRules;
pub(crate) use tables::GuessTables;
pub use turns::GuessOutcome;
