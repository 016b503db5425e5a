//! A word search's grid and key as plain text.

use std::fmt;

use super::board::plain_board;
use crate::search::play::{CellState, SearchGame};
use crate::search::puzzle::Puzzle;

impl fmt::Display for Puzzle {
    /// The grid alone: one space between letters, none after the last, and `\n` after each row.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&plain_board(self).to_text())
    }
}

impl fmt::Display for SearchGame {
    /// The grid with `*` for each found letter that no unfound word needs.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_found = |cell| matches!(self.cell_state(cell), Ok(CellState::Found));
        f.write_str(&plain_board(self.puzzle()).to_starred_text(is_found))
    }
}

impl Puzzle {
    /// A line for each word, such as `amazing is at 4 12 (horizontal)`, then any hidden message,
    /// with its cells if it is scattered.
    pub fn key(&self) -> String {
        let secret = |is_secret| if is_secret { " [secret]" } else { "" };
        let words = self.words().map(|word| {
            format!("{} is at {}{}\n", word.text, word.placement, secret(word.is_secret))
        });
        let mut key: String = words.collect();
        if let Some(message) = self.message() {
            key += &format!("hidden message: {message}\n");
        }
        let cells = self.marked_cells().iter().map(|cell| format!("{} {}", cell.row, cell.column));
        if cells.len() > 0 {
            key += &format!("its letters are at {}\n", cells.collect::<Vec<_>>().join(", "));
        }
        key
    }
}
