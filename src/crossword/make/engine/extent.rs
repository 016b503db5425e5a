//! How far the words on a board reach, and so where another may go.
//!
//! The frame is not fixed to the board: it slides, and holds the words wherever they are. Else a
//! good cluster that formed near one edge would leave the room at the other edge unused.

use std::ops::Range;

use super::frame::{Axis, Frame};
use super::layout::Spot;

/// How far the frame can slide each way from the middle of the board.
pub(super) const SLIDE: usize = 5;

/// The columns, and the rows, in which a word may lie.
pub(super) type Window = [Range<usize>; 2];

pub(super) struct Extent {
    frame: Frame,
    /// How many first and last letters each column has, and each row.
    ends: [Vec<i16>; 2],
}

impl Extent {
    pub fn new(frame: Frame) -> Self {
        Self { frame, ends: Axis::BOTH.map(|axis| vec![0; frame.along(axis) + 2 * SLIDE]) }
    }

    /// The size of the whole board.
    pub fn board(&self) -> Frame {
        Frame { width: self.ends[0].len(), height: self.ends[1].len() }
    }

    /// Counts a word in, with a `change` of 1, or out, with -1.
    #[inline]
    pub fn count(&mut self, spot: Spot, length: usize, change: i16) {
        self.ends[spot.axis.other() as usize][spot.line] += 2 * change;
        let along = &mut self.ends[spot.axis as usize];
        along[spot.start] += change;
        along[spot.start + length - 1] += change;
    }

    /// The steps along `axis` from the first letter to the last, unless the board is empty.
    #[inline]
    fn used(&self, axis: Axis) -> Option<Range<usize>> {
        let ends = &self.ends[axis as usize];
        let first = ends.iter().position(|&count| count > 0)?;
        Some(first..ends.iter().rposition(|&count| count > 0)? + 1)
    }

    pub fn top_left(&self) -> (usize, usize) {
        let first = |axis| self.used(axis).map_or(0, |used| used.start);
        (first(Axis::Down), first(Axis::Across))
    }

    /// The size of the words, without the empty edges.
    pub fn size(&self) -> Frame {
        let length = |axis| self.used(axis).map_or(0, |used| used.len());
        Frame { width: length(Axis::Across), height: length(Axis::Down) }
    }

    /// Whether a word of `length` letters can lie along `axis` at all.
    pub fn has_room(&self, axis: Axis, length: usize) -> bool {
        length <= self.frame.along(axis)
    }

    #[inline]
    pub fn window(&self) -> Window {
        [self.allowed(Axis::Across), self.allowed(Axis::Down)]
    }

    #[inline]
    fn allowed(&self, axis: Axis) -> Range<usize> {
        let most = self.frame.along(axis);
        match self.used(axis) {
            Some(used) => used.end.saturating_sub(most)..(used.start + most).min(most + 2 * SLIDE),
            None => SLIDE..SLIDE + most,
        }
    }
}
