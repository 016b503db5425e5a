//! A book's table of contents.

use super::front::{FrontPages, GAP, HEADING_SIZE, too_long};
use super::prose::{Row, flowed};
use crate::message::{Result, quoted};
use crate::render::page::drawing::{Bookmark, Drawing, Pen, Shade, Tag};
use crate::render::page::typeset::{Align, BASELINE, Style};

/// A reader sees two pages at once, so the type shrinks until they are enough.
const MOST_PAGES: usize = 2;

/// In ems, between two columns.
const GUTTER: f32 = 2.0;

/// The columns and sizes of type to try, in turn.
const USUAL: [(usize, f32); 4] = [(1, 12.0), (2, 11.0), (2, 9.5), (2, 8.5)];
const LARGE_PRINT: [(usize, f32); 5] = [(1, 18.0), (2, 16.0), (2, 14.0), (2, 12.0), (1, 12.0)];

impl<'a> FrontPages<'a> {
    /// The pages that list `bookmarks`, if the book is to have them.
    pub fn contents(self, bookmarks: &[Bookmark]) -> Result<Vec<Drawing<'a>>> {
        if !self.front.contents {
            return Ok(Vec::new());
        }
        let settings: &[_] = if self.press.layout.large_print { &LARGE_PRINT } else { &USUAL };
        let mut best = self.contents_in(settings[0], bookmarks)?;
        for &setting in &settings[1..] {
            if best.len() > MOST_PAGES
                && let Ok(pages) = self.contents_in(setting, bookmarks)
            {
                best = std::cmp::min_by_key(best, pages, Vec::len);
            }
        }
        Ok(best)
    }

    fn contents_in(
        self,
        (count, size): (usize, f32),
        bookmarks: &[Bookmark],
    ) -> Result<Vec<Drawing<'a>>> {
        let heading = self.phrases().get("contents");
        let heading = self.centred(heading, self.press.setter.heading(heading, HEADING_SIZE))?;
        let top = heading.height + GAP / 2.0;
        let height = self.area.height - top;
        let gutter = if count == 1 { 0.0 } else { GUTTER * size };
        let width = if count == 1 { self.line_width() } else { (self.area.width - gutter) / 2.0 };
        let mut rows = Vec::new();
        for (at, bookmark) in bookmarks.iter().enumerate() {
            let is_heading =
                !bookmark.is_nested && bookmarks.get(at + 1).is_some_and(|next| next.is_nested);
            let follows_chapter = !bookmark.is_nested && at > 0 && bookmarks[at - 1].is_nested;
            let gap = size
                * if is_heading || follows_chapter {
                    0.8
                } else if count == 1 {
                    0.15
                } else {
                    0.0
                };
            let style = if is_heading {
                Style::bold(size).shaded(self.press.setter.palette.ink)
            } else {
                Style::plain(size)
            };
            let drawing = self.entry(bookmark, style, width)?;
            if drawing.height > height {
                return Err(too_long(&quoted(&bookmark.text)));
            }
            rows.push(Row { gap, drawing, is_heading });
        }
        let left = (self.area.width - count as f32 * width - gutter) / 2.0;
        let mut pages = vec![heading.tagged(Tag::Heading(1))];
        for (nth, column) in flowed(rows, height, size).into_iter().enumerate() {
            pages.resize_with(nth / count + 1, Drawing::default);
            let is_mirrored = self.press.document.locale.is_right_to_left;
            let place = if is_mirrored { count - 1 - nth % count } else { nth % count };
            pages[nth / count].put(column, left + place as f32 * (width + gutter), top);
        }
        Ok(pages)
    }

    /// The text at one side, the page's number at the other, and a faint line between them.
    fn entry(self, bookmark: &Bookmark, style: Style, width: f32) -> Result<Drawing<'static>> {
        let (setter, size) = (self.press.setter, style.size);
        let is_mirrored = self.press.document.locale.is_right_to_left;
        let indent = if bookmark.is_nested { size / 2.0 } else { 0.0 };
        let number_width = 2.5 * size;
        let text_width = width - indent - number_width;
        let from_start =
            |start: f32, length: f32| if is_mirrored { width - start - length } else { start };

        let text =
            setter.paragraph(&bookmark.text, style, text_width, Align::start(is_mirrored))?;
        let number = (bookmark.page + 1).to_string();
        let mut entry = Drawing::default();
        entry.put(text, from_start(indent, text_width), 0.0);
        entry.put(setter.paragraph(&number, style, width, Align::start(!is_mirrored))?, 0.0, 0.0);
        let start = indent + setter.width(&bookmark.text, style)? + size / 2.0;
        let length = width - start - setter.width(&number, style)? - size / 2.0;
        if length > size {
            entry.rule(
                (from_start(start, length), BASELINE * size),
                length,
                Pen::new(0.0, Shade::FAINT),
            );
        }
        Ok(entry.tagged(Tag::Item))
    }
}
