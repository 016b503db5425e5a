//! What stands above a grid: a line for a name, the number and title, and the instruction.

use super::canvas::{Block, Pen};
use super::press::Press;
use super::typeset::{Align, BASELINE, LEADING, Style};
use crate::message::Result;
use crate::render::wording::Phrase;
use crate::search::Puzzle;

/// The largest of these that fits on one line is used.
const TITLE_SIZES: [f32; 4] = [26.0, 22.0, 18.0, 16.0];

const GAP_BELOW_NAME: f32 = 12.0;

#[derive(Clone, Copy)]
pub(super) struct Heading<'a> {
    pub press: Press<'a>,
    pub puzzle: &'a Puzzle,
    pub number: Option<usize>,
    pub is_key: bool,
    pub width: f32,
    /// The size of all but the title.
    pub size: f32,
    /// Whether room is so short that the number shares the title's line.
    pub is_compact: bool,
}

impl<'a> Heading<'a> {
    pub fn block(self) -> Result<Block<'a>> {
        let Press { layout, setter, .. } = self.press;
        let wording = layout.wording(self.puzzle);
        let centred = |text: &str, style| setter.paragraph(text, style, self.width, Align::CENTRE);
        let number = self.number.map(|it| wording.with(Phrase::Puzzle, it)).unwrap_or_default();
        let note =
            if self.is_key { wording.get(Phrase::Key).into() } else { wording.instruction() };
        let (above, title, below) = if self.is_compact {
            (String::new(), dotted(&number, wording.title()), dotted(wording.difficulty(), &note))
        } else {
            (dotted(&number, wording.difficulty()), wording.title().into(), note)
        };
        let title_width = setter.width(&title, Style::bold(1.0))?;
        let sizes = &TITLE_SIZES[usize::from(self.is_compact)..];
        let size =
            sizes.iter().find(|&size| size * title_width <= self.width).unwrap_or(&TITLE_SIZES[3]);

        let mut titles = centred(&above, Style::soft(self.size))?;
        titles.stack(0.0, centred(&title, Style::bold(size.max(self.size)))?);
        titles.stack(2.0, centred(&below, Style::plain(self.size))?);
        let mut heading = Block::default();
        if layout.name_line && !self.is_key {
            heading = self.name_line()?;
        }
        heading.stack(if self.is_compact { GAP_BELOW_NAME / 3.0 } else { GAP_BELOW_NAME }, titles);
        Ok(heading)
    }

    fn name_line(self) -> Result<Block<'a>> {
        /// Where each field starts and ends, as shares of the width.
        const FIELDS: [(Phrase, f32, f32); 2] =
            [(Phrase::Name, 0.0, 0.62), (Phrase::Date, 0.66, 1.0)];
        let Press { layout, setter, .. } = self.press;
        let style = Style::plain(self.size);
        let is_mirrored = self.puzzle.is_right_to_left();
        let mut block = Block::default();
        for (phrase, start, end) in FIELDS {
            let label = layout.wording(self.puzzle).get(phrase);
            if label.is_empty() {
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
            let baseline = field.height - (LEADING - BASELINE) * style.size;
            field.rule((rule_left, baseline + 1.5), width - taken, Pen::THIN);
            block.put(field, left, style.size / 2.0);
        }
        Ok(block)
    }
}

/// Both texts with a dot between, or the one that is not empty.
fn dotted(first: &str, second: &str) -> String {
    let dot = if first.is_empty() || second.is_empty() { "" } else { " · " };
    [first, second].join(dot)
}
