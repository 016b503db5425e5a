//! Word Guess (hangman) and word searches: make, print, solve and play them.
//!
//! This is the Rust face of the library. C programs use `include/wordgames.h`, and Python uses the
//! `wordgames` package, which calls the same C functions.
//!
//! ```
//! use wordgames::{Size, Spec, WordGuess};
//!
//! let mut spec = Spec::new();
//! for word in ["cat", "dog", "polar bear"] {
//!     spec.add_word(word, None)?;
//! }
//! spec.set_size(Size::Fixed(12, 10))?;
//! let puzzle = spec.generate(7)?;
//! assert_eq!(puzzle.to_string().lines().count(), 10);
//!
//! let mut game = WordGuess::new("fetch")?;
//! game.guess("e")?;
//! assert_eq!(game.get_user_word(), "_ e _ _ _");
//! # Ok::<(), wordgames::Error>(())
//! ```

mod error;
#[allow(unsafe_code)]
mod ffi;
mod guess;
mod host;
mod limits;
mod named;
mod order;
mod random;
mod render;
mod saved;
mod search;
mod task;
mod text;
mod wordlist;

pub use error::{Error, Message, Result, Status};
pub use guess::{Dictionary, GuessOutcome, GuessRules, WordGuess};
pub use host::write_file;
pub use random::random_seed;
pub use render::{Format, KeyPages, Layout, Paper};
pub use search::{
    Batch, Cell, CellState, Claim, Direction, Directions, Finding, Hint, Orientation, Placement,
    Puzzle, SearchGame, Shape, Size, Solution, Spec, Word,
};
pub use task::Task;
pub use text::Language;
pub use wordlist::{Collection, Entry, ListLayout, ReadOptions, Theme, WordList, themes};
