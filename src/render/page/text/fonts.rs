//! The fonts of one document, and which of them sets each letter.

use std::cell::RefCell;
use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use super::builtin::{self, EMOJI};
use super::face::{Face, Use};
use crate::message::{Code, Error, Result, quoted};
use crate::render::font_file::{BuiltinFont, FontFinder, FontWish};
use crate::render::layout::Layout;
use crate::sheet::{Document, Side};
use crate::text::{Language, can_be_emoji, is_emoji};

/// The height of a capital in ems, for a font that does not say.
const USUAL_CAPITAL: f32 = 0.73;

/// The user's font, a built-in family, DejaVu, and then installed fonts as letters call for them.
pub(crate) struct Fonts<'a> {
    pub faces: RefCell<Vec<Face>>,
    /// The language that was given, which decides some letters' forms.
    pub language_tag: Option<String>,
    /// The numbers of the faces that have a slashed zero, each with that of one for a plain zero.
    plain_zeros: Vec<(usize, usize)>,
    finder: FontFinder<'a>,
    /// The language whose forms Chinese characters are to have.
    han_language: Language,
}

impl<'a> Fonts<'a> {
    pub fn new(layout: &Layout, finder: FontFinder<'a>, document: &Document<'_>) -> Result<Self> {
        let mut faces = Vec::new();
        if let Some(own) = &layout.font {
            let face = Face::embeddable(own)?;
            if face.weight().is_some() {
                faces.extend([face.clone().serving(Use::Plain), face.serving(Use::Bold)]);
            } else {
                faces.push(face);
            }
        }
        let first_builtin = faces.len();
        let font = layout.builtin_font.or_else(|| usual_font(layout, document));
        faces.extend(font.into_iter().flat_map(builtin::family));
        faces.extend(builtin::dejavu());
        let mut plain_zeros = Vec::new();
        if matches!(font, Some(BuiltinFont::Legible)) {
            plain_zeros.extend([0, 1].map(|weight| (first_builtin + weight, faces.len() + weight)));
            faces.extend(builtin::plain_zeros());
        }
        let heading = match (&layout.heading_font, layout.design().heading_font) {
            (Some(own), _) => Some(Face::embeddable(own)?),
            (None, font) => font.map(builtin::family).map(|[_, bold]| bold),
        };
        faces.extend(heading.map(|face| face.serving(Use::Headings)));
        Ok(Self {
            faces: faces.into(),
            language_tag: document.locale.language.tag(),
            plain_zeros,
            finder,
            han_language: document.locale.han_language(),
        })
    }

    /// The number of the first face that has `grapheme`.
    pub fn face_for(&self, grapheme: &str, is_bold: bool) -> Result<usize> {
        if is_emoji(grapheme) && EMOJI.has(grapheme) {
            return Ok(self.emoji_face());
        }
        let wanted = if is_bold { Use::Bold } else { Use::Plain };
        let suits =
            |face: &Face| [wanted, Use::PlainAndBold].contains(&face.serves) && face.has(grapheme);
        if let Some(number) = self.faces.borrow().iter().position(suits) {
            return Ok(number);
        }
        if can_be_emoji(grapheme) && EMOJI.has(grapheme) {
            return Ok(self.emoji_face());
        }
        let file = (self.finder)(FontWish { grapheme, is_bold, language: &self.han_language });
        let face = file.and_then(|file| Face::of(&file)).ok_or_else(|| missing(grapheme))?;
        let mut faces = self.faces.borrow_mut();
        faces.push(face.serving(wanted));
        Ok(faces.len() - 1)
    }

    /// The number of the face that draws emoji.
    pub fn emoji_face(&self) -> usize {
        let mut faces = self.faces.borrow_mut();
        faces.iter().position(|face| face.serves == Use::Pictures).unwrap_or_else(|| {
            faces.push(EMOJI.clone());
            faces.len() - 1
        })
    }

    /// The number of the face for headings, if there is one and it has `grapheme`.
    pub fn heading_face(&self, grapheme: &str) -> Option<usize> {
        self.faces
            .borrow()
            .iter()
            .position(|face| face.serves == Use::Headings && face.has(grapheme))
    }

    /// The face that sets a plain zero among the digits of `face`.
    pub fn plain_zero(&self, face: usize) -> usize {
        self.plain_zeros.iter().find(|pair| pair.0 == face).map_or(face, |pair| pair.1)
    }

    /// Whether all of `text` looks different in bold.
    pub fn has_bold(&self, text: &str) -> Result<bool> {
        for grapheme in text.graphemes(true) {
            let plain = self.face_for(grapheme, false)?;
            let bold = self.face_for(grapheme, true)?;
            let faces = self.faces.borrow();
            let is_same = faces[plain].postscript_name() == faces[bold].postscript_name();
            if is_same && faces[bold].weight().is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The height of a capital, in ems, in the face that sets `grapheme`.
    pub fn capital_height(&self, grapheme: &str) -> Result<f32> {
        let number = self.face_for(&String::from_iter(grapheme.chars().map(as_printed)), false)?;
        let face = &self.faces.borrow()[number];
        let height = face.font.metrics().cap_height.map(|height| face.ems(height.to_f64()));
        Ok(height.filter(|height| (0.5..1.0).contains(height)).unwrap_or(USUAL_CAPITAL))
    }
}

/// The style's face, or else the legible one, if it has every letter of the grids. Letters from two
/// fonts in one grid would give words away.
fn usual_font(layout: &Layout, document: &Document<'_>) -> Option<BuiltinFont> {
    let boards = document.puzzles.iter().filter_map(|it| it.board(Side::Key, &layout.sheet));
    let letters: HashSet<&str> = boards.flat_map(|board| board.letters).collect();
    let mut fonts = layout.design().text_font.into_iter().chain([BuiltinFont::Legible]);
    fonts.find(|&font| {
        let [regular, _] = builtin::family(font);
        letters.iter().all(|letter| regular.has(letter))
    })
}

/// Georgian has capitals only for display, and few fonts have them. Each is as long in UTF-8 as the
/// ordinary letter.
pub(super) fn as_printed(letter: char) -> char {
    const TO_ORDINARY: u32 = 0x1c90 - 0x10d0;
    match letter {
        '\u{1c90}'..='\u{1cbf}' => {
            char::from_u32(u32::from(letter) - TO_ORDINARY).unwrap_or(letter)
        }
        _ => letter,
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
