//! Puzzles and Word Guess as web pages that work offline. The library works out tables for them, so
//! that their scripts hold no rule of letters or words.

mod blocks;
mod board;
mod document;
mod finding;
mod guess;
mod page;
mod sheet;
mod style;
mod tables;
mod typing;

pub(crate) use page::write;
