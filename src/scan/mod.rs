//! Finding listed and blocked words in a grid.

mod automaton;
mod blocking;
mod blocklist;
mod coded;
mod pass;
mod scanner;
mod trie;
mod word_set;
mod words;

pub(crate) use blocking::{BlockLevel, Blocking};
pub(crate) use blocklist::{Blocklist, Offence};
pub(crate) use coded::CodedWords;
pub(crate) use pass::Hit;
pub(crate) use scanner::{Scanner, reads_as_rude};
pub(crate) use trie::{Prefix, Trie};
pub(crate) use word_set::byte_of;
pub(crate) use words::{Listed, Purpose, Wanted, Words, kept_blocked_notice};
