//! Pages: one layout, in points from the top left, that the PDF, SVG and PNG writers all draw.
//!
//! From the ground up: `text` shapes letters, `drawing` holds marks, `typeset` and `running_text` break
//! lines, `trim` decorates, `sheet` lays out one sheet, `document` puts sheets on pages, and
//! `writers` write those.

mod document;
mod drawing;
mod press;
mod running_text;
mod sheet;
mod text;
mod trim;
mod typeset;
mod write;
mod writers;

pub(super) use document::named_pictures;
pub(super) use text::{builtin_bytes, check_font};
pub(super) use write::{capacities, write};
pub(super) use writers::svg_text::emoji_drawing;
