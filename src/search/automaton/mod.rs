//! Three ways to spot many patterns in a stream of bytes, each the fastest for some lists.
//!
//! A page's words fit a full Aho-Corasick table in the processor's cache. Thousands of words do
//! not, so all but the shortest go through a sieve of their endings. Lists that defeat the sieve get
//! the compact automaton of the `aho-corasick` crate, which is slower but copes with anything.

mod compact;
mod dense;
mod sieve;

use crate::error::Result;
use compact::Compact;
use dense::Dense;
use sieve::Sieve;

/// Where the patterns are too many for one table, it takes those of up to this many bytes. They
/// are the ones that turn up by chance, and the sieve is quicker without them.
const LONGEST_SHORT: usize = 6;

#[derive(Debug)]
pub(super) enum Machine {
    Dense(Dense),
    Sieve(Sieve),
    Compact(Compact),
}

/// An automaton for some of the patterns, and the length of the longest.
#[derive(Debug)]
pub(super) struct Tier {
    pub machine: Machine,
    pub longest: usize,
}

impl Tier {
    /// The tiers that hold `patterns` between them, that of the shortest first.
    pub fn all(patterns: &[Pattern<'_>], highest_byte: u8) -> Result<Vec<Self>> {
        let fits = |most: &usize| {
            let lengths = patterns.iter().map(|it| it.bytes.len()).filter(|length| length <= most);
            lengths.sum::<usize>() <= Dense::capacity(highest_byte)
        };
        let most = (0..=LONGEST_SHORT).chain([usize::MAX]).rfind(fits).unwrap_or(0);
        let (short, long): (Vec<_>, Vec<_>) =
            patterns.iter().partition(|it| it.bytes.len() <= most);
        let longest = |patterns: &[Pattern<'_>]| patterns.iter().map(|it| it.bytes.len()).max();
        let mut tiers = Vec::new();
        if let Some(longest) = longest(&short) {
            tiers.push(Self { machine: Machine::Dense(Dense::new(&short, highest_byte)), longest });
        }
        if let Some(longest) = longest(&long) {
            let machine = match Sieve::new(&long) {
                Some(sieve) => Machine::Sieve(sieve),
                None => Machine::Compact(Compact::new(&long)?),
            };
            tiers.push(Self { machine, longest });
        }
        Ok(tiers)
    }
}

/// Bytes to look for, none of them zero, and the number to report them by.
#[derive(Clone, Copy)]
pub(crate) struct Pattern<'a> {
    pub bytes: &'a [u8],
    pub number: u32,
}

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
    fn matches(&self, state: Self::State) -> impl Iterator<Item = u32>;
}
