//! The options for how a puzzle looks on a page.

use std::fmt;
use std::str::FromStr;

use super::font_file::FontFile;
use super::format::Format;
use super::wording::{Phrase, Wording};
use crate::error::{Error, Result};
use crate::named::by_name;
use crate::search::Puzzle;
use crate::text::tidy;

/// A sheet of paper, or a book's trim size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 8.5 by 11 inches.
    #[default]
    Letter,
    /// 210 by 297 millimetres.
    A4,
    /// 8 by 10 inches.
    EightByTen,
    /// 6 by 9 inches.
    SixByNine,
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let papers = [
            ("letter", Self::Letter),
            ("a4", Self::A4),
            ("8.5x11", Self::Letter),
            ("8x10", Self::EightByTen),
            ("6x9", Self::SixByNine),
        ];
        by_name("paper size", &papers, name)
    }
}

/// Whether the output has the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeyPages {
    /// After the puzzles, on pages of their own.
    Page,
    /// Left out.
    None,
    /// The answers alone, for a file of their own.
    Only,
}

impl FromStr for KeyPages {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        by_name(
            "place for the key",
            &[("page", Self::Page), ("none", Self::None), ("only", Self::Only)],
            name,
        )
    }
}

/// How puzzles are laid out. Each format uses the options that apply to it.
///
/// ```
/// use wordgames::{Format, Layout, Spec};
///
/// let mut spec = Spec::new();
/// spec.add_word("otter", None)?;
/// let mut layout = Layout::new();
/// layout.set_option("key", "only")?;
/// assert!(spec.generate(7)?.render(Format::Text, &layout)?.starts_with(b"otter is at"));
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Layout {
    /// The page size.
    pub paper: Paper,
    /// Where the answers go. By default a PDF has them, and other formats do not.
    pub key: Option<KeyPages>,
    /// Whether the key leaves filler out, and does not just grey it.
    pub hide_filler: bool,
    /// Whether a worksheet has a line for a name and a date.
    pub name_line: bool,
    /// Whether clues stand in for the words that have one.
    pub clues: bool,
    /// Whether all text on puzzle pages is 16 pt or more.
    pub large_print: bool,
    pub(super) font: Option<FontFile>,
    wording: Vec<(Phrase, String)>,
}

impl Layout {
    /// The default layout.
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces the fixed phrase called `name`, such as `instruction`. Empty text leaves it out.
    ///
    /// # Errors
    /// If no phrase has that name, or the text holds a control character.
    pub fn set_wording(&mut self, name: &str, text: &str) -> Result<()> {
        let phrase = name.parse()?;
        let text =
            tidy(text).ok_or_else(|| Error::argument("the wording holds a control character"))?;
        self.wording.retain(|(known, _)| *known != phrase);
        self.wording.push((phrase, text));
        Ok(())
    }

    pub(super) fn wording<'a>(&'a self, puzzle: &'a Puzzle) -> Wording<'a> {
        Wording::new(puzzle, &self.wording, self.clues)
    }

    pub(super) fn key_for(&self, format: Format) -> KeyPages {
        self.key.unwrap_or(if format == Format::Pdf { KeyPages::Page } else { KeyPages::None })
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let font_bytes = self.font.as_ref().map(|font| font.bytes.len());
        f.debug_struct("Layout")
            .field("paper", &self.paper)
            .field("font_bytes", &font_bytes)
            .finish_non_exhaustive()
    }
}
