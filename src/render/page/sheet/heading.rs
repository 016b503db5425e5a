//! What stands above a grid: a line for a name, the number and title, and the instruction.

use crate::message::Result;
use crate::render::design::Trim;
use crate::render::page::drawing::{Drawing, Pen, Tag};
use crate::render::page::press::{Press, dotted};
use crate::render::page::trim::diamond_rule;
use crate::render::page::typeset::{Align, BASELINE, LEADING, Style};
use crate::sheet::{Heading, Sheet};

/// The largest of these that fits on one line is used.
const TITLE_SIZES: [f32; 4] = [26.0, 22.0, 18.0, 16.0];

const GAP_BELOW_NAME: f32 = 12.0;

/// Between a title's ground or rule and the text beside it.
const TRIM_GAP: f32 = 2.5;

#[derive(Clone, Copy)]
pub(super) struct HeadingStyle<'a> {
    pub press: Press<'a>,
    pub number: Option<usize>,
    /// The pupil whose copy it is. It may be empty.
    pub name: &'a str,
    /// What its kind is called, if the page must say.
    pub kind: &'a str,
    pub is_key: bool,
    pub width: f32,
    /// The size of all but the title.
    pub size: f32,
    /// Whether room is so short that the number shares the title's line.
    pub is_compact: bool,
}

impl HeadingStyle<'_> {
    pub fn draw(self, sheet: &Sheet<'_>) -> Result<Drawing<'static>> {
        let Press { layout, setter, .. } = self.press;
        let phrases = self.press.phrases(&sheet.locale);
        let Heading { title, level, ref instruction } = sheet.heading;
        let centred = |text: &str, style| setter.paragraph(text, style, self.width, Align::CENTRE);
        let number = self.number.map(|it| phrases.with("puzzle", &[&it])).unwrap_or_default();
        let number = if self.is_key { dotted(&number, self.name) } else { number };
        let level = if layout.shows_level_in(self.press.document) { level } else { "" };
        let level = &dotted(self.kind, level);
        let (above, title, below) = if self.is_compact {
            (String::new(), dotted(&number, title), dotted(level, instruction))
        } else {
            (dotted(&number, level), title.into(), instruction.clone())
        };
        let mut titles = centred(&above, Style::plain(self.size).shaded(setter.palette.soft))?;
        titles.stack(0.0, self.title(&title)?);
        for line in below.lines() {
            titles.stack(2.0, centred(line, Style::plain(self.size))?);
        }
        let mut heading = Drawing::default();
        if (layout.name_line || !self.name.is_empty()) && !self.is_key {
            heading = self.name_line(sheet)?;
        }
        heading.stack(if self.is_compact { GAP_BELOW_NAME / 3.0 } else { GAP_BELOW_NAME }, titles);
        Ok(heading)
    }

    /// A title of one line takes the same height at any size, so that a book's grids stand level.
    fn title(self, text: &str) -> Result<Drawing<'static>> {
        let Press { layout, setter, .. } = self.press;
        let (trim, palette) = (layout.design().title, setter.palette);
        let width = self.width - 2.0 * trim.padding().0;
        let sizes = &TITLE_SIZES[usize::from(self.is_compact)..];
        let ems = setter.width(text, setter.heading(text, 1.0))?;
        let size = sizes.iter().find(|&size| size * ems <= width).unwrap_or(&TITLE_SIZES[3]);
        let mut style = setter.heading(text, size.max(self.size));
        // A strong ground is for those who print in colour, and would use up a photocopier's toner.
        let mut ground = palette.tint;
        if let Some(accent) = palette.accent.filter(|_| trim == Trim::Panel) {
            (ground, style.shade) = (accent, accent.opposite());
        }
        let lines = setter.paragraph(text, style, width, Align::CENTRE)?.tagged(Tag::Heading(1));
        if lines.is_blank() {
            return Ok(lines);
        }
        let mut title = Drawing::of_height(LEADING * sizes[0]);
        let drop = (title.height - lines.height).max(0.0) / 2.0;
        title.put(lines, 0.0, drop);
        match trim {
            Trim::None => {}
            Trim::Panel => {
                // The type's own line has room enough above it and below.
                let padding = trim.padding().1;
                title = title.moved(0.0, -padding);
                title.height -= 2.0 * padding;
                title = trim.around(title, self.width, ground, Pen::THIN).moved(0.0, TRIM_GAP);
                title.height += 2.0 * TRIM_GAP;
            }
            Trim::Rules => {
                title.stack(0.0, diamond_rule(0.5 * self.width, self.width, palette.ink));
                title.height += TRIM_GAP;
            }
        }
        Ok(title)
    }

    fn name_line(self, sheet: &Sheet<'_>) -> Result<Drawing<'static>> {
        /// Where each field starts and ends, as shares of the width.
        const FIELDS: [(&str, f32, f32); 2] = [("name", 0.0, 0.62), ("date", 0.66, 1.0)];
        let setter = self.press.setter;
        let style = Style::plain(self.size);
        let is_mirrored = sheet.locale.is_right_to_left;
        let mut drawing = Drawing::default();
        for (phrase, start, end) in FIELDS {
            let label = self.press.phrases(&sheet.locale).get(phrase);
            let name = if phrase == "name" { self.name } else { "" };
            if label.is_empty() && name.is_empty() {
                continue;
            }
            let width = (end - start) * self.width;
            let taken = setter.width(label, style)?.min(0.7 * width) + style.size / 2.0;
            let (left, label_left, rule_left) = if is_mirrored {
                ((1.0 - end) * self.width, width - taken, 0.0)
            } else {
                (start * self.width, 0.0, taken)
            };
            let mut field = setter
                .paragraph(label, style, taken, Align::start(is_mirrored))?
                .moved(label_left, 0.0);
            let written = setter.paragraph(
                name,
                Style::bold(style.size),
                width - taken,
                Align::start(is_mirrored),
            )?;
            field.put(written, rule_left, 0.0);
            let baseline = field.height - (LEADING - BASELINE) * style.size;
            field.rule((rule_left, baseline + 1.5), width - taken, Pen::THIN);
            drawing.put(field, left, style.size / 2.0);
        }
        Ok(drawing)
    }
}
