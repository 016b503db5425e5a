//! A sheet's blocks, which may flow on to another page.

use std::collections::VecDeque;

use super::columns::{Columns, ListStyle};
use super::pairs::draw_pairs;
use crate::message::Result;
use crate::render::page::drawing::{Drawing, Pen};
use crate::render::page::press::Press;
use crate::render::page::typeset::{Align, Style};
use crate::sheet::{Block, List, Reveal, Sheet};

/// Between two parts.
const GAP: f32 = 12.0;

/// Allows for rounding where the parts were measured to fill a page exactly.
const HAIR: f32 = 0.3;

enum Part {
    /// Something that stays whole, and what an error calls it.
    Whole(Drawing<'static>, &'static str),
    /// Lists side by side.
    Lists(Vec<Beside>),
}

/// One of the lists that stand side by side.
struct Beside {
    left: f32,
    /// It goes with the first of the items, and is then taken.
    heading: Drawing<'static>,
    columns: Columns,
}

impl Beside {
    fn take(&mut self, height: f32) -> Drawing<'static> {
        let items = self.columns.take(height - self.heading.height);
        if items.height == 0.0 {
            return items;
        }
        let mut taken = std::mem::take(&mut self.heading);
        taken.stack(0.0, items);
        taken
    }
}

/// The parts, each with the gap above it.
pub(super) struct Matter(VecDeque<(f32, Part)>);

/// How the blocks of one sheet are set.
#[derive(Clone, Copy)]
pub(super) struct MatterStyle<'a> {
    pub press: Press<'a>,
    pub is_right_to_left: bool,
    pub list_size: f32,
    pub note_size: f32,
    /// The width that it may take, and the width that the list best lines up with.
    pub width: f32,
    pub grid_width: f32,
}

impl Matter {
    pub fn new(sheet: &Sheet<'_>, style: MatterStyle<'_>) -> Result<Self> {
        let mut matter = Self(VecDeque::new());
        for block in &sheet.blocks {
            matter.add_block(block, style)?;
        }
        Ok(matter)
    }

    fn add_block(&mut self, block: &Block<'_>, style: MatterStyle<'_>) -> Result<()> {
        let MatterStyle { press: Press { setter, .. }, width, note_size, .. } = style;
        let centred = |text: &str, style| setter.paragraph(text, style, width, Align::CENTRE);
        match block {
            Block::Passage(passage) => self.add_passage(passage, style)?,
            Block::Lists(lists) => self.add_lists(lists, style)?,
            Block::Pairs(pairs) => {
                let drawing =
                    draw_pairs(pairs, setter, style.list_size, width, style.is_right_to_left)?;
                self.add(GAP, drawing, "the list of pairs");
            }
            Block::Bank { heading, words } => {
                self.add(GAP, bank(heading, words, style)?, "the word bank")
            }
            Block::Aside(text) => {
                self.add(GAP / 2.0, centred(text, Style::soft(note_size))?, "the wording")
            }
            Block::Message { hint, reveal } => {
                self.add(GAP, centred(hint, Style::plain(note_size))?, "the wording");
                match reveal {
                    Reveal::Text(text) => {
                        self.add(2.0, centred(text, Style::bold(note_size + 1.0))?, "the message")
                    }
                    Reveal::Blanks(lengths) => {
                        for row in blanks(lengths, style) {
                            self.add(0.0, row, "the message");
                        }
                    }
                }
            }
            Block::Note(note) => self.add(GAP, centred(note, Style::soft(note_size))?, "the note"),
        }
        Ok(())
    }

    fn add(&mut self, gap: f32, drawing: Drawing<'static>, name: &'static str) {
        if drawing.height > 0.0 {
            self.0.push_back((gap, Part::Whole(drawing, name)));
        }
    }

    fn add_lists(&mut self, lists: &[List<'_>], style: MatterStyle<'_>) -> Result<()> {
        let MatterStyle {
            press: Press { layout, setter, .. }, is_right_to_left, list_size, ..
        } = style;
        let count = lists.len();
        let width = (style.width - 2.0 * GAP * (count - 1) as f32) / count as f32;
        let mut beside = Vec::new();
        for (nth, list) in lists.iter().enumerate() {
            let list_style = ListStyle {
                size: list_size,
                has_boxes: list.has_boxes,
                answer_line: list
                    .answer_letters
                    .map_or(0.0, |letters| answer_line(letters, list_size, width)),
                is_tight: layout.large_print && list.is_of_words,
                is_right_to_left,
                is_centred: list.heading.is_empty(),
                width,
                grid_width: style.grid_width - 2.0 * list_size,
            };
            let place = if is_right_to_left { count - 1 - nth } else { nth };
            let align = Align::start(is_right_to_left);
            beside.push(Beside {
                left: place as f32 * (width + 2.0 * GAP),
                heading: setter.paragraph(list.heading, Style::bold(list_size), width, align)?,
                columns: Columns::new(&list.items, &list_style, setter)?,
            });
        }
        self.0.push_back((GAP, Part::Lists(beside)));
        Ok(())
    }

    fn add_passage(&mut self, passage: &str, style: MatterStyle<'_>) -> Result<()> {
        let MatterStyle { press, list_size, .. } = style;
        // As wide as the grid, unless that would make the lines short.
        let width = style.grid_width.max(30.0 * list_size).min(style.width);
        for paragraph in passage.lines() {
            let rows = press.setter.starred_rows(paragraph, Style::plain(list_size), width)?;
            for (nth, row) in rows.into_iter().enumerate() {
                let gap = if nth == 0 { list_size / 2.0 } else { 0.0 };
                self.add(gap, row.moved((style.width - width) / 2.0, 0.0), "the passage");
            }
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn height(&self) -> f32 {
        let height = |part: &Part| match part {
            Part::Whole(drawing, _) => drawing.height,
            Part::Lists(lists) => lists
                .iter()
                .map(|list| list.heading.height + list.columns.height())
                .fold(0.0, f32::max),
        };
        let first_gap = self.0.front().map_or(0.0, |(gap, _)| *gap);
        self.0.iter().map(|(gap, part)| gap + height(part)).sum::<f32>() - first_gap
    }

    /// What an error calls the part that comes next.
    pub fn next_name(&self) -> &'static str {
        match self.0.front() {
            Some((_, Part::Whole(_, name))) => name,
            _ => "a clue",
        }
    }

    /// Takes as much as fits in `height`.
    pub fn take(&mut self, height: f32) -> Drawing<'static> {
        let mut taken = Drawing::default();
        while let Some((gap, part)) = self.0.pop_front() {
            let used = if taken.height > 0.0 { taken.height + gap } else { 0.0 };
            let left_over = match part {
                Part::Whole(drawing, _) if used + drawing.height <= height + 2.0 * HAIR => {
                    taken.stack(gap, drawing);
                    None
                }
                Part::Lists(mut lists) => {
                    let mut row = Drawing::default();
                    for list in &mut lists {
                        row.put(list.take(height + HAIR - used), list.left, 0.0);
                    }
                    taken.stack(gap, row);
                    lists.retain(|list| !list.columns.is_empty());
                    (!lists.is_empty()).then_some(Part::Lists(lists))
                }
                whole => Some(whole),
            };
            if let Some(part) = left_over {
                self.0.push_front((gap, part));
                break;
            }
        }
        taken
    }
}

/// The length of a line on which a child can write so many `letters`, in a list of `width`.
fn answer_line(letters: usize, size: f32, width: f32) -> f32 {
    const EMS_PER_LETTER: f32 = 0.8;
    (EMS_PER_LETTER * size * letters.max(5) as f32).min(0.4 * width)
}

fn bank(heading: &str, words: &[String], style: MatterStyle<'_>) -> Result<Drawing<'static>> {
    const PADDING: f32 = 7.0;
    let MatterStyle { press: Press { setter, .. }, width, .. } = style;
    let words: Vec<String> = words.iter().map(|it| it.replace(' ', "\u{a0}")).collect();
    let inner = width - 4.0 * PADDING;
    let mut text = setter.paragraph(heading, Style::bold(style.note_size), inner, Align::CENTRE)?;
    let words = words.join("\u{a0}\u{a0} \u{a0}\u{a0}");
    text.stack(0.0, setter.paragraph(&words, Style::plain(style.list_size), inner, Align::CENTRE)?);
    let mut bank = Drawing::of_height(text.height + 2.0 * PADDING);
    bank.put(text, 2.0 * PADDING, PADDING);
    let inset = PADDING + 1.0;
    bank.frame((inset, inset), (width - inset, bank.height - inset), PADDING, Pen::THIN);
    Ok(bank)
}

/// Rows of blanks, one for each letter of words with these `lengths`.
fn blanks(lengths: &[usize], style: MatterStyle<'_>) -> Vec<Drawing<'static>> {
    let pitch = 1.5 * style.note_size;
    let per_row = ((style.width / pitch) as usize).max(1);
    let pieces =
        |length: usize| (0..length).step_by(per_row).map(move |at| per_row.min(length - at));
    let mut rows: Vec<Vec<bool>> = Vec::new();
    for length in lengths.iter().copied().flat_map(pieces) {
        match rows.last_mut().filter(|row| row.len() + 1 + length <= per_row) {
            Some(row) => row.extend([false].into_iter().chain(vec![true; length])),
            None => rows.push(vec![true; length]),
        }
    }
    let draw = |mut row: Vec<bool>| {
        if style.is_right_to_left {
            row.reverse();
        }
        let left = (style.width - pitch * row.len() as f32) / 2.0;
        let mut drawing = Drawing::of_height(1.4 * pitch);
        for (at, _) in row.iter().enumerate().filter(|(_, is_blank)| **is_blank) {
            drawing.rule(
                (left + pitch * (at as f32 + 0.1), drawing.height - 1.0),
                0.8 * pitch,
                Pen::THIN,
            );
        }
        drawing
    };
    rows.into_iter().map(draw).collect()
}
