//! A finished puzzle: its rating and its saved form.

mod agreement;
mod difficulty;
mod passage;
mod rating;
mod saved;
mod single;

pub(crate) use difficulty::Difficulty;
pub(crate) use passage::{Stretch, checked_passage, starred};
pub(super) use rating::rating;
pub(super) use saved::SavedPuzzle;
pub(super) use single::Basis;
pub use single::{Puzzle, Word};
