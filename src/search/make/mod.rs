//! Making puzzles: what is asked for, the sizes to try, placing the words, and the filler.

mod batch;
mod engine;
mod filler;
mod generate;
mod lengths;
mod lexicon;
mod message;
mod nesting;
mod pick;
mod prepared;
mod request;
mod sizing;
mod style;

pub(crate) use batch::{make_book, make_copies};
pub(crate) use prepared::Prepared;
pub(crate) use request::Request;
pub(crate) use style::Amount;
