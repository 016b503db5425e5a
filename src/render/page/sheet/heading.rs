//! What stands above a grid: a line for a name, the number and title, and the instruction.

use crate::message::Result;
use crate::render::page::drawing::{Drawing, Pen};
use crate::render::page::press::{Press, dotted};
use crate::render::page::typeset::{Align, BASELINE, LEADING, Style};
use crate::sheet::{Heading, Sheet};

/// The largest of these that fits on one line is used.
const TITLE_SIZES: [f32; 4] = [26.0, 22.0, 18.0, 16.0];

const GAP_BELOW_NAME: f32 = 12.0;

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
        let level = &dotted(self.kind, level);
        let (above, title, below) = if self.is_compact {
            (String::new(), dotted(&number, title), dotted(level, instruction))
        } else {
            (dotted(&number, level), title.into(), instruction.clone())
        };
        let title_width = setter.width(&title, Style::bold(1.0))?;
        let sizes = &TITLE_SIZES[usize::from(self.is_compact)..];
        let size =
            sizes.iter().find(|&size| size * title_width <= self.width).unwrap_or(&TITLE_SIZES[3]);

        let mut titles = centred(&above, Style::soft(self.size))?;
        titles.stack(0.0, centred(&title, Style::bold(size.max(self.size)))?);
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
