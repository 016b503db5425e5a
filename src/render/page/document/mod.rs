//! Whole documents: worksheets, a book with its front matter, and its cover.

pub(super) mod book;
pub(super) mod cover;
mod front;
pub(super) mod worksheets;
