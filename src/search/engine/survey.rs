//! Scores all of a word's places at once, and passes on the few that are worth a closer look.
//!
//! A rough score is a sum of bytes from arrays that are indexed by cell, so the compiler turns the
//! loop over [`LANES`] neighbouring places into a handful of vector instructions.

use std::ops::Range;

use super::tangle::{LANES, Tangle};
use crate::random::Random;
use crate::search::frame::{AXES, Spot};

/// On a grid of more cells than this, a move looks at a window, so that its cost stays local.
const MOST_CELLS_IN_VIEW: usize = 1_700;
const WINDOW_ROWS: usize = 32;

/// How often a window is put around the word's own place, and not anywhere.
const NEARBY_PERCENT: usize = 50;

/// The low ends that one move considers: runs of [`LANES`], each `step` after the one before.
pub(super) struct View {
    starts: Range<usize>,
    step: usize,
}

impl View {
    pub fn new(tangle: &Tangle<'_>, near: Option<Spot>, random: &mut Random) -> Self {
        let frame = tangle.problem.frame;
        if frame.width * frame.height <= MOST_CELLS_IN_VIEW {
            return Self { starts: frame.index(0, 0)..frame.index(frame.height, 0), step: LANES };
        }
        let (row, column) =
            match near.filter(|_| random.chance(NEARBY_PERCENT)).map(|spot| frame.cell(spot.low)) {
                Some(cell) => (cell.row as usize, cell.column as usize),
                None => (random.below(frame.height), random.below(frame.width)),
            };
        let around = |at: usize, span: usize, side: usize| {
            at.saturating_sub(span / 2).min(side.saturating_sub(span))
        };
        let first =
            frame.index(around(row, WINDOW_ROWS, frame.height), around(column, LANES, frame.width));
        let step = frame.stride.max(LANES);
        Self { starts: first..first + WINDOW_ROWS * step, step }
    }

    /// Calls `each` with every spot in view, in one of the directions in `bits`, whose rough score
    /// is at most `bar`. `each` returns the bar from then on. A rough score is never more than the
    /// true price. Returns how many runs of letters were summed.
    #[inline]
    pub fn survey(
        &self,
        tangle: &Tangle<'_>,
        word: usize,
        bits: u8,
        mut bar: u8,
        mut each: impl FnMut(Spot) -> u8,
    ) -> usize {
        let (frame, words) = (tangle.problem.frame, &tangle.problem.lexicon.words);
        let (last, mut summed) = (frame.index(frame.height - 1, frame.width - 1), 0);
        let mut planes: Vec<(&[u8], &[u8])> = Vec::with_capacity(words.length(word));
        for (axis, step) in frame.steps.into_iter().enumerate() {
            let end =
                self.starts.end.min((last + 1).saturating_sub((words.length(word) - 1) * step));
            for (backwards, direction) in [(false, AXES[axis]), (true, AXES[axis].reversed())] {
                if bits & direction.bit() == 0 || end <= self.starts.start {
                    continue;
                }
                let letters = words.letters(word, backwards).iter().enumerate();
                planes.clear();
                planes.extend(letters.map(|(at, &letter)| {
                    (&tangle.price[at * step..], &tangle.absent(letter)[at * step..])
                }));
                for start in (self.starts.start..end).step_by(self.step) {
                    let scores = rough_scores(&planes, start);
                    summed += planes.len();
                    for lane in lanes_at_most(&scores, bar) {
                        if scores[lane] <= bar {
                            bar = each(Spot { low: start + lane, axis, backwards });
                        }
                    }
                }
            }
        }
        summed
    }
}

#[inline]
fn rough_scores(planes: &[(&[u8], &[u8])], start: usize) -> [u8; LANES] {
    let mut scores = [0_u8; LANES];
    for (price, absent) in planes {
        let (price, absent) = (&price[start..start + LANES], &absent[start..start + LANES]);
        for lane in 0..LANES {
            scores[lane] = scores[lane].saturating_add(price[lane] & absent[lane]);
        }
    }
    scores
}

#[inline]
fn lanes_at_most(scores: &[u8; LANES], bar: u8) -> impl Iterator<Item = usize> + use<> {
    const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    // Multiplying by this gathers the low bits of eight bytes into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut bits = 0_u32;
    if scores.iter().fold(u8::MAX, |least, &score| least.min(score)) <= bar {
        let mut excess = *scores;
        excess.iter_mut().for_each(|score| *score = score.saturating_sub(bar));
        for (eight, shift) in excess.as_chunks::<8>().0.iter().zip([0, 8, 16, 24]) {
            let eight = u64::from_le_bytes(*eight);
            let zeros = !(((eight & LOW_BITS) + LOW_BITS) | eight | LOW_BITS) >> 7;
            bits |= ((zeros.wrapping_mul(GATHER) >> 56) as u32) << shift;
        }
    }
    super::ones(bits.into())
}
