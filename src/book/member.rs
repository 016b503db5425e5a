//! A puzzle of any kind, as a set or a book holds it.

use std::any::Any;
use std::fmt::Debug;

use super::kind::Kind;
use crate::crossword::{self, Crossword};
use crate::drill::{Bingo, Match, Scramble};
use crate::filled::FilledGrid;
use crate::grid::{Alphabet, Cell, Code, Direction, Placement};
use crate::message::{Message, Result};
use crate::random::derive_seed;
use crate::saved::PageOptions;
use crate::scan::Listed;
use crate::search::{self, Puzzle};
use crate::sheet::Printable;
use crate::snake::{self, Snake};
use crate::source::{Request, Run};
use crate::wordlist::WordList;

pub(crate) trait Member: Printable + Any + Debug + Send + Sync {
    fn kind(&self) -> Kind;

    fn facts(&self) -> Facts<'_>;

    /// Where each word lies, in input order.
    fn places(&self) -> Vec<Place>;

    /// The cells that are written in to start with.
    fn given_cells(&self) -> &[Cell] {
        &[]
    }

    /// Equal for two puzzles of the same words that a class would find alike.
    fn likeness(&self) -> Vec<u64> {
        let cells = self.places().into_iter().flat_map(|place| place.cells);
        cells.map(|cell| u64::from(cell.row) << 32 | u64::from(cell.column)).collect()
    }

    fn notices(&self) -> Vec<Message>;

    fn page_mut(&mut self) -> &mut PageOptions;

    /// Its saved form, with the options of `page`.
    fn json_for(&self, page: &PageOptions) -> String;
}

/// What a puzzle of every kind has.
pub(crate) struct Facts<'a> {
    pub width: u32,
    pub height: u32,
    pub seed: u64,
    pub title: Option<&'a str>,
    pub message: Option<(&'a str, &'a [Cell])>,
    pub words: &'a [Listed],
    pub alphabet: &'a Alphabet,
    /// Row by row.
    pub cells: &'a [Code],
    /// The options of the page that it was made for.
    pub page: &'a PageOptions,
}

#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub cells: Vec<Cell>,
    pub direction: Option<Direction>,
    pub number: Option<u32>,
}

impl dyn Member {
    /// The puzzle as its own kind has it, if that is `T`.
    pub fn as_kind<T: Member>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }

    /// The cells that count towards a book's limit.
    pub fn area(&self) -> usize {
        self.facts().cells.len()
    }
}

impl Kind {
    /// Opens a saved puzzle of this kind.
    pub(super) fn open(self, json: &str) -> Result<Box<dyn Member>> {
        Ok(match self {
            Self::Search => Box::new(Puzzle::from_json(json)?),
            Self::Crossword => Box::new(Crossword::from_json(json, false)?),
            Self::FillIn => Box::new(Crossword::from_json(json, true)?),
            Self::Snake => Box::new(Snake::from_json(json)?),
            Self::Scramble => Box::new(Scramble::from_json(json)?),
            Self::Match => Box::new(Match::from_json(json)?),
            Self::Bingo => Box::new(Bingo::from_json(json)?),
        })
    }

    /// The puzzle with the words of `request` and of `list`. A pick is drawn from `list` alone.
    pub(super) fn make(
        self,
        request: &Request,
        list: &WordList,
        run: Run<'_>,
    ) -> Result<Box<dyn Member>> {
        Ok(match self {
            Self::Search => Box::new(search::make_for_list(request, list, run)?),
            Self::Crossword => Box::new(crossword::make(request, list, false, run)?),
            Self::FillIn => Box::new(crossword::make(request, list, true, run)?),
            Self::Snake => Box::new(snake::make(request, list, run)?),
            Self::Scramble => Box::new(Scramble::make(request, list, run)?),
            Self::Match => Box::new(Match::make(request, list, run)?),
            Self::Bingo => Box::new(Bingo::make(request, list, run)?),
        })
    }
}

impl Member for Puzzle {
    fn kind(&self) -> Kind {
        Kind::Search
    }

    fn facts(&self) -> Facts<'_> {
        Facts {
            width: self.width,
            height: self.height,
            seed: self.seed,
            title: self.title(),
            message: self.message().map(|text| (text, self.message_cells())),
            words: &self.basis.words,
            alphabet: &self.basis.alphabet,
            cells: &self.cells,
            page: &self.page,
        }
    }

    fn places(&self) -> Vec<Place> {
        self.placements.iter().map(|&run| Place::straight(run, None)).collect()
    }

    fn notices(&self) -> Vec<Message> {
        self.notices()
    }

    fn page_mut(&mut self) -> &mut PageOptions {
        &mut self.page
    }

    fn json_for(&self, page: &PageOptions) -> String {
        self.to_json_for(page)
    }
}

impl Member for Crossword {
    fn kind(&self) -> Kind {
        if self.is_fill_in { Kind::FillIn } else { Kind::Crossword }
    }

    fn facts(&self) -> Facts<'_> {
        facts_of(&self.grid)
    }

    fn places(&self) -> Vec<Place> {
        let place = |(&run, number)| Place::straight(run, (!self.is_fill_in).then_some(number));
        self.placements.iter().zip(self.numbers()).map(place).collect()
    }

    fn given_cells(&self) -> &[Cell] {
        &self.given
    }

    fn notices(&self) -> Vec<Message> {
        self.grid.notices.clone()
    }

    fn page_mut(&mut self) -> &mut PageOptions {
        &mut self.grid.page
    }

    fn json_for(&self, page: &PageOptions) -> String {
        self.to_json_for(page)
    }
}

impl Member for Snake {
    fn kind(&self) -> Kind {
        Kind::Snake
    }

    fn facts(&self) -> Facts<'_> {
        facts_of(&self.grid)
    }

    fn places(&self) -> Vec<Place> {
        self.paths.iter().cloned().map(Place::of).collect()
    }

    fn notices(&self) -> Vec<Message> {
        self.grid.notices.clone()
    }

    fn page_mut(&mut self) -> &mut PageOptions {
        &mut self.grid.page
    }

    fn json_for(&self, page: &PageOptions) -> String {
        self.to_json_for(page)
    }
}

impl Member for Scramble {
    fn kind(&self) -> Kind {
        Kind::Scramble
    }

    fn facts(&self) -> Facts<'_> {
        facts_of(&self.grid)
    }

    fn places(&self) -> Vec<Place> {
        (0..self.shown.len()).map(|word| Place::of(self.cells_of(word))).collect()
    }

    fn given_cells(&self) -> &[Cell] {
        &self.given
    }

    fn likeness(&self) -> Vec<u64> {
        vec![derive_seed(0, self.shown.iter().map(String::as_bytes))]
    }

    fn notices(&self) -> Vec<Message> {
        self.grid.notices.clone()
    }

    fn page_mut(&mut self) -> &mut PageOptions {
        &mut self.grid.page
    }

    fn json_for(&self, page: &PageOptions) -> String {
        self.to_json_for(page)
    }
}

impl Member for Match {
    fn kind(&self) -> Kind {
        Kind::Match
    }

    fn facts(&self) -> Facts<'_> {
        facts_of(&self.grid)
    }

    /// A word is in column 0, and its clue in column 1.
    fn places(&self) -> Vec<Place> {
        let cell = |row: usize, column| Cell { row: row as u32, column };
        self.rows.iter().map(|it| Place::of(vec![cell(it.row, 0), cell(it.clue_row, 1)])).collect()
    }

    fn notices(&self) -> Vec<Message> {
        self.grid.notices.clone()
    }

    fn page_mut(&mut self) -> &mut PageOptions {
        &mut self.grid.page
    }

    fn json_for(&self, page: &PageOptions) -> String {
        self.to_json_for(page)
    }
}

impl Member for Bingo {
    fn kind(&self) -> Kind {
        Kind::Bingo
    }

    fn facts(&self) -> Facts<'_> {
        facts_of(&self.grid)
    }

    fn places(&self) -> Vec<Place> {
        self.squares.iter().map(|&square| Place::of(Vec::from_iter(square))).collect()
    }

    fn likeness(&self) -> Vec<u64> {
        self.lines()
    }

    fn notices(&self) -> Vec<Message> {
        self.grid.notices.clone()
    }

    fn page_mut(&mut self) -> &mut PageOptions {
        &mut self.grid.page
    }

    fn json_for(&self, page: &PageOptions) -> String {
        self.to_json_for(page)
    }
}

impl Place {
    fn of(cells: Vec<Cell>) -> Self {
        Self { cells, direction: None, number: None }
    }

    fn straight(run: Placement, number: Option<u32>) -> Self {
        Self { cells: run.cells().collect(), direction: Some(run.direction), number }
    }
}

fn facts_of(grid: &FilledGrid) -> Facts<'_> {
    Facts {
        width: grid.width,
        height: grid.height,
        seed: grid.seed,
        title: grid.title.as_deref(),
        message: grid.message.as_ref().map(|it| (it.text.as_str(), it.cells.as_slice())),
        words: &grid.words,
        alphabet: &grid.alphabet,
        cells: &grid.cells,
        page: &grid.page,
    }
}
