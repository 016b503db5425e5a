//! A crossword or a fill-in as JSON, and the checks that one which is opened must pass.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::puzzle::Crossword;
use crate::filled::SavedGrid;
use crate::grid::{Cell, Direction, Placement, WALL};
use crate::limits;
use crate::message::{Error, Result, quoted};
use crate::saved::{PageOptions, SavedFormat, to_json};

pub(crate) const CROSSWORD_FORMAT: SavedFormat = SavedFormat {
    name: "wordgames.crossword",
    version: 1,
    noun: "crossword",
    limit: &limits::SAVED_BYTES,
};

pub(crate) const FILL_IN_FORMAT: SavedFormat =
    SavedFormat { name: "wordgames.fill-in", noun: "fill-in", ..CROSSWORD_FORMAT };

#[derive(Serialize, Deserialize)]
struct Place {
    #[serde(flatten)]
    run: Placement,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u32>,
}

fn format(is_fill_in: bool) -> &'static SavedFormat {
    if is_fill_in { &FILL_IN_FORMAT } else { &CROSSWORD_FORMAT }
}

impl Crossword {
    pub fn to_json_for(&self, page: &PageOptions) -> String {
        let place = |(&run, number)| Place { run, number: (!self.is_fill_in).then_some(number) };
        let places = self.placements.iter().zip(self.numbers()).map(place);
        let mut saved = SavedGrid::new(format(self.is_fill_in), &self.grid, page, places);
        saved.given = Some(self.given.clone());
        to_json(&saved)
    }

    pub fn from_json(json: &str, is_fill_in: bool) -> Result<Self> {
        let format = format(is_fill_in);
        Self::checked(format.open(json)?, is_fill_in).map_err(|cause| format.damaged_by(cause))
    }

    fn checked(saved: SavedGrid<'_, Place>, is_fill_in: bool) -> Result<Self> {
        let grid = saved.grid()?;
        let placements = saved.words.iter().map(|word| word.place.run).collect();
        let mut given = saved.given.unwrap_or_default();
        given.sort_unstable();
        given.dedup();
        let puzzle = Self { grid, is_fill_in, placements, given };
        puzzle.check_words()?;
        puzzle.check_cells()?;
        let mut numbers = saved.words.iter().map(|word| word.place.number).zip(puzzle.numbers());
        if numbers.any(|(saved, due)| saved.is_some_and(|saved| saved != due)) {
            return Err(Error::damaged("its numbers do not follow the order of reading"));
        }
        Ok(puzzle)
    }

    /// Checks that each word is a whole run of its own, and has a clue if it needs one.
    fn check_words(&self) -> Result<()> {
        let mut taken = HashSet::new();
        for (word, &run) in self.grid.words.iter().zip(&self.placements) {
            let name = quoted(word.entry.text());
            let is_there = [self.across(), Direction::S].contains(&run.direction)
                && self.grid.spells(run.cells(), word.entry.text())
                && self.run_from(run.start(), run.direction) == Some(run);
            if !is_there || !taken.insert(run) {
                return Err(Error::damaged(format!("the grid does not have {name} at {run}")));
            }
            if !self.is_fill_in && word.entry.prompt().is_none() {
                return Err(Error::damaged(format!("{name} has no clue")));
            }
        }
        Ok(())
    }

    /// Checks that the grid has nothing but the words, and that each given cell is in it.
    fn check_cells(&self) -> Result<()> {
        let places: HashSet<Placement> = self.placements.iter().copied().collect();
        let covered: HashSet<Cell> = places.iter().flat_map(|run| run.cells()).collect();
        for cell in self.grid.lettered_cells() {
            let mut runs =
                [self.across(), Direction::S].into_iter().filter_map(|it| self.run_from(cell, it));
            if !covered.contains(&cell) || runs.any(|run| !places.contains(&run)) {
                let Cell { row, column } = cell;
                let text = format!("what begins at row {row}, column {column} is no listed word");
                return Err(Error::damaged(text));
            }
        }
        self.given.iter().try_for_each(|&cell| self.grid.offset(cell).map(drop))
    }

    /// The run of two letters or more that begins at `start`, if one does.
    fn run_from(&self, start: Cell, direction: Direction) -> Option<Placement> {
        let has_letter = |cell: &Cell| self.grid.code(*cell) != WALL;
        if has_letter(&Placement::from(start, direction.reversed(), 2).end()) {
            return None;
        }
        let length =
            Placement::from(start, direction, u32::MAX).cells().take_while(has_letter).count();
        (length > 1).then(|| Placement::from(start, direction, length as u32))
    }
}
