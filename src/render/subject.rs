//! What is being written.

use crate::search::{Batch, Puzzle};

/// One puzzle, or a class set or book.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    One(&'a Puzzle),
    Many(&'a Batch),
}

impl<'a> Subject<'a> {
    pub fn puzzles(self) -> &'a [Puzzle] {
        match self {
            Self::One(puzzle) => std::slice::from_ref(puzzle),
            Self::Many(batch) => batch.puzzles(),
        }
    }
}
