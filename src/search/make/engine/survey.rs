//! Scores all of a word's places at once, and passes on the few that are worth a closer look.
//!
//! A rough score is a sum of bytes from arrays that are indexed by cell, so a handful of vector
//! instructions adds a letter to [`LANES`] neighbouring places.

use std::ops::Range;

use wide::u8x32;

use super::draft::{Draft, LANES};
use super::problem::ones;
use crate::random::Random;
use crate::search::grid::{AXES, Spot};

/// On a grid of more cells than this, a move looks at a window, so that its cost stays local.
const MOST_CELLS_IN_VIEW: usize = 1_700;
const WINDOW_ROWS: usize = 32;

/// How often a window is put around the word's own place, and not anywhere.
const NEARBY_PERCENT: usize = 50;

/// The low ends that one move considers: runs of [`LANES`], each `step` after the one before.
pub(super) struct Window {
    starts: Range<usize>,
    step: usize,
}

impl Window {
    pub fn new(draft: &Draft<'_>, near: Option<Spot>, random: &mut Random) -> Self {
        let frame = draft.problem.frame;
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
        draft: &Draft<'_>,
        word: usize,
        bits: u8,
        mut bar: u8,
        mut each: impl FnMut(Spot) -> u8,
    ) -> usize {
        let frame = draft.problem.frame;
        let words = &draft.problem.lexicon.words;
        let last = frame.index(frame.height - 1, frame.width - 1);
        let mut summed = 0;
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
                    (&draft.price[at * step..], &draft.absent(letter)[at * step..])
                }));
                for start in (self.starts.start..end).step_by(self.step) {
                    let scores = rough_scores(&planes, start);
                    summed += planes.len();
                    for lane in ones(scores.simd_le(u8x32::splat(bar)).to_bitmask().into()) {
                        if scores.as_array()[lane] <= bar {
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
fn rough_scores(planes: &[(&[u8], &[u8])], start: usize) -> u8x32 {
    let lanes =
        |bytes: &[u8]| u8x32::new(*bytes[start..].first_chunk().expect("planes are padded"));
    planes
        .iter()
        .fold(u8x32::ZERO, |sum, (price, absent)| sum.saturating_add(lanes(price) & lanes(absent)))
}
