//! Finished pages.

use super::canvas::{Drawing, Mark, Point};
use crate::message::Result;
use crate::watch::Watch;

/// Finished pages of one size.
pub(crate) struct Pages<'a> {
    pub title: String,
    pub author: Option<String>,
    pub width: f32,
    pub height: f32,
    /// How much of each edge is cut off after printing.
    pub bleed: f32,
    pub pages: Vec<Drawing<'a>>,
    pub bookmarks: Vec<Bookmark>,
}

/// A part of a book, as its contents list it.
#[derive(Clone)]
pub(crate) struct Bookmark {
    pub text: String,
    /// Counted from 0.
    pub page: usize,
    /// Whether it belongs to the last one before it that is not nested.
    pub is_nested: bool,
}

impl<'a> Pages<'a> {
    pub fn new(title: &str, (width, height): (f32, f32), pages: Vec<Drawing<'a>>) -> Self {
        Self {
            title: title.into(),
            author: None,
            width,
            height,
            bleed: 0.0,
            pages,
            bookmarks: Vec::new(),
        }
    }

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
