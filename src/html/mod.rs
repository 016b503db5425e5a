//! Both games as web pages that work offline. The library works out tables for them, so that their
//! scripts hold no rule of a game.

mod document;
mod guess;
mod search;
mod search_tables;

pub(crate) use search::write;
