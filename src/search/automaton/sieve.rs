//! Spots patterns by their last few bytes, with a table of bits that stays in the cache.

use super::{Automaton, Pattern};

/// A pattern is filed under the longest of these endings that it has.
const ENDINGS: [usize; 6] = [2, 3, 4, 6, 7, 8];

/// With this many bits for each pattern, of which it sets two, under one look in a hundred passes
/// by chance.
const BITS_PER_PATTERN: usize = 32;

/// Patterns that share an ending are checked one by one, so there must not be many.
const MOST_ALIKE: usize = 64;

/// 2^64 divided by the golden ratio, which spreads similar endings far apart.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// The last eight bytes, and how many have been read since a zero, which no pattern holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Recent {
    bytes: u64,
    count: usize,
}

#[derive(Debug)]
pub(crate) struct Sieve {
    /// Picks out each ending that is in use.
    masks: Vec<u64>,
    /// Two bits of one word for the hash of each pattern's ending: a Bloom filter.
    bits: Vec<u64>,
    shift: u32,
    /// The hash of each pattern's ending and the pattern's number, in order.
    filed: Vec<(u64, u32)>,
    /// For each word of `bits`, where its patterns begin in `filed`.
    starts: Vec<u32>,
    longest: usize,
}

impl Sieve {
    /// A sieve for `patterns` of two bytes or more, unless too many end alike.
    pub fn new(patterns: &[Pattern<'_>]) -> Option<Self> {
        let (mut masks, mut filed, mut longest) = (Vec::new(), Vec::new(), 0);
        for &Pattern { bytes: pattern, number } in patterns {
            let ending = ENDINGS.into_iter().rfind(|&ending| ending <= pattern.len())?;
            let (mask, bytes) = (
                u64::MAX >> (64 - 8 * ending),
                pattern.iter().fold(0, |bytes, &byte| bytes << 8 | u64::from(byte)),
            );
            masks.extend((!masks.contains(&mask)).then_some(mask));
            filed.push(((bytes & mask).wrapping_mul(SPREAD), number));
            longest = longest.max(pattern.len());
        }
        filed.sort_unstable();
        if filed.chunk_by(|left, right| left.0 == right.0).any(|alike| alike.len() > MOST_ALIKE) {
            return None;
        }
        let size = (BITS_PER_PATTERN * filed.len() / 64).max(2).next_power_of_two();
        let (shift, mut bits, mut starts) = (64 - size.trailing_zeros(), vec![0; size], Vec::new());
        for (&(hash, _), at) in filed.iter().zip(0..) {
            bits[(hash >> shift) as usize] |= two_bits(hash);
            starts.resize((hash >> shift) as usize + 1, at);
        }
        Some(Self { masks, bits, shift, filed, starts, longest })
    }

    #[inline]
    fn hashes(&self, state: Recent) -> impl Iterator<Item = u64> {
        self.masks.iter().map(move |mask| (state.bytes & mask).wrapping_mul(SPREAD))
    }

    /// Whether some pattern may have the ending with this hash.
    #[inline]
    fn passes(&self, hash: u64) -> bool {
        two_bits(hash) & !self.bits[(hash >> self.shift) as usize] == 0
    }
}

/// Taken from the middle of the hash, since its top picks the word.
#[inline]
fn two_bits(hash: u64) -> u64 {
    1 << (hash >> 40 & 63) | 1 << (hash >> 34 & 63)
}

impl Automaton for Sieve {
    type State = Recent;

    fn start(&self) -> Recent {
        Recent { bytes: 0, count: 0 }
    }

    #[inline]
    fn next(&self, state: Recent, byte: u8) -> Recent {
        Recent {
            bytes: state.bytes << 8 | u64::from(byte),
            count: if byte == 0 { 0 } else { state.count + 1 },
        }
    }

    #[inline]
    fn is_match(&self, state: Recent) -> bool {
        self.hashes(state).fold(false, |any, hash| any | self.passes(hash))
    }

    #[inline]
    fn remembers(&self, state: Recent, without: Recent) -> bool {
        state.count > without.count && without.count < self.longest
    }

    fn matches(&self, state: Recent) -> impl Iterator<Item = u32> {
        self.hashes(state).filter(|&hash| self.passes(hash)).flat_map(|hash| {
            let near = self.filed[self.starts[(hash >> self.shift) as usize] as usize..].iter();
            near.skip_while(move |it| it.0 < hash).take_while(move |it| it.0 == hash).map(|it| it.1)
        })
    }
}
