//! The fonts of one document, and which of them sets each letter.

use std::cell::RefCell;
use std::sync::Arc;

use harfrust::font::{Blob, Variation};
use harfrust::{Font, Tag};
use once_cell::sync::Lazy;

use read_fonts::TableProvider;
use unicode_segmentation::UnicodeSegmentation;

use crate::message::{Code, Error, Result, quoted};
use crate::render::font_file::{BuiltinFont, FontFile, FontFinder, FontWish};
use crate::render::layout::Layout;
use crate::sheet::{Document, Side};
use crate::text::{Language, can_be_emoji, is_emoji, is_invisible};

static LEGIBLE_REGULAR: &[u8] = include_bytes!("faces/AtkinsonHyperlegibleNext-Regular.ttf");

/// These are large, so they are kept packed until they are used.
static BEGINNER_REGULAR: Lazy<Vec<u8>> =
    Lazy::new(|| unpacked(include_bytes!("faces/Andika-Regular.ttf.xz")));
static BEGINNER_BOLD: Lazy<Vec<u8>> =
    Lazy::new(|| unpacked(include_bytes!("faces/Andika-Bold.ttf.xz")));

static EMOJI_FILE: Lazy<Vec<u8>> =
    Lazy::new(|| unpacked(include_bytes!("faces/NotoEmoji-Regular.ttf.xz")));

/// Line drawings, which serve bold text too.
pub(crate) static EMOJI: Lazy<Face> = Lazy::new(|| Face {
    is_of_pictures: true,
    ..Face::new(EMOJI_FILE.as_slice().into(), 0).expect("the built-in fonts are sound")
});

fn unpacked(mut packed: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    lzma_rs::xz_decompress(&mut packed, &mut file).expect("the built-in fonts are sound");
    file
}

/// Each family is a regular face and a bold one.
static LEGIBLE: Lazy<[Face; 2]> = Lazy::new(|| {
    family(LEGIBLE_REGULAR, include_bytes!("faces/AtkinsonHyperlegibleNext-Bold.ttf"))
});
static BEGINNER: Lazy<[Face; 2]> = Lazy::new(|| family(&BEGINNER_REGULAR, &BEGINNER_BOLD));
static DEJAVU: Lazy<[Face; 2]> =
    Lazy::new(|| family(dejavu::sans::regular(), dejavu::sans::bold()));

fn family(regular: &'static [u8], bold: &'static [u8]) -> [Face; 2] {
    let face =
        |bytes: &'static [u8]| Face::new(bytes.into(), 0).expect("the built-in fonts are sound");
    [face(regular).serving(false), face(bold).serving(true)]
}

/// The file of a built-in font's regular face.
pub(crate) fn builtin_bytes(font: BuiltinFont) -> Option<&'static [u8]> {
    Some(match font {
        BuiltinFont::Legible => LEGIBLE_REGULAR,
        BuiltinFont::Beginner => &BEGINNER_REGULAR,
    })
}

const WEIGHT_AXIS: &[u8; 4] = b"wght";

/// The height of a capital in ems, for a font that does not say.
const USUAL_CAPITAL: f32 = 0.73;

/// The name table's numbers for a family's name and for the name that PDF uses.
const FAMILY_NAME: u16 = 1;
const POSTSCRIPT_NAME: u16 = 6;

#[derive(Clone)]
pub(crate) struct Face {
    pub font: Font,
    pub bytes: Blob,
    pub index: u32,
    /// Whether it is for bold text or for plain. A font that the user gives may be for both.
    is_bold: Option<bool>,
    pub is_of_pictures: bool,
}

impl Face {
    fn new(bytes: Blob, index: u32) -> Option<Self> {
        let font = Font::new(bytes.clone(), index).filter(|font| font.units_per_em() > 0)?;
        Some(Self { font, bytes, index, is_bold: None, is_of_pictures: false })
    }

    fn is_variable(&self) -> bool {
        self.font.axes().get_by_tag(Tag::new(WEIGHT_AXIS)).is_some()
    }

    fn weight(&self) -> f32 {
        if self.is_bold == Some(true) { 700.0 } else { 400.0 }
    }

    /// This face for bold text or for plain, at that weight if it is variable.
    fn serving(mut self, is_bold: bool) -> Self {
        self.is_bold = Some(is_bold);
        if self.is_variable() {
            let weight = Variation::new(Tag::new(WEIGHT_AXIS), self.weight());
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

    fn of(file: &FontFile) -> Option<Self> {
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = file.bytes.clone();
        Self::new(bytes.into(), file.index)
    }

    /// A font that can be embedded, which one made only of pictures cannot.
    fn embeddable(file: &FontFile) -> Result<Self> {
        let face = Self::of(file)
            .ok_or_else(|| Error::new(Code::BadFont, "this is no TrueType or OpenType font"))?;
        if !face.allows_embedding() {
            let text =
                format!("the licence of the font {} forbids embedding it", quoted(&face.family()));
            return Err(Error::new(Code::BadFont, text).with("font", face.family()));
        }
        face.subset(&subsetter::GlyphRemapper::new())?;
        Ok(face)
    }

    pub fn subset(&self, glyphs: &subsetter::GlyphRemapper) -> Result<Vec<u8>> {
        let weight = [(subsetter::Tag::new(WEIGHT_AXIS), self.weight())];
        let variations = if self.is_variable() { &weight[..] } else { &[] };
        subsetter::subset_with_variations(self.bytes.as_ref(), self.index, variations, glyphs)
            .map_err(|cause| {
                Error::new(
                    Code::BadFont,
                    format!("the font {} cannot be embedded: {cause}", quoted(&self.family())),
                )
                .with("font", self.family())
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

/// The user's font, a built-in family, DejaVu, and then installed fonts as letters call for them.
pub(crate) struct Fonts<'a> {
    pub faces: RefCell<Vec<Face>>,
    /// The language that was given, which decides some letters' forms.
    pub language_tag: Option<String>,
    finder: FontFinder<'a>,
    /// The language whose forms Chinese characters are to have.
    han_language: Language,
}

impl<'a> Fonts<'a> {
    pub fn new(layout: &Layout, finder: FontFinder<'a>, document: &Document<'_>) -> Result<Self> {
        let mut faces = Vec::new();
        if let Some(own) = &layout.font {
            let face = Face::embeddable(own)?;
            if face.is_variable() {
                faces.extend([face.clone().serving(false), face.serving(true)]);
            } else {
                faces.push(face);
            }
        }
        // Letters from two fonts in one grid would give words away.
        let has_every_letter = || {
            let boards =
                document.puzzles.iter().filter_map(|it| it.board(Side::Key, &layout.sheet));
            boards.flat_map(|board| board.letters).all(|letter| LEGIBLE[0].has(letter))
        };
        match layout.builtin_font {
            Some(BuiltinFont::Beginner) => faces.extend(BEGINNER.iter().cloned()),
            Some(BuiltinFont::Legible) => faces.extend(LEGIBLE.iter().cloned()),
            None if has_every_letter() => faces.extend(LEGIBLE.iter().cloned()),
            None => {}
        }
        faces.extend(DEJAVU.iter().cloned());
        let language_tag = document.locale.language.tag();
        Ok(Self {
            faces: faces.into(),
            language_tag,
            finder,
            han_language: document.locale.han_language(),
        })
    }

    /// The number of the first face that has `grapheme`.
    pub fn face_for(&self, grapheme: &str, is_bold: bool) -> Result<usize> {
        if is_emoji(grapheme) && EMOJI.has(grapheme) {
            return Ok(self.emoji_face());
        }
        let suits = |face: &Face| face.is_bold != Some(!is_bold) && face.has(grapheme);
        if let Some(number) = self.faces.borrow().iter().position(suits) {
            return Ok(number);
        }
        if can_be_emoji(grapheme) && EMOJI.has(grapheme) {
            return Ok(self.emoji_face());
        }
        let mut faces = self.faces.borrow_mut();
        let file = (self.finder)(FontWish { grapheme, is_bold, language: &self.han_language });
        let face = file.and_then(|file| Face::of(&file)).ok_or_else(|| missing(grapheme))?;
        faces.push(face.serving(is_bold));
        Ok(faces.len() - 1)
    }

    /// The number of the face that draws emoji.
    pub fn emoji_face(&self) -> usize {
        let mut faces = self.faces.borrow_mut();
        faces.iter().position(|face| face.is_of_pictures).unwrap_or_else(|| {
            faces.push(EMOJI.clone());
            faces.len() - 1
        })
    }

    /// Whether all of `text` looks different in bold.
    pub fn has_bold(&self, text: &str) -> Result<bool> {
        for grapheme in text.graphemes(true) {
            let plain = self.face_for(grapheme, false)?;
            let bold = self.face_for(grapheme, true)?;
            let faces = self.faces.borrow();
            let is_same = faces[plain].postscript_name() == faces[bold].postscript_name();
            if is_same && !faces[bold].is_variable() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The height of a capital, in ems, in the face that sets `grapheme`.
    pub fn capital_height(&self, grapheme: &str) -> Result<f32> {
        let number = self.face_for(grapheme, false)?;
        let face = &self.faces.borrow()[number];
        let height = face.font.metrics().cap_height.map(|height| face.ems(height.to_f64()));
        Ok(height.filter(|height| (0.5..1.0).contains(height)).unwrap_or(USUAL_CAPITAL))
    }
}

pub(crate) fn missing(grapheme: &str) -> Error {
    let points: Vec<String> =
        grapheme.chars().take(8).map(|it| format!("U+{:04X}", u32::from(it))).collect();
    let text = format!("no font here has the letter {} ({})", quoted(grapheme), points.join(" "));
    Error::new(Code::NoFontForLetter, text)
        .with("letter", grapheme)
        .option("font", "to give one that does")
}
