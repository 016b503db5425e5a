//! A finished puzzle: its rating and its saved form.

mod agreement;
mod passage;
mod rating;
mod saved;
mod single;

pub(crate) use passage::{Stretch, checked_passage, starred};
pub(super) use rating::rating;
pub(crate) use saved::PUZZLE_FORMAT;
pub(super) use saved::SavedPuzzle;
pub(super) use single::Basis;
pub use single::{Puzzle, Word};
