//! A puzzle as plain text: its board, its key, or both.

use super::layout::KeyPages;
use crate::sheet::{Printable, SheetOptions, Side};

pub(super) fn write(puzzle: &dyn Printable, options: &SheetOptions, key: KeyPages) -> String {
    let board =
        || puzzle.board(Side::Puzzle, options).map(|board| board.to_text()).unwrap_or_default();
    match key {
        KeyPages::None => board(),
        KeyPages::Only => puzzle.text_key(),
        KeyPages::Page => format!("{}\n{}", board(), puzzle.text_key()),
    }
}
