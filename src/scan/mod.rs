//! Finding listed and blocked words in a grid.

mod automaton;
mod blocklist;
mod coded;
mod pass;
mod scanner;
mod word_set;
mod words;

pub(crate) use blocklist::{BlockLevel, Blocking, OwnBlocked};
pub(crate) use coded::CodedWords;
pub(crate) use pass::Hit;
pub(crate) use scanner::{Scanner, reads_as_rude};
pub(crate) use word_set::byte_of;
pub(crate) use words::{Listed, Wanted, Words};
