//! The formats, by name and by extension.

use std::path::Path;
use std::str::FromStr;

use crate::message::{Error, Result};
use crate::named::by_name;

/// A form that a puzzle can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The grid alone, with a space between letters.
    Text,
    /// The whole puzzle, which [`crate::Puzzle::from_json`] opens again.
    Json,
    /// The grid and then the words, for spreadsheets.
    Csv,
    /// The worksheet as a picture.
    Svg,
    /// One self-contained web page on which to play.
    Html,
    /// The worksheet and its key, ready to print.
    Pdf,
    /// The worksheet as a picture in pixels.
    Png,
    /// A book's cover, as a PDF of one page.
    Cover,
    /// A crossword, for other programs that play or print them.
    Ipuz,
}

impl Format {
    const NAMED: [(&'static str, Self); 9] = [
        ("text", Self::Text),
        ("json", Self::Json),
        ("csv", Self::Csv),
        ("svg", Self::Svg),
        ("html", Self::Html),
        ("pdf", Self::Pdf),
        ("png", Self::Png),
        ("cover", Self::Cover),
        ("ipuz", Self::Ipuz),
    ];

    /// The usual file extension, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Cover => "pdf",
            _ => Self::NAMED[self as usize].0,
        }
    }

    /// Whether it is made of pages that are laid out.
    pub(crate) fn is_paged(self) -> bool {
        matches!(self, Self::Svg | Self::Pdf | Self::Png | Self::Cover)
    }

    /// The format that the extension of `path` names. No extension means text.
    ///
    /// # Errors
    /// If the extension is that of no format.
    pub fn of_path(path: &Path) -> Result<Self> {
        let Some(extension) = path.extension() else { return Ok(Self::Text) };
        match extension.to_string_lossy().to_lowercase().as_str() {
            "text" => Ok(Self::Text),
            "htm" => Ok(Self::Html),
            other => {
                let formats = Self::NAMED.into_iter().filter(|&(_, format)| format != Self::Cover);
                let known = Vec::from_iter(formats.map(|(_, format)| (format.extension(), format)));
                by_name("format", &known, other)
                    .map_err(|error| error.option("format", "to name one"))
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
