//! A board of cells, with their letters, numbers and marks.

use unicode_width::UnicodeWidthStr;

use crate::grid::{Alphabet, Cell, Code, Placement};
use crate::text::Letter;

/// What one cell shows. A letter that is hidden is not in it, so no format can leak it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Square {
    /// No cell is here.
    Wall,
    Blank,
    Letter(Code, Ink),
}

/// How much a letter matters to the reader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ink {
    Plain,
    /// Part of an answer.
    Strong,
    /// Part of a message.
    Soft,
    /// Filler, in a key.
    Faint,
}

/// What parts a cell from its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lines {
    None,
    /// Faint lines that guide the eye.
    Guides,
    /// Boxes to write in.
    Boxes,
}

#[derive(Clone, Copy)]
pub(crate) enum BoardMark {
    /// A letter of a message.
    Circle(Cell),
    /// An answer that lies in a straight line.
    Ring(Placement),
    /// The number of the clues that begin in a cell.
    #[cfg_attr(not(test), allow(dead_code, reason = "no kind numbers its cells yet"))]
    Number(Cell, u32),
}

pub(crate) struct Board<'a> {
    pub width: u32,
    pub height: u32,
    pub alphabet: &'a Alphabet,
    /// Row by row.
    pub squares: Vec<Square>,
    /// Each letter that its cells must have room for.
    pub letters: Vec<&'a str>,
    pub is_lowercase: bool,
    pub lines: Lines,
    pub marks: Vec<BoardMark>,
}

impl<'a> Board<'a> {
    pub fn rows(&self) -> impl Iterator<Item = &[Square]> {
        self.squares.chunks(self.width as usize)
    }

    /// The letter that `square` shows.
    pub fn letter(&self, square: Square) -> Option<&'a str> {
        match square {
            Square::Letter(code, _) => self.alphabet.letter(code).map(Letter::as_str),
            Square::Wall | Square::Blank => None,
        }
    }

    /// Each place, row by row, with what it shows.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Square)> {
        let cell = |at: u32| Cell { row: at / self.width, column: at % self.width };
        self.squares.iter().zip(0..).map(move |(&square, at)| (cell(at), square))
    }

    /// Its letters with a space between them, and a line for each row.
    pub fn to_text(&self) -> String {
        self.to_starred_text(|_| false)
    }

    /// As [`Board::to_text`], with a star for each cell that `is_starred`.
    pub fn to_starred_text(&self, is_starred: impl Fn(Cell) -> bool) -> String {
        // Among wide letters, the other signs must be wide too to keep the columns straight.
        let is_wide = self.letters.first().is_some_and(|letter| letter.width() > 1);
        let [gap, blank, star] = if is_wide { ["\u{3000}", "＿", "＊"] } else { [" ", "_", "*"] };
        let mut text = String::new();
        let mut line = String::new();
        for (squares, row) in self.rows().zip(0..) {
            line.clear();
            for (&square, column) in squares.iter().zip(0..) {
                line.push_str(match square {
                    Square::Wall => gap,
                    _ if is_starred(Cell { row, column }) => star,
                    _ => self.letter(square).unwrap_or(blank),
                });
                line.push(' ');
            }
            text.extend([line.trim_end(), "\n"]);
        }
        text
    }

    /// Whether a cell stands `x` cells from the left and `y` from the top.
    pub fn has_cell(&self, x: i32, y: i32) -> bool {
        let is_inside = (0..self.width as i32).contains(&x) && (0..self.height as i32).contains(&y);
        is_inside && self.squares[(y * self.width as i32 + x) as usize] != Square::Wall
    }
}
