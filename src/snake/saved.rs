//! A snake as JSON, and the checks that one which is opened must pass.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::puzzle::Snake;
use crate::filled::SavedGrid;
use crate::grid::{Cell, Directions};
use crate::limits;
use crate::message::{Error, Result, quoted};
use crate::saved::{PageOptions, SavedFormat, to_json};

pub(crate) const SNAKE_FORMAT: SavedFormat =
    SavedFormat { name: "wordgames.snake", version: 1, noun: "snake", limit: &limits::SAVED_BYTES };

#[derive(Serialize, Deserialize)]
struct Path {
    cells: Vec<Cell>,
}

impl Snake {
    pub fn to_json_for(&self, page: &PageOptions) -> String {
        let paths = self.paths.iter().map(|cells| Path { cells: cells.clone() });
        let mut saved = SavedGrid::new(&SNAKE_FORMAT, &self.grid, page, paths);
        saved.directions = self.directions.iter().collect();
        to_json(&saved)
    }

    pub fn from_json(json: &str) -> Result<Self> {
        Self::checked(SNAKE_FORMAT.open(json)?).map_err(|cause| SNAKE_FORMAT.damaged_by(cause))
    }

    fn checked(saved: SavedGrid<'_, Path>) -> Result<Self> {
        let snake = Self {
            grid: saved.grid()?,
            directions: Directions::of(saved.directions)?,
            paths: saved.words.into_iter().map(|word| word.place.cells).collect(),
        };
        let mut taken = HashSet::new();
        let mut midpoints = HashSet::new();
        for (index, path) in snake.paths.iter().enumerate() {
            let name = quoted(snake.grid.words[index].entry.text());
            if !snake.traces(path, index) {
                return Err(Error::damaged(format!("the grid does not have {name} on its cells")));
            }
            // Two diagonal steps cross where they have the same midpoint.
            let midpoint = |it: &[Cell]| (it[0].row + it[1].row, it[0].column + it[1].column);
            let is_apart = path.iter().all(|&cell| taken.insert(cell))
                && path.windows(2).all(|step| midpoints.insert(midpoint(step)));
            if !is_apart {
                return Err(Error::damaged(format!("the path of {name} meets a path")));
            }
        }
        let mut message_cells = snake.grid.message.iter().flat_map(|message| &message.cells);
        if message_cells.any(|cell| taken.contains(cell)) {
            return Err(Error::damaged("its message takes a word's cell"));
        }
        Ok(snake)
    }
}
