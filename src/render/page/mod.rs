//! Pages: one layout, in points from the top left, that the PDF, SVG and PNG writers all draw.

mod book;
mod canvas;
mod cover;
mod document;
mod edges;
mod fonts;
mod front;
mod grid;
mod heading;
mod line;
mod list;
mod matter;
mod pdf;
mod pdf_fonts;
mod pdf_outline;
mod png;
mod press;
mod sheet;
mod solutions;
mod svg;
mod typeset;
mod worksheets;
mod write;

pub(super) use fonts::{builtin_bytes, check_font};
pub(super) use write::{capacities, write};
