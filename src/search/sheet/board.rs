//! A word search's grid as a board.

use crate::search::puzzle::Puzzle;
use crate::sheet::{Board, BoardMark, Ink, Lines, SheetOptions, Side};

pub(super) fn board<'a>(puzzle: &'a Puzzle, side: Side, options: &SheetOptions) -> Board<'a> {
    let mut board = plain_board(puzzle);
    match side {
        Side::Puzzle if options.cell_lines => board.lines = Lines::Guides,
        Side::Puzzle => {}
        Side::Key => show_answers(&mut board, puzzle, options.hide_filler),
    }
    board
}

/// The grid as the solver gets it.
pub(super) fn plain_board(puzzle: &Puzzle) -> Board<'_> {
    let is_lowercase = puzzle.spelling().lowercase;
    let mut board = Board::new(&puzzle.cells, puzzle.width, &puzzle.basis.alphabet, is_lowercase);
    board.marks.extend(puzzle.marked_cells().iter().copied().map(BoardMark::Circle));
    board
}

/// Rings the words, and makes them stand out from the message, and that from the filler.
fn show_answers(board: &mut Board<'_>, puzzle: &Puzzle, hide_filler: bool) {
    board.set_ink(puzzle.message_cells().iter().copied(), Ink::Soft);
    board.set_ink(puzzle.placements.iter().flat_map(|run| run.cells()), Ink::Strong);
    board.fade_the_rest(hide_filler);
    board.marks.extend(puzzle.placements.iter().copied().map(BoardMark::Ring));
}
