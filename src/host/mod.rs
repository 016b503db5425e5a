//! The library's outer edge: the only place that opens files or looks for system fonts.

mod files;
#[cfg(feature = "pdf")]
mod fonts;
mod input;
mod output;

pub use files::write_file;
