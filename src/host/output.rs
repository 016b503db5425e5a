//! The calls that write puzzles out, which may draw on the system's fonts.

use std::path::Path;

use super::files::write_file;
use crate::error::Result;
use crate::render::{Format, Layout, Subject};
use crate::search::{Batch, Puzzle};

#[cfg(feature = "pdf")]
use super::fonts::system_font;

#[cfg(not(feature = "pdf"))]
fn system_font(_: &str, _: &str) -> Option<crate::render::FontFile> {
    None
}

fn save(subject: Subject<'_>, path: &Path, format: Option<Format>, layout: &Layout) -> Result<()> {
    let format = format.map_or_else(|| Format::of_path(path), Ok)?;
    write_file(path, &subject.render(format, layout, &system_font)?)
}

impl Puzzle {
    /// The puzzle in `format`.
    pub fn render(&self, format: Format, layout: &Layout) -> Result<Vec<u8>> {
        Subject::One(self).render(format, layout, &system_font)
    }

    /// Writes the puzzle to a file, whole or not at all. With no format, the extension decides.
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
    pub fn render(&self, format: Format, layout: &Layout) -> Result<Vec<u8>> {
        Subject::Many(self).render(format, layout, &system_font)
    }

    /// As [`Puzzle::save`], for all the puzzles in one file.
    pub fn save(
        &self,
        path: impl AsRef<Path>,
        format: Option<Format>,
        layout: &Layout,
    ) -> Result<()> {
        save(Subject::Many(self), path.as_ref(), format, layout)
    }
}
