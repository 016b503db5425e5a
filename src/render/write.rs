//! Hands a subject to the writer of its format.

use super::font_file::{FontFile, FontFinder};
use super::format::Format;
use super::layout::{KeyPages, Layout};
#[cfg(feature = "pdf")]
use super::page;
use super::picture::Picture;
use super::subject::{Sink, Subject};
use super::{csv, text, web};
use crate::limits::{self, Limit};
use crate::message::{Code, Error, Message, Result};
use crate::search::Puzzle;
use crate::watch::Watch;

/// Gives the bytes of `subject` in `format` to `sink`, a page or a puzzle at a time.
/// Returns notices of what its pages had to give up.
pub(crate) fn render(
    subject: Subject<'_>,
    format: Format,
    layout: &Layout,
    fonts: FontFinder<'_>,
    watch: Watch<'_>,
    sink: Sink<'_>,
) -> Result<Vec<Message>> {
    let puzzles = subject.puzzles();
    check(subject, format, layout)?;
    let key = layout.key_for(format);
    let mut parts = Parts { count: puzzles.len(), watch, sink };
    match (format, subject) {
        (Format::Svg | Format::Pdf | Format::Png | Format::Cover, _) => {
            return page::write(subject, format, layout, fonts, watch, Some(sink));
        }
        (Format::Text, _) => parts.write_apart(puzzles.iter().map(|one| Ok(text::write(one, key)))),
        (Format::Csv, _) => {
            (parts.sink)(csv::opening(puzzles, layout).as_bytes())?;
            parts.write_apart(puzzles.iter().map(|one| csv::write(one, layout, key)))
        }
        (Format::Json, Subject::One(puzzle)) => {
            parts.write_saved([puzzle.to_json_for(&layout.given)], &limits::SAVED_BYTES)
        }
        (Format::Json, Subject::Many(batch)) => {
            parts.write_saved(batch.json_parts(&layout.given), &limits::SAVED_BATCH_BYTES)
        }
        (Format::Html, _) if key == KeyPages::Only => {
            Err(Error::new(Code::OptionsClash, "a web page cannot be the answer key alone"))
        }
        (Format::Html, _) => {
            let file = layout.font.as_ref().map(|font| font.bytes.as_slice());
            let font = file.or(layout.builtin_font.and_then(page::builtin_bytes));
            web::write(subject, layout, font, watch, sink)
        }
    }?;
    Ok(Vec::from_iter(unsaved_notice(format, layout)))
}

/// The notices that [`render`] would return, and those of a cover that has a picture.
pub(crate) fn render_notices(
    subject: Subject<'_>,
    format: Format,
    layout: &Layout,
    fonts: FontFinder<'_>,
    watch: Watch<'_>,
) -> Result<Vec<Message>> {
    check(subject, format, layout)?;
    if !matches!(format, Format::Svg | Format::Pdf | Format::Png | Format::Cover) {
        return Ok(Vec::from_iter(unsaved_notice(format, layout)));
    }
    let mut notices = page::write(subject, format, layout, fonts, watch, None)?;
    if layout.cover_image.is_some() && format != Format::Cover {
        notices.extend(page::write(subject, Format::Cover, layout, fonts, watch, None)?);
    }
    Ok(notices)
}

fn check(subject: Subject<'_>, format: Format, layout: &Layout) -> Result<()> {
    if format == Format::Json && layout.key == Some(KeyPages::None) {
        return Err(Error::new(
            Code::OptionsClash,
            "JSON is the whole puzzle, and cannot be written without its answers; what a player may \
             see is the view of a game",
        ));
    }
    layout.check(subject.puzzles())
}

/// JSON keeps the options of its page, but for those that are files.
fn unsaved_notice(format: Format, layout: &Layout) -> Option<Message> {
    let notice = Message::new(Code::FontNotSaved, "JSON does not hold the font's file");
    (format == Format::Json && layout.font.is_some())
        .then(|| notice.option("font", "again to print"))
}

/// For each puzzle, the side of the largest grid that would share a page with its list. Where pages
/// cannot be made, any size will do: it is for writing them to say why.
pub(crate) fn capacities(
    puzzles: &[Puzzle],
    is_book: bool,
    layout: &Layout,
    fonts: FontFinder<'_>,
    watch: Watch<'_>,
) -> Vec<u32> {
    let capacities = page::capacities(puzzles, is_book, layout, fonts, watch).ok();
    capacities.filter(|_| !layout.grid_only).unwrap_or_else(|| vec![u32::MAX; puzzles.len()])
}

/// Writes text in about `count` parts, and reports after each.
struct Parts<'a> {
    count: usize,
    watch: Watch<'a>,
    sink: Sink<'a>,
}

impl Parts<'_> {
    fn write(&mut self, nth: usize, part: &str) -> Result<()> {
        (self.sink)(part.as_bytes())?;
        self.watch.report((nth + 1) as f64 / self.count as f64)
    }

    /// With an empty line between the parts.
    fn write_apart(&mut self, parts: impl Iterator<Item = Result<String>>) -> Result<()> {
        for (nth, part) in parts.enumerate() {
            let part = part?;
            self.write(nth, &if nth == 0 { part } else { format!("\n{part}") })?;
        }
        Ok(())
    }

    /// Refuses to save what would be too large to open.
    fn write_saved(
        &mut self,
        parts: impl IntoIterator<Item = String>,
        limit: &Limit,
    ) -> Result<()> {
        let mut size = 0;
        for (nth, part) in parts.into_iter().enumerate() {
            size += part.len();
            limit.check(size)?;
            self.write(nth, &part)?;
        }
        Ok(())
    }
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
        self.builtin_font = None;
        self.given.remove("font");
        Ok(())
    }

    /// Puts this PNG or JPEG on the front of a book's cover.
    ///
    /// # Errors
    /// If it is neither, is damaged, or is past a limit.
    pub fn set_cover_image_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        limits::FILE_BYTES.check(bytes.len())?;
        self.cover_image = Some(Picture::new(bytes)?);
        Ok(())
    }
}

/// What stands in for pages in a build that has none.
#[cfg(not(feature = "pdf"))]
mod page {
    use super::{FontFile, FontFinder, Format, Layout, Puzzle, Sink, Subject, Watch};
    use crate::message::{Code, Error, Message, Result, Status};
    use crate::render::font_file::BuiltinFont;

    fn unsupported() -> Error {
        let text =
            "PDF, SVG, PNG and fonts are unsupported in this build, which lacks the pdf feature";
        Error::new(Code::NotInThisBuild, text).with("feature", "pdf")
    }

    pub fn write(
        _: Subject<'_>,
        _: Format,
        _: &Layout,
        _: FontFinder<'_>,
        _: Watch<'_>,
        _: Option<Sink<'_>>,
    ) -> Result<Vec<Message>> {
        Err(unsupported())
    }

    pub fn capacities(
        _: &[Puzzle],
        _: bool,
        _: &Layout,
        _: FontFinder<'_>,
        _: Watch<'_>,
    ) -> Result<Vec<u32>> {
        Err(unsupported())
    }

    pub fn builtin_bytes(_: BuiltinFont) -> Option<&'static [u8]> {
        None
    }

    pub fn check_font(_: &FontFile) -> Result<()> {
        Err(unsupported())
    }
}
