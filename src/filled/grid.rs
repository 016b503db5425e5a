//! A finished grid and its words. Where each word lies is for its kind to say.

use crate::grid::{Alphabet, Cell, Code, WALL};
use crate::message::{Message, Result};
use crate::saved::PageOptions;
use crate::scan::Listed;
use crate::sheet::{Board, Locale};
use crate::source::Request;
use crate::text::{Letter, Spelling, scripts_in};

#[derive(Clone, Debug)]
pub(crate) struct FilledGrid {
    pub alphabet: Alphabet,
    /// In input order.
    pub words: Vec<Listed>,
    pub spelling: Spelling,
    pub right_to_left: bool,
    pub title: Option<String>,
    pub note: Option<String>,
    pub chapter: Option<String>,
    pub width: u32,
    pub height: u32,
    pub seed: u64,
    /// Row by row, with [`WALL`] where there is no cell.
    pub cells: Vec<Code>,
    pub message: Option<PlacedMessage>,
    pub page: PageOptions,
    pub notices: Vec<Message>,
}

#[derive(Clone, Debug)]
pub(crate) struct PlacedMessage {
    /// As it was typed.
    pub text: String,
    /// The cells that spell it, in order.
    pub cells: Vec<Cell>,
    /// Whether the sheet circles them, since the solver could not otherwise tell which they are.
    pub is_circled: bool,
}

impl FilledGrid {
    /// The words and captions of a puzzle of `request`, with no cells yet.
    pub fn new(request: &Request, alphabet: Alphabet, words: Vec<Listed>, seed: u64) -> Self {
        Self {
            alphabet,
            words,
            spelling: request.words.spelling(),
            right_to_left: false,
            title: request.title(),
            note: request.captions.note.clone(),
            chapter: request.captions.chapter.clone(),
            width: 0,
            height: 0,
            seed,
            cells: Vec::new(),
            message: None,
            page: PageOptions::new(),
            notices: Vec::new(),
        }
    }

    /// Where `cell` is in [`FilledGrid::cells`], or an error if it holds no letter.
    pub fn offset(&self, cell: Cell) -> Result<usize> {
        let offset = cell.offset(self.width, self.height).filter(|&at| self.cells[at] != WALL);
        offset.ok_or_else(|| cell.outside(self.width, self.height))
    }

    pub fn code(&self, cell: Cell) -> Code {
        cell.offset(self.width, self.height).map_or(WALL, |offset| self.cells[offset])
    }

    pub fn letter(&self, cell: Cell) -> Option<&str> {
        self.alphabet.letter(self.code(cell)).map(Letter::as_str)
    }

    /// Every cell that holds a letter, row by row.
    pub fn lettered_cells(&self) -> impl Iterator<Item = Cell> {
        let row = |row| (0..self.width).map(move |column| Cell { row, column });
        (0..self.height).flat_map(row).filter(|&cell| self.code(cell) != WALL)
    }

    /// Whether the letters in `cells` are those of `text`.
    pub fn spells(&self, cells: impl IntoIterator<Item = Cell>, text: &str) -> bool {
        let codes = cells.into_iter().map(|cell| self.code(cell));
        self.alphabet.lookup(text, &self.spelling).is_some_and(|letters| codes.eq(letters))
    }

    pub fn circled_cells(&self) -> &[Cell] {
        self.message.as_ref().filter(|message| message.is_circled).map_or(&[], |it| &it.cells)
    }

    /// A board that shows all its letters.
    pub fn board(&self) -> Board<'_> {
        Board::new(&self.cells, self.width, &self.alphabet, self.spelling.lowercase)
    }

    /// The lines of a text key that give any message, and its cells if they are circled.
    pub fn message_key(&self) -> String {
        let Some(message) = &self.message else { return String::new() };
        let mut key = format!("hidden message: {}\n", message.text);
        if message.is_circled {
            key += &format!("its letters are at {}\n", cells_in_words(&message.cells));
        }
        key
    }

    pub fn locale(&self) -> Locale {
        Locale {
            language: self.spelling.language.clone(),
            scripts: scripts_in(self.alphabet.letters_in(&self.cells)),
            is_right_to_left: self.right_to_left,
        }
    }
}

/// The row and the column of each of `cells`, as in "0 4, 1 4".
pub(crate) fn cells_in_words(cells: &[Cell]) -> String {
    Vec::from_iter(cells.iter().map(|cell| format!("{} {}", cell.row, cell.column))).join(", ")
}
