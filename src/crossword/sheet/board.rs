//! A crossword's or a fill-in's cells as a board.

use super::parts::breaks;
use crate::crossword::puzzle::Crossword;
use crate::grid::Cell;
use crate::sheet::{Board, BoardMark, Ink, Lines, Side};

pub(super) fn board(puzzle: &Crossword, side: Side) -> Board<'_> {
    let mut board = puzzle.grid.board();
    board.lines = Lines::Boxes;
    board.set_ink(puzzle.given.iter().copied(), Ink::Strong);
    if side == Side::Puzzle {
        board.fade_the_rest(true);
    }
    let message_cells = puzzle.grid.message.iter().flat_map(|message| &message.cells);
    board.marks.extend(message_cells.clone().copied().map(BoardMark::Circle));
    if side == Side::Puzzle {
        board.marks.extend(message_cells.zip(0..).map(|(&cell, at)| BoardMark::Label(cell, at)));
    }
    // In a fill-in the breaks would give words away.
    if !puzzle.is_fill_in {
        board.marks.extend(numbers(puzzle));
        board.marks.extend(phrase_breaks(puzzle));
    }
    board
}

/// Each number once, in order: the order of the words would tell which is where.
fn numbers(puzzle: &Crossword) -> impl Iterator<Item = BoardMark> {
    let starts = puzzle.placements.iter().map(|run| run.start());
    let mut numbered: Vec<(u32, Cell)> = puzzle.numbers().into_iter().zip(starts).collect();
    numbered.sort_unstable();
    numbered.dedup();
    numbered.into_iter().map(|(number, cell)| BoardMark::Number(cell, number))
}

fn phrase_breaks(puzzle: &Crossword) -> Vec<BoardMark> {
    let mut marks = Vec::new();
    for (word, run) in puzzle.grid.words.iter().zip(&puzzle.placements) {
        let cells: Vec<Cell> = run.cells().collect();
        for at in breaks(word.entry.text(), &puzzle.grid.spelling) {
            if let Some(&[before, after]) = cells.get(at.saturating_sub(1)..=at) {
                marks.push(BoardMark::Break(before, after));
            }
        }
    }
    marks
}
