//! Shares the patterns out among the automata.

use super::compact::Compact;
use super::dense::Dense;
use super::interface::{Pattern, longest};
use super::sieve::Sieve;
use crate::message::Result;

/// Where the patterns are too many for one table, it takes those of up to this many bytes. They
/// are the ones that turn up by chance, and the sieve is quicker without them.
const LONGEST_SHORT: usize = 6;

#[derive(Debug)]
pub(crate) enum Machine {
    Dense(Dense),
    Sieve(Sieve),
    Compact(Compact),
}

/// An automaton for some of the patterns, and the length of the longest.
#[derive(Debug)]
pub(crate) struct Tier {
    pub machine: Machine,
    pub longest: usize,
}

impl Tier {
    /// As [`Tier::all`], for patterns that many puzzles share, which repays a larger table.
    pub fn shared(patterns: &[Pattern<'_>], highest_byte: u8) -> Result<Vec<Self>> {
        if !Dense::may_be_shared(patterns, highest_byte) {
            return Self::all(patterns, highest_byte);
        }
        let machine = Machine::Dense(Dense::new(patterns, highest_byte));
        Ok(vec![Self { machine, longest: longest(patterns) }])
    }

    /// The tiers that hold `patterns` between them, that of the shortest first.
    pub fn all(patterns: &[Pattern<'_>], highest_byte: u8) -> Result<Vec<Self>> {
        let fit_the_table = |&most: &usize| {
            let lengths = patterns.iter().map(|pattern| pattern.bytes.len());
            lengths.filter(|&length| length <= most).sum::<usize>() <= Dense::capacity(highest_byte)
        };
        let most = (0..=LONGEST_SHORT).chain([usize::MAX]).rfind(fit_the_table).unwrap_or(0);
        let (short, long): (Vec<_>, Vec<_>) =
            patterns.iter().partition(|pattern| pattern.bytes.len() <= most);
        let mut tiers = Vec::new();
        if !short.is_empty() {
            let machine = Machine::Dense(Dense::new(&short, highest_byte));
            tiers.push(Self { machine, longest: longest(&short) });
        }
        if !long.is_empty() {
            let machine = match Sieve::new(&long) {
                Some(sieve) => Machine::Sieve(sieve),
                None => Machine::Compact(Compact::new(&long)?),
            };
            tiers.push(Self { machine, longest: longest(&long) });
        }
        Ok(tiers)
    }
}
