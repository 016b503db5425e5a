//! The calls that take a path to read from.

use std::path::Path;

use super::files::{extension, read_inside, read_with};
use super::folder::{lists_in, title_of};
use crate::book::{AnyGame, AnyPuzzle, Batch};
use crate::grid::Shape;
use crate::guess::WordGuess;
use crate::limits::{FILE_BYTES, FONT_BYTES, Limit, SAVED_BATCH_BYTES, SAVED_BYTES};
use crate::message::{Code, Error, Result};
use crate::render::Layout;
use crate::search::{Puzzle, SearchGame};
use crate::wordlist::{Collection, Folder, ListLayout, NamedAs, ReadOptions, WordList};

fn named_as(path: &Path) -> NamedAs {
    match extension(path).as_str() {
        "csv" | "tsv" => NamedAs::Table,
        "jpz" => NamedAs::Jpz,
        "dic" => NamedAs::SpellingDictionary,
        _ => NamedAs::Anything,
    }
}

/// `options`, for the list at `path`, which may name files beside it.
fn beside(path: &Path, options: &ReadOptions) -> ReadOptions {
    ReadOptions { folder: Some(folder_of(path)), ..options.clone() }
}

pub(crate) fn folder_of(file: &Path) -> Folder {
    Folder { path: file.with_file_name("."), read: read_inside }
}

fn open_saved<T>(path: &Path, limit: &Limit, from_json: fn(&str) -> Result<T>) -> Result<T> {
    read_with(path, limit, |bytes| match str::from_utf8(&bytes) {
        Ok(json) => from_json(json),
        Err(_) => Err(Error::new(Code::BadJson, "this is not JSON in UTF-8")),
    })
}

/// Gives the bytes of a grid's file to `parse`.
pub(crate) fn read_grid<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let limit = if extension(path) == "json" { &SAVED_BYTES } else { &FILE_BYTES };
    read_with(path, limit, |bytes| parse(&bytes))
}

/// Gives the bytes of a font's file to `parse`.
pub(crate) fn read_font<T>(path: &Path, parse: impl FnOnce(Vec<u8>) -> Result<T>) -> Result<T> {
    read_with(path, &FONT_BYTES, parse)
}

/// Gives the bytes of a file to `parse`.
pub(crate) fn read_bytes<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    read_with(path, &FILE_BYTES, |bytes| parse(&bytes))
}

impl WordList {
    /// Reads a file in any form that [`WordList::from_bytes`] takes.
    ///
    /// # Errors
    /// If the file cannot be read, and as [`WordList::from_bytes`].
    pub fn read(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self> {
        let path = path.as_ref();
        let options = &beside(path, options);
        read_with(path, &FILE_BYTES, |bytes| Self::parse(&bytes, options, named_as(path)))
    }
}

impl Collection {
    /// Adds the lists in a file, or in each file of a folder, in the order of their names.
    ///
    /// # Errors
    /// If `path` cannot be read, and as [`Collection::add_bytes`]. A faulty file in a folder is
    /// reported when the book is made, together with any others.
    pub fn add_path(
        &mut self,
        path: impl AsRef<Path>,
        layout: ListLayout,
        options: &ReadOptions,
    ) -> Result<()> {
        let path = path.as_ref();
        let read = |file: &Path| {
            read_with(file, &FILE_BYTES, |bytes| {
                Self::of_file(
                    title_of(file),
                    &bytes,
                    layout,
                    &beside(file, options),
                    named_as(file),
                )
            })
        };
        if !path.is_dir() {
            return self.append(read(path)?);
        }
        let (files, skipped) = lists_in(path)?;
        let mut folder = Self::new();
        folder.account.note(skipped);
        for file in files {
            let lists =
                read(&file).unwrap_or_else(|error| Self::of_faulty_file(title_of(&file), error));
            folder.append(lists)?;
        }
        self.append(folder)
    }
}

impl Shape {
    /// Reads a shape from a text file or a PNG.
    ///
    /// # Errors
    /// If the file cannot be read, and as [`Shape::from_bytes`].
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        read_with(path.as_ref(), &FILE_BYTES, |bytes| Self::from_bytes(&bytes))
    }

    /// The built-in shape with this name, or else the one in the file at this path.
    ///
    /// # Errors
    /// If there is neither, and as [`Shape::read`].
    pub fn find(name_or_path: &str) -> Result<Self> {
        let path = Path::new(name_or_path);
        let is_path = path.exists() || path.extension().is_some() || path.components().count() > 1;
        match Self::named(name_or_path) {
            Err(_) if is_path => Self::read(path),
            named => named,
        }
    }
}

impl Layout {
    /// As [`Layout::set_font_bytes`], with the font in a file.
    ///
    /// # Errors
    /// If the file cannot be read, or is no font that can be embedded.
    pub fn set_font(&mut self, path: impl AsRef<Path>) -> Result<()> {
        read_font(path.as_ref(), |bytes| self.set_font_bytes(bytes))
    }
}

impl Puzzle {
    /// Reads a puzzle's JSON file.
    ///
    /// # Errors
    /// If the file cannot be read, and as [`Puzzle::from_json`].
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        open_saved(path.as_ref(), &SAVED_BYTES, Self::from_json)
    }
}

impl AnyPuzzle {
    /// Reads the JSON file of a puzzle of any kind.
    ///
    /// # Errors
    /// If the file cannot be read, and as [`AnyPuzzle::from_json`].
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        open_saved(path.as_ref(), &SAVED_BYTES, Self::from_json)
    }
}

impl AnyGame {
    /// Reads a saved game's file.
    ///
    /// # Errors
    /// If the file cannot be read, and as [`AnyGame::from_json`].
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        open_saved(path.as_ref(), &SAVED_BYTES, Self::from_json)
    }
}

impl Batch {
    /// Reads the JSON file of a class set or a book.
    ///
    /// # Errors
    /// If the file cannot be read, and as [`Batch::from_json`].
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        open_saved(path.as_ref(), &SAVED_BATCH_BYTES, Self::from_json)
    }
}

impl SearchGame {
    /// Reads a saved game's file.
    ///
    /// # Errors
    /// If the file cannot be read, and as [`SearchGame::from_json`].
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        open_saved(path.as_ref(), &SAVED_BYTES, Self::from_json)
    }
}

impl WordGuess {
    /// Reads a saved game's file.
    ///
    /// # Errors
    /// If the file cannot be read, and as [`WordGuess::from_json`].
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        open_saved(path.as_ref(), &SAVED_BYTES, Self::from_json)
    }
}
