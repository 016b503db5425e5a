//! A game over a puzzle, and its saved form.

mod answers;
mod bonus;
mod claims;
mod game;
mod hints;
mod saved;
mod snap;
mod view;

pub use answers::{CellState, ClaimOutcome, Find, Hint, Verdict};
pub use game::SearchGame;
