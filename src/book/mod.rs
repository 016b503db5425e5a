//! Class sets and books of any kinds of puzzle, and the one list of kinds.

mod batch;
mod kind;
mod make;
mod saved;
mod subject;

pub use batch::Batch;
pub use kind::Kind;
pub(crate) use kind::Member;
pub(crate) use make::{BookHelp, make_book};
pub use subject::Subject;
pub(crate) use subject::document_of;
