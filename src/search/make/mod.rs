//! Making puzzles: the sizes to try, placing the words, and filling the other cells.

mod copies;
mod engine;
mod explain;
mod fitting;
mod generate;
mod job;
mod lexicon;
mod listed;
mod nesting;
mod notices;
mod pick;
mod prepared;
mod sizing;
mod style;

pub(crate) use copies::make_copies;
pub(crate) use fitting::sides_for_book;
pub(crate) use listed::{make_for_list, size_group};
pub(crate) use prepared::Prepared;
