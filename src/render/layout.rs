//! The options for how a puzzle looks on a page.

use std::fmt;
use std::str::FromStr;

use super::colour::{Palette, Shade};
use super::design::{Border, Design, KeyStyle, PLAIN};
use super::font_file::{BuiltinFont, FontFile};
use super::format::Format;
use super::paper::Paper;
use crate::image_file::Image;
use crate::message::{Error, Result};
use crate::named::by_name;
use crate::saved::PageOptions;
use crate::sheet::{Document, SheetOptions};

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

/// The one page that a picture is to have.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "pdf"), allow(dead_code))]
pub(crate) enum OnlyPage {
    Cover,
    /// Counted from 1.
    Number(usize),
}

/// What a PDF holds beside its pages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PdfKind {
    /// The structure that a screen reader needs, as PDF/UA-1.
    Tagged,
    /// A title, an author and bookmarks.
    Untagged,
    /// Nothing, as printers ask.
    Bare,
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
    /// Whether a worksheet has a line for a name and a date.
    pub(crate) name_line: bool,
    /// Whether grids and lists are 18 pt or more where that fits, and no text on their pages is
    /// under 16 pt.
    pub(crate) large_print: bool,
    pub(crate) sheet: SheetOptions,
    pub(crate) two_per_page: bool,
    pub(crate) keys_per_page: Option<usize>,
    pub(crate) letter_size: Option<f32>,
    pub(crate) dpi: Option<u32>,
    pub(crate) grid_only: bool,
    pub(crate) font: Option<FontFile>,
    pub(crate) builtin_font: Option<BuiltinFont>,
    pub(crate) style: Option<&'static Design>,
    pub(crate) color: Option<Shade>,
    /// These three take the place of the style's own.
    pub(crate) heading_font: Option<FontFile>,
    pub(crate) border: Option<Border>,
    pub(crate) key_style: Option<KeyStyle>,
    pub(crate) footer: Option<String>,
    pub(crate) first_number: Option<u32>,
    pub(crate) only_page: Option<OnlyPage>,
    /// The most that a page to play gives for a puzzle, if there is a limit.
    pub(crate) hints: Option<u32>,
    /// By default only a book prints the level of difficulty.
    pub(crate) shows_level: Option<bool>,
    pub(crate) pdf: Option<PdfKind>,
    pub(crate) is_cream: bool,
    pub(crate) cover_color: Option<Shade>,
    pub(crate) cover_image: Option<Image>,
    pub(crate) cover_art: Option<Image>,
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
        let (name, text) = self.sheet.replace_phrase(name, text)?;
        self.given.insert(format!("{WORDING_PREFIX}{name}"), text);
        Ok(())
    }

    pub(crate) fn design(&self) -> &'static Design {
        self.style.unwrap_or(&PLAIN)
    }

    pub(crate) fn palette(&self) -> Palette {
        Palette::new(self.color)
    }

    #[cfg(feature = "pdf")]
    pub(super) fn border(&self) -> &Border {
        self.border.as_ref().unwrap_or(&self.design().border)
    }

    /// The number that is printed for the puzzle at `at` in its set or book.
    pub(crate) fn number(&self, at: usize) -> usize {
        at + self.first_number.unwrap_or(1) as usize
    }

    pub(crate) fn shows_level_in(&self, document: &Document<'_>) -> bool {
        self.shows_level.unwrap_or(document.front_matter.is_some())
    }

    /// The width and height in points.
    pub(crate) fn page_size(&self) -> (f32, f32) {
        (self.paper.width, self.paper.height)
    }

    #[cfg(feature = "pdf")]
    pub(super) fn dpi(&self) -> u32 {
        self.dpi.unwrap_or(USUAL_DPI)
    }

    pub(super) fn key_for(&self, format: Format) -> KeyPages {
        let is_printed = matches!(format, Format::Pdf | Format::Cover) && !self.grid_only;
        self.key.unwrap_or(if is_printed { KeyPages::Page } else { KeyPages::None })
    }

    /// Refuses options that make no sense together, or for `document`.
    pub(crate) fn check(&self, document: &Document<'_>) -> Result<()> {
        let listing = self.sheet.listing;
        let has_more = listing.is_elaborate()
            || self.name_line
            || self.two_per_page
            || self.keys_per_page.is_some();
        if self.grid_only && has_more {
            let text = "a bare grid has a page to itself, with no list or name line";
            return Err(Error::clash(&["grid_only"], text));
        }
        if self.cover_art.is_some() && self.cover_image.is_some() {
            let text = "nothing is drawn on a cover's art, so it has no place for another picture";
            return Err(Error::clash(&["cover_art", "cover_image"], text));
        }
        if !listing.is_elaborate() {
            return Ok(());
        }
        listing.check(document.puzzles.iter().map(|puzzle| puzzle.listable()).collect())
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
