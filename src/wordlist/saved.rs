//! A list as JSON, exactly as it is, so that opening it guesses at nothing.

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::list::{GivenSize, WordList};
use super::picture::Picture;
use crate::limits;
use crate::message::{Error, Origin, Result};
use crate::saved::{SavedFormat, to_json};
use crate::text::Language;

pub(super) const FORMAT: SavedFormat = SavedFormat {
    name: "wordgames.list",
    version: 1,
    noun: "saved list",
    limit: &limits::SAVED_BYTES,
};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedList {
    format: String,
    version: u64,
    title: Option<String>,
    language: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tiles: Vec<String>,
    size: Option<SavedSize>,
    words: Vec<(String, Option<String>)>,
    /// One for each word, if any has one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pictures: Vec<Option<String>>,
}

#[derive(Serialize, Deserialize)]
struct SavedSize {
    width: u32,
    height: u32,
    /// The line that gave the size, if it may as well be a word.
    as_word: Option<String>,
}

impl WordList {
    /// The words, clues and pictures, with the title, language and size, as JSON.
    pub fn to_json(&self) -> String {
        to_json(&self.saved(self.title()))
    }

    pub(super) fn saved(&self, title: Option<&str>) -> SavedList {
        let size = |size: &GivenSize| SavedSize {
            width: size.width,
            height: size.height,
            as_word: size.as_entry.as_ref().map(|entry| entry.text().into()),
        };
        let word = |entry: &Entry| (entry.text().into(), entry.clue().map(String::from));
        let pictures = self.entries.iter().map(|entry| entry.picture().map(String::from));
        let has_pictures = self.entries.iter().any(|entry| entry.picture.is_some());
        SavedList {
            format: FORMAT.name.into(),
            version: FORMAT.version,
            title: title.map(String::from),
            language: self.language.tag(),
            tiles: self.language.tiles().all().to_vec(),
            size: self.size.as_ref().map(size),
            words: self.entries.iter().map(word).collect(),
            pictures: if has_pictures { pictures.collect() } else { Vec::new() },
        }
    }

    /// Opens a list that [`WordList::to_json`] saved.
    ///
    /// # Errors
    /// If it is of another format or a newer version, or holds what no list may.
    pub fn from_json(json: &str) -> Result<Self> {
        restore(FORMAT.open(json)?).map_err(|cause| FORMAT.damaged(&cause.to_string()))
    }
}

fn restore(saved: SavedList) -> Result<WordList> {
    let mut list = WordList::new();
    list.language = Language::restored(saved.language.as_deref(), &saved.tiles)?;
    if let Some(title) = saved.title {
        // A clue is tidied and checked as a title is, and may be as long.
        list.title = Entry::new("title", Some(&title), Origin::Typed)?.clue().map(String::from);
    }
    if let Some(SavedSize { width, height, as_word }) = saved.size {
        let origin = Origin::Line(1);
        let as_entry = as_word.map(|word| Entry::new(&word, None, origin)).transpose()?;
        list.set_size(Some(GivenSize { width, height, origin, as_entry }));
    }
    for (word, clue) in saved.words {
        list.add(&word, clue.as_deref())?;
    }
    if ![0, list.entries.len()].contains(&saved.pictures.len()) {
        return Err(Error::damaged("it has not one picture for each word"));
    }
    for (entry, picture) in list.entries.iter_mut().zip(&saved.pictures) {
        entry.picture = picture.as_deref().map(Picture::from_text).transpose()?;
    }
    Ok(list)
}
