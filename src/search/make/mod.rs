//! Making puzzles: what is asked for, the sizes to try, placing the words, and the filler.

mod book;
mod copies;
mod engine;
mod explain;
mod filler;
mod fitting;
mod generate;
mod job;
mod lengths;
mod lexicon;
mod message;
mod nesting;
mod notices;
mod parallel;
mod pick;
mod prepared;
mod request;
mod sizing;
mod style;

pub(crate) use book::{BookHelp, make_book};
pub(crate) use copies::make_copies;
pub(crate) use prepared::Prepared;
pub(crate) use request::Request;
pub(crate) use style::Amount;
