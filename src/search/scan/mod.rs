//! Finding listed and blocked words in a grid.

mod automaton;
mod blocklist;
mod coded;
mod scanner;
mod words;

pub(super) use blocklist::Blocklist;
pub(super) use coded::CodedWords;
pub(super) use scanner::{Hit, Scanner};
pub(super) use words::{Listed, Wanted, Words};
