//! The JSON that the three kinds share. Each adds fields of its own to each word.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::filled::{FilledGrid, SavedMessage, SavedWord};
use crate::grid::Alphabet;
use crate::limits;
use crate::message::Result;
use crate::saved::{PageOptions, SavedFormat, to_json};
use crate::source::Request;
use crate::text::{Language, Spelling, is_right_to_left, tidy_line};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedDrill<Place> {
    format: String,
    version: u64,
    pub width: u32,
    pub height: u32,
    #[serde(default)]
    seed: u64,
    title: Option<String>,
    language: Option<String>,
    note: Option<String>,
    chapter: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tiles: Vec<String>,
    #[serde(default)]
    fold_accents: bool,
    #[serde(default)]
    lowercase: bool,
    #[serde(default, skip_serializing_if = "PageOptions::is_empty")]
    page: PageOptions,
    pub words: Vec<SavedWord<Place>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<SavedMessage>,
}

pub(super) fn save<Place: Serialize>(
    format: &SavedFormat,
    grid: &FilledGrid,
    page: &PageOptions,
    places: impl Iterator<Item = Place>,
) -> String {
    to_json(&SavedDrill {
        format: format.name.into(),
        version: format.version,
        width: grid.width,
        height: grid.height,
        seed: grid.seed,
        title: grid.title.clone(),
        language: grid.spelling.language.tag(),
        note: grid.note.clone(),
        chapter: grid.chapter.clone(),
        tiles: grid.spelling.language.tiles().all().to_vec(),
        fold_accents: grid.spelling.fold_accents,
        lowercase: grid.spelling.lowercase,
        page: page.clone(),
        words: grid.words.iter().zip(places).map(SavedWord::new).collect(),
        message: grid.message.clone().map(SavedMessage::from),
    })
}

/// Opens `json`, and gives its words to `finish`, which checks what its kind proves.
pub(super) fn open<Place: DeserializeOwned, Puzzle>(
    format: &SavedFormat,
    json: &str,
    finish: fn(FilledGrid, SavedDrill<Place>) -> Result<Puzzle>,
) -> Result<Puzzle> {
    let saved: SavedDrill<Place> = format.open(json)?;
    saved.basis().and_then(|grid| finish(grid, saved)).map_err(|cause| format.damaged_by(cause))
}

impl<Place> SavedDrill<Place> {
    fn basis(&self) -> Result<FilledGrid> {
        limits::DRILL_WORDS.check_positive(self.words.len(), "the number of words")?;
        let Self { title, language, note, chapter, .. } = self;
        let spelling = Spelling {
            language: Language::restored(language.as_deref(), &self.tiles)?,
            fold_accents: self.fold_accents,
            lowercase: self.lowercase,
            ..Spelling::default()
        };
        let words = SavedWord::all_listed(&self.words)?;
        let mut alphabet = Alphabet::new();
        for word in &words {
            alphabet.encode(word.entry.text(), &spelling)?;
        }
        let line = |text: &Option<String>| tidy_line(text.as_deref().unwrap_or(""), "its text");
        Ok(FilledGrid {
            right_to_left: is_right_to_left(words.iter().map(|word| word.entry.text())),
            spelling,
            title: line(title)?,
            note: line(note)?,
            chapter: line(chapter)?,
            page: self.page.clone(),
            ..FilledGrid::new(&Request::default(), alphabet, words, self.seed)
        })
    }
}
