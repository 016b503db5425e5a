//! The JSON of a filled grid. Each kind adds fields of its own, to the whole and to each word.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::grid::{FilledGrid, PlacedMessage};
use crate::grid::{Alphabet, Cell, Direction, Rows, check_size};
use crate::limits;
use crate::message::{Error, Result};
use crate::saved::{PageOptions, SavedFormat};
use crate::scan::Listed;
use crate::text::{Language, LetterRules, Spelling, is_right_to_left, tidy_line};

/// `Place` has the fields that say where a word lies.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGrid<'a, Place> {
    format: String,
    version: u64,
    width: u32,
    height: u32,
    #[serde(default)]
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tiles: Vec<String>,
    #[serde(default)]
    fold_accents: bool,
    #[serde(default)]
    lowercase: bool,
    letter_rules: Option<u32>,
    right_to_left: Option<bool>,
    /// The steps that the words of a snake may take.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub directions: Vec<Direction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chapter: Option<String>,
    #[serde(default, skip_serializing_if = "PageOptions::is_empty")]
    page: PageOptions,
    #[serde(borrow)]
    rows: Rows<'a>,
    pub words: Vec<SavedWord<Place>>,
    /// The cells of a crossword that are written in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<SavedMessage>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedWord<Place> {
    text: String,
    #[serde(flatten)]
    pub place: Place,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_clues: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedMessage {
    text: String,
    cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    circled: bool,
}

impl<'a, Place> SavedGrid<'a, Place> {
    /// `grid` for `page`, with the place of each of its words.
    pub fn new(
        format: &SavedFormat,
        grid: &'a FilledGrid,
        page: &PageOptions,
        places: impl Iterator<Item = Place>,
    ) -> Self {
        Self {
            format: format.name.into(),
            version: format.version,
            width: grid.width,
            height: grid.height,
            seed: grid.seed,
            title: grid.title.clone(),
            language: grid.spelling.language.tag(),
            tiles: grid.spelling.language.tiles().all().to_vec(),
            fold_accents: grid.spelling.fold_accents,
            lowercase: grid.spelling.lowercase,
            letter_rules: Some(grid.spelling.rules.number()),
            right_to_left: Some(grid.right_to_left),
            directions: Vec::new(),
            note: grid.note.clone(),
            chapter: grid.chapter.clone(),
            page: page.clone(),
            rows: Rows::new(&grid.cells, grid.width, &grid.alphabet),
            words: grid.words.iter().zip(places).map(SavedWord::new).collect(),
            given: None,
            message: grid.message.clone().map(SavedMessage::from),
        }
    }

    /// The grid, if it is sound and spells its message. Its kind checks the places of its words.
    pub fn grid(&self) -> Result<FilledGrid> {
        check_size(self.width, self.height)?;
        limits::PUZZLE_WORDS.check_positive(self.words.len(), "the number of words")?;
        let spelling = Spelling {
            language: Language::restored(self.language.as_deref(), &self.tiles)?,
            fold_accents: self.fold_accents,
            lowercase: self.lowercase,
            rules: self.letter_rules.map(LetterRules::from_number).unwrap_or_default(),
            drops_umlauts: false,
        };
        let mut alphabet = Alphabet::new();
        let cells = self.rows.cells(self.width, self.height, &spelling, &mut alphabet)?;

        let texts = self.words.iter().map(|word| word.text.as_str());
        let line = |text: &Option<String>| tidy_line(text.as_deref().unwrap_or(""), "its text");
        let mut grid = FilledGrid {
            alphabet,
            words: SavedWord::all_listed(&self.words)?,
            spelling,
            right_to_left: self.right_to_left.unwrap_or_else(|| is_right_to_left(texts)),
            title: line(&self.title)?,
            note: line(&self.note)?,
            chapter: line(&self.chapter)?,
            width: self.width,
            height: self.height,
            seed: self.seed,
            cells,
            message: None,
            page: self.page.clone(),
            notices: Vec::new(),
        };
        grid.message = self.message.as_ref().map(|message| message.placed_in(&grid)).transpose()?;
        Ok(grid)
    }
}

impl<Place> SavedWord<Place> {
    pub fn new((word, place): (&Listed, Place)) -> Self {
        Self {
            text: word.entry.text().into(),
            place,
            clue: word.entry.clue().map(String::from),
            other_clues: word.other_clues.clone(),
            picture: word.entry.picture().map(String::from),
        }
    }

    pub fn all_listed(words: &[Self]) -> Result<Vec<Listed>> {
        let listed = |(word, item): (&Self, u32)| {
            Listed::saved(
                &word.text,
                word.clue.as_deref(),
                &word.other_clues,
                word.picture.as_deref(),
                item,
            )
        };
        words.iter().zip(1..).map(listed).collect()
    }
}

impl From<PlacedMessage> for SavedMessage {
    fn from(PlacedMessage { text, cells, is_circled }: PlacedMessage) -> Self {
        Self { text, cells, circled: is_circled }
    }
}

impl SavedMessage {
    pub fn placed_in(&self, grid: &FilledGrid) -> Result<PlacedMessage> {
        let text = tidy_line(&self.text, "its message")?.unwrap_or_default();
        let spelling = &grid.spelling;
        let wanted: String = spelling.message_words(&text).map(|it| spelling.joined(it)).collect();
        let read: Option<String> = self.cells.iter().map(|&cell| grid.letter(cell)).collect();
        let are_different = self.cells.iter().collect::<HashSet<_>>().len() == self.cells.len();
        if wanted.is_empty() || read != Some(wanted) || !are_different {
            return Err(Error::damaged("the message's cells do not spell it"));
        }
        Ok(PlacedMessage { text, cells: self.cells.clone(), is_circled: self.circled })
    }
}
