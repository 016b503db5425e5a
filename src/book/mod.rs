//! Puzzles and games of any kind, class sets and books of them, and the one list of kinds.

mod any_game;
mod any_puzzle;
mod batch;
mod copies;
mod examples;
mod kind;
mod make;
mod member;
mod names;
mod order;
mod pack;
mod saved;
mod series;
mod subject;

pub use any_game::AnyGame;
pub use any_puzzle::{AnyPuzzle, AnyWord};
pub use batch::Batch;
pub(crate) use copies::make_copies;
pub use kind::Kind;
pub(crate) use make::{BookHelp, make_book};
pub(crate) use member::Member;
pub(crate) use names::names_in;
pub(crate) use order::Order;
pub(crate) use pack::make_pack;
pub(crate) use series::words_in;
pub use subject::Subject;
pub(crate) use subject::document_of;
