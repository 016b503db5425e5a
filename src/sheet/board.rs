//! A board of cells, with their letters, numbers and marks.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::grid::{Alphabet, Cell, Code, Placement, WALL};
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

pub(crate) enum BoardMark {
    /// A letter of a message.
    Circle(Cell),
    /// An answer that lies in a straight line.
    Ring(Placement),
    /// An answer that bends, from its first cell to its last.
    Path(Vec<Cell>),
    /// The number of the clues that begin in a cell.
    Number(Cell, u32),
    /// The place in a message, counted from 0, of the letter that belongs in a cell.
    Label(Cell, usize),
    /// Two neighbouring cells, between which one word of a phrase ends and the next begins.
    Break(Cell, Cell),
}

/// What a cell and a blank are marked with for the letter at `place` in a message: a to z, then aa,
/// ab and so on. It is never a number, since clues have those.
pub(crate) fn message_label(place: usize) -> String {
    /// Without l and o, which could be taken for digits.
    const LETTERS: &[u8] = b"abcdefghijkmnpqrstuvwxyz";
    let rounds = (place / LETTERS.len()).checked_sub(1);
    let mut label = rounds.map(message_label).unwrap_or_default();
    label.push(LETTERS[place % LETTERS.len()].into());
    label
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
    /// A board that shows each of `cells`, which stand row by row, and has no lines or marks.
    pub fn new(cells: &[Code], width: u32, alphabet: &'a Alphabet, is_lowercase: bool) -> Self {
        let square =
            |&code| if code == WALL { Square::Wall } else { Square::Letter(code, Ink::Plain) };
        Self {
            width,
            height: cells.len() as u32 / width,
            alphabet,
            squares: cells.iter().map(square).collect(),
            letters: alphabet.letters_in(cells).collect(),
            is_lowercase,
            lines: Lines::None,
            marks: Vec::new(),
        }
    }

    /// Keeps only its first `width` columns and `height` rows, and then none of its marks.
    pub fn crop(&mut self, width: u32, height: u32) {
        if (width, height) != (self.width, self.height) {
            let rows = self.rows().take(height as usize).flat_map(|row| &row[..width as usize]);
            self.squares = rows.copied().collect();
            (self.width, self.height) = (width, height);
            self.marks.clear();
        }
    }

    /// Sets the letters in `cells` in `ink`.
    pub fn set_ink(&mut self, cells: impl IntoIterator<Item = Cell>, ink: Ink) {
        for offset in cells.into_iter().filter_map(|cell| cell.offset(self.width, self.height)) {
            if let Square::Letter(_, own) = &mut self.squares[offset] {
                *own = ink;
            }
        }
    }

    /// Fades the letters that are still plain, or takes them off the board if they `are_hidden`.
    pub fn fade_the_rest(&mut self, are_hidden: bool) {
        for square in &mut self.squares {
            if let Square::Letter(code, Ink::Plain) = *square {
                *square = if are_hidden { Square::Blank } else { Square::Letter(code, Ink::Faint) };
            }
        }
    }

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
        let tiles = self.letters.iter().filter(|letter| letter.graphemes(true).count() > 1);
        let tile_width = tiles.map(|tile| tile.width()).max();
        let [gap, blank, star] = match self.letters.first() {
            // Spaces pad the cells, so they cannot also stand for a missing one.
            _ if tile_width.is_some() => ["·", "_", "*"],
            // Among wide letters, the other signs must be wide too to keep the columns straight.
            Some(letter) if letter.width() > 1 => ["\u{3000}", "＿", "＊"],
            _ => [" ", "_", "*"],
        };
        let mut text = String::new();
        let mut line = String::new();
        for (squares, row) in self.rows().zip(0..) {
            line.clear();
            for (&square, column) in squares.iter().zip(0..) {
                let shown = match square {
                    Square::Wall => gap,
                    _ if is_starred(Cell { row, column }) => star,
                    _ => self.letter(square).unwrap_or(blank),
                };
                let padding = tile_width.map_or(0, |width| width.saturating_sub(shown.width()));
                line.push_str(shown);
                line.extend(std::iter::repeat_n(' ', 1 + padding));
            }
            text.extend([line.trim_end(), "\n"]);
        }
        text
    }

    /// For each place, row by row, whether it has no cell and cells shut it off from the outside.
    pub fn holes(&self) -> Vec<bool> {
        let (width, height) = (self.width as i32, self.height as i32);
        let mut holes: Vec<bool> = self.squares.iter().map(|&it| it == Square::Wall).collect();
        let mut open: Vec<(i32, i32)> =
            (0..width).flat_map(|x| [(x, 0), (x, height - 1)]).collect();
        open.extend((0..height).flat_map(|y| [(0, y), (width - 1, y)]));
        while let Some((x, y)) = open.pop() {
            let is_inside = (0..width).contains(&x) && (0..height).contains(&y);
            if is_inside && holes[(y * width + x) as usize] {
                holes[(y * width + x) as usize] = false;
                open.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        holes
    }

    /// Whether a cell stands `x` cells from the left and `y` from the top.
    pub fn has_cell(&self, x: i32, y: i32) -> bool {
        let is_inside = (0..self.width as i32).contains(&x) && (0..self.height as i32).contains(&y);
        is_inside && self.squares[(y * self.width as i32 + x) as usize] != Square::Wall
    }
}
