//! Fonts as the rest of the library hands them over.

use std::sync::Arc;

use crate::text::Language;

#[derive(Clone, Copy, Debug)]
pub(crate) enum BuiltinFont {
    Legible,
    /// With the letter forms that children learn to write.
    Beginner,
    /// A serif face for long reading.
    Book,
    /// For headings alone.
    Rounded,
}

/// A font file's bytes, and which of its fonts is meant.
#[derive(Clone)]
#[cfg_attr(not(feature = "pdf"), allow(dead_code))]
pub(crate) struct FontFile {
    pub bytes: Arc<Vec<u8>>,
    pub index: u32,
}

/// What a font is wanted for.
#[derive(Clone, Copy)]
#[cfg_attr(any(not(feature = "pdf"), target_os = "unknown"), allow(dead_code))]
pub(crate) struct FontWish<'a> {
    pub grapheme: &'a str,
    pub is_bold: bool,
    /// The language whose forms Chinese characters are to have.
    pub language: &'a Language,
}

/// Finds a font for a letter that the built-in ones lack.
pub(crate) type FontFinder<'a> = &'a dyn Fn(FontWish<'_>) -> Option<FontFile>;
