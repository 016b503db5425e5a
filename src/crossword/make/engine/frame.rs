//! The rectangle that words must stay in, and which rectangle suits a list.

use super::letters::Letters;
use crate::limits;

/// How many cells a hundred letters get, counting the gap after each word as a letter. With fewer,
/// words cross less, since they must go where there is room. With more, the grid is mostly holes.
const USUAL_CELLS: usize = 250;

/// The side of a large newspaper crossword, which a page holds well. To stay within it, a hundred
/// letters may get as few as [`FEWEST_CELLS`].
const NEWSPAPER_SIDE: usize = 21;
const FEWEST_CELLS: usize = 190;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Across,
    Down,
}

impl Axis {
    pub(super) const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub(super) fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub width: usize,
    pub height: usize,
}

impl Frame {
    pub const LARGEST: Self = Self::square(limits::CROSSWORD_SIDE.most);

    pub const fn square(side: usize) -> Self {
        Self { width: side, height: side }
    }

    /// The squarest frame within `most` that gives the words the room that suits them.
    pub(super) fn comfortable(letters: &Letters, most: Self) -> Self {
        let cells_at = |rate: usize| (letters.total() + letters.count()) * rate / 100;
        let newspaper = Self::square(NEWSPAPER_SIDE).cells();
        let mut cells = cells_at(USUAL_CELLS);
        if cells_at(FEWEST_CELLS) <= newspaper {
            cells = cells.min(newspaper);
        }
        let mut side = cells.isqrt();
        while Self::square(side).within(most).cells() < cells && side < most.longer_side() {
            side += 1;
        }
        let mut frame = Self::square(side).within(most);
        let longest = letters.longest();
        if frame.longer_side() < longest && most.width >= longest {
            frame.width = longest;
        } else if frame.longer_side() < longest {
            frame.height = longest.min(most.height);
        }
        frame
    }

    /// A frame so large that lack of room is not what keeps words apart.
    pub(super) fn roomy(letters: &Letters) -> Self {
        let side = Self::comfortable(letters, Self::LARGEST).cells().isqrt();
        Self::square(3 * side + letters.longest()).within(Self::LARGEST)
    }

    pub fn cells(self) -> usize {
        self.width * self.height
    }

    pub fn longer_side(self) -> usize {
        self.width.max(self.height)
    }

    pub fn holds(self, other: Self) -> bool {
        other.width <= self.width && other.height <= self.height
    }

    /// This frame, cut down to `most`.
    pub fn within(self, most: Self) -> Self {
        Self { width: self.width.min(most.width), height: self.height.min(most.height) }
    }

    /// The least frame that holds both.
    pub fn around(self, other: Self) -> Self {
        Self { width: self.width.max(other.width), height: self.height.max(other.height) }
    }

    /// How many cells a line along `axis` has.
    pub(super) fn along(self, axis: Axis) -> usize {
        match axis {
            Axis::Across => self.width,
            Axis::Down => self.height,
        }
    }
}
