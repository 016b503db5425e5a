//! Hands a subject to the writer of its format.

use super::font_file::{FontFile, FontFinder};
use super::format::Format;
use super::layout::{KeyPages, Layout};
#[cfg(feature = "pdf")]
use super::page;
use super::subject::Subject;
use super::{csv, text, web};
use crate::error::{Error, Result};
use crate::limits;
use crate::search::Puzzle;

/// The bytes of `subject` in `format`.
pub(crate) fn render(
    subject: Subject<'_>,
    format: Format,
    layout: &Layout,
    fonts: FontFinder<'_>,
) -> Result<Vec<u8>> {
    let puzzles = subject.puzzles();
    if layout.clues && puzzles.iter().flat_map(Puzzle::words).all(|word| word.clue.is_none()) {
        return Err(Error::argument("clues were asked for, but no word has one"));
    }
    let key = layout.key_for(format);
    let each = |write: fn(&Puzzle, KeyPages) -> String| {
        puzzles.iter().map(|puzzle| write(puzzle, key)).collect::<Vec<_>>().join("\n")
    };
    let text = match (format, subject) {
        (Format::Svg | Format::Pdf, _) => return page::write(subject, format, layout, fonts),
        (Format::Text, _) => each(text::write),
        (Format::Csv, _) => csv::marked(each(csv::write)),
        (Format::Json, Subject::One(puzzle)) => puzzle.to_json(),
        (Format::Json, Subject::Many(batch)) => batch.to_json(),
        (Format::Html, _) if key == KeyPages::Only => {
            return Err(Error::argument("a web page has no answer key"));
        }
        (Format::Html, Subject::One(puzzle)) => web::write(puzzle, layout)?,
        (Format::Html, Subject::Many(_)) => {
            return Err(Error::argument("a web page holds one puzzle, not a set"));
        }
    };
    Ok(text.into_bytes())
}

impl Layout {
    /// Sets text in this TrueType or OpenType font, wherever it has the letters.
    ///
    /// # Errors
    /// If it is no font that can be embedded, or this build lacks the `pdf` feature.
    pub fn set_font_bytes(&mut self, bytes: Vec<u8>) -> Result<()> {
        limits::FONT_BYTES.check(bytes.len())?;
        let font = FontFile { bytes: bytes.into(), index: 0 };
        page::check_font(&font)?;
        self.font = Some(font);
        Ok(())
    }
}

/// What stands in for pages in a build that has none.
#[cfg(not(feature = "pdf"))]
mod page {
    use super::{FontFile, FontFinder, Format, Layout, Subject};
    use crate::error::{Error, Result, Status};

    fn unsupported() -> Error {
        let text = "PDF, SVG and fonts are unsupported in this build, which lacks the pdf feature";
        Error::new(Status::Unsupported, text)
    }

    pub fn write(_: Subject<'_>, _: Format, _: &Layout, _: FontFinder<'_>) -> Result<Vec<u8>> {
        Err(unsupported())
    }

    pub fn check_font(_: &FontFile) -> Result<()> {
        Err(unsupported())
    }
}
