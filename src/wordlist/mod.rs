//! Word lists: from bytes, in the forms that people keep them, to entries.
//!
//! A file is brought to a table. The rows above the words are then set aside, the columns of words
//! and clues are chosen, and the entries are collected. Each step writes in an account what it chose
//! and what it left out, and each guess has an option that overrules it. Where the result looks wrong,
//! a notice names that option: the reader does not guess again.

mod account;
mod builtin;
mod clues;
mod collect;
mod collection;
mod columns;
mod decode;
mod doubts;
mod entry;
mod guess_columns;
mod header;
mod json;
mod kind;
mod labels;
mod list;
mod list_options;
mod many_lists;
mod markers;
mod named_files;
#[cfg_attr(not(feature = "xlsx"), path = "no_office.rs")]
mod office;
mod one_list;
mod picture;
mod plain;
mod preamble;
mod prose;
mod read;
mod read_options;
mod reading;
mod roles;
mod saved;
mod sections;
mod sheets;
mod size;
mod spelled;
mod table;
mod theme;
mod title;
mod titled;

pub(crate) use builtin::{blocked_words, blocklist_languages, mild_words};
pub use collection::{Collection, ListLayout};
pub(crate) use decode::TextFile;
pub use entry::Entry;
pub(crate) use kind::NamedAs;
pub use list::WordList;
pub(crate) use named_files::{Folder, read_named};
#[cfg(feature = "pdf")]
pub(crate) use picture::data_url;
pub(crate) use picture::{Picture, sign_of};
pub(crate) use plain::split_fields;
pub(crate) use read::office_text;
pub use read_options::ReadOptions;
pub(crate) use spelled::SpelledWords;
pub(crate) use theme::theme_border;
pub use theme::{Theme, themes};
pub(crate) use titled::{FileTitle, TitledList};
