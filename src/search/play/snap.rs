//! Turns a drag that wanders into a straight run of cells.
//!
//! The playable page holds no WebAssembly, so `Board.snap` in `board.js` repeats this rule sum for
//! sum. `tests/python/test_snap.py` fails if the two differ.

use super::game::SearchGame;
use crate::grid::{Cell, Direction, Placement};
use crate::message::{Code, Error, Result};

/// So many rows down, and so many columns to the right.
type Vector = (f64, f64);

impl SearchGame {
    /// The end of the straight line from `start` that passes nearest to a point, which may lie
    /// between cells or outside the grid. Whole numbers are the centres of cells. The end is always
    /// a cell with a letter, and a line that would leave the grid at once gives way to one along its
    /// edge.
    ///
    /// # Errors
    /// If `start` is outside the grid or its shape, or the point is not finite.
    pub fn snap(&self, start: Cell, row: f64, column: f64) -> Result<Cell> {
        self.check_inside(start)?;
        if !row.is_finite() || !column.is_finite() {
            return Err(Error::new(
                Code::OutsideGrid,
                format!("row {row}, column {column} is no point"),
            ));
        }
        let drag = (row - f64::from(start.row), column - f64::from(start.column));
        let puzzle = self.puzzle();
        let line = |direction, steps: u32| Placement::from(start, direction, steps + 1);
        let stays_in_grid =
            |&direction: &Direction| puzzle.offset(line(direction, 1).end()).is_some();
        // The line that goes furthest towards the point is the one that passes nearest to it.
        let by_progress = |&one: &Direction, &other: &Direction| {
            progress(drag, one).total_cmp(&progress(drag, other))
        };
        let in_grid = Direction::ALL.into_iter().filter(stays_in_grid);
        let Some(direction) = in_grid.max_by(by_progress) else { return Ok(start) };
        let steps = nearest_steps(drag, direction).min(puzzle.width().max(puzzle.height()));
        let cells = line(direction, steps).cells();
        Ok(cells.filter(|&cell| puzzle.letter(cell).is_some()).last().unwrap_or(start))
    }
}

/// How far `drag` goes in `direction`, in widths of a cell.
fn progress(drag: Vector, direction: Direction) -> f64 {
    let step = step_of(direction);
    dot(drag, step) / dot(step, step).sqrt()
}

/// How many steps in `direction` come nearest to the end of `drag`: none if it leads away.
fn nearest_steps(drag: Vector, direction: Direction) -> u32 {
    let step = step_of(direction);
    (dot(drag, step) / dot(step, step)).round() as u32
}

fn step_of(direction: Direction) -> Vector {
    let (down, right) = direction.step();
    (down.into(), right.into())
}

fn dot(one: Vector, other: Vector) -> f64 {
    one.0 * other.0 + one.1 * other.1
}
