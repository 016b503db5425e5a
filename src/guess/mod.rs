//! Word Guess (hangman): the game, the dictionary that words are drawn from, and an adviser.

mod adviser;
mod dictionary;
mod game;
mod index;
mod java_random;
mod letters;
mod lookahead;
mod saved;

pub use dictionary::Dictionary;
pub use game::{GuessOutcome, GuessRules, WordGuess};
