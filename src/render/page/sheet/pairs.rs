//! Two columns, with a dot beside each item from which to draw a line.

use crate::message::Result;
use crate::render::page::drawing::{Drawing, Pen};
use crate::render::page::typeset::{Align, Style, Typesetter};
use crate::sheet::Pairs;

/// As shares of the width: the first column, and the room between the columns.
const FIRST_SHARE: f32 = 0.28;
const BETWEEN_SHARE: f32 = 0.28;

/// In ems: between rows, from an item to its dot, and a dot's radius.
const ROW_GAP: f32 = 1.2;
const DOT_GAP: f32 = 0.8;
const DOT: f32 = 0.18;

pub(super) fn draw_pairs(
    pairs: &Pairs,
    setter: &Typesetter<'_>,
    size: f32,
    width: f32,
    is_right_to_left: bool,
) -> Result<Drawing<'static>> {
    let from_start =
        |start: f32, length: f32| if is_right_to_left { width - start - length } else { start };
    let first_width = FIRST_SHARE * width;
    let second_start = first_width + BETWEEN_SHARE * width;
    let second_width = width - second_start;
    let first_dot = from_start(first_width + DOT_GAP * size, 0.0);
    let second_dot = from_start(second_start - DOT_GAP * size, 0.0);

    let style = Style::plain(size);
    let mut drawing = Drawing::default();
    let mut middles = Vec::new();
    for [first, second] in &pairs.rows {
        let first = setter.paragraph(first, style, first_width, Align::start(!is_right_to_left))?;
        let second =
            setter.paragraph(second, style, second_width, Align::start(is_right_to_left))?;
        let middle = drawing.height + ROW_GAP * size + first.height.max(second.height) / 2.0;
        let (first_top, second_top) = (middle - first.height / 2.0, middle - second.height / 2.0);
        drawing.put(first, from_start(0.0, first_width), first_top);
        drawing.put(second, from_start(second_start, second_width), second_top);
        for dot in [(first_dot, middle), (second_dot, middle)] {
            drawing.frame(dot, dot, DOT * size, Pen::THIN);
        }
        middles.push(middle);
    }
    for &(first, second) in &pairs.joins {
        drawing.line((first_dot, middles[first]), (second_dot, middles[second]), Pen::THIN);
    }
    Ok(drawing)
}
