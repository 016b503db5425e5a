//! Where the words lie: what the engine finds.

use super::frame::{Axis, Frame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub axis: Axis,
    /// The row of a word across, or the column of a word down.
    pub line: usize,
    /// How far along that line its first letter is.
    pub start: usize,
}

impl Spot {
    /// The row and column of the letter at `offset`.
    pub fn cell(self, offset: usize) -> (usize, usize) {
        match self.axis {
            Axis::Across => (self.line, self.start + offset),
            Axis::Down => (self.start + offset, self.line),
        }
    }

    /// This spot, `rows` lower and `columns` further right.
    pub(super) fn moved(self, rows: isize, columns: isize) -> Self {
        let (lines, steps) = match self.axis {
            Axis::Across => (rows, columns),
            Axis::Down => (columns, rows),
        };
        let line = self.line.wrapping_add_signed(lines);
        Self { line, start: self.start.wrapping_add_signed(steps), ..self }
    }
}

/// A spot for every word, with no empty row or column at an edge.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub size: Frame,
    pub spots: Vec<Spot>,
    /// The words of each piece, with the largest piece first.
    pub pieces: Vec<Vec<usize>>,
}

impl Layout {
    /// The words that are not in the largest piece, in their order.
    pub fn apart(&self) -> Vec<usize> {
        (0..self.spots.len()).filter(|word| !self.pieces[0].contains(word)).collect()
    }
}
