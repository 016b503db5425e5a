//! Fonts as the rest of the library hands them over.

use std::sync::Arc;

/// A font file's bytes, and which of its fonts is meant.
#[derive(Clone)]
#[cfg_attr(not(feature = "pdf"), allow(dead_code))]
pub(crate) struct FontFile {
    pub bytes: Arc<Vec<u8>>,
    pub index: u32,
}

/// Finds a font for a letter that the built-in one lacks, given the letter and a language's code.
pub(crate) type FontFinder<'a> = &'a dyn Fn(&str, &str) -> Option<FontFile>;
