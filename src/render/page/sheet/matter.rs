//! A sheet's blocks, which may flow on to another page.

use std::collections::VecDeque;

use super::box_rows::BoxStyle;
use super::card::draw_card;
use super::columns::{Columns, ListStyle};
use super::lists::{Beside, GUTTER};
use super::pairs::{PairsStyle, row_gap};
use crate::message::Result;
use crate::render::colour::Palette;
use crate::render::design::Trim;
use crate::render::page::drawing::{Area, Drawing, Pen, Shade, Tag};
use crate::render::page::press::Press;
use crate::render::page::running_text::RunningText;
use crate::render::page::typeset::{Align, LEAST_LARGE_PRINT, LEAST_TYPE, Style};
use crate::sheet::{Block, List, Pairs, Reveal, Sheet, message_label};

/// Between two parts.
const GAP: f32 = 12.0;

/// Allows for rounding where the parts were measured to fill a page exactly.
const HAIR: f32 = 0.3;

/// Lists stand one above the other where each would be narrower than this, in ems or in points.
const NARROWEST_EMS: f32 = 11.0;
const NARROWEST_LIST: f32 = 130.0;

enum Part {
    /// Something that stays whole, and what an error calls it.
    Whole(Drawing<'static>, &'static str),
    /// Lists side by side.
    Lists(Vec<Beside>),
}

pub(super) struct Matter {
    /// Each with the gap above it.
    parts: VecDeque<(f32, Part)>,
    /// What is drawn around them on each page, in this width and these colours.
    trim: Trim,
    width: f32,
    palette: Palette,
}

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
    /// The room below the heading.
    pub height: f32,
    /// Whether the entries of its lists stand close together, to keep them on one page.
    pub is_squeezed: bool,
    /// The least ems that a column of words has room for.
    pub word_ems: f32,
}

impl MatterStyle<'_> {
    fn is_large_print(self) -> bool {
        self.note_size >= LEAST_LARGE_PRINT
    }

    /// The style of `list`, if it has all the width.
    fn of_list(self, list: &List) -> ListStyle {
        let Self { list_size, width, .. } = self;
        ListStyle {
            size: list_size,
            has_boxes: list.has_boxes,
            answer_line: list
                .answer_letters
                .map_or(0.0, |letters| answer_line(letters, list_size, width)),
            is_tight: self.is_squeezed || self.press.layout.large_print && list.is_of_words,
            is_right_to_left: self.is_right_to_left,
            is_of_clues: false,
            word_ems: if list.is_of_words { self.word_ems } else { 0.0 },
            width,
            grid_width: self.grid_width - 2.0 * list_size,
        }
    }
}

impl Matter {
    pub fn new(sheet: &Sheet<'_>, style: MatterStyle<'_>, trim: Trim) -> Result<Self> {
        let palette = style.press.setter.palette;
        let mut matter = Self { parts: VecDeque::new(), trim, width: style.width, palette };
        let style = MatterStyle { width: style.width - 2.0 * trim.padding().0, ..style };
        for block in &sheet.blocks {
            matter.add_block(block, sheet, style)?;
        }
        Ok(matter)
    }

    fn add_block(
        &mut self,
        block: &Block<'_>,
        sheet: &Sheet<'_>,
        style: MatterStyle<'_>,
    ) -> Result<()> {
        let MatterStyle { press: Press { setter, .. }, width, note_size, .. } = style;
        let centred = |text: &str, style| setter.paragraph(text, style, width, Align::CENTRE);
        match block {
            Block::Passage(passage) => self.add_passage(passage, style)?,
            Block::Lists(lists) => self.add_lists(lists, style)?,
            Block::Groups(groups) => {
                if let Some(first) = groups.first() {
                    let columns = Columns::grouped(groups, &style.of_list(first), setter)?;
                    self.parts.push_back((GAP, Part::Lists(vec![Beside::alone(columns)])));
                }
            }
            Block::Pairs(pairs) => self.add_pairs(pairs, sheet, style)?,
            Block::Boxes(rows) => {
                let MatterStyle { list_size: size, is_right_to_left, .. } = style;
                let is_large_print = style.is_large_print();
                for row in (BoxStyle { setter, size, is_large_print, width, is_right_to_left })
                    .draw(rows)?
                {
                    self.add(0.8 * size, row, "a word with its boxes");
                }
            }
            Block::Card(card) => {
                // What follows a card is a note.
                let below = if sheet.blocks.len() > 1 { 4.0 * note_size + GAP } else { 0.0 };
                let room = Area { width, height: style.height - below };
                let least = if style.is_large_print() { LEAST_LARGE_PRINT } else { LEAST_TYPE };
                self.add(GAP, draw_card(card, setter, room, least)?, "the card");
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
                    Reveal::Blanks(lengths) | Reveal::Labelled(lengths) => {
                        for row in blanks(lengths, matches!(reveal, Reveal::Labelled(_)), style)? {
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
            self.parts.push_back((gap, Part::Whole(drawing, name)));
        }
    }

    /// All the rounds of a sheet have the same columns, and a rule stands between two.
    fn add_pairs(
        &mut self,
        pairs: &Pairs,
        sheet: &Sheet<'_>,
        style: MatterStyle<'_>,
    ) -> Result<()> {
        let MatterStyle {
            press: Press { setter, .. },
            list_size: size,
            width,
            is_right_to_left,
            ..
        } = style;
        let rows = sheet.blocks.iter().flat_map(|block| match block {
            Block::Pairs(pairs) => &pairs.rows[..],
            _ => &[],
        });
        let are_pictures = rows.clone().all(|[_, second]| second.picture.is_some());
        let row_gap = row_gap(rows.clone().count(), size, style.height, are_pictures);
        let widest =
            setter.widest(rows.map(|[first, _]| first.text.as_str()), Style::plain(size))?;
        let drawings = PairsStyle { setter, size, width, row_gap, are_pictures, is_right_to_left }
            .draw(pairs, widest, style.height)?;
        for (nth, mut drawing) in drawings.into_iter().enumerate() {
            if nth == 0 && pairs.first > 0 {
                drawing.rule((0.0, 0.5), width, Pen { shade: Shade::FAINT, ..Pen::THIN });
            }
            self.add(if nth == 0 { GAP / 2.0 } else { 0.0 }, drawing, "a pair");
        }
        Ok(())
    }

    fn add_lists(&mut self, lists: &[List], style: MatterStyle<'_>) -> Result<()> {
        let setter = style.press.setter;
        let style_of = |list: &List| {
            let is_of_clues = lists.len() > 1 || !list.heading.is_empty();
            ListStyle { is_of_clues, ..style.of_list(list) }
        };
        let narrowest = NARROWEST_LIST.max(NARROWEST_EMS * style.list_size);
        if let [first, second] = lists
            && style.width >= 2.0 * narrowest + GUTTER
        {
            let pair = Beside::pair([first, second], style_of(first), setter)?;
            self.parts.push_back((GAP, Part::Lists(pair.into())));
            return Ok(());
        }
        for (nth, list) in lists.iter().enumerate() {
            let gap = if nth == 0 { GAP } else { GAP / 2.0 };
            self.parts
                .push_back((gap, Part::Lists(vec![Beside::new(list, &style_of(list), setter)?])));
        }
        Ok(())
    }

    fn add_passage(&mut self, passage: &str, style: MatterStyle<'_>) -> Result<()> {
        let MatterStyle { press, list_size, .. } = style;
        // As wide as the grid, unless that would make the lines short.
        let width = style.grid_width.max(30.0 * list_size).min(style.width);
        for paragraph in passage.lines() {
            let text = RunningText::starred(paragraph);
            let rows = text.rows(press.setter, Style::plain(list_size), width, Tag::Paragraph)?;
            for (nth, row) in rows.into_iter().enumerate() {
                let gap = if nth == 0 { list_size / 2.0 } else { 0.0 };
                self.add(gap, row.moved((style.width - width) / 2.0, 0.0), "the passage");
            }
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn height(&self) -> f32 {
        let height = |part: &Part| match part {
            Part::Whole(drawing, _) => drawing.height,
            Part::Lists(lists) => lists.iter().map(Beside::height).fold(0.0, f32::max),
        };
        let first_gap = self.parts.front().map_or(0.0, |(gap, _)| *gap);
        let padding = if self.is_empty() { 0.0 } else { 2.0 * self.trim.padding().1 };
        self.parts.iter().map(|(gap, part)| gap + height(part)).sum::<f32>() - first_gap + padding
    }

    /// What an error calls the part that comes next.
    pub fn next_name(&self) -> &'static str {
        match self.parts.front() {
            Some((_, Part::Whole(_, name))) => name,
            _ => "a clue",
        }
    }

    /// Takes as much as fits in `height`.
    pub fn take(&mut self, height: f32) -> Drawing<'static> {
        let height = height - 2.0 * self.trim.padding().1;
        let mut taken = Drawing::default();
        while let Some((gap, part)) = self.parts.pop_front() {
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
                    lists.retain(|list| !list.is_empty());
                    (!lists.is_empty()).then_some(Part::Lists(lists))
                }
                whole => Some(whole),
            };
            if let Some(part) = left_over {
                self.parts.push_front((gap, part));
                break;
            }
        }
        self.trim.around(taken, self.width, self.palette.tint, Pen::new(0.0, self.palette.soft))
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
    let mut text = setter
        .paragraph(heading, setter.heading(heading, style.note_size), inner, Align::CENTRE)?
        .tagged(Tag::Heading(2));
    let words = words.join("\u{a0}\u{a0} \u{a0}\u{a0}");
    text.stack(0.0, setter.paragraph(&words, Style::plain(style.list_size), inner, Align::CENTRE)?);
    let mut bank = Drawing::of_height(text.height + 2.0 * PADDING);
    bank.put(text, 2.0 * PADDING, PADDING);
    let inset = PADDING + 1.0;
    bank.frame(
        (inset, inset),
        (width - inset, bank.height - inset),
        PADDING,
        Pen::new(0.0, setter.palette.ink),
    );
    Ok(bank)
}

/// Rows of blanks, one for each letter of words with these `lengths`.
fn blanks(
    lengths: &[usize],
    are_labelled: bool,
    style: MatterStyle<'_>,
) -> Result<Vec<Drawing<'static>>> {
    // A label under a blank may have two letters.
    let pitch = if are_labelled { 1.8 } else { 1.5 } * style.note_size;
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
    let label_style = Style::plain(style.note_size.min(style.list_size));
    let mut labels = (0..).map(message_label);
    let mut drawings = Vec::new();
    for row in rows {
        let first = (style.width - pitch * row.len() as f32) / 2.0;
        let line = if are_labelled { pitch } else { 1.4 * pitch };
        let mut drawing = Drawing::of_height(line);
        for at in (0..row.len()).filter(|&at| row[at]) {
            let place = if style.is_right_to_left { row.len() - 1 - at } else { at };
            let left = first + pitch * (place as f32 + 0.1);
            drawing.rule((left, line - 1.0), 0.8 * pitch, Pen::THIN);
            if are_labelled && let Some(label) = labels.next() {
                let label = style.press.setter.paragraph(
                    &label,
                    label_style,
                    2.0 * pitch,
                    Align::CENTRE,
                )?;
                drawing.put(label, left - 0.6 * pitch, line - 1.0);
            }
        }
        drawings.push(drawing);
    }
    Ok(drawings)
}
