//! Pages: one layout, in points from the top left, that the SVG and PDF writers both draw.

mod book;
mod canvas;
mod document;
mod fonts;
mod grid;
mod line;
mod list;
mod pdf;
mod pdf_fonts;
mod sheet;
mod svg;
mod typeset;
mod write;

pub(super) use fonts::check_font;
pub(super) use write::write;
