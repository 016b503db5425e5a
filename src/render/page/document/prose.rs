//! The pages of a book that flow: its introductions, its rules, and what follows the solutions.

use super::front::{FrontPages, GAP, HEADING_SIZE, too_long};
use super::markdown::{Form, NamedPicture, Paragraph};
use crate::message::Result;
use crate::render::page::drawing::{Area, Drawing, Shade, Tag};
use crate::render::page::running_text::RunningText;
use crate::render::page::sheet::worked_example;
use crate::render::page::trim::diamond_rule;
use crate::render::page::typeset::{Align, Style};
use crate::render::paper::INCH;
use crate::sheet::Rules;
use crate::text::is_right_to_left;
use crate::wordlist::Picture;

/// In ems: the gap above a paragraph and above an item, an item's indent, and a line of emoji.
const PARAGRAPH_GAP: f32 = 0.7;
const ITEM_GAP: f32 = 0.3;
const INDENT: f32 = 1.8;
const EMOJI_LINE: f32 = 5.0;

/// A picture takes at most this share of a page's height, and is never set coarser than this.
const PICTURE_SHARE: f32 = 0.45;
const LEAST_DPI: f32 = 150.0;

pub(super) struct Section<'a> {
    /// Its first heading, if it has one.
    pub heading: String,
    pub pages: Vec<Drawing<'a>>,
}

/// A line, the gap above it, and whether it must not be the last in its column.
pub(super) struct Row<'a> {
    pub gap: f32,
    pub drawing: Drawing<'a>,
    pub is_heading: bool,
}

impl<'a> Row<'a> {
    fn new(gap: f32, drawing: Drawing<'a>) -> Self {
        Self { gap, drawing, is_heading: false }
    }
}

/// `rows` in columns of `height`, with room for a few lines of `size` below any heading.
pub(super) fn flowed<'a>(rows: Vec<Row<'a>>, height: f32, size: f32) -> Vec<Drawing<'a>> {
    let mut columns = Vec::new();
    let mut column = Drawing::default();
    for Row { gap, drawing, is_heading } in rows {
        let kept_free = if is_heading { 4.0 * size } else { 0.0 };
        if column.height > 0.0 && column.height + gap + drawing.height + kept_free > height {
            columns.push(std::mem::take(&mut column));
        }
        column.stack(gap, drawing);
    }
    columns.push(column);
    columns
}

impl<'a> FrontPages<'a> {
    /// Each introduction, and then the rules.
    pub(super) fn opening_sections(self) -> Result<Vec<Section<'a>>> {
        let mut sections = self.sections(&self.front.intros)?;
        if self.front.how_to_play {
            let heading = self.phrases().get("how-to-play");
            let mut rows = vec![self.heading(heading, true)?];
            for rules in &self.press.document.rules {
                rows.extend(self.rules(rules)?);
            }
            sections.push(Section { heading: heading.into(), pages: self.paged(rows) });
        }
        Ok(sections)
    }

    pub(super) fn closing_sections(self) -> Result<Vec<Section<'a>>> {
        self.sections(&self.front.outros)
    }

    fn sections(self, texts: &[String]) -> Result<Vec<Section<'a>>> {
        texts.iter().map(|markdown| self.section(markdown)).collect()
    }

    fn section(self, markdown: &str) -> Result<Section<'a>> {
        let (size, width) = (self.text_size(), self.line_width());
        let mut heading = None;
        let mut rows = Vec::new();
        for line in markdown.lines() {
            self.press.watch.report(0.0)?;
            let Paragraph { form, text, pictures } = Paragraph::parse(line);
            match (form, Picture::of_emoji(&text.text)) {
                (Form::Heading, _) => {
                    rows.push(self.heading(&text.text, heading.is_none())?);
                    heading.get_or_insert(text.text);
                }
                (Form::Rule, _) => rows.push(Row::new(
                    GAP,
                    diamond_rule(width / 2.0, width, self.press.setter.palette.ink),
                )),
                (Form::Item(marker), _) => rows.extend(self.item(&marker, &text)?),
                (Form::Text, Some(emoji)) => {
                    let room = Area { width, height: EMOJI_LINE * size };
                    rows.push(Row::new(size, self.press.setter.picture(&emoji, room)?));
                }
                (Form::Text, None) => rows.extend(self.paragraph(&text)?),
            }
            for picture in pictures {
                rows.extend(self.picture(markdown, picture)?);
            }
        }
        Ok(Section { heading: heading.unwrap_or_default(), pages: self.paged(rows) })
    }

    fn heading(self, text: &str, opens_section: bool) -> Result<Row<'a>> {
        let setter = self.press.setter;
        let (size, level) =
            if opens_section { (HEADING_SIZE, 1) } else { (1.25 * self.text_size(), 2) };
        let align = Align::start(is_right_to_left([text]));
        let drawing =
            setter.paragraph(text, setter.heading(text, size), self.line_width(), align)?;
        if drawing.height > self.area.height {
            return Err(too_long("a heading"));
        }
        Ok(Row {
            gap: PARAGRAPH_GAP * size,
            drawing: drawing.tagged(Tag::Heading(level)),
            is_heading: true,
        })
    }

    fn paragraph(self, text: &RunningText) -> Result<Vec<Row<'a>>> {
        let size = self.text_size();
        let lines =
            text.rows(self.press.setter, Style::plain(size), self.line_width(), Tag::Paragraph)?;
        Ok(spaced(lines, PARAGRAPH_GAP * size))
    }

    /// An item of a list, with its `marker` hanging where reading starts.
    fn item(self, marker: &str, text: &RunningText) -> Result<Vec<Row<'a>>> {
        let (setter, size, width) = (self.press.setter, self.text_size(), self.line_width());
        let style = Style::plain(size);
        let indent = (INDENT * size).max(setter.width(marker, style)? + size / 2.0);
        let is_mirrored = text.is_right_to_left();
        let left = if is_mirrored { 0.0 } else { indent };
        let lines = text.rows(setter, style, width - indent, Tag::Continuation)?;
        let mut lines = lines.into_iter().map(|line| line.moved(left, 0.0));
        let marker = setter.paragraph(
            marker,
            style.shaded(setter.palette.ink),
            width,
            Align::start(is_mirrored),
        )?;
        let mut first = marker.tagged(Tag::Item);
        first.put(lines.next().unwrap_or_default(), 0.0, 0.0);
        Ok(spaced([first].into_iter().chain(lines).collect(), ITEM_GAP * size))
    }

    /// A picture that `markdown` names. A book that was saved without it has its description.
    fn picture(
        self,
        markdown: &str,
        NamedPicture { file, description }: NamedPicture,
    ) -> Result<Vec<Row<'a>>> {
        let Some(picture) = self.front.picture(markdown, &file)? else {
            let mut text = RunningText::default();
            text.push(&format!("{description} ({file})"), false);
            return self.paragraph(&text);
        };
        let image = self.press.setter.image(&picture)?;
        let (width, pixel_rows) = (self.line_width(), image.height as f32);
        let height = (width * pixel_rows / image.width as f32)
            .min(pixel_rows / LEAST_DPI * INCH)
            .min(PICTURE_SHARE * self.area.height);
        let drawing =
            self.press.setter.shaded_picture(&picture, Area { width, height }, Shade::BLACK)?;
        let tag =
            if description.trim().is_empty() { Tag::Artifact } else { Tag::Figure(description) };
        Ok(vec![Row::new(self.text_size(), drawing.tagged(tag))])
    }

    /// A kind's name, its rules and its example, which stay on one page if they can.
    fn rules(self, rules: &'a Rules<'a>) -> Result<Vec<Row<'a>>> {
        let size = self.text_size();
        let mut text = RunningText::default();
        text.push(rules.text, false);
        let mut rows = vec![self.heading(rules.name, false)?];
        rows.extend(self.paragraph(&text)?);
        if let Some(puzzle) = &rules.example {
            let example = worked_example(self.press, &**puzzle, size, self.line_width())?;
            rows.push(Row::new(size / 2.0, example));
        }
        let height: f32 = rows.iter().map(|row| row.gap + row.drawing.height).sum();
        if height + 3.0 * HEADING_SIZE > self.area.height {
            return Ok(rows);
        }
        let mut drawing = Drawing::default();
        for row in rows {
            drawing.stack(row.gap, row.drawing);
        }
        Ok(vec![Row::new(size, drawing)])
    }

    fn paged(self, rows: Vec<Row<'a>>) -> Vec<Drawing<'a>> {
        let left = (self.area.width - self.line_width()) / 2.0;
        let pages = flowed(rows, self.area.height, self.text_size());
        pages.into_iter().map(|page| page.moved(left, 0.0)).collect()
    }
}

/// `lines`, with a `gap` above the first.
fn spaced<'a>(lines: Vec<Drawing<'a>>, gap: f32) -> Vec<Row<'a>> {
    let gaps = [gap].into_iter().chain(std::iter::repeat(0.0));
    gaps.zip(lines).map(|(gap, line)| Row::new(gap, line)).collect()
}
