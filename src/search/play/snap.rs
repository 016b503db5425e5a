//! Turns a drag that wanders into a straight run of cells.

use super::game::SearchGame;
use crate::grid::{Cell, Direction, Placement};
use crate::message::{Code, Error, Result};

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
        let down = row - f64::from(start.row);
        let right = column - f64::from(start.column);
        // How many steps in `direction` come nearest to the point, and how far that is.
        let reach = |direction: Direction| {
            let (row_step, column_step) = direction.step();
            let step_squared = f64::from(row_step * row_step + column_step * column_step);
            let along = down * f64::from(row_step) + right * f64::from(column_step);
            (along / step_squared, along / step_squared.sqrt())
        };
        // The line that goes furthest towards the point is the one that passes nearest to it.
        let further =
            |one: &Direction, other: &Direction| reach(*one).1.total_cmp(&reach(*other).1);
        let puzzle = self.puzzle();
        let line = |direction, steps: u32| Placement::from(start, direction, steps + 1);
        let stays_in_grid =
            |&direction: &Direction| puzzle.offset(line(direction, 1).end()).is_some();
        let directions = Direction::ALL.into_iter().filter(stays_in_grid);
        let Some(direction) = directions.max_by(further) else { return Ok(start) };
        let steps = (reach(direction).0.round() as u32).min(puzzle.width().max(puzzle.height()));
        let cells = line(direction, steps).cells();
        Ok(cells.filter(|&cell| puzzle.letter(cell).is_some()).last().unwrap_or(start))
    }
}
