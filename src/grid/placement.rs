//! Cells, and straight runs of them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::direction::Direction;
use crate::message::{Code, Error};

/// A place in a grid. Both numbers count from 0, at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Cell {
    /// Counted from the top.
    pub row: u32,
    /// Counted from the left, in every script.
    pub column: u32,
}

impl Cell {
    /// Where it is in an array that runs row by row, if it is within a grid of this size.
    pub(crate) fn offset(self, width: u32, height: u32) -> Option<usize> {
        (self.row < height && self.column < width)
            .then(|| (self.row * width + self.column) as usize)
    }

    /// The step that leads from it to `next`, if they are neighbours.
    pub(crate) fn step_to(self, next: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&step| Placement::from(self, step, 2).end() == next)
    }

    /// The error for it, if it holds no letter in a grid of this size.
    pub(crate) fn outside(self, width: u32, height: u32) -> Error {
        let Self { row, column } = self;
        let bounds = match self.offset(width, height) {
            Some(_) => "shape".into(),
            None => format!("{width}x{height} grid"),
        };
        Error::new(Code::OutsideGrid, format!("row {row}, column {column} is outside the {bounds}"))
            .with("row", row)
            .with("column", column)
    }
}

impl From<(u32, u32)> for Cell {
    fn from((row, column): (u32, u32)) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for (u32, u32) {
    fn from(cell: Cell) -> Self {
        (cell.row, cell.column)
    }
}

/// Where a word stands: its first cell, its direction and its number of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Placement {
    /// The row of the first letter.
    pub row: u32,
    /// The column of the first letter.
    pub column: u32,
    /// The way that the word runs.
    pub direction: Direction,
    /// How many cells it takes.
    pub length: u32,
}

impl Placement {
    /// The run from `start` to `end`, if they are different cells on one straight line.
    pub(crate) fn between(start: Cell, end: Cell) -> Option<Self> {
        let length = start.row.abs_diff(end.row).max(start.column.abs_diff(end.column)) + 1;
        let runs = Direction::ALL.map(|direction| Self::from(start, direction, length));
        runs.into_iter().find(|run| length > 1 && run.end() == end)
    }

    pub(crate) fn from(start: Cell, direction: Direction, length: u32) -> Self {
        Self { row: start.row, column: start.column, direction, length }
    }

    /// The first cell.
    pub fn start(self) -> Cell {
        self.cell(0)
    }

    /// The last cell.
    pub fn end(self) -> Cell {
        self.cell(self.length.saturating_sub(1))
    }

    /// Every cell, from the first letter to the last.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |index| self.cell(index))
    }

    /// The same cells, read from the other end.
    pub(crate) fn reversed(self) -> Self {
        Self::from(self.end(), self.direction.reversed(), self.length)
    }

    /// A run that leaves by the top or the left wraps to numbers that are in no grid.
    fn cell(self, index: u32) -> Cell {
        let (down, right) = self.direction.step();
        let moved =
            |from: u32, step: i32| from.wrapping_add_signed(step.wrapping_mul(index as i32));
        Cell { row: moved(self.row, down), column: moved(self.column, right) }
    }
}

impl fmt::Display for Placement {
    /// `4 12 (horizontal)`, with the direction added where it is not right, down or down-right.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ({}", self.row, self.column, self.direction.orientation().name())?;
        match self.direction {
            Direction::E | Direction::S | Direction::SE => write!(f, ")"),
            other => write!(f, ", {})", other.in_words()),
        }
    }
}
