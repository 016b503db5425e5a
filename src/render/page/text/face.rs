//! One face of a font.

use std::fmt::Display;
use std::sync::Arc;

use harfrust::font::{Blob, Variation};
use harfrust::{Font, Tag};
use read_fonts::TableProvider;

use crate::message::{Code, Error, Result, quoted};
use crate::render::font_file::FontFile;
use crate::text::is_invisible;

pub(crate) const WEIGHT_AXIS: &[u8; 4] = b"wght";

/// The name table's numbers for a family's name and for that of one face.
const FAMILY_NAME: u16 = 1;
const POSTSCRIPT_NAME: u16 = 6;

/// The text that a face is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Use {
    Plain,
    Bold,
    /// A font that the user gives may have only one weight.
    PlainAndBold,
    Headings,
    Pictures,
}

#[derive(Clone)]
pub(crate) struct Face {
    pub font: Font,
    pub bytes: Blob,
    pub index: u32,
    pub serves: Use,
}

impl Face {
    pub(super) fn new(bytes: Blob, index: u32) -> Option<Self> {
        let font = Font::new(bytes.clone(), index).filter(|font| font.units_per_em() > 0)?;
        Some(Self { font, bytes, index, serves: Use::PlainAndBold })
    }

    /// The weight that it is set at, if it is variable.
    pub fn weight(&self) -> Option<f32> {
        let is_bold = matches!(self.serves, Use::Bold | Use::Headings);
        self.font.axes().get_by_tag(Tag::new(WEIGHT_AXIS))?;
        Some(if is_bold { 700.0 } else { 400.0 })
    }

    pub(super) fn serving(mut self, serves: Use) -> Self {
        self.serves = serves;
        if let Some(weight) = self.weight() {
            let weight = Variation::new(Tag::new(WEIGHT_AXIS), weight);
            self.font = self.font.instance_builder().variations([weight]).build();
        }
        self
    }

    /// Whether its licence, as the font itself gives it, lets a subset of it be embedded.
    fn allows_embedding(&self) -> bool {
        const USAGE: u16 = 0x000f;
        const RESTRICTED: u16 = 0x0002;
        const NO_SUBSETS_OR_OUTLINES: u16 = 0x0300;
        let flags = self.font.tables().os2().map_or(0, |table| table.fs_type());
        flags & USAGE != RESTRICTED && flags & NO_SUBSETS_OR_OUTLINES == 0
    }

    pub(super) fn of(file: &FontFile) -> Option<Self> {
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = file.bytes.clone();
        Self::new(bytes.into(), file.index)
    }

    /// A font that can be embedded, which one made only of pictures cannot.
    pub(super) fn embeddable(file: &FontFile) -> Result<Self> {
        let face = Self::of(file)
            .ok_or_else(|| Error::new(Code::BadFont, "this is no TrueType or OpenType font"))?;
        if !face.allows_embedding() {
            let text =
                format!("the licence of the font {} forbids embedding it", quoted(&face.family()));
            return Err(Error::new(Code::BadFont, text).with("font", face.family()));
        }
        let no_glyphs = subsetter::GlyphRemapper::new();
        subsetter::subset_with_variations(&file.bytes, file.index, &[], &no_glyphs)
            .map_err(|cause| face.unembeddable(&cause))?;
        Ok(face)
    }

    pub fn unembeddable(&self, cause: &dyn Display) -> Error {
        let text = format!("the font {} cannot be embedded: {cause}", quoted(&self.family()));
        Error::new(Code::BadFont, text).with("font", self.family())
    }

    /// Font units as a share of the em.
    pub fn ems(&self, units: impl Into<f64>) -> f32 {
        (units.into() / f64::from(self.font.units_per_em())) as f32
    }

    pub fn family(&self) -> String {
        self.name(FAMILY_NAME)
    }

    pub fn postscript_name(&self) -> String {
        self.name(POSTSCRIPT_NAME)
    }

    /// Fonts are users' files, so only the plain characters of a name are kept.
    fn name(&self, id: u16) -> String {
        const LONGEST_NAME: usize = 60;
        let name = self.font.names().get(id.into()).and_then(|name| name.english_or_first());
        let is_plain = |mark: &char| mark.is_ascii_alphanumeric() || " -".contains(*mark);
        let characters = name.iter().flat_map(|name| name.name().chars());
        let plain: String = characters.filter(is_plain).take(LONGEST_NAME).collect();
        if plain.is_empty() { "Font".into() } else { plain }
    }

    pub(super) fn has(&self, grapheme: &str) -> bool {
        let is_mapped = |character| {
            self.font.charmap().map_unicode(character).is_some_and(|glyph| glyph.to_u32() != 0)
        };
        grapheme.chars().all(|character| is_mapped(character) || is_invisible(character))
    }
}

/// Refuses a file that is no font, or one that cannot be embedded.
pub(crate) fn check_font(file: &FontFile) -> Result<()> {
    Face::embeddable(file)?;
    Ok(())
}

impl FontFile {
    #[cfg(not(target_os = "unknown"))]
    pub(crate) fn can_print(&self, grapheme: &str) -> bool {
        Face::of(self).is_some_and(|face| face.has(grapheme)) && check_font(self).is_ok()
    }
}
