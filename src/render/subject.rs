//! What is being written, and where its bytes go.

use crate::message::Result;
use crate::saved::PageOptions;
use crate::search::{Batch, BatchKind, FrontMatter, Puzzle};

/// Takes the bytes of an output, a part at a time.
pub type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<()>;

/// One puzzle, or a class set or book.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// A puzzle.
    One(&'a Puzzle),
    /// A class set or a book.
    Many(&'a Batch),
}

impl<'a> Subject<'a> {
    pub(crate) fn puzzles(self) -> &'a [Puzzle] {
        match self {
            Self::One(puzzle) => std::slice::from_ref(puzzle),
            Self::Many(batch) => batch.puzzles(),
        }
    }

    /// The options of the page that it was made for.
    pub(crate) fn page(self) -> &'a PageOptions {
        match self {
            Self::One(puzzle) => &puzzle.page,
            Self::Many(batch) => &batch.page,
        }
    }

    /// Only a book has any.
    pub(crate) fn front_matter(self) -> Option<&'a FrontMatter> {
        match self {
            Self::Many(Batch { kind: BatchKind::Book(front), .. }) => Some(front),
            _ => None,
        }
    }
}
