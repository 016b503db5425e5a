//! The options of a game of Word Guess.

use crate::text::Language;

const DEFAULT_STRIKES: u32 = 6;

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
