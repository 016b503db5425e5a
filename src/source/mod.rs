//! What a puzzle of any kind is made from: its words, the options that choose and spell them, its
//! captions, and the letters of its filler and its message.

mod amount;
mod captions;
mod copies;
mod difficulty;
mod excluded;
mod filler;
mod lengths;
mod message;
mod pool;
mod request;
mod run;
mod words;

pub(crate) use amount::Amount;
pub(crate) use copies::different_copies;
pub(crate) use difficulty::Difficulty;
pub(crate) use excluded::word_key;
pub(crate) use filler::Filler;
pub(crate) use message::{HiddenMessage, check_message_letters};
pub(crate) use pool::{Candidate, Pool};
pub(crate) use request::Request;
pub(crate) use run::Run;
