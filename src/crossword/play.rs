//! A crossword or a fill-in being played: what is written in each cell, and how it came there.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::puzzle::Crossword;
use crate::grid::{Cell, Direction, Placement};
use crate::limits;
use crate::message::{Code, Error, Result, counted, quoted};
use crate::text::Letter;

#[derive(Clone, Debug)]
pub(crate) struct CrosswordGame {
    pub puzzle: Crossword,
    entered: BTreeMap<Cell, Letter>,
    pub(super) revealed: BTreeSet<Cell>,
    /// The cells that a check found wrong, and that have not changed since.
    pub wrong: BTreeSet<Cell>,
    pub(super) check_count: u32,
}

/// All that a saved game holds beside its puzzle.
#[derive(Serialize, Deserialize)]
pub(crate) struct Progress {
    entered: Vec<(Cell, String)>,
    revealed: Vec<Cell>,
    wrong: Vec<Cell>,
    check_count: u32,
}

impl CrosswordGame {
    pub fn new(puzzle: Crossword) -> Self {
        Self {
            puzzle,
            entered: BTreeMap::new(),
            revealed: BTreeSet::new(),
            wrong: BTreeSet::new(),
            check_count: 0,
        }
    }

    /// What the player sees in `cell`, which may be "". `None` if there is no such cell.
    pub fn letter(&self, cell: Cell) -> Option<&str> {
        let answer = self.puzzle.grid.letter(cell)?;
        if self.is_fixed(cell) {
            return Some(answer);
        }
        Some(self.entered.get(&cell).map_or("", Letter::as_str))
    }

    /// Writes one letter in `cell`, or rubs it out if `text` is blank.
    pub fn enter(&mut self, cell: Cell, text: &str) -> Result<()> {
        self.puzzle.grid.offset(cell)?;
        let letter = self.typed_letter(text.trim())?;
        self.check_may_write(cell, letter.as_ref())?;
        self.write(cell, letter);
        Ok(())
    }

    /// Writes all of `text` in the place that begins at `start`, or nothing.
    pub fn enter_word(&mut self, start: Cell, direction: Direction, text: &str) -> Result<()> {
        let place = self.place_at(start, direction)?;
        limits::TEXT_BYTES.check(text.len())?;
        let letters = self.puzzle.grid.spelling.letters(text);
        if letters.len() != place.length as usize {
            let (word, has) = (quoted(text), counted(letters.len(), "letter"));
            let summary = format!("{word} has {has}, and its place has {} cells", place.length);
            return Err(Error::new(Code::WrongLength, summary)
                .with("word", text)
                .with("letters", letters.len())
                .with("cells", place.length));
        }
        for (cell, letter) in place.cells().zip(&letters) {
            self.check_may_write(cell, Some(letter))?;
        }
        for (cell, letter) in place.cells().zip(letters) {
            self.write(cell, Some(letter));
        }
        Ok(())
    }

    /// Marks the cells whose letters are wrong, and returns them.
    pub fn check(&mut self) -> Vec<Cell> {
        self.check_count = self.check_count.saturating_add(1);
        self.wrong = self.entered.keys().copied().filter(|&cell| !self.is_right(cell)).collect();
        self.wrong.iter().copied().collect()
    }

    /// Writes the right letter in `cell`, for good.
    pub fn reveal(&mut self, cell: Cell) -> Result<()> {
        self.puzzle.grid.offset(cell)?;
        if !self.is_fixed(cell) {
            self.write(cell, None);
            self.revealed.insert(cell);
        }
        Ok(())
    }

    pub fn is_complete(&self) -> bool {
        self.puzzle.grid.lettered_cells().all(|cell| self.is_right(cell))
    }

    pub fn progress(&self) -> Progress {
        Progress {
            entered: self
                .entered
                .iter()
                .map(|(&cell, letter)| (cell, letter.to_string()))
                .collect(),
            revealed: self.revealed.iter().copied().collect(),
            wrong: self.wrong.iter().copied().collect(),
            check_count: self.check_count,
        }
    }

    /// Makes the moves of `progress`, so that no file can hold a state that the rules do not allow.
    pub fn resume(&mut self, progress: Progress) -> Result<()> {
        for cell in progress.revealed {
            self.reveal(cell)?;
        }
        for (cell, text) in progress.entered {
            self.enter(cell, &text)?;
        }
        let is_wrong = |cell: &Cell| self.entered.contains_key(cell) && !self.is_right(*cell);
        if !progress.wrong.iter().all(is_wrong) {
            return Err(Error::damaged("a cell is marked wrong, and is not"));
        }
        self.wrong = progress.wrong.into_iter().collect();
        self.check_count = progress.check_count;
        Ok(())
    }

    fn is_fixed(&self, cell: Cell) -> bool {
        self.puzzle.is_given(cell) || self.revealed.contains(&cell)
    }

    fn is_right(&self, cell: Cell) -> bool {
        self.letter(cell) == self.puzzle.grid.letter(cell)
    }

    /// A number's sign or point is a letter only beside its digits, but here it is typed alone.
    fn typed_letter(&self, text: &str) -> Result<Option<Letter>> {
        if text.is_empty() {
            return Ok(None);
        }
        limits::TEXT_BYTES.check(text.len())?;
        let mut letters = self.puzzle.grid.spelling.letters(text);
        if letters.is_empty() {
            letters.extend(Letter::new(&text.replace(['−', '–'], "-")));
        }
        if letters.len() != 1 {
            let summary = format!("{} is not one letter", quoted(text));
            return Err(Error::new(Code::NotALetter, summary).with("text", text));
        }
        Ok(letters.pop())
    }

    fn place_at(&self, start: Cell, direction: Direction) -> Result<Placement> {
        let mut places = self.puzzle.placements.iter().copied();
        places.find(|place| place.start() == start && place.direction == direction).ok_or_else(
            || {
                let Cell { row, column } = start;
                let way = direction.in_words();
                Error::new(
                    Code::NoSuchPlace,
                    format!("no word runs {way} from row {row}, column {column}"),
                )
                .with("row", row)
                .with("column", column)
                .with("direction", direction.name())
            },
        )
    }

    /// A letter that was given or revealed may be typed over, but not changed.
    fn check_may_write(&self, cell: Cell, letter: Option<&Letter>) -> Result<()> {
        let Some(fixed) = self.puzzle.grid.letter(cell).filter(|_| self.is_fixed(cell)) else {
            return Ok(());
        };
        if letter.map(Letter::as_str) == Some(fixed) {
            return Ok(());
        }
        let Cell { row, column } = cell;
        let summary =
            format!("the {fixed} at row {row}, column {column} is known, and cannot change");
        Err(Error::new(Code::LetterFixed, summary)
            .with("row", row)
            .with("column", column)
            .with("letter", fixed))
    }

    fn write(&mut self, cell: Cell, letter: Option<Letter>) {
        if self.is_fixed(cell) || self.entered.get(&cell) == letter.as_ref() {
            return;
        }
        self.wrong.remove(&cell);
        match letter {
            Some(letter) => self.entered.insert(cell, letter),
            None => self.entered.remove(&cell),
        };
    }
}
