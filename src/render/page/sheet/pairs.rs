//! Two columns, with a dot beside each item from which to draw a line.

use crate::message::Result;
use crate::render::page::drawing::{Area, Drawing, Pen, Tag};
use crate::render::page::typeset::{Align, Style, Typesetter};
use crate::sheet::{Item, Pairs, message_label};

/// As shares of the width: the first column at its narrowest and widest, and the room for the lines.
const FIRST_SHARE: (f32, f32) = (0.2, 0.38);
const BETWEEN_SHARE: f32 = 0.22;

/// The same where the second column is all pictures, which are narrow; and the margin that is left.
const BESIDE_PICTURES_SHARE: f32 = 0.36;
const PICTURES_MARGIN_SHARE: f32 = 0.1;

/// In ems: a picture's side, and the least gap below it.
const PICTURE: f32 = 3.2;
const PICTURE_GAP: f32 = 0.3;

/// The least and the most ems between rows.
const ROW_GAP: (f32, f32) = (0.9, 2.2);

/// In ems: from an item to its dot, a dot's radius, and the room for a label.
const DOT_GAP: f32 = 0.7;
const DOT: f32 = 0.18;
const LABEL: f32 = 1.9;

#[derive(Clone, Copy)]
pub(super) struct PairsStyle<'a> {
    pub setter: &'a Typesetter<'a>,
    pub size: f32,
    pub width: f32,
    pub row_gap: f32,
    /// Whether the second column has nothing but pictures.
    pub are_pictures: bool,
    pub is_right_to_left: bool,
}

/// The gap with which so many `rows` of two lines fill most of a page of this `height`.
pub(super) fn row_gap(rows: usize, size: f32, height: f32, are_pictures: bool) -> f32 {
    if are_pictures {
        return (0.95 * height / rows as f32 - PICTURE * size)
            .clamp(PICTURE_GAP * size, ROW_GAP.1 * size);
    }
    (0.85 * height / rows as f32 - 2.6 * size).clamp(ROW_GAP.0 * size, ROW_GAP.1 * size)
}

impl PairsStyle<'_> {
    /// The pairs as one drawing, or row by row if that would be taller than a `page`. A line cannot
    /// then be drawn, so a key gives each answer's letter.
    pub fn draw(
        self,
        pairs: &Pairs,
        widest_first: f32,
        page: f32,
    ) -> Result<Vec<Drawing<'static>>> {
        let first_width = (widest_first + (LABEL + 0.1) * self.size)
            .clamp(FIRST_SHARE.0 * self.width, FIRST_SHARE.1 * self.width);
        let rows = |with_letters: bool| -> Result<Vec<Drawing<'static>>> {
            let row = |(nth, [first, second]): (usize, &[Item; 2])| {
                let answer = pairs.joins.iter().find(|join| with_letters && join.0 == nth);
                let letter =
                    answer.map(|join| format!(" ({})", message_label(pairs.first + join.1)));
                let first = Item {
                    text: first.text.clone() + &letter.unwrap_or_default(),
                    ..Item::default()
                };
                self.row(pairs.first + nth, [&first, second], first_width)
            };
            pairs.rows.iter().enumerate().map(row).collect()
        };
        let mut whole = Drawing::default();
        let mut middles = Vec::new();
        for row in rows(false)? {
            middles.push(whole.height + row.height / 2.0);
            whole.stack(0.0, row);
        }
        let [first_dot, second_dot] = self.dots(first_width);
        for &(first, second) in &pairs.joins {
            whole.line((first_dot, middles[first]), (second_dot, middles[second]), Pen::THIN);
        }
        let tables = if whole.height <= page { vec![whole] } else { rows(true)? };
        Ok(tables.into_iter().map(|table| table.tagged(Tag::Table)).collect())
    }

    fn left_of(self, start: f32, length: f32) -> f32 {
        let start =
            start + if self.are_pictures { PICTURES_MARGIN_SHARE * self.width } else { 0.0 };
        if self.is_right_to_left { self.width - start - length } else { start }
    }

    fn between(self) -> f32 {
        self.width * if self.are_pictures { BESIDE_PICTURES_SHARE } else { BETWEEN_SHARE }
    }

    fn dots(self, first_width: f32) -> [f32; 2] {
        let gap = DOT_GAP * self.size;
        [first_width + gap, first_width + self.between() - gap].map(|at| self.left_of(at, 0.0))
    }

    fn row(self, nth: usize, sides: [&Item; 2], first_width: f32) -> Result<Drawing<'static>> {
        let second_start = first_width + self.between();
        let columns = [(0.0, first_width), (second_start, self.width - second_start)];
        let labels = [(nth + 1).to_string(), message_label(nth)];
        let (indent, align) = (LABEL * self.size, Align::start(self.is_right_to_left));
        let mut items = Vec::new();
        for ((side, label), (start, width)) in sides.into_iter().zip(labels).zip(columns) {
            let mut item = Drawing::default();
            let label = self.setter.paragraph(
                &label,
                Style::bold(self.size).shaded(self.setter.palette.ink),
                indent,
                align,
            )?;
            let (text, width) = match &side.picture {
                Some(picture) => {
                    let room = Area::square((PICTURE * self.size).min(width - indent));
                    (self.setter.picture(picture, room)?, room.width)
                }
                None => {
                    let style = Style::plain(self.size);
                    (
                        self.setter.paragraph(&side.text, style, width - indent, align)?,
                        width - indent,
                    )
                }
            };
            let drop = (text.height - label.height).max(0.0) / 2.0;
            item.put(label, self.left_of(start, indent), drop);
            item.put(text, self.left_of(start + indent, width), 0.0);
            items.push(item.tagged(Tag::Cell));
        }
        let tallest = items.iter().fold(0.0, |tallest: f32, item| tallest.max(item.height));
        let mut row = Drawing::of_height(tallest + self.row_gap);
        let middle = row.height / 2.0;
        for (item, dot) in items.into_iter().zip(self.dots(first_width)) {
            let top = middle - item.height / 2.0;
            row.put(item, 0.0, top);
            row.panel((dot, middle), (dot, middle), DOT * self.size, self.setter.palette.ink);
        }
        Ok(row.tagged(Tag::Row))
    }
}
