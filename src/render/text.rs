//! Grids and keys as plain text.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::layout::KeyPages;
use crate::grid::Cell;
use crate::search::{CellState, Puzzle, SearchGame};

pub(super) fn write(puzzle: &Puzzle, key: KeyPages) -> String {
    match key {
        KeyPages::None => puzzle.to_string(),
        KeyPages::Only => puzzle.key(),
        KeyPages::Page => format!("{puzzle}\n{}", puzzle.key()),
    }
}

/// Writes the grid with a space between cells, and a star for each cell that `is_starred`.
fn write_grid(
    f: &mut fmt::Formatter<'_>,
    puzzle: &Puzzle,
    is_starred: impl Fn(Cell) -> bool,
) -> fmt::Result {
    let first = puzzle.word(0).and_then(|word| puzzle.letter(word.placement.start()));
    // Among wide letters, gaps and stars must be wide too to keep the columns straight.
    let (gap, star) = if first.is_some_and(|letter| letter.width() > 1) {
        ("\u{3000}", "＊")
    } else {
        (" ", "*")
    };
    let mut line = String::new();
    for row in 0..puzzle.height() {
        line.clear();
        for cell in puzzle.row(row) {
            line.push_str(if is_starred(cell) { star } else { puzzle.letter(cell).unwrap_or(gap) });
            line.push(' ');
        }
        writeln!(f, "{}", line.trim_end())?;
    }
    Ok(())
}

impl fmt::Display for Puzzle {
    /// The grid alone: one space between letters, none after the last, and `\n` after each row.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid(f, self, |_| false)
    }
}

impl fmt::Display for SearchGame {
    /// The grid with `*` for each found letter that no unfound word needs.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid(f, self.puzzle(), |cell| matches!(self.cell_state(cell), Ok(CellState::Found)))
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
