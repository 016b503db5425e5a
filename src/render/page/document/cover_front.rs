//! The front of a cover. A buyer first sees it as a thumbnail, so it has few parts, and those large.

use std::ops::Range;

use super::cover_face::CoverFace;
use super::front::FrontPages;
use crate::message::{Code, Error, Result};
use crate::render::page::drawing::{Area, Drawing, Shade, Tag};
use crate::render::page::sheet::PlacedBoard;
use crate::render::page::typeset::{LEAST_TYPE, Style};
use crate::sheet::{Side, ornaments_of_all};

/// As shares of the book's width: the largest sizes of type, and the gap between the parts.
const TITLE: f32 = 0.14;
const COUNT: f32 = 0.075;
const BADGE: f32 = 0.06;
const TEXT: f32 = 0.04;
const GAP: f32 = 0.03;

/// The same, for the cells of a sample: of one that stands alone, and of a lesser one.
const CELL: f32 = 0.062;
pub(super) const SMALL_CELL: f32 = 0.042;

/// The most of the height that the title takes.
const TITLE_HEIGHT: f32 = 0.33;

impl<'a> CoverFace<'a> {
    /// The front, and from where to where down it there is room for a picture.
    pub fn front(self) -> Result<(Drawing<'a>, Range<f32>)> {
        let FrontPages { press, front, .. } = self.texts;
        let (gap, height) = (self.of_width(GAP), self.inner.height);
        let text = |text: &Option<String>, style: Style| {
            self.centred(text.as_deref().unwrap_or_default(), style)
        };
        let size = self.type_size(TEXT);

        let mut top = Drawing::default();
        if press.layout.large_print {
            let badge =
                press.document.locale.language.upper(self.texts.phrases().get("large-print"));
            top = self.badge(&badge, BADGE)?;
        }
        let title = self.headline(self.texts.title(), TITLE, TITLE_HEIGHT * height, self.ink)?;
        top.stack(gap / 3.0, title.tagged(Tag::Heading(1)));
        top.stack(0.0, text(&front.subtitle, Style::plain(size).shaded(self.ink))?);

        let mut foot = self.badge(&self.texts.count(), COUNT)?;
        let kinds = Style::bold(self.type_size(0.85 * TEXT)).shaded(self.highlight);
        foot.stack(gap / 3.0, self.centred(&self.kinds(), kinds)?);
        foot.stack(gap / 2.0, text(&front.author, Style::plain(size).shaded(self.ink))?);

        let window = top.height + gap..height - foot.height - gap;
        if window.is_empty() {
            let text = "the title, subtitle and author are too long for a cover";
            return Err(Error::new(Code::TooLongForPage, text));
        }
        let mut drawing = top;
        if press.layout.cover_image.is_none() {
            let room = Area { height: window.end - window.start, ..self.inner };
            let sample = self.sample(room)?.tagged(Tag::Artifact);
            let drop = (room.height - sample.height) / 2.0;
            drawing.put(sample, 0.0, window.start + drop);
        }
        drawing.put(foot, 0.0, window.end + gap);
        Ok((self.framed(drawing)?, self.margin + window.start..self.margin + window.end))
    }

    /// `text` on one line, on a ground of the highlight.
    fn badge(self, text: &str, share: f32) -> Result<Drawing<'a>> {
        let setter = self.texts.press.setter;
        let style = setter.heading(text, 1.0).shaded(self.ground);
        let ems = setter.width(text, style)?;
        let size = self.of_width(share).min(self.inner.width / (ems + 1.6)).max(LEAST_TYPE);
        let words = self.centred(text, Style { size, ..style })?;
        let mut badge = Drawing::default();
        if !words.is_blank() {
            let radius = (0.1 + 0.5 * self.texts.press.layout.design().roundness) * size;
            let beside = ((self.inner.width - (ems + 1.4) * size) / 2.0).max(0.0) + radius;
            let far = (self.inner.width - beside, words.height - radius);
            badge.panel((beside, radius), far, radius, self.highlight);
            badge.put(words, 0.0, 0.0);
        }
        Ok(badge)
    }

    /// Unsolved puzzles on white cards: two of different kinds where they fit, or else one. A book
    /// with no grids has some of its pictures.
    fn sample(self, room: Area) -> Result<Drawing<'a>> {
        let gap = self.of_width(GAP);
        let half = Area { width: (room.width - gap) / 2.0, ..room };
        if let Ok([first, second]) = <[_; 2]>::try_from(self.cards(half, 2, SMALL_CELL)?) {
            let height = first.height.max(second.height);
            let mut both = Drawing::default();
            for (card, left) in [(first, 0.0), (second, half.width + gap)] {
                let drop = (height - card.height) / 2.0;
                both.put(card, left, drop);
            }
            return Ok(both);
        }
        self.cards(room, 1, CELL)?.pop().map_or_else(|| self.pictures(room), Ok)
    }

    /// Up to `count` cards that each fit `room`, for the first puzzles of different kinds. A grid of
    /// letters is cut down until its cells take `cell_share` of the width.
    pub fn cards(self, room: Area, count: usize, cell_share: f32) -> Result<Vec<Drawing<'a>>> {
        let press = self.texts.press;
        let padding = self.of_width(GAP) / 2.0;
        let inside =
            Area { width: room.width - 2.0 * padding, height: room.height - 2.0 * padding };
        let mut kinds = Vec::new();
        let mut cards = Vec::new();
        for &puzzle in &press.document.puzzles {
            if cards.len() == count || kinds.contains(&puzzle.kind_phrase()) {
                continue;
            }
            let Some(grid) = PlacedBoard::of(press, puzzle, Side::Puzzle)? else { continue };
            let grid = grid.at_least(LEAST_TYPE).close_up(inside, self.of_width(cell_share));
            let cell = grid.cell_within(inside);
            if cell >= grid.least_cell() {
                let own = grid.area(cell);
                let left = (room.width - own.width) / 2.0;
                let radius = padding * press.layout.design().roundness;
                let reach = padding - radius;
                let mut card = Drawing::of_height(own.height + 2.0 * padding);
                let far = (left + own.width + reach, card.height - radius);
                card.panel((left - reach, radius), far, radius, Shade::WHITE);
                card.put(grid.place(cell, room.width), 0.0, padding);
                kinds.push(puzzle.kind_phrase());
                cards.push(card);
            }
        }
        Ok(cards)
    }

    fn pictures(self, room: Area) -> Result<Drawing<'a>> {
        const COUNT: usize = 3;
        let press = self.texts.press;
        let side = (room.width / COUNT as f32).min(room.height);
        let mut row = Drawing::default();
        let pictures = ornaments_of_all(press.document, &press.layout.sheet);
        for (nth, picture) in pictures.iter().cycle().take(COUNT).enumerate() {
            let drawing =
                press.setter.shaded_picture(picture, Area::square(0.9 * side), self.highlight)?;
            row.put(
                drawing,
                (room.width - COUNT as f32 * side) / 2.0 + (nth as f32 + 0.05) * side,
                0.0,
            );
        }
        Ok(row)
    }
}
