//! The fonts of one document, and which of them sets each letter.

use std::cell::RefCell;
use std::sync::Arc;

use harfrust::Font;
use harfrust::font::Blob;
use once_cell::sync::Lazy;

use crate::error::{Error, Result, Status, quoted};
use crate::render::font_file::{FontFile, FontFinder};

static BUILTIN: Lazy<[Face; 2]> = Lazy::new(|| {
    [dejavu::sans::bold(), dejavu::sans::regular()]
        .map(|bytes| Face::new(bytes.into(), 0).expect("DejaVu is a font"))
});

/// The name table's numbers for a family's name and for the name that PDF uses.
const FAMILY_NAME: u16 = 1;
const POSTSCRIPT_NAME: u16 = 6;

#[derive(Clone)]
pub(super) struct Face {
    pub font: Font,
    pub bytes: Blob,
    pub index: u32,
}

impl Face {
    fn new(bytes: Blob, index: u32) -> Option<Self> {
        let font = Font::new(bytes.clone(), index).filter(|font| font.units_per_em() > 0)?;
        Some(Self { font, bytes, index })
    }

    fn of(file: &FontFile) -> Option<Self> {
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = file.bytes.clone();
        Self::new(bytes.into(), file.index)
    }

    /// A font that can be embedded, which one made only of pictures cannot.
    fn embeddable(file: &FontFile) -> Result<Self> {
        let face =
            Self::of(file).ok_or_else(|| Error::data("this is no TrueType or OpenType font"))?;
        face.subset(&subsetter::GlyphRemapper::new())?;
        Ok(face)
    }

    pub fn subset(&self, glyphs: &subsetter::GlyphRemapper) -> Result<Vec<u8>> {
        subsetter::subset(self.bytes.as_ref(), self.index, glyphs).map_err(|cause| {
            Error::data(format!("the font {} cannot be embedded: {cause}", quoted(&self.family())))
        })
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

    fn has(&self, grapheme: &str) -> bool {
        let is_mapped = |character| {
            self.font.charmap().map_unicode(character).is_some_and(|glyph| glyph.to_u32() != 0)
        };
        grapheme
            .chars()
            .all(|character| is_mapped(character) || matches!(character, '\u{200c}' | '\u{200d}'))
    }
}

/// Refuses a file that is no font, or one that cannot be embedded.
pub(crate) fn check_font(file: &FontFile) -> Result<()> {
    Face::embeddable(file)?;
    Ok(())
}

impl FontFile {
    pub(crate) fn can_print(&self, grapheme: &str) -> bool {
        Face::of(self).is_some_and(|face| face.has(grapheme)) && check_font(self).is_ok()
    }
}

/// The user's font, the built-in bold and regular ones, then system fonts as letters call for them.
pub(super) struct Fonts<'a> {
    pub faces: RefCell<Vec<Face>>,
    bold: usize,
    finder: FontFinder<'a>,
    language: &'a str,
}

impl<'a> Fonts<'a> {
    pub fn new(own: Option<&FontFile>, finder: FontFinder<'a>, language: &'a str) -> Result<Self> {
        let mut faces = Vec::new();
        if let Some(own) = own {
            faces.push(Face::embeddable(own)?);
        }
        let bold = faces.len();
        faces.extend(BUILTIN.iter().cloned());
        Ok(Self { faces: faces.into(), bold, finder, language })
    }

    /// The number of the first face that has `grapheme`.
    pub fn face_for(&self, grapheme: &str, is_bold: bool) -> Result<usize> {
        let mut faces = self.faces.borrow_mut();
        let suits =
            |&number: &usize| (is_bold || number != self.bold) && faces[number].has(grapheme);
        if let Some(number) = (0..faces.len()).find(suits) {
            return Ok(number);
        }
        let found = (self.finder)(grapheme, self.language).and_then(|file| Face::of(&file));
        faces.push(found.ok_or_else(|| missing(grapheme))?);
        Ok(faces.len() - 1)
    }
}

pub(super) fn missing(grapheme: &str) -> Error {
    let points: Vec<String> =
        grapheme.chars().take(8).map(|it| format!("U+{:04X}", u32::from(it))).collect();
    let text = format!("no font here has the letter {} ({})", quoted(grapheme), points.join(" "));
    Error::new(Status::Impossible, text).option("font", "to give one that does")
}
