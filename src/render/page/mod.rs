//! Pages: one layout, in points from the top left, that the PDF, SVG and PNG writers all draw.
//!
//! From the ground up: `text` shapes letters, `drawing` holds marks, `typeset` breaks lines, `sheet`
//! lays out one sheet, `document` puts sheets on pages, and `writers` write those.

mod document;
mod drawing;
mod press;
mod sheet;
mod text;
mod typeset;
mod write;
mod writers;

pub(super) use text::{builtin_bytes, check_font};
pub(super) use write::{capacities, write};
pub(super) use writers::svg::emoji_drawing;
