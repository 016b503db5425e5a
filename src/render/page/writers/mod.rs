//! Finished pages as bytes.

pub(super) mod pdf;
mod pdf_page;
mod pdf_tags;
pub(super) mod png;
pub(super) mod svg;
pub(super) mod svg_text;
