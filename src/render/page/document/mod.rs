//! Whole documents: worksheets, a book with its front matter, and its cover.

pub(super) mod book;
mod contents;
pub(super) mod cover;
mod cover_back;
mod cover_face;
mod cover_front;
mod front;
mod markdown;
pub(super) mod printer;
mod prose;
pub(super) mod worksheets;

pub(crate) use markdown::named_pictures;
