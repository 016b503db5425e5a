//! Randomness that is the same on every platform and with every release of `rand`.
//!
//! Only the generator's raw output is used, since `rand` may change its ranges and shuffles.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A seeded stream of numbers.
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The bias, at most `bound / 2^64`, is too small to matter.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.scaled(bound as u64) as usize
    }

    /// As [`Random::below`], for bounds that may not fit a 32-bit `usize`.
    #[inline]
    pub fn scaled(&mut self, bound: u64) -> u64 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u64
    }

    /// True `percent` times in a hundred.
    #[inline]
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, which must not be empty.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A seed below 2^32 that depends on `seed` and on every byte of `parts` (FNV-1a, then mixed).
pub(crate) fn derive_seed<'a>(seed: u64, parts: impl IntoIterator<Item = &'a [u8]>) -> u64 {
    const FNV_PRIME: u64 = 0x0100_0000_01b3;
    const PART_END: u8 = 0xff;
    let mut hash = Random::new(seed).bits();
    for part in parts {
        for &byte in part.iter().chain(&[PART_END]) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
    }
    Random::new(hash).bits() >> 32
}
