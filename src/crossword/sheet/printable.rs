//! A crossword or a fill-in, as `render` sees it.

use super::blocks::{blocks, instruction};
use super::board::board;
use super::text;
use crate::crossword::puzzle::Crossword;
use crate::message::Result;
use crate::scan::Listed;
use crate::sheet::{
    Board, Heading, ListRole, Listable, Locale, Printable, Sheet, SheetOptions, Side, has_pictures,
};

/// The places that a lattice needs for each letter of its words: when it is packed as tightly as
/// listed words go, and when it has room to spare.
const TIGHT_PLACES: f32 = 2.0;
const ROOMY_PLACES: f32 = 4.0;

impl Crossword {
    /// Whether a board of this size has so many `places` for each letter of the words.
    fn has_places(&self, columns: u32, rows: u32, places: f32) -> bool {
        let letters: u32 = self.placements.iter().map(|run| run.length).sum();
        columns as f32 * rows as f32 >= places * letters as f32
    }

    fn longest(&self) -> u32 {
        self.placements.iter().map(|run| run.length).max().unwrap_or(0)
    }
}

impl Printable for Crossword {
    fn locale(&self) -> Locale {
        self.grid.locale()
    }

    fn kind_phrase(&self) -> &'static str {
        if self.is_fill_in { "fill-in" } else { "crossword" }
    }

    fn own_title(&self) -> Option<&str> {
        self.grid.title.as_deref()
    }

    fn chapter(&self) -> Option<&str> {
        self.grid.chapter.as_deref()
    }

    fn sheet<'a>(&'a self, side: Side, options: &'a SheetOptions) -> Result<Sheet<'a>> {
        let locale = self.locale();
        let phrases = options.phrases(&locale);
        let heading = Heading {
            title: self.shown_title(options),
            level: "",
            instruction: instruction(self, side, phrases).into(),
        };
        let blocks = blocks(self, side, options, phrases);
        Ok(Sheet { locale, heading, board: self.board(side, options), blocks })
    }

    fn board(&self, side: Side, _: &SheetOptions) -> Option<Board<'_>> {
        Some(board(self, side))
    }

    fn fits_easily(&self, columns: u32, rows: u32) -> bool {
        self.longest() <= columns.min(rows) && self.has_places(columns, rows, ROOMY_PLACES)
    }

    fn may_fit(&self, columns: u32, rows: u32) -> bool {
        let fits_already = self.grid.width <= columns && self.grid.height <= rows;
        fits_already
            || self.longest() <= columns.max(rows) && self.has_places(columns, rows, TIGHT_PLACES)
    }

    fn listed_words(&self) -> &[Listed] {
        &self.grid.words
    }

    fn listable(&self) -> Listable<'_> {
        Listable {
            role: if self.is_fill_in { ListRole::AlwaysWords } else { ListRole::AlwaysClues },
            has_clues: !self.is_fill_in,
            has_pictures: has_pictures(&self.grid.words),
            unclued: Vec::new(),
            has_passage: false,
        }
    }

    fn text_key(&self) -> String {
        text::key(self)
    }

    fn table(&self, side: Side) -> Vec<Vec<String>> {
        match side {
            Side::Puzzle => text::questions(self),
            Side::Key => text::answers(self),
        }
    }
}
