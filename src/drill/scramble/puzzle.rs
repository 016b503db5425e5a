//! A scramble, and its JSON.

use serde::{Deserialize, Serialize};

use crate::drill::basis;
use crate::drill::saved::{self, SavedDrill};
use crate::filled::FilledGrid;
use crate::grid::{Cell, Code};
use crate::limits;
use crate::message::{Error, Result, quoted};
use crate::saved::{PageOptions, SavedFormat};
use crate::scan::Listed;
use crate::text::tidy_line;

pub(crate) const SCRAMBLE_FORMAT: SavedFormat = SavedFormat {
    name: "wordgames.scramble",
    version: 1,
    noun: "scramble",
    limit: &limits::SAVED_BYTES,
};

#[derive(Clone, Debug)]
pub(crate) struct Scramble {
    /// A row for each word, with its letters from column 0.
    pub grid: FilledGrid,
    pub shown: Vec<String>,
    /// The boxes that are written in, to tell words with the same letters apart.
    pub given: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
struct Shown {
    shown: String,
}

impl Scramble {
    /// Lays the words of `grid` out in rows. They are not shuffled yet.
    pub(super) fn of(mut grid: FilledGrid) -> Self {
        let letters = |word: &Listed| grid.alphabet.lookup(word.entry.text(), &grid.spelling);
        let words: Vec<Vec<Code>> =
            grid.words.iter().map(|it| letters(it).unwrap_or_default()).collect();
        let width = words.iter().map(Vec::len).max().unwrap_or(0).max(1);
        basis::set_size(&mut grid, width as u32, words.len() as u32);
        for (row, word) in grid.cells.chunks_mut(width).zip(&words) {
            row[..word.len()].copy_from_slice(word);
        }
        Self { grid, shown: Vec::new(), given: telling_cells(&words) }
    }

    pub fn cells_of(&self, word: usize) -> Vec<Cell> {
        let cells = (0..self.grid.width).map(|column| Cell { row: word as u32, column });
        cells.take_while(|&cell| self.grid.letter(cell).is_some()).collect()
    }

    pub fn to_json_for(&self, page: &PageOptions) -> String {
        let shown = self.shown.iter().map(|shown| Shown { shown: shown.clone() });
        saved::save(&SCRAMBLE_FORMAT, &self.grid, page, shown)
    }

    pub fn from_json(json: &str) -> Result<Self> {
        saved::open(&SCRAMBLE_FORMAT, json, Self::checked)
    }

    fn checked(grid: FilledGrid, saved: SavedDrill<Shown>) -> Result<Self> {
        let mut scramble = Self::of(grid);
        let grid = &scramble.grid;
        for (word, saved) in grid.words.iter().zip(&saved.words) {
            let shown = tidy_line(&saved.place.shown, "its text")?.unwrap_or_default();
            let sorted = |text: &str| {
                let mut marks: Vec<char> = grid.spelling.joined(text).chars().collect();
                marks.sort_unstable();
                marks
            };
            let own = word.entry.text();
            if sorted(&shown) != sorted(own) && !shown.contains('_') {
                return Err(Error::damaged(format!(
                    "{} is no shuffle of {}",
                    quoted(&shown),
                    quoted(own)
                )));
            }
            scramble.shown.push(shown);
        }
        scramble.grid.message = saved.message.map(|it| it.placed_in(grid)).transpose()?;
        Ok(scramble)
    }
}

/// For each word, the first few cells whose letters rule out every other word of the same letters.
fn telling_cells(words: &[Vec<Code>]) -> Vec<Cell> {
    let sorted = |word: &Vec<Code>| {
        let mut letters = word.clone();
        letters.sort_unstable();
        letters
    };
    let stocks: Vec<Vec<Code>> = words.iter().map(sorted).collect();
    let mut cells = Vec::new();
    for (row, word) in words.iter().enumerate() {
        let alike = words.iter().zip(&stocks).filter(|(_, stock)| **stock == stocks[row]);
        let mut rivals: Vec<&Vec<Code>> = alike.map(|(other, _)| other).collect();
        for (column, letter) in word.iter().enumerate() {
            if rivals.iter().any(|rival| rival[column] != *letter) {
                rivals.retain(|rival| rival[column] == *letter);
                cells.push(Cell { row: row as u32, column: column as u32 });
            }
        }
    }
    cells
}
