//! Three ways to spot many patterns in a stream of bytes, each the fastest for some lists.
//!
//! A page's words fit a full Aho-Corasick table in the processor's cache. Thousands of words do
//! not, so all but the shortest go through a sieve of their endings. Lists that defeat the sieve get
//! the compact automaton of the `aho-corasick` crate, which is slower but copes with anything.

mod compact;
mod dense;
mod interface;
mod sieve;
mod tier;

pub(super) use interface::{Automaton, Pattern};
pub(super) use tier::{Machine, Tier};
