//! Making puzzles: what is asked for, the sizes to try, placing the words, and the filler.

mod copies;
mod engine;
mod explain;
mod filler;
mod fitting;
mod generate;
mod job;
mod lexicon;
mod listed;
mod message;
mod nesting;
mod notices;
mod pick;
mod prepared;
mod request;
mod run;
mod sizing;
mod style;

pub(crate) use copies::make_copies;
pub(crate) use fitting::{Capacities, sides_for_book};
pub(crate) use listed::{make_for_list, size_group};
pub(crate) use prepared::Prepared;
pub(crate) use request::Request;
pub(crate) use run::Run;
pub(crate) use style::Amount;
