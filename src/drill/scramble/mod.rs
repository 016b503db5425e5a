//! The scramble: each word's letters are shuffled, beside a box for each.

mod make;
mod puzzle;
mod sheet;

pub(crate) use puzzle::{SCRAMBLE_FORMAT, Scramble};
