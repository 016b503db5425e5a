//! Finished pages, and the size of their paper.

use super::canvas::{Block, Mark, Point};
use crate::error::Result;
use crate::render::layout::Paper;
use crate::watch::Watch;

pub(super) const INCH: f32 = 72.0;

/// Finished pages of one size.
pub(super) struct Document<'a> {
    pub title: String,
    pub width: f32,
    pub height: f32,
    pub pages: Vec<Block<'a>>,
}

impl Document<'_> {
    /// Gives the marks of each page to `write` in turn, and then forgets them.
    pub fn write_pages(
        &mut self,
        watch: Watch<'_>,
        mut write: impl FnMut(usize, &[(Point, Mark)]) -> Result<()>,
    ) -> Result<()> {
        let count = self.pages.len();
        for (nth, page) in self.pages.drain(..).enumerate() {
            write(nth, &page.into_marks()?)?;
            watch.report((nth + 1) as f64 / count as f64)?;
        }
        Ok(())
    }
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
