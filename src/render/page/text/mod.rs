//! Fonts, and one line of text as placed glyphs.

mod fonts;
mod line;
mod outline;

pub(super) use fonts::{EMOJI, Face, Fonts};
pub(crate) use fonts::{builtin_bytes, check_font};
pub(super) use line::{Glyph, Line, PICTURE_ASCENT, PICTURE_HEIGHT};
pub(super) use outline::outline;
