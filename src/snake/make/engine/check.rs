//! The last check of a layout, on which a snake's promises rest. It trusts none of the counts that
//! the search kept.

use super::board::{Board, Holder};
use super::problem::Problem;
use super::tracer::Tracer;

/// Whether each word lies on a path of its own that crosses none, the message is in its place, and
/// there is no fault.
pub(super) fn is_sound(problem: &Problem<'_>, board: &Board) -> bool {
    let mut tracer = Tracer::new(problem, false);
    let has_no_fault = |&start: &usize| {
        tracer.trace(board, start);
        tracer.faults.is_empty()
    };
    (0..board.paths.len()).all(|word| lies_on_its_path(problem, board, word))
        && are_spare_cells_right(problem, board)
        && problem.cells.iter().all(has_no_fault)
}

/// Whether the path of `word` spells it in cells of its own, by allowed steps that cross none.
pub(super) fn lies_on_its_path(problem: &Problem<'_>, board: &Board, word: usize) -> bool {
    let path = &board.paths[word];
    let letters = problem.lexicon.words.letters(word, false);
    let is_its_own = |(offset, &cell): (u32, &usize)| {
        board.holders[cell] == Holder::Word { word: word as u32, offset }
    };
    let is_clear_step = |pair: &[usize]| {
        let step = problem.steps.allowed.iter().find(|step| step.from(pair[0]) == pair[1]);
        let is_link =
            |[one, other]: [usize; 2]| board.holders[one].is_linked_to(board.holders[other]);
        step.is_some_and(|step| !step.passes_between(pair[0]).is_some_and(is_link))
    };
    path.iter().map(|&cell| &board.cells[cell]).eq(letters)
        && (0..).zip(path).all(is_its_own)
        && path.windows(2).all(is_clear_step)
}

/// Whether no cell is a word's but those of its path, and the message can be read in its cells.
fn are_spare_cells_right(problem: &Problem<'_>, board: &Board) -> bool {
    let spare = problem.cells.iter().filter(|&&cell| board.holders[cell].is_spare());
    let in_message = spare.clone().filter(|&&cell| board.holders[cell] != Holder::Filler);
    let letters = problem.lexicon.message.iter().flat_map(|message| &message.letters);
    spare.count() == problem.spare_count
        && in_message.eq(&board.message)
        && board.message.iter().map(|&cell| &board.cells[cell]).eq(letters)
}
