//! The words that games are drawn from and checked against, for any game.

mod java_random;
mod selection;
mod words;

pub(crate) use selection::{Selection, Sieve};
pub use words::Dictionary;
