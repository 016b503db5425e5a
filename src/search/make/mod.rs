//! Making puzzles: what is asked for, the sizes to try, placing the words, and the filler.

mod batch;
mod engine;
mod filler;
mod generate;
mod lexicon;
mod message;
mod nesting;
mod request;
mod sizing;

pub(crate) use batch::{make_book, make_copies};
pub(crate) use generate::make_puzzle;
pub(crate) use lexicon::Lexicon;
pub(crate) use request::Request;
