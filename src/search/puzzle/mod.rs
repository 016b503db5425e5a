//! A finished puzzle, class set or book, and its saved form.

mod batch;
mod saved;
mod single;

pub use batch::Batch;
pub(crate) use batch::BatchKind;
pub(super) use saved::SavedPuzzle;
pub(super) use single::Basis;
pub use single::{Puzzle, Word};
