//! Finished pages, and the size of their paper.

use super::canvas::Block;
use crate::render::layout::Paper;

pub(super) const INCH: f32 = 72.0;

/// Finished pages of one size.
pub(super) struct Document {
    pub title: String,
    pub width: f32,
    pub height: f32,
    pub pages: Vec<Block>,
}

impl Paper {
    /// The width and height.
    pub(super) fn points(self) -> (f32, f32) {
        match self {
            Self::Letter => (8.5 * INCH, 11.0 * INCH),
            Self::A4 => (595.28, 841.89),
            Self::EightByTen => (8.0 * INCH, 10.0 * INCH),
            Self::SixByNine => (6.0 * INCH, 9.0 * INCH),
        }
    }
}
