//! A finished puzzle, class set or book: its rating and its saved form.

mod agreement;
mod batch;
mod difficulty;
mod front_matter;
mod passage;
mod rating;
mod saved;
mod single;

pub use batch::Batch;
pub(crate) use batch::BatchKind;
pub(crate) use difficulty::Difficulty;
pub(crate) use front_matter::{FrontMatter, tidy_line, tidy_lines};
pub(crate) use passage::{Stretch, checked_passage, starred};
pub(super) use rating::rating;
pub(super) use saved::SavedPuzzle;
pub(super) use single::Basis;
pub use single::{Puzzle, Word};
