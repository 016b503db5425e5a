//! The calls that take a path to read from.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{io_error, name_of, read_with};
use crate::error::{Error, Message, Result, some_of};
use crate::guess::WordGuess;
use crate::limits::{FILE_BYTES, FONT_BYTES, PUZZLES, SAVED_BYTES};
use crate::order::sorted_by_key;
use crate::render::Layout;
use crate::search::{Batch, Puzzle, SearchGame, Shape, Solution, Spec};
use crate::text::tidy;
use crate::wordlist::{Collection, ListLayout, ReadOptions, WordList};

/// The files in a folder that are taken for lists.
const LIST_EXTENSIONS: [&str; 6] = ["txt", "csv", "tsv", "xlsx", "json", ""];

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_named_table(path: &Path) -> bool {
    matches!(extension(path).as_str(), "csv" | "tsv")
}

fn open_saved<T>(path: &Path, from_json: fn(&str) -> Result<T>) -> Result<T> {
    read_with(path, &SAVED_BYTES, |bytes| {
        from_json(
            std::str::from_utf8(&bytes).map_err(|_| Error::data("this is not JSON in UTF-8"))?,
        )
    })
}

impl WordList {
    /// Reads a file of plain text, CSV, TSV, xlsx or JSON.
    pub fn read(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self> {
        let path = path.as_ref();
        read_with(path, &FILE_BYTES, |bytes| Self::parse(&bytes, options, is_named_table(path)))
    }
}

impl Collection {
    /// Adds the lists in a file, or in each file of a folder, in the order of their names.
    ///
    /// A faulty file in a folder is reported when the book is made, together with any others.
    pub fn add_path(
        &mut self,
        path: impl AsRef<Path>,
        layout: ListLayout,
        options: &ReadOptions,
    ) -> Result<()> {
        let read = |file: &Path| {
            let parse = |bytes: Vec<u8>| {
                Self::parse(&title_of(file), &bytes, layout, options, is_named_table(file))
            };
            read_with(file, &FILE_BYTES, parse)
        };
        let folder = path.as_ref();
        if !folder.is_dir() {
            return read(folder).and_then(|(lists, notices)| self.extend(lists, notices));
        }
        let (files, skipped) = files_in(folder)?;
        let mut lists = Vec::new();
        let mut notices = Vec::from_iter(
            (!skipped.is_empty())
                .then(|| Message::new(format!("skipped what is no list: {}", some_of(&skipped)))),
        );
        for file in files {
            let (more, more_notices) = read(&file)
                .unwrap_or_else(|error| (vec![(title_of(&file), Err(error))], Vec::new()));
            lists.extend(more);
            notices.extend(more_notices);
            PUZZLES.check(lists.len())?;
        }
        self.extend(lists, notices)
    }
}

/// A folder's lists in order, and the names of what else it holds. Hidden files are passed over.
fn files_in(folder: &Path) -> Result<(Vec<PathBuf>, Vec<String>)> {
    let paths =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|cause| io_error("read", folder, &cause))?;
    let file_name =
        |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    paths.retain(|path| !file_name(path).starts_with(['.', '~']));
    let paths = sorted_by_key(&paths, |path| (natural_order(&file_name(path)), file_name(path)));
    let is_list = |path: &PathBuf| {
        path.is_file()
            && LIST_EXTENSIONS.contains(&extension(path).as_str())
            && !file_name(path).starts_with("output_")
    };
    let (files, others): (Vec<_>, Vec<_>) = paths.into_iter().partition(is_list);
    PUZZLES.check(files.len())?;
    if files.is_empty() {
        return Err(Error::data(format!(
            "{} holds no word list (txt, csv, tsv, xlsx or json)",
            name_of(folder)
        )));
    }
    Ok((files, others.iter().map(|path| name_of(path)).collect()))
}

/// Sorts `week 2` before `week 10`: each run of digits is preceded by its length.
fn natural_order(name: &str) -> Vec<(usize, Vec<u8>)> {
    let name = name.to_lowercase();
    let runs =
        name.as_bytes().chunk_by(|left, right| left.is_ascii_digit() && right.is_ascii_digit());
    let key = |run: &[u8]| match run.iter().position(|&digit| digit != b'0') {
        _ if !run[0].is_ascii_digit() => (usize::MAX, run.to_vec()),
        first => {
            (run.len() - first.unwrap_or(run.len()), run[first.unwrap_or(run.len())..].to_vec())
        }
    };
    runs.map(key).collect()
}

/// `02_farm_animals.txt` is "Farm animals": the number in front only sets the order.
fn title_of(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let unnumbered =
        stem.trim_start_matches(|digit: char| digit.is_ascii_digit()).strip_prefix(['_', '-', '.']);
    let name = unnumbered.filter(|rest| rest.contains(char::is_alphabetic)).unwrap_or(&stem);
    let words =
        if name.contains([' ', '_']) { name.replace('_', " ") } else { name.replace('-', " ") };
    let words = tidy(&words).unwrap_or_else(|| name_of(Path::new(&words)));
    let mut characters = words.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

impl Spec {
    /// A spec with the size and the words in a file, and the default options.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let mut spec = Self::new();
        spec.add_list(&WordList::read(path, &ReadOptions::default())?)?;
        Ok(spec)
    }

    /// As [`Spec::solve`], with the grid in a file.
    pub fn solve_file(&self, grid: impl AsRef<Path>) -> Result<Solution> {
        let path = grid.as_ref();
        let limit = if extension(path) == "json" { &SAVED_BYTES } else { &FILE_BYTES };
        read_with(path, limit, |bytes| self.solve(&bytes))
    }
}

impl Shape {
    /// Reads a shape from a text file or a PNG.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        read_with(path.as_ref(), &FILE_BYTES, |bytes| Self::from_bytes(&bytes))
    }

    /// The built-in shape with this name, or else the one in the file at this path.
    pub fn find(name_or_path: &str) -> Result<Self> {
        let path = Path::new(name_or_path);
        let is_path = path.exists() || path.extension().is_some() || path.components().count() > 1;
        Self::named(name_or_path)
            .or_else(|unknown| if is_path { Self::read(path) } else { Err(unknown) })
    }
}

impl Layout {
    /// As [`Layout::set_font_bytes`], with the font in a file.
    pub fn set_font(&mut self, path: impl AsRef<Path>) -> Result<()> {
        read_with(path.as_ref(), &FONT_BYTES, |bytes| self.set_font_bytes(bytes))
    }
}

impl Puzzle {
    /// Reads a puzzle's JSON file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        open_saved(path.as_ref(), Self::from_json)
    }
}

impl Batch {
    /// Reads the JSON file of a class set or a book.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        open_saved(path.as_ref(), Self::from_json)
    }
}

impl SearchGame {
    /// Reads a saved game's file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        open_saved(path.as_ref(), Self::from_json)
    }
}

impl WordGuess {
    /// Reads a saved game's file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        open_saved(path.as_ref(), Self::from_json)
    }
}
