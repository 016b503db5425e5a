//! Hands a document to the writer of its format.

use super::font_file::{FontFile, FontFinder};
use super::format::Format;
use super::layout::Layout;
use super::markup::escaped;
#[cfg(not(feature = "pdf"))]
use super::no_pages as page;
#[cfg(feature = "pdf")]
use super::page;
use super::sink::{Sink, write_parts};
use super::{csv, text};
use crate::image_file::Image;
use crate::limits;
use crate::message::{Message, Result};
use crate::sheet::{Document, Printable};
use crate::watch::Watch;
use crate::wordlist::Picture;

/// Gives `document` to `sink` as text, CSV or pages, a puzzle or a page at a time. Returns notices of
/// what its pages had to give up.
pub(crate) fn render(
    document: &Document<'_>,
    format: Format,
    layout: &Layout,
    fonts: FontFinder<'_>,
    watch: Watch<'_>,
    sink: Sink<'_>,
) -> Result<Vec<Message>> {
    if format.is_paged() {
        return page::write(document, format, layout, fonts, watch, Some(sink));
    }
    let key = layout.key_for(format);
    if format == Format::Csv {
        sink(csv::opening(document, &layout.sheet).as_bytes())?;
    }
    let part = |(nth, &puzzle): (usize, &&dyn Printable)| {
        let part = match format {
            Format::Csv => csv::write(puzzle, &layout.sheet, key)?,
            _ => text::write(puzzle, key)?,
        };
        let part = match document.names.get(nth) {
            Some(name) if format == Format::Csv => csv::name_row(name) + &part,
            Some(name) => format!("{name}\n{part}"),
            None => part,
        };
        Ok(if nth == 0 { part } else { format!("\n{part}") })
    };
    write_parts(
        document.puzzles.iter().enumerate().map(part),
        document.puzzles.len(),
        watch,
        sink,
    )?;
    Ok(Vec::new())
}

/// The notices that [`render`] would return for pages, and those of a cover that has a picture.
pub(crate) fn page_notices(
    document: &Document<'_>,
    format: Format,
    layout: &Layout,
    fonts: FontFinder<'_>,
    watch: Watch<'_>,
) -> Result<Vec<Message>> {
    let mut notices = page::write(document, format, layout, fonts, watch, None)?;
    if (layout.cover_image.is_some() || layout.cover_art.is_some()) && format != Format::Cover {
        notices.extend(page::write(document, Format::Cover, layout, fonts, watch, None)?);
    }
    Ok(notices)
}

/// For each puzzle, the columns and rows of the largest grid that would share a page with its list.
/// Where pages cannot be made, any size will do: it is for writing them to say why.
pub(crate) fn capacities(
    document: &Document<'_>,
    layout: &Layout,
    fonts: FontFinder<'_>,
    watch: Watch<'_>,
) -> Vec<(u32, u32)> {
    let capacities = page::capacities(document, layout, fonts, watch).ok();
    capacities
        .filter(|_| !layout.grid_only)
        .unwrap_or_else(|| vec![(u32::MAX, u32::MAX); document.puzzles.len()])
}

/// `picture` as an element of a web page. Without our own drawings, emoji are left to the browser.
pub(crate) fn picture_markup(picture: &Picture) -> String {
    let text = escaped(picture.as_str());
    match picture.emoji() {
        Some(emoji) => page::emoji_drawing(emoji)
            .unwrap_or_else(|| format!("<span class=\"picture\">{text}</span>")),
        None => format!("<img class=\"picture\" alt=\"{}\" src=\"{text}\">", picture.sign()),
    }
}

pub(crate) fn checked_font(bytes: Vec<u8>) -> Result<FontFile> {
    limits::FONT_BYTES.check(bytes.len())?;
    let font = FontFile { bytes: bytes.into(), index: 0 };
    page::check_font(&font)?;
    Ok(font)
}

/// The files of the pictures in `markdown`.
pub(crate) fn named_pictures(markdown: &str) -> Vec<String> {
    page::named_pictures(markdown)
}

impl Layout {
    /// Sets text in this TrueType or OpenType font, wherever it has the letters.
    ///
    /// # Errors
    /// If it is no font that can be embedded, or this build lacks the `pdf` feature.
    pub fn set_font_bytes(&mut self, bytes: Vec<u8>) -> Result<()> {
        self.font = Some(checked_font(bytes)?);
        self.builtin_font = None;
        self.given.remove("font");
        Ok(())
    }

    /// Puts this PNG or JPEG on the front of a book's cover.
    ///
    /// # Errors
    /// If it is neither, is damaged or is past a limit, or this build lacks the `pdf` feature.
    pub fn set_cover_image_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.cover_image = Some(Image::read(bytes, u32::MAX)?);
        Ok(())
    }

    /// The file of the font that was asked for, if one was.
    pub(crate) fn font_bytes(&self) -> Option<&[u8]> {
        let file = self.font.as_ref().map(|font| font.bytes.as_slice());
        file.or(self.builtin_font.and_then(page::builtin_bytes))
    }
}
