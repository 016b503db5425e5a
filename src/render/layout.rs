//! The options for how a puzzle looks on a page.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::font_file::{BuiltinFont, FontFile};
use super::format::Format;
use super::listing::{Listing, Show};
use super::paper::{Paper, measured};
use super::picture::Picture;
use super::wording::{Phrase, Wording};
use crate::error::{Error, Result};
use crate::named::by_name;
use crate::search::Puzzle;
use crate::text::tidy;

/// A PNG has this many pixels to the inch, unless it is given another number.
#[cfg(feature = "pdf")]
const USUAL_DPI: u32 = 200;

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
    /// Whether grids and lists are 18 pt or more where that fits, and no text on their pages is
    /// under 16 pt.
    pub large_print: bool,
    /// The width and height of [`Paper::Measured`].
    measured_paper: Option<(f32, f32)>,
    pub(crate) listing: Listing,
    pub(crate) cell_lines: bool,
    pub(crate) two_per_page: bool,
    pub(crate) keys_per_page: Option<usize>,
    pub(crate) letter_size: Option<f32>,
    pub(crate) dpi: Option<u32>,
    pub(crate) grid_only: bool,
    pub(crate) font: Option<FontFile>,
    pub(crate) builtin_font: Option<BuiltinFont>,
    pub(crate) cover: Option<PathBuf>,
    pub(crate) is_cream: bool,
    pub(crate) cover_image: Option<Picture>,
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
        Wording::new(puzzle, &self.wording)
    }

    /// Where saving a book also writes its cover, if the `cover` option is set.
    pub fn cover_path(&self) -> Option<&Path> {
        self.cover.as_deref()
    }

    /// Sets the paper by its name, or by its width and height.
    pub(crate) fn set_paper(&mut self, text: &str) -> Result<()> {
        if let Ok(paper) = text.parse() {
            self.paper = paper;
        } else {
            self.measured_paper = Some(measured(text)?);
            self.paper = Paper::Measured;
        }
        Ok(())
    }

    /// The width and height in points.
    pub(super) fn page_size(&self) -> Result<(f32, f32)> {
        let size = self.paper.points().or(self.measured_paper);
        size.ok_or_else(|| Error::argument("the paper is to be measured, but no size was given"))
    }

    #[cfg(feature = "pdf")]
    pub(super) fn dpi(&self) -> u32 {
        self.dpi.unwrap_or(USUAL_DPI)
    }

    pub(super) fn show(&self) -> Show {
        self.listing.show.unwrap_or(if self.clues { Show::Clues } else { Show::Words })
    }

    pub(super) fn key_for(&self, format: Format) -> KeyPages {
        let is_printed = matches!(format, Format::Pdf | Format::Cover) && !self.grid_only;
        self.key.unwrap_or(if is_printed { KeyPages::Page } else { KeyPages::None })
    }

    /// Refuses options that make no sense together, or for `puzzles`.
    pub(super) fn check(&self, puzzles: &[Puzzle]) -> Result<()> {
        let show = self.show();
        let refuse = |text: &str| Err(Error::argument(text));
        if self.clues && show != Show::Clues {
            return refuse("clues were asked for, and so was another kind of list");
        }
        let has_clues = || puzzles.iter().flat_map(Puzzle::words).any(|word| word.clue.is_some());
        if matches!(show, Show::Clues | Show::Pairs) && !has_clues() {
            return refuse("clues were asked for, but no word has one");
        }
        let Listing { word_bank, answer_lines, tick_boxes, .. } = self.listing;
        let is_listed =
            word_bank || answer_lines || tick_boxes || !matches!(show, Show::Words | Show::None);
        if self.grid_only
            && (is_listed || self.name_line || self.two_per_page || self.keys_per_page.is_some())
        {
            return refuse("a bare grid has a page to itself, with no list or name line");
        }
        if (show.asks_questions() || word_bank) && puzzles.iter().all(|it| it.passage().is_some()) {
            return refuse(
                "a passage shows its words, so there is nothing to ask or to put in a bank",
            );
        }
        self.listing.check(show)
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
