//! The words or clues in balanced columns, which flow on to more pages if they must.

use std::collections::VecDeque;

use crate::message::Result;
use crate::render::colour::Palette;
use crate::render::page::drawing::{Area, Drawing, Pen, Tag};
use crate::render::page::typeset::{Align, BASELINE, LEADING, Style, Typesetter};
use crate::sheet::{Item, List};

/// In ems: between columns, between entries, and after an entry's number.
const COLUMN_GAP: f32 = 1.6;
const ENTRY_GAP: f32 = 0.18;
const NUMBER_GAP: f32 = 0.6;

/// In ems: a tick box with the space after it, and the room to write above an answer line.
const BOX_WIDTH: f32 = 1.25;
const WRITING_GAP: f32 = 0.5;

/// In ems: what a tight list takes away between its entries.
const TIGHT_GAP: f32 = -0.1;

/// In ems: what a clue takes away between its own lines, and the room below a group.
const CLUE_LINE_GAP: f32 = -0.17;
const GROUP_GAP: f32 = 0.45;

/// In ems: a picture that asks for a word, one that stands beside it, and the gap after either.
const ASKING_PICTURE: f32 = 3.2;
const PICTURE_BESIDE: f32 = 2.2;
const PICTURE_GAP: f32 = 0.45;

/// A longer group may be parted between two columns.
const LONGEST_WHOLE_GROUP: usize = 10;

/// A short list keeps columns of at least this many entries, so that it reads as a list.
const SHORTEST_COLUMN: usize = 3;
const MOST_COLUMNS: usize = 6;

/// A column narrower than this many ems is too narrow to break lines in.
const NARROWEST_PROSE: f32 = 17.0;

pub(super) struct Columns {
    entries: VecDeque<Drawing<'static>>,
    /// The left edge of each column, in reading order.
    columns: Vec<f32>,
    gap: f32,
}

#[derive(Clone, Copy)]
pub(super) struct ListStyle {
    pub size: f32,
    pub has_boxes: bool,
    /// The length of a line to write on after each entry, or 0.
    pub answer_line: f32,
    /// Whether its entries are close together, to leave the grid more room.
    pub is_tight: bool,
    pub is_right_to_left: bool,
    /// Whether it is one column of clues under a heading, with bold numbers as a newspaper has.
    pub is_of_clues: bool,
    /// The least ems of text that a column has room for.
    pub word_ems: f32,
    /// The width that it may take, and the width that it best lines up with.
    pub width: f32,
    pub grid_width: f32,
}

impl ListStyle {
    fn number(&self, number: u32, palette: Palette) -> (String, Style) {
        if self.is_of_clues {
            (number.to_string(), Style::bold(self.size).shaded(palette.ink))
        } else {
            (format!("{number}."), Style::plain(self.size).shaded(palette.soft))
        }
    }

    /// The left edge of each of `count` columns of width `column`, in reading order.
    fn lefts(&self, count: usize, column: f32) -> Vec<f32> {
        let gap = COLUMN_GAP * self.size;
        let tight = count as f32 * (column + gap) - gap;
        let total =
            self.grid_width.clamp(tight, tight + 2.0 * gap * (count - 1) as f32).min(self.width);
        let pitch = if count > 1 { (total - column) / (count - 1) as f32 } else { 0.0 };
        let left = (self.width - total) / 2.0;
        let mut lefts: Vec<f32> = (0..count).map(|at| left + at as f32 * pitch).collect();
        if self.is_right_to_left {
            lefts.reverse();
        }
        lefts
    }

    /// How many columns of width `column` suit a list of so many `lines`.
    fn column_count(&self, column: f32, lines: usize) -> usize {
        let gap = COLUMN_GAP * self.size;
        let fitting = ((self.width + gap + 0.1) / (column + gap)) as usize;
        fitting.min(lines.div_ceil(SHORTEST_COLUMN)).clamp(1, MOST_COLUMNS)
    }

    /// The side of the picture of `item`, or 0 if it has none.
    fn picture_side(&self, item: &Item) -> f32 {
        let is_beside = item.text.contains(char::is_alphabetic);
        let ems = if is_beside { PICTURE_BESIDE } else { ASKING_PICTURE };
        if item.picture.is_some() { ems * self.size } else { 0.0 }
    }

    fn picture_room(&self, item: &Item) -> f32 {
        self.picture_side(item) + if item.picture.is_some() { PICTURE_GAP * self.size } else { 0.0 }
    }

    fn box_room(&self) -> f32 {
        if self.has_boxes { BOX_WIDTH * self.size } else { 0.0 }
    }

    fn answer_room(&self) -> f32 {
        if self.answer_line > 0.0 { self.answer_line + NUMBER_GAP * self.size } else { 0.0 }
    }

    fn entry_gap(&self) -> f32 {
        let ems = if self.answer_line > 0.0 {
            WRITING_GAP
        } else if self.is_tight {
            TIGHT_GAP
        } else if self.is_of_clues {
            0.0
        } else {
            ENTRY_GAP
        };
        ems * self.size
    }
}

impl Columns {
    pub fn new(items: &[Item], style: &ListStyle, setter: &Typesetter<'_>) -> Result<Self> {
        let plain = Style::plain(style.size);
        let gap = COLUMN_GAP * style.size;
        let mut indent = match items.iter().filter_map(|item| item.number).max() {
            Some(number) => {
                let (text, number_style) = style.number(number, setter.palette);
                setter.width(&text, number_style)? + NUMBER_GAP * style.size
            }
            None => 0.0,
        };
        indent += style.box_room();
        let texts = items.iter().map(|item| item.text.as_str());
        let half = (style.width - gap) / 2.0;
        let margin = indent + 0.1 + style.answer_room();
        let picture = items.iter().map(|item| style.picture_room(item)).fold(0.0, f32::max);
        let least = picture + style.word_ems * style.size;
        let unbroken = margin + widest_item(items.iter(), style, setter)?.max(least);
        let widest_word =
            margin + picture + setter.widest(texts.flat_map(|text| text.split(' ')), plain)?;
        let may_halve = half >= widest_word.max(NARROWEST_PROSE * style.size + style.answer_room());
        let widest = if may_halve { half } else { style.width };
        let are_pictures = items.iter().all(|item| item.picture.is_some());
        let column =
            if style.is_of_clues && !are_pictures { style.width } else { unbroken.min(widest) };
        let lines = if are_pictures { SHORTEST_COLUMN * items.len() } else { items.len() };
        let count = style.column_count(column, lines);
        // No more columns than are needed for columns of that length.
        let count = items.len().div_ceil(items.len().div_ceil(count).max(1)).max(1);
        let entry = |item| entry(item, (indent, column), style, setter);
        Ok(Self {
            entries: items.iter().map(entry).collect::<Result<_>>()?,
            columns: style.lefts(count, column),
            gap: style.entry_gap(),
        })
    }

    /// `groups` one after another. A heading stays with its first items.
    pub fn grouped(groups: &[List], style: &ListStyle, setter: &Typesetter<'_>) -> Result<Self> {
        let bold = Style::bold(style.size).shaded(setter.palette.ink);
        let items = groups.iter().flat_map(|group| &group.items);
        let lines = groups.len() + items.clone().count();
        let widest_item = style.box_room() + widest_item(items, style, setter)?;
        let widest_heading = setter.widest(groups.iter().map(|it| it.heading.as_str()), bold)?;
        let column = (widest_item.max(widest_heading) + 0.1).min(style.width);
        let gap = style.entry_gap();
        let mut entries: VecDeque<Drawing<'static>> = VecDeque::new();
        for group in groups {
            let align = Align::start(style.is_right_to_left);
            entries.push_back(
                setter.paragraph(&group.heading, bold, column, align)?.tagged(Tag::Heading(2)),
            );
            let count = group.items.len();
            for (nth, item) in group.items.iter().enumerate() {
                let mut line = entry(item, (style.box_room(), column), style, setter)?;
                if nth + 1 == count {
                    line.height += GROUP_GAP * style.size;
                }
                let is_long = count > LONGEST_WHOLE_GROUP || item.picture.is_some();
                let may_part = is_long && (2..count - 1).contains(&nth);
                match entries.back_mut().filter(|_| !may_part) {
                    Some(above) => above.stack(gap, line),
                    None => entries.push_back(line),
                }
            }
        }
        let count = style.column_count(column, lines);
        let mut columns = Self { entries, columns: style.lefts(count, column), gap };
        // Whole groups may leave the last columns empty, and the rest then move to the middle.
        let used = columns.fill(columns.height()).iter().filter(|&&count| count > 0).count();
        columns.columns = style.lefts(used.max(1), column);
        Ok(columns)
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// How many entries each column takes if none may be taller than `height`.
    fn fill(&self, height: f32) -> Vec<usize> {
        let mut entries = self.entries.iter().peekable();
        let mut column = || {
            let mut used = -self.gap;
            let mut fits = |entry: &&Drawing<'static>| {
                used += self.gap + entry.height;
                used <= height
            };
            std::iter::from_fn(|| entries.next_if(&mut fits)).count()
        };
        self.columns.iter().map(|_| column()).collect()
    }

    /// Column lengths that differ by one at most, if no column is then taller than `height`.
    fn even_counts(&self, height: f32) -> Option<Vec<usize>> {
        let total = self.entries.len();
        let columns = self.columns.len();
        let mut entries = self.entries.iter();
        let counts = (0..columns).map(|at| (total + columns - 1 - at) / columns);
        let mut fits = |count| {
            entries.by_ref().take(count).map(|it| it.height + self.gap).sum::<f32>()
                <= height + self.gap
        };
        counts.map(|count| fits(count).then_some(count)).collect()
    }

    /// The least height at which the columns hold all the entries.
    pub fn height(&self) -> f32 {
        let mut low = 0.0;
        let mut high: f32 = self.entries.iter().map(|entry| entry.height + self.gap.abs()).sum();
        while high - low > 0.25_f32.max(high / 1e4) {
            let middle = (low + high) / 2.0;
            if self.fill(middle).iter().sum::<usize>() == self.entries.len() {
                high = middle;
            } else {
                low = middle;
            }
        }
        high
    }

    /// Takes as many entries as fit in `height`, and balances them if that is all.
    pub fn take(&mut self, height: f32) -> Drawing<'static> {
        let mut counts = self.fill(height);
        if counts.iter().sum::<usize>() == self.entries.len() {
            let height = self.height().min(height);
            counts = self.even_counts(height).unwrap_or_else(|| self.fill(height));
        }
        let mut drawing = Drawing::default();
        for (count, &left) in counts.into_iter().zip(&self.columns) {
            let mut column = Drawing::default();
            for entry in self.entries.drain(..count) {
                column.stack(self.gap, entry);
            }
            drawing.put(column, left, 0.0);
        }
        drawing
    }
}

/// The width of the widest of `items` on one line, with its picture.
fn widest_item<'i>(
    mut items: impl Iterator<Item = &'i Item>,
    style: &ListStyle,
    setter: &Typesetter<'_>,
) -> Result<f32> {
    items.try_fold(0.0, |widest: f32, item| {
        Ok(widest
            .max(style.picture_room(item) + setter.width(&item.text, Style::plain(style.size))?))
    })
}

/// One entry, with its box and number hanging in the `indent` on the side where reading starts.
fn entry(
    item: &Item,
    (indent, width): (f32, f32),
    style: &ListStyle,
    setter: &Typesetter<'_>,
) -> Result<Drawing<'static>> {
    let size = style.size;
    let plain = Style::plain(size);
    let from_start = |start: f32, length: f32| {
        if style.is_right_to_left { width - start - length } else { start }
    };
    let mut drawing = Drawing::default();
    if style.has_boxes {
        let (side, radius) = (0.6 * size, 0.08 * size);
        let (left, top) = (from_start(radius + 0.5, side), BASELINE * size - side - radius / 2.0);
        drawing.frame((left, top), (left + side, top + side), radius, Pen::THIN);
    }
    if let Some((number, number_style)) =
        item.number.map(|number| style.number(number, setter.palette))
    {
        let line = setter.line(&number, number_style.weight, style.is_right_to_left)?;
        let length = line.width * size;
        drawing.mark(
            (from_start(indent - NUMBER_GAP * size - length, length), BASELINE * size),
            number_style.mark(line),
        );
    }
    let start = indent + style.picture_room(item);
    let room = width - start - style.answer_room();
    let line_gap = if style.is_of_clues { CLUE_LINE_GAP * size } else { 0.0 };
    let mut lines = Drawing::default();
    for row in setter.rows(&item.text, plain, room, Align::start(style.is_right_to_left))? {
        lines.stack(line_gap, row);
    }
    drawing.put(lines, from_start(start, room), 0.0);
    drawing.height = drawing.height.max(LEADING * size);
    if style.answer_line > 0.0 {
        let baseline = drawing.height - (LEADING - BASELINE) * size;
        let left = from_start(width - style.answer_line, style.answer_line);
        drawing.rule((left, baseline + 1.5), style.answer_line, Pen::THIN);
    }
    let Some(picture) = &item.picture else { return Ok(drawing.tagged(Tag::Item)) };
    let side = style.picture_side(item);
    let drop = (side - drawing.height).max(0.0) / 2.0;
    let mut whole = Drawing::of_height(side + PICTURE_GAP * size / 2.0);
    whole.put(drawing, 0.0, drop);
    whole.put(setter.picture(picture, Area::square(side))?, from_start(indent, side), 0.0);
    Ok(whole.tagged(Tag::Item))
}
