//! A bingo card.

use crate::message::Result;
use crate::render::page::drawing::{Area, Drawing, Mark, Pen, Tag};
use crate::render::page::typeset::{Style, Typesetter};
use crate::sheet::Card;

const BORDER: f32 = 2.0;

/// The share of a square that its word may take.
const INSIDE: f32 = 0.88;

/// The largest type, in points and as a share of a square's shorter side.
const LARGEST: (f32, f32) = (30.0, 0.3);

/// The largest type under a picture, as a share of a square's shorter side.
const CAPTION: f32 = 0.16;

/// Each size that is tried is this share of the last.
const STEP: f32 = 0.92;

/// `card` as large as `room` allows, with no type under `least`.
pub(super) fn draw_card(
    card: &Card<'_>,
    setter: &Typesetter<'_>,
    room: Area,
    least: f32,
) -> Result<Drawing<'static>> {
    let rows = card.squares.len() / card.columns;
    let width = (room.width - BORDER) / card.columns as f32;
    let height = width.min((room.height - BORDER) / rows as f32);
    let inside = Area { width: INSIDE * width, height: INSIDE * height };
    // All words have the size at which most of them fit, and the longest shrink.
    let mut widths = Vec::new();
    for item in card.squares.iter().flatten() {
        widths.push(setter.widest(item.text.split(' '), Style::plain(1.0))?);
    }
    widths.sort_unstable_by(f32::total_cmp);
    let usual =
        (inside.width / widths[widths.len() * 4 / 5]).min(LARGEST.0).min(LARGEST.1 * height);
    let has_captions =
        card.squares.iter().flatten().any(|it| it.picture.is_some() && !it.text.is_empty());
    let usual = if has_captions { usual.min(CAPTION * height) } else { usual };
    let larger = std::iter::successors(Some(usual), |size| Some(STEP * size));
    let sizes: Vec<f32> = larger.take_while(|&size| size > least).chain([least]).collect();

    let (right, bottom) = (width * card.columns as f32, height * rows as f32);
    let mut drawing = Drawing::of_height(bottom + BORDER / 2.0);
    for (at, square) in card.squares.iter().enumerate() {
        let (text, style) = match square {
            Some(item) => (item.text.as_str(), Style::plain(usual)),
            None => (card.free, setter.heading(card.free, usual)),
        };
        let mut text = setter.largest_paragraph(text, style, &sizes, inside)?;
        if let Some(picture) = square.as_ref().and_then(|item| item.picture.as_ref()) {
            let room = Area { height: (INSIDE * inside.height - text.height).max(0.0), ..inside };
            let caption = std::mem::replace(&mut text, setter.picture(picture, room)?);
            text.stack(0.0, caption);
        }
        let (column, row) = (at % card.columns, at / card.columns);
        let left = column as f32 * width + (width - inside.width) / 2.0;
        let top = row as f32 * height + (height - text.height) / 2.0;
        if square.is_none() {
            let (x, y) = (column as f32 * width, row as f32 * height);
            drawing.block((x, y), (x + width, y + height), setter.palette.tint);
        }
        if column == 0 {
            drawing.mark((0.0, 0.0), Mark::Open(Tag::Row));
        }
        drawing.mark((0.0, 0.0), Mark::Open(Tag::Cell));
        drawing.put(text, left, top);
        drawing.mark((0.0, 0.0), Mark::Close);
        if column + 1 == card.columns {
            drawing.mark((0.0, 0.0), Mark::Close);
        }
    }
    let ink = setter.palette.ink;
    for x in (1..card.columns).map(|column| column as f32 * width) {
        drawing.line((x, 0.0), (x, bottom), Pen::new(0.0, ink));
    }
    for y in (1..rows).map(|row| row as f32 * height) {
        drawing.line((0.0, y), (right, y), Pen::new(0.0, ink));
    }
    drawing.polygon(
        &[(0.0, 0.0), (right, 0.0), (right, bottom), (0.0, bottom)],
        Pen::new(BORDER, ink),
    );
    Ok(drawing.tagged(Tag::Table).moved(BORDER / 2.0, BORDER / 2.0))
}
