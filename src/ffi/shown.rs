//! What a screen shows of a puzzle of any kind, in the form in which C is given it.

use std::collections::HashMap;
use std::ffi::CString;

use super::boundary::c_string;
use crate::book::{AnyPuzzle, AnyWord};
use crate::grid::Cell;

pub(super) struct Shown {
    pub key: CString,
    pub title: CString,
    pub message: CString,
    pub words: Vec<ShownWord>,
    /// Each different letter, with "" for no cell.
    pub letters: HashMap<String, CString>,
}

pub(super) struct ShownWord {
    pub text: CString,
    pub shown: CString,
    pub clue: CString,
    pub other_clues: CString,
    pub picture: CString,
    pub number: u32,
    pub direction: u8,
    pub cells: Vec<Cell>,
}

impl Shown {
    pub fn new(puzzle: &AnyPuzzle) -> Self {
        let row = |row| (0..puzzle.width()).map(move |column| Cell { row, column });
        let mut letters = HashMap::new();
        for cell in (0..puzzle.height()).flat_map(row) {
            let letter = puzzle.letter(cell).unwrap_or_default();
            if !letters.contains_key(letter) {
                letters.insert(letter.into(), c_string(letter));
            }
        }
        Self {
            key: c_string(puzzle.key()),
            title: c_string(puzzle.title().unwrap_or_default()),
            message: c_string(puzzle.message().unwrap_or_default()),
            words: puzzle.words().into_iter().map(ShownWord::new).collect(),
            letters,
        }
    }
}

impl ShownWord {
    fn new(word: AnyWord<'_>) -> Self {
        Self {
            text: c_string(word.text),
            shown: c_string(word.shown.unwrap_or_default()),
            clue: c_string(word.clue.unwrap_or_default()),
            other_clues: c_string(word.other_clues.join("\n")),
            picture: c_string(word.picture.unwrap_or_default()),
            number: word.number.unwrap_or(0),
            direction: word.direction.map_or(0, |direction| direction.bit()),
            cells: word.cells,
        }
    }
}
