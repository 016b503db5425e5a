//! The options for how a puzzle looks on a page.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use super::font_file::{BuiltinFont, FontFile};
use super::format::Format;
use super::listing::{Listing, Show};
use super::paper::Paper;
use super::picture::Picture;
use super::wording::{Phrase, Wording};
use crate::message::{Code, Error, Mention, Result, some_of};
use crate::named::by_name;
use crate::saved::PageOptions;
use crate::search::Puzzle;
use crate::text::tidy;

/// A PNG has this many pixels to the inch, unless it is given another number.
#[cfg(feature = "pdf")]
const USUAL_DPI: u32 = 200;

/// A phrase is saved as an option with this before its name.
pub(crate) const WORDING_PREFIX: &str = "wording.";

/// Whether the output has the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyPages {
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
    pub(crate) paper: Paper,
    /// Where the answers go. By default a PDF has them, and other formats do not.
    pub(crate) key: Option<KeyPages>,
    /// Whether the key leaves filler out, and does not just grey it.
    pub(crate) hide_filler: bool,
    /// Whether a worksheet has a line for a name and a date.
    pub(crate) name_line: bool,
    /// Whether grids and lists are 18 pt or more where that fits, and no text on their pages is
    /// under 16 pt.
    pub(crate) large_print: bool,
    pub(crate) listing: Listing,
    pub(crate) cell_lines: bool,
    pub(crate) two_per_page: bool,
    pub(crate) keys_per_page: Option<usize>,
    pub(crate) letter_size: Option<f32>,
    pub(crate) dpi: Option<u32>,
    pub(crate) grid_only: bool,
    pub(crate) font: Option<FontFile>,
    pub(crate) builtin_font: Option<BuiltinFont>,
    pub(crate) is_cream: bool,
    pub(crate) cover_image: Option<Picture>,
    wording: Vec<(Phrase, String)>,
    /// The options that were set and are saved with a puzzle.
    pub(crate) given: PageOptions,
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
        let text = tidy(text).ok_or_else(|| {
            Error::new(Code::BadText, "the wording holds a control character")
                .with("name", "the wording")
        })?;
        self.given.insert(format!("{WORDING_PREFIX}{}", name.trim().to_lowercase()), text.clone());
        self.wording.retain(|(known, _)| *known != phrase);
        self.wording.push((phrase, text));
        Ok(())
    }

    pub(super) fn wording<'a>(&'a self, puzzle: &'a Puzzle) -> Wording<'a> {
        Wording::new(puzzle, &self.wording)
    }

    /// The width and height in points.
    pub(super) fn page_size(&self) -> (f32, f32) {
        (self.paper.width, self.paper.height)
    }

    #[cfg(feature = "pdf")]
    pub(super) fn dpi(&self) -> u32 {
        self.dpi.unwrap_or(USUAL_DPI)
    }

    pub(crate) fn show(&self) -> Show {
        self.listing.show
    }

    pub(super) fn key_for(&self, format: Format) -> KeyPages {
        let is_printed = matches!(format, Format::Pdf | Format::Cover) && !self.grid_only;
        self.key.unwrap_or(if is_printed { KeyPages::Page } else { KeyPages::None })
    }

    /// Refuses options that make no sense together, or for `puzzles`.
    pub(super) fn check(&self, puzzles: &[Puzzle]) -> Result<()> {
        let show = self.show();
        let refuse = |text: &str| Err(Error::new(Code::OptionsClash, text));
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
        if show == Show::Clues {
            check_clues(puzzles)?;
        }
        self.listing.check(show)
    }
}

/// Refuses a list of clues in which a word would have to stand for itself.
fn check_clues(puzzles: &[Puzzle]) -> Result<()> {
    let mut seen = HashSet::new();
    let mut unclued = Vec::new();
    for puzzle in puzzles {
        let is_starred = puzzle.starred_words();
        let listed =
            puzzle.words().zip(is_starred).filter(|(word, starred)| !word.is_secret && !starred);
        let words = listed.map(|(word, _)| word).filter(|word| word.clue.is_none());
        unclued
            .extend(words.filter(|word| seen.insert(word.text)).map(|word| Mention::of(word.text)));
    }
    if unclued.is_empty() {
        return Ok(());
    }
    let text = format!("clues were asked for, but there is none for {}", some_of(&unclued));
    Err(Error::new(Code::MissingClues, text).items(&unclued).value("show", "pairs"))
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
