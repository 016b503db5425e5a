//! Sheets as text and CSV, and one page layout that feeds PDF, SVG and PNG. It knows no kind of
//! puzzle: it sees sheets, and the settings of their document.

mod boxes;
#[cfg_attr(not(feature = "pdf"), allow(dead_code))]
mod colour;
mod csv;
#[cfg_attr(not(feature = "pdf"), allow(dead_code))]
mod design;
mod font_file;
mod format;
mod layout;
mod markup;
#[cfg(not(feature = "pdf"))]
mod no_pages;
#[cfg(feature = "pdf")]
mod page;
mod paper;
mod sink;
mod text;
mod write;

pub(crate) use colour::Shade;
pub(crate) use design::{Border, KeyStyle, STYLES};
pub(crate) use font_file::{BuiltinFont, FontFile, FontWish};
pub use format::Format;
pub use layout::Layout;
pub(crate) use layout::{KeyPages, OnlyPage, PdfKind, WORDING_PREFIX};
pub(crate) use markup::escaped;
pub(crate) use sink::{Sink, write_parts};
pub(crate) use write::{
    capacities, checked_font, named_pictures, page_notices, picture_markup, render,
};
