//! Fonts, and one line of text as placed glyphs.

mod builtin;
mod face;
mod fonts;
#[cfg(target_os = "unknown")]
mod handed;
mod line;
mod outline;

pub(super) use builtin::EMOJI;
pub(crate) use builtin::builtin_bytes;
pub(crate) use face::check_font;
pub(super) use face::{Face, Use, WEIGHT_AXIS};
pub(super) use fonts::Fonts;
pub(super) use line::{Glyph, Line, PICTURE_ASCENT, PICTURE_HEIGHT, Weight};
pub(super) use outline::outline;
