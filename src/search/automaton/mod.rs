//! Three ways to spot many patterns in a stream of bytes, each the fastest for some lists.
//!
//! A page's words fit a full Aho-Corasick table in the processor's cache. Thousands of words do
//! not, and go through a sieve of their endings. Lists that defeat the sieve get the compact
//! automaton of the `aho-corasick` crate, which is slower but copes with anything.

mod compact;
mod dense;
mod sieve;

pub(super) use compact::Compact;
pub(super) use dense::Dense;
pub(super) use sieve::Sieve;

/// Reads bytes one by one, and knows which patterns end at each.
pub(super) trait Automaton {
    type State: Copy + Eq;

    fn start(&self) -> Self::State;
    fn next(&self, state: Self::State, byte: u8) -> Self::State;
    fn is_match(&self, state: Self::State) -> bool;
    /// Whether a byte can still be part of a match in `state`, given the state of a reading begun
    /// just after that byte.
    fn remembers(&self, state: Self::State, without: Self::State) -> bool {
        state != without
    }
    /// The numbers of the patterns that end in `state`, and perhaps of some that only nearly do.
    fn matches(&self, state: Self::State) -> impl Iterator<Item = usize>;
}
