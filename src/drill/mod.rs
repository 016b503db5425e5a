//! The kinds with no grid to solve: the scramble, the match and bingo.

mod basis;
mod bingo;
mod matching;
mod saved;
mod scramble;

pub(crate) use bingo::{BINGO_FORMAT, Bingo};
pub(crate) use matching::{MATCH_FORMAT, Match};
pub(crate) use scramble::{SCRAMBLE_FORMAT, Scramble};
