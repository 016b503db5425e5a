//! Numbered questions, each with a box for every letter of its answer.

use crate::message::Result;
use crate::render::page::drawing::{Area, Drawing, Pen, Tag};
use crate::render::page::typeset::{Align, LEAST_LARGE_PRINT, LEAST_TYPE, Style, Typesetter};
use crate::sheet::{BoxRow, LetterBox, message_label};

/// In ems: a box, the room for a number, and the gap after the widest prompt.
const BOX: f32 = 1.6;
const NUMBER: f32 = 2.1;
const GAP: f32 = 1.0;

/// In ems: the side of a picture, and the gap after it.
const PICTURE: f32 = 2.9;
const PICTURE_GAP: f32 = 0.8;

/// In boxes: the gap between two words.
const WORD_GAP: f32 = 0.5;

/// A child's hand needs a box of this many points.
const SMALLEST_BOX: f32 = 18.0;

/// The prompts may take this share of the width, with the boxes beside them.
const PROMPT_SHARE: f32 = 0.48;

#[derive(Clone, Copy)]
pub(super) struct BoxStyle<'a> {
    pub setter: &'a Typesetter<'a>,
    pub size: f32,
    pub is_large_print: bool,
    pub width: f32,
    pub is_right_to_left: bool,
}

impl BoxStyle<'_> {
    /// A drawing for each row. Boxes that do not fit beside their prompt go below it.
    pub fn draw(self, rows: &[BoxRow]) -> Result<Vec<Drawing<'static>>> {
        let has_pictures = rows.iter().any(|row| row.help.picture.is_some());
        let indent = self.size * if has_pictures { NUMBER + PICTURE + PICTURE_GAP } else { NUMBER };
        let widest =
            self.setter.widest(rows.iter().map(|it| it.prompt.as_str()), Style::bold(self.size))?;
        let beside = (indent + widest + GAP * self.size)
            .min(indent - NUMBER * self.size + PROMPT_SHARE * self.width);
        rows.iter().map(|row| Ok(self.row(row, indent, beside)?.tagged(Tag::Item))).collect()
    }

    fn side(self) -> f32 {
        (BOX * self.size).max(SMALLEST_BOX)
    }

    /// The type of a clue, or with a smaller `share` that of a label.
    fn small(self, share: f32) -> Style {
        let least = if self.is_large_print { LEAST_LARGE_PRINT } else { LEAST_TYPE };
        Style::plain((share * self.size).max(least))
    }

    fn left_of(self, start: f32, length: f32) -> f32 {
        if self.is_right_to_left { self.width - start - length } else { start }
    }

    fn text(self, text: &str, style: Style, start: f32, end: f32) -> Result<Drawing<'static>> {
        let text =
            self.setter.paragraph(text, style, end - start, Align::start(self.is_right_to_left))?;
        Ok(text.moved(self.left_of(start, end - start), 0.0))
    }

    fn row(self, row: &BoxRow, indent: f32, beside: f32) -> Result<Drawing<'static>> {
        let count: usize = row.parts.iter().map(Vec::len).sum();
        let length = (count as f32 + WORD_GAP * (row.parts.len() as f32 - 1.0)) * self.side();
        let bold = Style::bold(self.size).shaded(self.setter.palette.ink);
        let is_beside = beside + length <= self.width
            && indent + self.setter.width(&row.prompt, bold)? < beside;
        let mut line = self.text(&row.number.to_string(), Style::plain(self.size), 0.0, indent)?;
        line.put(self.text(&row.prompt, bold, indent, self.width)?, 0.0, 0.0);
        let mut drawing = Drawing::default();
        if is_beside {
            let drop = self.headroom(&row.parts) + (self.side() - line.height) / 2.0;
            drawing.put(line, 0.0, drop);
            drawing.put(self.boxes(&row.parts, beside)?, 0.0, 0.0);
        } else {
            drawing = line;
            drawing.stack(2.0, self.boxes(&row.parts, indent)?);
        }
        drawing.stack(2.0, self.text(&row.help.text, self.small(0.85), indent, self.width)?);
        let Some(picture) = &row.help.picture else { return Ok(drawing) };
        let side = PICTURE * self.size;
        let drop = (side - drawing.height).max(0.0) / 2.0;
        let mut whole = Drawing::default();
        whole.put(drawing, 0.0, drop);
        let picture = self.setter.picture(picture, Area::square(side))?;
        whole.put(picture, self.left_of(NUMBER * self.size, side), 0.0);
        Ok(whole)
    }

    /// The room above the boxes for the labels of those that are circled.
    fn headroom(self, parts: &[Vec<LetterBox>]) -> f32 {
        let has_labels = parts.iter().flatten().any(|it| it.place_in_message.is_some());
        if has_labels { 1.1 * self.small(0.6).size } else { 0.0 }
    }

    /// The boxes from `start` on, in as many lines as they need.
    fn boxes(self, parts: &[Vec<LetterBox>], start: f32) -> Result<Drawing<'static>> {
        let side = self.side();
        let (mut all, mut line) = (Drawing::default(), Drawing::default());
        let (mut at, headroom) = (start, self.headroom(parts));
        for part in parts {
            for (nth, letter_box) in part.iter().enumerate() {
                let needed = if nth == 0 { part.len() as f32 * side } else { side };
                if at > start && at + needed > self.width + 0.01 {
                    all.stack(4.0, std::mem::take(&mut line));
                    at = start;
                }
                line.put(self.letter_box(letter_box)?, self.left_of(at, side), headroom);
                at += side;
            }
            at += WORD_GAP * side;
        }
        all.stack(4.0, line);
        Ok(all)
    }

    fn letter_box(
        self,
        LetterBox { letter, place_in_message }: &LetterBox,
    ) -> Result<Drawing<'static>> {
        let side = self.side();
        let mut drawing = Drawing::of_height(side);
        drawing.polygon(&[(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)], Pen::THIN);
        if let Some(letter) = letter {
            let size = self.size.min(0.85 * side / self.setter.width(letter, Style::plain(1.0))?);
            let letter = self.setter.paragraph(letter, Style::plain(size), side, Align::CENTRE)?;
            let top = (side - letter.height) / 2.0;
            drawing.put(letter, 0.0, top.max(0.0));
        }
        if let Some(place) = place_in_message {
            let middle = (side / 2.0, side / 2.0);
            drawing.frame(middle, middle, 0.46 * side, Pen::THIN);
            let label = self.setter.paragraph(
                &message_label(*place),
                self.small(0.6),
                side,
                Align::CENTRE,
            )?;
            let top = -label.height;
            drawing.put(label, 0.0, top);
        }
        Ok(drawing)
    }
}
