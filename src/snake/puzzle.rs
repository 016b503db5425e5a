//! A finished snake.

use std::collections::HashSet;

use crate::filled::FilledGrid;
use crate::grid::{Cell, Directions};

/// Its paths share no cell, and never cross.
#[derive(Clone, Debug)]
pub(crate) struct Snake {
    pub grid: FilledGrid,
    /// The steps that a word may take, as they are on the page.
    pub directions: Directions,
    /// For each word, its cells from its first letter to its last.
    pub paths: Vec<Vec<Cell>>,
}

impl Snake {
    /// Whether `path` spells the word at `index`, by allowed steps and with no cell twice.
    pub fn traces(&self, path: &[Cell], index: usize) -> bool {
        let is_step =
            |pair: &[Cell]| pair[0].step_to(pair[1]).is_some_and(|it| self.directions.has(it));
        path.len() > 1
            && self.grid.spells(path.iter().copied(), self.grid.words[index].entry.text())
            && path.windows(2).all(is_step)
            && path.iter().collect::<HashSet<_>>().len() == path.len()
    }
}
