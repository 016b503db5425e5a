//! Word lists: from bytes, in the forms that people keep them, to entries.
//!
//! A file is decoded and split into a table. The rows above the words are then set aside, and the
//! columns of words and clues are chosen.

mod builtin;
mod collection;
mod columns;
mod decode;
mod delimited;
mod entry;
mod json;
mod kind;
mod list;
mod preamble;
mod read;
mod roles;
mod table;
#[cfg(feature = "xlsx")]
mod workbook;

pub(crate) use builtin::blocked_words;
pub use builtin::{Theme, themes};
pub(crate) use collection::TitledList;
pub use collection::{Collection, ListLayout};
pub(crate) use decode::TextFile;
pub(crate) use delimited::split_fields;
pub use entry::Entry;
pub(crate) use entry::Origin;
pub use list::WordList;
pub use read::ReadOptions;
