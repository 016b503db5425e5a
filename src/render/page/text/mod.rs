//! Fonts, and one line of text as placed glyphs.

mod fonts;
mod line;

pub(super) use fonts::{Face, Fonts};
pub(crate) use fonts::{builtin_bytes, check_font};
pub(super) use line::{Glyph, Line};
