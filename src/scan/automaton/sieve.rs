//! Spots patterns by their last few bytes, with a table of bits that stays in the cache.

use super::interface::{Automaton, Pattern, longest};

/// A pattern is filed under the longest of these endings that it has.
const ENDINGS: [usize; 6] = [2, 3, 4, 6, 7, 8];

/// With this many bits for each pattern, of which it sets two, under one look in a hundred passes
/// by chance.
const BITS_PER_PATTERN: usize = 32;

/// Patterns that share an ending are checked one by one, so none may be far from its own slot.
const MOST_DISPLACEMENT: usize = 200;

const NO_PATTERN: u32 = u32::MAX;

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
    /// A hash table with open addressing, so that a look-up is one fetch from memory.
    slots: Vec<Slot>,
    longest: usize,
}

#[derive(Clone, Copy, Debug)]
struct Slot {
    /// The [`fingerprint`] of the pattern's ending.
    ending: u32,
    pattern: u32,
}

impl Sieve {
    /// A sieve for `patterns` of two bytes or more, unless too many end alike.
    pub fn new(patterns: &[Pattern<'_>]) -> Option<Self> {
        let size = (BITS_PER_PATTERN * patterns.len() / 64).max(2).next_power_of_two();
        let free = Slot { ending: 0, pattern: NO_PATTERN };
        let mut sieve = Self {
            masks: Vec::new(),
            bits: vec![0; size],
            shift: 64 - size.trailing_zeros(),
            slots: vec![free; 2 * patterns.len() + MOST_DISPLACEMENT + 1],
            longest: longest(patterns),
        };
        for &pattern in patterns {
            sieve.add(pattern)?;
        }
        Some(sieve)
    }

    fn add(&mut self, Pattern { bytes, number }: Pattern<'_>) -> Option<()> {
        let ending = ENDINGS.into_iter().rfind(|&ending| ending <= bytes.len())?;
        let mask = u64::MAX >> (64 - 8 * ending);
        let last = bytes.iter().fold(0, |last, &byte| last << 8 | u64::from(byte));
        let hash = (last & mask).wrapping_mul(SPREAD);
        if !self.masks.contains(&mask) {
            self.masks.push(mask);
        }
        self.bits[(hash >> self.shift) as usize] |= two_bits(hash);
        let own = self.own_slot(hash);
        let mut near = self.slots[own..][..MOST_DISPLACEMENT].iter_mut();
        let slot = near.find(|slot| slot.pattern == NO_PATTERN)?;
        *slot = Slot { ending: fingerprint(hash), pattern: number };
        Some(())
    }

    #[inline]
    fn own_slot(&self, hash: u64) -> usize {
        ((u64::from(fingerprint(hash)) * (self.slots.len() - MOST_DISPLACEMENT) as u64) >> 32)
            as usize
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

#[inline]
fn fingerprint(hash: u64) -> u32 {
    (hash >> 32) as u32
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
            let near = self.slots[self.own_slot(hash)..][..MOST_DISPLACEMENT].iter();
            let near = near.take_while(|slot| slot.pattern != NO_PATTERN);
            near.filter(move |slot| slot.ending == fingerprint(hash)).map(|slot| slot.pattern)
        })
    }
}
