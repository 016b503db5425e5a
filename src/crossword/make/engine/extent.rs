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

    /// Where a word of `length` letters can lie and cross another.
    #[inline]
    pub fn near(&self, length: usize) -> Window {
        [self.within(Axis::Across, length - 1), self.within(Axis::Down, length - 1)]
    }

    /// Where any word can lie.
    pub fn anywhere(&self) -> Window {
        Axis::BOTH.map(|axis| self.within(axis, self.frame.along(axis)))
    }

    /// The steps along `axis` that the frame allows, and that are within `reach` of the words.
    #[inline]
    fn within(&self, axis: Axis, reach: usize) -> Range<usize> {
        let most = self.frame.along(axis);
        let used = self.used(axis).unwrap_or_default();
        let start = used.end.saturating_sub(most).max(used.start.saturating_sub(reach));
        start..(used.start + most).min(used.end + reach).min(most + 2 * SLIDE)
    }

    /// The square in the middle of an empty board that holds a word of `length` letters, from which
    /// the layout can grow every way.
    pub fn middle(&self, length: usize) -> Option<Window> {
        let span = |axis| {
            let length = length.min(self.frame.along(axis));
            let start = SLIDE + (self.frame.along(axis) - length) / 2;
            start..start + length
        };
        self.used(Axis::Across).is_none().then(|| Axis::BOTH.map(span))
    }
}
