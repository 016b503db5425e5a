//! The noise that makes a move random.
//!
//! Adding Gumbel noise to each price and taking the cheapest spot is the same as drawing a spot
//! by its Boltzmann weight. Unlike weights, noise can be added to many spots at once, and only a
//! spot that beats the best so far needs an exact price.

use once_cell::sync::Lazy;

use super::draft::LANES;
use crate::random::Random;

/// In units of price. The tightest layouts appear close to this; a stage that wants the noise to
/// count for less raises its prices.
const TEMPERATURE: f64 = 2.3;

/// With this many values, a spot can still be drawn if its price is nine temperatures above the
/// lowest.
const COUNT: usize = 4_096;

/// Even quantiles of the distribution, shuffled, and shifted so that the least noise is 0.
/// The platform's own `ln` would give other puzzles on other platforms; `libm` does not.
static TABLE: Lazy<Vec<u8>> = Lazy::new(|| {
    let quantile = |nth: usize| -libm::log(-libm::log((nth as f64 + 0.5) / COUNT as f64));
    let most = quantile(COUNT - 1);
    let mut table: Vec<u8> =
        (0..COUNT).map(|nth| (TEMPERATURE * (most - quantile(nth)) + 0.5) as u8).collect();
    Random::new(0).shuffle(&mut table);
    table.extend_from_within(..LANES);
    table
});

/// The noise to add to the prices of [`LANES`] spots.
#[inline]
pub(super) fn noise(random: &mut Random) -> &'static [u8] {
    &TABLE[random.below(COUNT)..][..LANES]
}
