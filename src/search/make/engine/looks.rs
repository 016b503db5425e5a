//! How ugly a word's spot or a whole layout is, and the prices that keep it from being so.

use super::draft::Draft;
use super::stage::{MANY_CROSSINGS, Prices};
use crate::grid::{AXES, Direction, Spot, WALL, axis_of, directions_in};
use crate::search::make::style::USUAL_WEIGHT;
use crate::source::Amount;

/// A direction that is this many words ahead of the least used has reached its highest price.
/// Otherwise a grid with little room for diagonals could not be packed.
const MOST_WORDS_AHEAD: usize = 4;

/// One word too many along an axis is as ugly as ten that lie beside another.
const STRIPE_UGLINESS: usize = 10 * MANY_CROSSINGS;

/// What is ugly about a word at a spot, because it gives the word away.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct WordUgliness {
    /// Parallel words that are level with it for three cells or more: the eye finds them together.
    beside: usize,
    /// Words that are level with it for only two cells, or end to end with it.
    touching: usize,
    /// Its sides that run along the border, where the eye looks first.
    border: usize,
}

impl WordUgliness {
    #[inline]
    pub fn of(draft: &Draft<'_>, word: usize, spot: Spot) -> Self {
        let frame = draft.problem.frame;
        let length = draft.problem.length(word);
        let step = frame.steps[spot.axis];
        let span = (length - 1) * step;
        let sideways = if AXES[spot.axis] == Direction::S { 1 } else { frame.stride };
        let mut ugliness = Self::default();
        for low in [spot.low - sideways, spot.low + sideways] {
            let line = frame.run(Spot { low, ..spot }, length - 1);
            match line.filter(|&index| draft.is_linked(index, spot.axis)).count() {
                0 => {}
                1 => ugliness.touching += 1,
                _ => ugliness.beside += 1,
            }
            if frame.blank[low] == WALL && frame.blank[low + span] == WALL {
                ugliness.border += 1;
            }
        }
        let high = spot.low + span;
        let ends = [spot.low.wrapping_sub(2 * step), spot.low - step, high, high + step];
        if ends.into_iter().any(|index| draft.is_linked(index, spot.axis)) {
            ugliness.touching += 1;
        }
        ugliness
    }

    pub fn is_any(self) -> bool {
        self != Self::default()
    }

    #[inline]
    pub fn price(self, prices: &Prices) -> usize {
        let beside = usize::from(prices.beside);
        self.beside * beside + self.touching * beside / 4 + self.border * usize::from(prices.border)
    }
}

/// By how many words one axis has more than [`Problem::most_along_an_axis`]. Only an exact message
/// drives words that way, since parallel ones tile a grid most easily.
///
/// [`Problem::most_along_an_axis`]: super::problem::Problem::most_along_an_axis
pub(super) fn surplus_along_an_axis(draft: &Draft<'_>) -> usize {
    if !draft.problem.has_exact_message() {
        return 0;
    }
    let fullest = (0..AXES.len()).map(|axis| draft.words_along(axis)).max().unwrap_or(0);
    fullest.saturating_sub(draft.problem.most_along_an_axis())
}

/// How ugly a whole layout is: 0 if the grid is not striped, no word is beside another or on the
/// border, and none is short of the many crossings that may have been asked for.
pub(super) fn ugliness(draft: &Draft<'_>) -> usize {
    let mut ugliness = STRIPE_UGLINESS * surplus_along_an_axis(draft);
    for (word, &spot) in draft.spots.iter().enumerate() {
        if let Some(spot) = spot {
            let own = WordUgliness::of(draft, word, spot);
            ugliness += MANY_CROSSINGS * (own.beside + own.border);
            if draft.problem.lexicon.style.crossings == Amount::Many {
                let crossings = draft.crossings(word, spot);
                ugliness += MANY_CROSSINGS.saturating_sub(crossings);
                ugliness += if crossings == 0 { MANY_CROSSINGS } else { 0 };
            }
        }
    }
    ugliness
}

/// For each direction in `bits`, the price of how far it is ahead of the least used of them.
pub(super) fn direction_prices(draft: &Draft<'_>, prices: &Prices, bits: u8) -> [Option<usize>; 8] {
    let weights = &draft.problem.lexicon.direction_weights;
    let load = |direction: Direction| {
        (draft.words_by_direction[direction as usize] + 1) * weights[direction as usize]
    };
    let least = directions_in(bits).map(load).min().unwrap_or(0);
    let mut by_direction = [None; 8];
    for direction in directions_in(bits) {
        let ahead = (load(direction) - least).min(MOST_WORDS_AHEAD * USUAL_WEIGHT);
        let price = ahead * usize::from(prices.direction) / USUAL_WEIGHT;
        by_direction[direction as usize] = Some(price + stripe_price(draft, prices, direction));
    }
    by_direction
}

/// The price of one more word in `direction`, if its axis has as many as it should.
fn stripe_price(draft: &Draft<'_>, prices: &Prices, direction: Direction) -> usize {
    let is_full = prices.stripe > 0
        && draft.words_along(axis_of(direction).0) >= draft.problem.most_along_an_axis();
    if is_full { prices.stripe.into() } else { 0 }
}
