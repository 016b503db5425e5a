//! A word search's grid as a board.

use crate::grid::{Cell, WALL};
use crate::search::puzzle::Puzzle;
use crate::sheet::{Board, BoardMark, Ink, Lines, SheetOptions, Side, Square};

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
    let square = |&code| if code == WALL { Square::Wall } else { Square::Letter(code, Ink::Plain) };
    Board {
        width: puzzle.width,
        height: puzzle.height,
        alphabet: &puzzle.basis.alphabet,
        squares: puzzle.cells.iter().map(square).collect(),
        letters: puzzle.letters_in_use().collect(),
        is_lowercase: puzzle.spelling().lowercase,
        lines: Lines::None,
        marks: puzzle.marked_cells().iter().copied().map(BoardMark::Circle).collect(),
    }
}

/// Rings the words, and makes them stand out from the message, and that from the filler.
fn show_answers(board: &mut Board<'_>, puzzle: &Puzzle, hide_filler: bool) {
    for square in &mut board.squares {
        if let Square::Letter(code, _) = *square {
            *square = if hide_filler { Square::Blank } else { Square::Letter(code, Ink::Faint) };
        }
    }
    let mut show = |cell: Cell, ink| {
        if let Some(offset) = puzzle.offset(cell) {
            board.squares[offset] = Square::Letter(puzzle.cells[offset], ink);
        }
    };
    for &cell in puzzle.message_cells() {
        show(cell, Ink::Soft);
    }
    for cell in puzzle.placements.iter().flat_map(|run| run.cells()) {
        show(cell, Ink::Strong);
    }
    board.marks.extend(puzzle.placements.iter().copied().map(BoardMark::Ring));
}
