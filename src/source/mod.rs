//! What a puzzle of any kind is made from: its words, the options that choose and spell them, and
//! its captions.

mod captions;
mod lengths;
mod words;

pub(crate) use captions::Captions;
pub(crate) use words::{WordSource, lettered};
