//! What makes a layout look like a snake: words that bend, and no wide gap between them.

use super::board::{Board, Change};
use super::problem::Problem;

/// A word should bend so often, if it is long enough.
const WANTED_BENDS: usize = 2;

/// How many more times `path` should bend.
pub(super) fn missing_bends(problem: &Problem<'_>, path: &[usize]) -> usize {
    let should_bend = problem.steps.can_bend && !problem.ignores_looks;
    let wanted = if should_bend { WANTED_BENDS.min(path.len() - 2) } else { 0 };
    let bends = path.windows(3).filter(|cells| cells[0] + cells[2] != 2 * cells[1]).count();
    wanted.saturating_sub(bends)
}

/// Whether no word takes `cell`, or any of its neighbours.
pub(super) fn is_in_a_gap(problem: &Problem<'_>, board: &Board, cell: usize) -> bool {
    let is_taken = |cell: usize| board.holders[cell].word().is_some();
    board.holders[cell].is_spare() && !problem.steps.around(cell).any(is_taken)
}

/// How many of `cells` are in a gap.
pub(super) fn gap_count(problem: &Problem<'_>, board: &Board, cells: &[usize]) -> usize {
    cells.iter().filter(|&&cell| is_in_a_gap(problem, board, cell)).count()
}

/// The cells whose being in a gap `change` can alter.
pub(super) fn cells_near(problem: &Problem<'_>, board: &Board, change: &Change) -> Vec<usize> {
    let taken =
        change.paths().iter().flat_map(|(word, path)| path.iter().chain(&board.paths[*word]));
    let mut cells: Vec<usize> = taken.flat_map(|&cell| problem.steps.around(cell)).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}
