//! Finding listed and blocked words in a grid.

mod automaton;
mod blocklist;
mod coded;
mod pass;
mod scanner;
mod word_set;
mod words;

pub(super) use blocklist::{BlockLevel, Blocking, OwnBlocked};
pub(super) use coded::CodedWords;
pub(super) use pass::Hit;
pub(super) use scanner::{Scanner, reads_as_rude};
pub(super) use word_set::byte_of;
pub(super) use words::{Listed, Wanted, Words};
