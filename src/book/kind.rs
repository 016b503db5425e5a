//! The one list of kinds. A new kind is a line in each match here, and an `impl Member`.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use crate::message::Result;
use crate::saved::PageOptions;
use crate::search;
use crate::sheet::Printable;

/// A kind of puzzle that can be printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A word search.
    Search,
}

impl Kind {
    /// Every kind, in the order in which a book explains them.
    pub const ALL: &[Self] = &[Self::Search];

    /// What users call it, which is also its command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Search => "search",
        }
    }

    /// The name of the phrase that says how to play it.
    pub(super) fn rules_phrase(self) -> &'static str {
        match self {
            Self::Search => "rules",
        }
    }

    /// Opens a saved puzzle of this kind.
    pub(super) fn open(self, json: &str) -> Result<Arc<dyn Member>> {
        match self {
            Self::Search => Ok(Arc::new(search::Puzzle::from_json(json)?)),
        }
    }
}

/// A puzzle of any kind, as a set or a book holds it.
pub(crate) trait Member: Printable + Any + Debug + Send + Sync {
    fn kind(&self) -> Kind;

    /// The cells that count towards a book's limit.
    fn area(&self) -> usize;

    /// The options of the page that it was made for.
    fn page(&self) -> &PageOptions;

    /// Its saved form, with the options of `page`.
    fn json_for(&self, page: &PageOptions) -> String;
}

impl dyn Member {
    /// The puzzle as its own kind has it, if that is `T`.
    pub fn as_kind<T: Member>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}

impl Member for search::Puzzle {
    fn kind(&self) -> Kind {
        Kind::Search
    }

    fn area(&self) -> usize {
        self.area()
    }

    fn page(&self) -> &PageOptions {
        &self.page
    }

    fn json_for(&self, page: &PageOptions) -> String {
        self.to_json_for(page)
    }
}
