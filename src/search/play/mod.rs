//! A game over a puzzle, and its saved form.

mod game;
mod saved;

pub use game::{CellState, Claim, Hint, SearchGame};
