//! Scores all of a word's spots at once, and passes on the few that are worth an exact price.
//!
//! A score is a sum of bytes from arrays that are indexed by cell, so a handful of vector
//! instructions adds a letter to [`LANES`] neighbouring spots. A sum stops at 255.

use std::iter::StepBy;
use std::ops::Range;

use wide::u8x32;

use super::crowding::{Crowding, landmarks};
use super::draft::{Draft, LANES};
use super::noise::noise;
use super::problem::Problem;
use crate::grid::{AXES, Axis, Cell, Frame, Spot};
use crate::random::Random;
use crate::scan::byte_of;

/// On a grid of more cells than this, a move looks at a window, so that its work does not grow
/// with the grid.
const MOST_CELLS_IN_VIEW: usize = 1_700;
const WINDOW_ROWS: usize = 16;

/// How many crossings a word is to make, and the price of each that it is off by.
#[derive(Clone, Copy)]
pub(super) struct CrossingGoal {
    pub crossings: usize,
    /// Whether more are as bad as fewer.
    pub is_exact: bool,
    pub price: u8,
}

impl CrossingGoal {
    pub fn price_of(self, crossings: usize) -> usize {
        let surplus = if self.is_exact { crossings.saturating_sub(self.crossings) } else { 0 };
        (self.crossings.saturating_sub(crossings) + surplus) * usize::from(self.price)
    }

    /// [`CrossingGoal::price_of`] for many spots, given their crossings times the price.
    #[inline]
    fn prices_of(self, crossings: u8x32) -> u8x32 {
        let wanted = u8x32::splat(as_byte(self.price_of(0)));
        let surplus = if self.is_exact { crossings.saturating_sub(wanted) } else { u8x32::ZERO };
        wanted.saturating_sub(crossings) | surplus
    }
}

/// The scores of a lifted word's spots. It is kept from move to move to save allocating.
#[derive(Default)]
pub(super) struct Survey {
    /// From the low end on, the byte that each cell may hold without a clash: forwards, and backwards.
    letters: Vec<[u8x32; 2]>,
    batches: Vec<Batch>,
    /// The least score in each lane.
    least: u8x32,
}

/// [`LANES`] spots in one direction, with neighbouring low ends.
struct Batch {
    first: Spot,
    scores: u8x32,
    /// The part of each score that is noise.
    noise: &'static [u8],
}

/// What a word's spots are scored for.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub word: usize,
    pub crossing_goal: CrossingGoal,
    /// A direction with no price is left out.
    pub direction_prices: [Option<usize>; 8],
    /// A large grid is looked at only around this cell.
    pub centre: Cell,
}

impl Survey {
    /// Scores the spots, and returns how many vectors of letters it summed.
    pub fn score(
        &mut self,
        draft: &Draft<'_>,
        crowding: &Crowding,
        terms: &Terms,
        random: &mut Random,
    ) -> usize {
        let Problem { frame, lexicon, .. } = draft.problem;
        let in_lanes = |letter| u8x32::splat(if draft.may_cross { byte_of(letter) } else { 0 });
        let both_ways = [false, true].map(|backwards| lexicon.words.letters(terms.word, backwards));
        self.letters.clear();
        for (&forwards, &backwards) in both_ways[0].iter().zip(both_ways[1]) {
            self.letters.push([in_lanes(forwards), in_lanes(backwards)]);
        }
        self.batches.clear();
        self.least = u8x32::splat(u8::MAX);
        let mut summed = 0;
        for (axis, along) in AXES.into_iter().enumerate() {
            let prices = [along, along.reversed()].map(|it| terms.direction_prices[it as usize]);
            if prices == [None, None] {
                continue;
            }
            for low in starts(frame, axis, self.letters.len(), terms.centre) {
                let sums = self.sums(draft, crowding, terms.crossing_goal, low, frame.steps[axis]);
                summed += self.letters.len();
                for backwards in [false, true] {
                    let Some(price) = prices[usize::from(backwards)] else { continue };
                    let noise = noise(random);
                    let scores = sums[usize::from(backwards)]
                        .saturating_add(u8x32::splat(as_byte(price)))
                        .saturating_add(lanes(noise, 0));
                    self.least = self.least.min(scores);
                    self.batches.push(Batch {
                        first: Spot { low, axis, backwards },
                        scores,
                        noise,
                    });
                }
            }
        }
        summed
    }

    /// Calls `each` with every spot whose score is at most `limit`, and with the noise in that score.
    /// `each` returns the limit from then on. The best scores come first, since they mostly bring the
    /// limit down so far that no other spot needs a look.
    #[inline]
    pub fn shortlist(&self, limit: usize, mut each: impl FnMut(Spot, u8) -> usize) {
        let least = self.least.to_array().into_iter().min().unwrap_or(u8::MAX);
        let mut limit = as_byte(limit);
        for (lowest, highest) in [(least, least), (least.saturating_add(1), u8::MAX)] {
            for Batch { first, scores, noise } in &self.batches {
                if limit < lowest {
                    return;
                }
                for lane in ones(scores.simd_le(u8x32::splat(limit.min(highest))).to_bitmask()) {
                    if (lowest..=limit).contains(&scores.as_array()[lane]) {
                        limit =
                            as_byte(each(Spot { low: first.low + lane, ..*first }, noise[lane]));
                    }
                }
            }
        }
    }

    /// What the cells add to the spots with low ends from `start` on: forwards, and backwards.
    #[inline]
    fn sums(
        &self,
        draft: &Draft<'_>,
        crowding: &Crowding,
        crossing_goal: CrossingGoal,
        start: usize,
        step: usize,
    ) -> [u8x32; 2] {
        let bytes = &draft.bytes[..];
        let clash_prices = &draft.clash_prices[..bytes.len()];
        let mut forwards = u8x32::ZERO;
        let mut backwards = u8x32::ZERO;
        let mut crossings = u8x32::ZERO;
        let crossing_price = u8x32::splat(crossing_goal.price);
        for (offset, letter) in self.letters.iter().enumerate() {
            let held = lanes(bytes, start + offset * step);
            let price = lanes(clash_prices, start + offset * step);
            // A match is all ones, so subtracting it leaves a price of 0. A mask would do the same,
            // but the compiler makes that into twice as many instructions.
            forwards = forwards.saturating_add(price.saturating_sub(held.simd_eq(letter[0])));
            backwards = backwards.saturating_add(price.saturating_sub(held.simd_eq(letter[1])));
            // The lesser price is 0 on an empty cell and that of a crossing on any other, since a
            // clash always has the higher one.
            crossings = crossings.saturating_add(price.min(crossing_price));
        }
        let mut either_way = crossing_goal.prices_of(crossings);
        for offset in landmarks(self.letters.len()) {
            either_way = either_way.saturating_add(lanes(&crowding.plane, start + offset * step));
        }
        [forwards.saturating_add(either_way), backwards.saturating_add(either_way)]
    }
}

/// Where the runs of [`LANES`] low ends begin that are in view for a word of `length` on `axis`.
#[inline]
fn starts(frame: &Frame, axis: Axis, length: usize, centre: Cell) -> StepBy<Range<usize>> {
    let (down, right) = AXES[axis].step();
    let rows = frame.height.saturating_sub((length - 1) * down as usize);
    let columns = frame.width.saturating_sub((length - 1) * right.unsigned_abs() as usize);
    if rows == 0 || columns == 0 {
        return (0..0).step_by(1);
    }
    let left = if right < 0 { length - 1 } else { 0 };
    if frame.width * frame.height <= MOST_CELLS_IN_VIEW {
        return (frame.index(0, left)..frame.index(rows - 1, left + columns)).step_by(LANES);
    }
    let around = |middle: usize, span: usize, count: usize| {
        middle.saturating_sub(span / 2).min(count.saturating_sub(span))
    };
    let top = around(centre.row as usize, WINDOW_ROWS, rows);
    let column = left + around((centre.column as usize).saturating_sub(left), LANES, columns);
    let end = frame.index(rows.min(top + WINDOW_ROWS), 0);
    (frame.index(top, column)..end).step_by(frame.stride)
}

#[inline]
fn lanes(plane: &[u8], start: usize) -> u8x32 {
    u8x32::new(*plane[start..].first_chunk().expect("planes are padded"))
}

#[inline]
fn as_byte(price: usize) -> u8 {
    price.try_into().unwrap_or(u8::MAX)
}

/// The positions of the bits that are set, lowest first.
#[inline]
fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        position
    })
}
