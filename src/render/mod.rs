//! A puzzle as text, CSV or a playable web page, and one page layout that feeds both SVG and PDF.

mod csv;
mod font_file;
mod format;
mod layout;
mod markup;
#[cfg(feature = "pdf")]
mod page;
mod subject;
mod text;
mod web;
mod wording;
mod write;

pub(crate) use font_file::FontFile;
pub use format::Format;
pub use layout::{KeyPages, Layout, Paper};
pub(crate) use subject::Sink;
pub use subject::Subject;
pub(crate) use write::render;
