//! The words that a puzzle of any kind is made from, with the options that choose and spell them.

mod lengths;
mod words;

pub(crate) use words::{WordSource, lettered};
