//! Finished pages as bytes.

pub(super) mod pdf;
mod pdf_fonts;
mod pdf_outline;
pub(super) mod png;
pub(super) mod svg;
