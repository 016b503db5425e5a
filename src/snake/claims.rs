//! Which words a path claims, and all the paths that claim one.

use std::collections::BTreeSet;

use super::puzzle::Snake;
use crate::grid::{Cell, Placement};

/// The most steps taken in tracing one word. A puzzle that we made needs far fewer, but one that was
/// edited could have paths without end.
const STEPS_FOR_A_WORD: usize = 50_000;
const PATHS_FOR_A_WORD: usize = 100;

impl Snake {
    /// The words that `path` spells from either end. A word's own cells claim that word alone, and any
    /// other path lies inside a longer word.
    pub(super) fn claimed_by(&self, path: &[Cell]) -> Vec<usize> {
        let backwards: Vec<Cell> = path.iter().rev().copied().collect();
        let spelled: Vec<usize> = (0..self.paths.len())
            .filter(|&word| self.paths[word].len() == path.len())
            .filter(|&word| self.traces(path, word) || self.traces(&backwards, word))
            .collect();
        let is_own = |word: &usize| self.paths[*word].iter().all(|it| path.contains(it));
        spelled.iter().copied().find(is_own).map_or(spelled, |word| vec![word])
    }

    /// Every path that claims a word, with the words that it claims in turn. A page that has this table
    /// needs no rule of its own.
    pub(crate) fn selections(&self) -> Vec<(Vec<Cell>, Vec<usize>)> {
        let others = self.paths.iter().flat_map(|own| self.paths_like(own));
        let paths: BTreeSet<Vec<Cell>> = self.paths.iter().cloned().chain(others).collect();
        paths.into_iter().map(|path| (path.clone(), self.claimed_by(&path))).collect()
    }

    /// The paths that have the letters of `own`.
    fn paths_like(&self, own: &[Cell]) -> Vec<Vec<Cell>> {
        let has_letter = |cell: Cell, at: usize| self.grid.code(cell) == self.grid.code(own[at]);
        let starts = self.grid.lettered_cells().filter(|&cell| has_letter(cell, 0));
        let mut begun: Vec<Vec<Cell>> = starts.map(|cell| vec![cell]).collect();
        let mut paths = Vec::new();
        for _ in 0..STEPS_FOR_A_WORD {
            let Some(path) = begun.pop().filter(|_| paths.len() < PATHS_FOR_A_WORD) else { break };
            if path.len() == own.len() {
                paths.push(path);
                continue;
            }
            let last = path[path.len() - 1];
            let next = self.directions.iter().map(|step| Placement::from(last, step, 2).end());
            let next = next.filter(|&cell| has_letter(cell, path.len()) && !path.contains(&cell));
            begun.extend(next.map(|cell| [&path[..], &[cell]].concat()));
        }
        paths
    }
}
