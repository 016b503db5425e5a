//! A puzzle as text, CSV or a playable web page, and one page layout that feeds both SVG and PDF.

mod csv;
mod layout;
#[cfg(feature = "pdf")]
mod page;
mod text;
mod web;
mod wording;

use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

pub use layout::{KeyPages, Layout, Paper};

use crate::error::{Error, Result};
use crate::named::by_name;
use crate::search::{Batch, Puzzle};

/// A form that a puzzle can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The grid alone, with a space between letters.
    Text,
    /// The whole puzzle, which [`Puzzle::from_json`] opens again.
    Json,
    /// The grid and then the words, for spreadsheets.
    Csv,
    /// The worksheet as a picture.
    Svg,
    /// One self-contained web page on which to play.
    Html,
    /// The worksheet and its key, ready to print.
    Pdf,
}

impl Format {
    const NAMED: [(&'static str, Self); 6] = [
        ("text", Self::Text),
        ("json", Self::Json),
        ("csv", Self::Csv),
        ("svg", Self::Svg),
        ("html", Self::Html),
        ("pdf", Self::Pdf),
    ];

    /// The usual file extension, without its dot.
    pub fn extension(self) -> &'static str {
        if self == Self::Text { "txt" } else { Self::NAMED[self as usize].0 }
    }

    /// The format that the extension of `path` names. No extension means text.
    pub fn of_path(path: &Path) -> Result<Self> {
        match path
            .extension()
            .map(|extension| extension.to_string_lossy().to_lowercase())
            .as_deref()
        {
            None | Some("txt") => Ok(Self::Text),
            Some("htm") => Ok(Self::Html),
            Some(other) => {
                other.parse().map_err(|error: Error| error.option("format", "to name one"))
            }
        }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        by_name("format", &Self::NAMED, name)
    }
}

/// A font file's bytes, and which of its fonts is meant.
#[derive(Clone)]
#[cfg_attr(not(feature = "pdf"), allow(dead_code))]
pub(crate) struct FontFile {
    pub bytes: Arc<Vec<u8>>,
    pub index: u32,
}

/// Finds a font for a letter that the built-in one lacks, given the letter and a language's code.
pub(crate) type FontFinder<'a> = &'a dyn Fn(&str, &str) -> Option<FontFile>;

/// What is being written.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    One(&'a Puzzle),
    Many(&'a Batch),
}

impl<'a> Subject<'a> {
    fn puzzles(self) -> &'a [Puzzle] {
        match self {
            Self::One(puzzle) => std::slice::from_ref(puzzle),
            Self::Many(set) => set.puzzles(),
        }
    }

    fn each(self, between: &str, write: impl Fn(&Puzzle) -> String) -> String {
        self.puzzles().iter().map(write).collect::<Vec<_>>().join(between)
    }

    pub fn render(self, format: Format, layout: &Layout, fonts: FontFinder<'_>) -> Result<Vec<u8>> {
        if layout.clues
            && self.puzzles().iter().flat_map(Puzzle::words).all(|word| word.clue.is_none())
        {
            return Err(Error::argument("clues were asked for, but no word has one"));
        }
        let key = layout.key_for(format);
        let text = match (format, self) {
            (Format::Svg | Format::Pdf, _) => return self.pages(format, layout, fonts),
            (Format::Text, _) => self.each("\n", |puzzle| text::write(puzzle, key)),
            (Format::Csv, _) => csv::marked(self.each("\n", |puzzle| csv::write(puzzle, key))),
            (Format::Json, Self::One(puzzle)) => puzzle.to_json(),
            (Format::Json, Self::Many(batch)) => batch.to_json(),
            (Format::Html, _) if key == KeyPages::Only => {
                return Err(Error::argument("a web page has no answer key"));
            }
            (Format::Html, Self::One(puzzle)) => web::write(puzzle, layout)?,
            (Format::Html, _) => {
                return Err(Error::argument("a web page holds one puzzle, not a set"));
            }
        };
        Ok(text.into_bytes())
    }

    #[cfg(feature = "pdf")]
    fn pages(self, format: Format, layout: &Layout, fonts: FontFinder<'_>) -> Result<Vec<u8>> {
        page::write(self, format, layout, fonts)
    }

    #[cfg(not(feature = "pdf"))]
    fn pages(self, _: Format, _: &Layout, _: FontFinder<'_>) -> Result<Vec<u8>> {
        Err(without_pdf())
    }
}

#[cfg(not(feature = "pdf"))]
fn without_pdf() -> Error {
    let text = "PDF, SVG and fonts are unsupported in this build, which lacks the pdf feature";
    Error::new(crate::Status::Unsupported, text)
}

/// `text` made safe for the content and the attributes of HTML and SVG.
fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '"' => safe.push_str("&quot;"),
            // XML forbids these two outright.
            '\u{fffe}' | '\u{ffff}' => safe.push(char::REPLACEMENT_CHARACTER),
            other => safe.push(other),
        }
    }
    safe
}
