//! Words that are ready to be looked for.
//!
//! Automata hold every word forwards and backwards. They read a byte for each letter, so in a large
//! alphabet letters share a byte, and a match must be checked against the true codes.

use super::automaton::{Pattern, Tier};
use super::coded::CodedWords;
use crate::grid::{Code, EMPTY};
use crate::message::Result;

#[derive(Debug)]
pub(super) struct WordSet {
    pub coded: CodedWords,
    /// A pattern's number is twice its word's, plus one if it is that word backwards.
    pub tiers: Vec<Tier>,
}

/// The byte that the automata read for `code`: 0 for what is no letter.
#[inline]
pub(crate) fn byte_of(code: Code) -> u8 {
    if code <= EMPTY { 0 } else { ((code - EMPTY - 1) % 255) as u8 + 1 }
}

impl WordSet {
    /// A set of `coded` words, to be found among codes below `code_end`.
    pub fn new(coded: CodedWords, code_end: usize) -> Result<Self> {
        Self::in_tiers(coded, code_end, Tier::all)
    }

    /// The same, for a set that is prepared once for many puzzles.
    pub fn shared(coded: CodedWords, code_end: usize) -> Result<Self> {
        Self::in_tiers(coded, code_end, Tier::shared)
    }

    fn in_tiers(
        coded: CodedWords,
        code_end: usize,
        tiers: fn(&[Pattern<'_>], u8) -> Result<Vec<Tier>>,
    ) -> Result<Self> {
        let forwards: Vec<u8> = coded.all_letters().iter().map(|&code| byte_of(code)).collect();
        let backwards: Vec<u8> = forwards.iter().rev().copied().collect();
        let mut patterns = Vec::with_capacity(2 * coded.count());
        let mut start = 0;
        for word in 0..coded.count() {
            let length = coded.length(word);
            let number = 2 * word as u32;
            patterns.push(Pattern { bytes: &forwards[start..][..length], number });
            start += length;
            if coded.letters(word, false) != coded.letters(word, true) {
                let bytes = &backwards[backwards.len() - start..][..length];
                patterns.push(Pattern { bytes, number: number + 1 });
            }
        }
        let highest_byte = (0..code_end as Code).map(byte_of).max().unwrap_or(0);
        let tiers = tiers(&patterns, highest_byte)?;
        Ok(Self { coded, tiers })
    }

    /// The length of the longest word.
    pub fn longest(&self) -> usize {
        self.tiers.last().map_or(0, |tier| tier.longest)
    }
}
