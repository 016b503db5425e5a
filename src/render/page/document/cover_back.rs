//! The back of a cover: the title, the blurb, and what the book holds.

use super::cover_face::{BARCODE, CoverFace, with_dots};
use super::cover_front::SMALL_CELL;
use super::front::FrontPages;
use super::markdown::{Form, Paragraph};
use crate::message::{Code, Error, Result};
use crate::render::page::drawing::{Area, Drawing, Tag};
use crate::render::page::running_text::RunningText;
use crate::render::page::trim::diamond_rule;
use crate::render::page::typeset::Style;

/// As shares of the book's width: the title's type, the sizes to try for the blurb, and a gap.
const TITLE: f32 = 0.07;
const BLURB: [f32; 5] = [0.036, 0.032, 0.028, 0.024, 0.02];
const GAP: f32 = 0.04;

/// A sample puzzle needs this share of the width for its height.
const LEAST_SAMPLE: f32 = 0.25;

const MOST_TITLES: usize = 18;

impl<'a> CoverFace<'a> {
    pub fn back(self) -> Result<Drawing<'a>> {
        let (gap, width) = (self.of_width(GAP), self.inner.width);
        let room = self.inner.height - BARCODE.height;
        let mut drawing = self.headline(self.texts.title(), TITLE, room / 5.0, self.ink)?;
        drawing.stack(gap / 2.0, diamond_rule(width / 2.0, width, self.highlight));
        drawing.stack(gap, self.blurb(room - drawing.height - gap)?);
        let size = self.type_size(BLURB[2]);
        let holds = [self.texts.count(), self.kinds()].into_iter().filter(|text| !text.is_empty());
        let parts = [
            self.centred(
                &Vec::from_iter(holds).join("\u{a0}· "),
                Style::bold(size).shaded(self.highlight),
            )?,
            self.centred(&self.titles(), Style::plain(size).shaded(self.ink))?,
        ];
        for part in parts {
            if drawing.height + gap + part.height <= room {
                drawing.stack(gap, part);
            }
        }
        let rest = Area { width, height: room - drawing.height - 2.0 * gap };
        if rest.height > self.of_width(LEAST_SAMPLE) {
            let sample = self.cards(rest, 1, SMALL_CELL)?.pop().unwrap_or_default();
            drawing.stack(gap, sample.tagged(Tag::Artifact));
        }
        // It has no border, which would run into the barcode.
        let spare = room - drawing.height;
        Ok(drawing.moved(self.margin, self.margin + spare / 3.0))
    }

    /// The blurb in the largest type with which it fits `height`.
    fn blurb(self, height: f32) -> Result<Drawing<'a>> {
        let FrontPages { press, front, .. } = self.texts;
        let Some(blurb) = &front.blurb else { return Ok(Drawing::default()) };
        let paragraphs: Vec<RunningText> = blurb.lines().map(blurb_paragraph).collect();
        for size in BLURB.map(|share| self.type_size(share)) {
            let style = Style::plain(size).shaded(self.ink);
            let mut drawing = Drawing::default();
            for paragraph in &paragraphs {
                let rows = paragraph.rows(press.setter, style, self.inner.width, Tag::Paragraph)?;
                for (nth, row) in rows.into_iter().enumerate() {
                    drawing.stack(if nth == 0 { 0.6 * size } else { 0.0 }, row);
                }
            }
            if drawing.height <= height {
                return Ok(drawing);
            }
        }
        let error =
            Error::new(Code::TooLongForPage, "the blurb is too long for the back of the cover");
        Err(error.with("name", "the blurb").option("blurb", "to shorten it"))
    }

    /// The first of the puzzles' titles.
    fn titles(self) -> String {
        let mut titles: Vec<&str> = Vec::new();
        for title in self.texts.press.document.puzzles.iter().filter_map(|it| it.own_title()) {
            if titles.len() <= MOST_TITLES && !titles.contains(&title) {
                titles.push(title);
            }
        }
        let more = if titles.len() > MOST_TITLES { "\u{a0}…" } else { "" };
        with_dots(titles.into_iter().take(MOST_TITLES)) + more
    }
}

/// A line of the blurb, with its bullet if it has one.
fn blurb_paragraph(line: &str) -> RunningText {
    match Paragraph::parse(line) {
        Paragraph { form: Form::Item(marker), text, .. } => text.after(&format!("{marker} ")),
        Paragraph { text, .. } => text,
    }
}
