//! The calls that write puzzles out, which may draw on the system's fonts.

use std::path::Path;

use super::files::write_file;
use super::fonts::system_font;
use crate::error::Result;
use crate::render::{Format, Layout, Subject, render};
use crate::search::{Batch, Puzzle};

fn save(subject: Subject<'_>, path: &Path, format: Option<Format>, layout: &Layout) -> Result<()> {
    let format = match format {
        Some(format) => format,
        None => Format::of_path(path)?,
    };
    write_file(path, &render(subject, format, layout, &system_font)?)
}

impl Puzzle {
    /// The puzzle in `format`.
    ///
    /// # Errors
    /// If it cannot fit a page legibly, no font has one of its letters, the layout makes no sense
    /// for it, or this build lacks the format.
    pub fn render(&self, format: Format, layout: &Layout) -> Result<Vec<u8>> {
        render(Subject::One(self), format, layout, &system_font)
    }

    /// Writes the puzzle to a file, whole or not at all. With no format, the extension decides.
    ///
    /// # Errors
    /// If the file cannot be written, and as [`Puzzle::render`].
    pub fn save(
        &self,
        path: impl AsRef<Path>,
        format: Option<Format>,
        layout: &Layout,
    ) -> Result<()> {
        save(Subject::One(self), path.as_ref(), format, layout)
    }
}

impl Batch {
    /// All the puzzles as one document in `format`.
    ///
    /// # Errors
    /// For HTML, and as [`Puzzle::render`].
    pub fn render(&self, format: Format, layout: &Layout) -> Result<Vec<u8>> {
        render(Subject::Many(self), format, layout, &system_font)
    }

    /// As [`Puzzle::save`], for all the puzzles in one file.
    ///
    /// # Errors
    /// If the file cannot be written, and as [`Batch::render`].
    pub fn save(
        &self,
        path: impl AsRef<Path>,
        format: Option<Format>,
        layout: &Layout,
    ) -> Result<()> {
        save(Subject::Many(self), path.as_ref(), format, layout)
    }
}
