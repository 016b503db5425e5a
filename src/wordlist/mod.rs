//! Word lists: from bytes, in the forms that people keep them, to entries.
//!
//! A file is split into a table. The rows above the words are then set aside, the columns of words
//! and clues are chosen, and the entries are collected. Every cell becomes a word, a clue or an
//! option, or is named in a notice.

mod builtin;
mod collect;
mod collection;
mod columns;
mod decode;
mod entry;
mod json;
mod kind;
mod labels;
mod list;
mod list_options;
mod markers;
#[cfg(feature = "xlsx")]
mod office;
mod plain;
mod preamble;
mod read;
mod roles;
mod saved;
mod spelled;
mod table;
mod titled;

pub use builtin::{Theme, themes};
pub(crate) use builtin::{blocked_words, blocklist_languages, mild_words};
pub use collection::{Collection, ListLayout};
pub(crate) use decode::TextFile;
pub use entry::Entry;
pub use list::WordList;
pub(crate) use plain::{NamedAs, split_fields};
pub use read::ReadOptions;
pub(crate) use spelled::SpelledWords;
pub(crate) use titled::{FileTitle, TitledList};
