//! Bit masks from which a few ANDs give every spot where a word can lie along one axis.
//!
//! A mask has a bit for each of 32 lines, which are a *band*, and there is one for each step along
//! those lines. So for words across, a mask is part of a column. A word can start at a step, in
//! the lines whose bits survive an AND of one mask for each of its letters.

use std::ops::Range;

use wide::u32x8;

use super::extent::Window;
use super::frame::{Axis, Frame};
use super::layout::Spot;
use super::letters::UNSHARED;

const BAND: usize = u32::BITS as usize;

/// So many starts are tried at once, in vector registers.
const LANES: usize = 8;

/// Read from place n on, this keeps all lanes but the last n.
const KEPT_LANES: [u32; 2 * LANES] = [!0, !0, !0, !0, !0, !0, !0, !0, 0, 0, 0, 0, 0, 0, 0, 0];

const NONE: u32x8 = u32x8::new([0; LANES]);

/// A sort of spot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sought {
    /// The word fits and crosses. Those where it crosses twice or more are the best.
    Crossing,
    /// The word fits and crosses nothing.
    Apart,
    /// The word would cross twice or more, and at most three cells are in its way.
    NearlyTwice,
    /// The same, but once will do.
    NearlyOnce,
}

/// The spots of one word.
#[derive(Default)]
pub(super) struct Found {
    pub best: Vec<Spot>,
    pub others: Vec<Spot>,
}

pub(super) struct Masks {
    axis: Axis,
    bands: usize,
    /// The masks in a band: one for each step, one before them, and some after for spare lanes.
    stride: usize,
    /// The cells that have a letter, with an empty band on either side.
    filled: Vec<u32>,
    /// For each letter, the cells that have it and that no word along this axis uses yet.
    open: Vec<u32>,
    /// For one band, the empty cells that have no letter beside them.
    free: Vec<u32>,
}

impl Masks {
    pub fn new(board: Frame, axis: Axis, letter_kinds: usize) -> Self {
        let bands = board.along(axis.other()).div_ceil(BAND);
        let stride = 1 + board.along(axis) + LANES;
        Self {
            axis,
            bands,
            stride,
            filled: vec![0; (bands + 2) * stride],
            open: vec![0; letter_kinds * bands * stride],
            free: vec![0; stride],
        }
    }

    #[inline]
    pub fn flip_filled(&mut self, line: usize, step: usize) {
        let at = self.filled_at(line / BAND) + step;
        self.filled[at] ^= 1 << (line % BAND);
    }

    #[inline]
    pub fn flip_open(&mut self, letter: u16, line: usize, step: usize) {
        let at = self.open_at(letter, line / BAND) + step;
        self.open[at] ^= u32::from(letter != UNSHARED) << (line % BAND);
    }

    #[inline]
    fn filled_at(&self, band: usize) -> usize {
        (band + 1) * self.stride + 1
    }

    #[inline]
    fn open_at(&self, letter: u16, band: usize) -> usize {
        (usize::from(letter) * self.bands + band) * self.stride
    }

    /// Adds to `found` the spots in `window` for a word of these `letters`.
    pub fn find(&mut self, letters: &[u16], window: &Window, sought: Sought, found: &mut Found) {
        let (steps, lines) = (&window[self.axis as usize], &window[self.axis.other() as usize]);
        let starts_end = (steps.end + 1).saturating_sub(letters.len());
        for band in lines.start / BAND..lines.end.div_ceil(BAND) {
            self.work_out_free(band, steps);
            let lines = u32x8::splat(bits_below(lines.end, band) & !bits_below(lines.start, band));
            let mut first = steps.start;
            while first < starts_end {
                let allowed = lines & lanes(&KEPT_LANES, LANES.saturating_sub(starts_end - first));
                let (best, others) = self.try_starts(letters, band, first, sought);
                self.list(allowed & best, band, first, &mut found.best);
                self.list(allowed & others, band, first, &mut found.others);
                first += LANES;
            }
        }
    }

    fn work_out_free(&mut self, band: usize, steps: &Range<usize>) {
        let mut step = steps.start;
        while step < steps.end {
            let at = self.filled_at(band) + step;
            let own = lanes(&self.filled, at);
            let mut near = own | own << 1_u32 | own >> 1_u32;
            if self.bands > 1 {
                near |= lanes(&self.filled, at - self.stride) >> 31_u32;
                near |= lanes(&self.filled, at + self.stride) << 31_u32;
            }
            self.free[step..step + LANES].copy_from_slice(&(!near).to_array());
            step += LANES;
        }
    }

    /// For the starts from `first` on, the lines of the best spots, and those of the others.
    #[inline]
    fn try_starts(
        &self,
        letters: &[u16],
        band: usize,
        first: usize,
        sought: Sought,
    ) -> (u32x8, u32x8) {
        // `crosses[n]` has the lines with more than n crossings, and `clashes` counts likewise.
        let mut crosses = [NONE; 2];
        let mut clashes = [NONE; 4];
        let is_nearly = matches!(sought, Sought::NearlyTwice | Sought::NearlyOnce);
        let start = self.filled_at(band) + first;
        count_in(&mut clashes, lanes(&self.filled, start - 1));
        count_in(&mut clashes, lanes(&self.filled, start + letters.len()));
        let free = self.free[first..].windows(LANES);
        let cells = (first..).zip(letters).zip(free).map(|((step, &letter), free)| {
            let open = lanes(&self.open, self.open_at(letter, band) + step);
            (open, !(open | lanes(free, 0)))
        });
        if is_nearly {
            for (open, clash) in cells {
                count_in(&mut crosses, open);
                count_in(&mut clashes, clash);
            }
        } else {
            for (open, clash) in cells {
                count_in(&mut crosses, open);
                clashes[0] |= clash;
            }
        }
        match sought {
            Sought::Crossing => (!clashes[0] & crosses[1], !clashes[0] & crosses[0]),
            Sought::Apart => (!clashes[0] & !crosses[0], NONE),
            Sought::NearlyTwice => (!clashes[3] & crosses[1], NONE),
            Sought::NearlyOnce => (!clashes[3] & crosses[0], NONE),
        }
    }

    /// Adds a spot for each bit of `masks`.
    #[inline]
    fn list(&self, masks: u32x8, band: usize, first: usize, spots: &mut Vec<Spot>) {
        let mut starts = !masks.simd_eq(NONE).to_bitmask() & ((1 << LANES) - 1);
        let masks = masks.to_array();
        while starts != 0 {
            let lane = starts.trailing_zeros() as usize;
            let mut mask = masks[lane];
            while mask != 0 {
                let line = band * BAND + mask.trailing_zeros() as usize;
                spots.push(Spot { axis: self.axis, line, start: first + lane });
                mask &= mask - 1;
            }
            starts &= starts - 1;
        }
    }
}

/// Adds one to the count of each line that `mask` has. `counts[n]` has those that are over n.
#[inline]
fn count_in(counts: &mut [u32x8], mask: u32x8) {
    for over in (1..counts.len()).rev() {
        counts[over] |= counts[over - 1] & mask;
    }
    counts[0] |= mask;
}

#[inline]
fn lanes(masks: &[u32], at: usize) -> u32x8 {
    let mut lanes = [0; LANES];
    lanes.copy_from_slice(&masks[at..at + LANES]);
    u32x8::new(lanes)
}

/// The bits of `band` for the lines before `line`.
#[inline]
fn bits_below(line: usize, band: usize) -> u32 {
    let count = line.saturating_sub(band * BAND).min(BAND);
    ((1_u64 << count) - 1) as u32
}
