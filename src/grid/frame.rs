//! A grid as the engine sees it: one flat array with walls around it.
//!
//! Every direction is then a constant step, and a run that leaves the grid or its shape meets a
//! wall, so no loop needs to check rows and columns.

use super::alphabet::{Code, EMPTY, WALL};
use super::direction::{Direction, directions_in};
use super::placement::{Cell, Placement};

/// A line through the grid, followed towards higher indices. It indexes [`AXES`].
pub(crate) type Axis = usize;

pub(crate) const AXES: [Direction; 4] = [Direction::E, Direction::SE, Direction::S, Direction::SW];

/// The axis of `direction`, and whether it runs against it.
pub(crate) fn axis_of(direction: Direction) -> (Axis, bool) {
    let turns = (direction as usize + 8 - Direction::E as usize) % 8;
    (turns % 4, turns >= 4)
}

/// Where a word lies in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    /// The lowest of its indices, which holds its last letter if it runs backwards.
    pub low: usize,
    pub axis: Axis,
    pub backwards: bool,
}

impl Spot {
    pub fn direction(self) -> Direction {
        if self.backwards { AXES[self.axis].reversed() } else { AXES[self.axis] }
    }
}

#[derive(Debug)]
pub(crate) struct Frame {
    pub width: usize,
    pub height: usize,
    /// The step from a cell to the one below it. One wall stands between two rows.
    pub stride: usize,
    /// For each axis, the step from a cell to the next.
    pub steps: [usize; 4],
    /// [`EMPTY`] at each cell of the shape, and [`WALL`] elsewhere.
    pub blank: Vec<Code>,
    pub cell_count: usize,
    /// For each axis, the most cells in a line.
    longest: [usize; 4],
}

impl Frame {
    pub fn rectangle(width: usize, height: usize) -> Self {
        let stride = width + 1;
        let mut blank = vec![WALL; (height + 2) * stride + 2];
        for row in blank[stride + 1..].chunks_mut(stride).take(height) {
            row[..width].fill(EMPTY);
        }
        let steps = [1, stride + 1, stride, stride - 1];
        let diagonal = width.min(height);
        let longest = [width, diagonal, height, diagonal];
        Self { width, height, stride, steps, blank, cell_count: width * height, longest }
    }

    /// A frame of the cells that are true in `inside`, which runs row by row.
    pub fn shaped(width: usize, height: usize, inside: &[bool]) -> Self {
        let mut frame = Self::rectangle(width, height);
        for (at, _) in inside.iter().enumerate().filter(|(_, inside)| !**inside) {
            let index = frame.index(at / width, at % width);
            frame.blank[index] = WALL;
            frame.cell_count -= 1;
        }
        frame.longest = frame.steps.map(|step| frame.longest_line(step));
        frame
    }

    fn longest_line(&self, step: usize) -> usize {
        let starts = self.indices().filter(|&index| self.blank[index - step] == WALL);
        let length = |start: usize| {
            self.blank[start..].iter().step_by(step).take_while(|&&code| code != WALL).count()
        };
        starts.map(length).max().unwrap_or(0)
    }

    pub fn index(&self, row: usize, column: usize) -> usize {
        (row + 1) * self.stride + column + 1
    }

    pub fn index_of(&self, cell: Cell) -> usize {
        self.index(cell.row as usize, cell.column as usize)
    }

    pub fn cell(&self, index: usize) -> Cell {
        let from_corner = (index - self.index(0, 0)) as u32;
        Cell { row: from_corner / self.stride as u32, column: from_corner % self.stride as u32 }
    }

    /// The index of every cell of the shape, row by row.
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        (0..self.blank.len()).filter(|&index| self.blank[index] != WALL)
    }

    /// The index of every cell of the shape, in the order that a script reads them.
    pub fn reading_order(&self, right_to_left: bool) -> impl Iterator<Item = usize> {
        let column = move |at: usize| if right_to_left { self.width - 1 - at } else { at };
        let row = move |row| (0..self.width).map(move |at| self.index(row, column(at)));
        (0..self.height).flat_map(row).filter(|&index| self.blank[index] != WALL)
    }

    /// The indices of `length` cells from `spot`, lowest first.
    #[inline]
    pub fn run(&self, spot: Spot, length: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let step = self.steps[spot.axis];
        (0..length).map(move |offset| spot.low + offset * step)
    }

    /// The longest word that fits in one of the directions in `bits`.
    pub fn longest_in(&self, bits: u8) -> usize {
        directions_in(bits).map(|direction| self.longest[axis_of(direction).0]).max().unwrap_or(0)
    }

    pub fn placement(&self, spot: Spot, length: usize) -> Placement {
        let along = Placement::from(self.cell(spot.low), AXES[spot.axis], length as u32);
        if spot.backwards { along.reversed() } else { along }
    }

    /// `cells` without the walls around the grid, row by row.
    pub fn unwalled(&self, cells: &[Code]) -> Vec<Code> {
        let mut rows = Vec::with_capacity(self.width * self.height);
        for row in 0..self.height {
            rows.extend_from_slice(&cells[self.index(row, 0)..][..self.width]);
        }
        rows
    }

    /// The reverse of [`Frame::unwalled`].
    pub fn walled(&self, rows: &[Code]) -> Vec<Code> {
        let mut cells = vec![WALL; self.blank.len()];
        for (row, codes) in rows.chunks(self.width).enumerate() {
            cells[self.index(row, 0)..][..self.width].copy_from_slice(codes);
        }
        cells
    }
}
