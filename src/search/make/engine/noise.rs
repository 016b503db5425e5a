//! The chance in a move.
//!
//! Adding Gumbel noise to each price and taking the cheapest place is the same as drawing a place
//! by its Boltzmann weight. Unlike weights, noise can be added to many places at once, and only a
//! place that beats the best so far needs an exact price.

use once_cell::sync::Lazy;

use super::draft::LANES;
use crate::random::Random;

/// In units of price. The tightest layouts appear close to this; a stage that wants less left to
/// chance raises its prices.
const TEMPERATURE: f64 = 2.3;

/// So many values give a place a chance that is up to nine temperatures dearer than the cheapest.
const COUNT: usize = 4_096;

/// Even quantiles of the distribution, shuffled, and shifted so that the luckiest adds nothing.
/// The platform's own `ln` would give other puzzles on other platforms; `libm` does not.
static TABLE: Lazy<Vec<u8>> = Lazy::new(|| {
    let luck = |nth: usize| -libm::log(-libm::log((nth as f64 + 0.5) / COUNT as f64));
    let most = luck(COUNT - 1);
    let mut table: Vec<u8> =
        (0..COUNT).map(|nth| (TEMPERATURE * (most - luck(nth)) + 0.5) as u8).collect();
    Random::new(0).shuffle(&mut table);
    table.extend_from_within(..LANES);
    table
});

/// What chance adds to the prices of [`LANES`] places.
#[inline]
pub(super) fn noise(random: &mut Random) -> &'static [u8] {
    &TABLE[random.below(COUNT)..][..LANES]
}
