//! All that goes with a grid and may flow on to another page: a passage, the list, a word bank,
//! blanks for a message, and notes.

use std::collections::VecDeque;

use super::canvas::{Block, Pen};
use super::list::{List, ListStyle};
use super::press::Press;
use super::typeset::{Align, Style};
use crate::message::Result;
use crate::render::listing::Show;
use crate::render::prompts::{answers, prompts, word_bank};
use crate::render::wording::Phrase;
use crate::search::Puzzle;

/// Between two parts.
const GAP: f32 = 12.0;

/// Allows for rounding where the parts were measured to fill a page exactly.
const HAIR: f32 = 0.3;

enum Part {
    /// Something that stays whole, and what an error calls it.
    Whole(Block<'static>, &'static str),
    List(List),
}

/// The parts, each with the gap above it.
pub(super) struct Matter(VecDeque<(f32, Part)>);

/// How the matter of one puzzle is set.
#[derive(Clone, Copy)]
pub(super) struct MatterStyle<'a> {
    pub press: Press<'a>,
    pub puzzle: &'a Puzzle,
    pub is_key: bool,
    pub list_size: f32,
    pub note_size: f32,
    /// The width that it may take, and the width that the list best lines up with.
    pub width: f32,
    pub grid_width: f32,
}

impl Matter {
    pub fn new(style: MatterStyle<'_>) -> Result<Self> {
        let MatterStyle { press: Press { layout, setter, .. }, puzzle, width, .. } = style;
        let wording = layout.wording(puzzle);
        let centred = |text: &str, style| setter.paragraph(text, style, width, Align::CENTRE);
        let mut matter = Self(VecDeque::new());
        if style.is_key {
            matter.add_list(&answers(puzzle, layout)?, style)?;
        } else {
            matter.add_passage(style)?;
            let texts: Vec<String> =
                prompts(puzzle, layout)?.into_iter().map(|it| it.text).collect();
            matter.add_list(&texts, style)?;
            matter.add_word_bank(style)?;
        }
        matter.add(
            GAP / 2.0,
            centred(&wording.secrets(), Style::soft(style.note_size))?,
            "the wording",
        );
        if let Some(message) = puzzle.message() {
            matter.add(
                GAP,
                centred(wording.message_hint(), Style::plain(style.note_size))?,
                "the wording",
            );
            if style.is_key {
                matter.add(
                    2.0,
                    centred(message, Style::bold(style.note_size + 1.0))?,
                    "the message",
                );
            } else {
                for row in blanks(message, style) {
                    matter.add(0.0, row, "the message");
                }
            }
        }
        if let Some(note) = puzzle.note().filter(|_| !style.is_key) {
            matter.add(GAP, centred(note, Style::soft(style.note_size))?, "the note");
        }
        Ok(matter)
    }

    fn add(&mut self, gap: f32, block: Block<'static>, name: &'static str) {
        if block.height > 0.0 {
            self.0.push_back((gap, Part::Whole(block, name)));
        }
    }

    fn add_list(&mut self, texts: &[String], style: MatterStyle<'_>) -> Result<()> {
        if texts.is_empty() {
            return Ok(());
        }
        let layout = style.press.layout;
        let list_style = ListStyle {
            size: style.list_size,
            is_numbered: layout.show().asks_questions(),
            has_boxes: layout.listing.tick_boxes && !style.is_key,
            answer_line: answer_line(style),
            is_tight: layout.large_print && layout.show() == Show::Words,
            is_right_to_left: style.puzzle.is_right_to_left(),
            width: style.width,
            grid_width: style.grid_width - 2.0 * style.list_size,
        };
        self.0.push_back((GAP, Part::List(List::new(texts, &list_style, style.press.setter)?)));
        Ok(())
    }

    fn add_passage(&mut self, style: MatterStyle<'_>) -> Result<()> {
        let MatterStyle { press, puzzle, list_size, .. } = style;
        let passage = puzzle.passage_with_blanks(|_, word| word.is_secret);
        let Some(passage) = passage.filter(|_| press.layout.show() != Show::None) else {
            return Ok(());
        };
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

    fn add_word_bank(&mut self, style: MatterStyle<'_>) -> Result<()> {
        const PADDING: f32 = 7.0;
        let MatterStyle { press: Press { layout, setter, .. }, puzzle, width, .. } = style;
        if !layout.listing.word_bank {
            return Ok(());
        }
        let words: Vec<String> =
            word_bank(puzzle, layout).iter().map(|it| it.replace(' ', "\u{a0}")).collect();
        let inner = width - 4.0 * PADDING;
        let name = layout.wording(puzzle).get(Phrase::Bank);
        let mut text =
            setter.paragraph(name, Style::bold(style.note_size), inner, Align::CENTRE)?;
        let words = words.join("\u{a0}\u{a0} \u{a0}\u{a0}");
        text.stack(
            0.0,
            setter.paragraph(&words, Style::plain(style.list_size), inner, Align::CENTRE)?,
        );
        let mut bank = Block::of_height(text.height + 2.0 * PADDING);
        bank.put(text, 2.0 * PADDING, PADDING);
        let inset = PADDING + 1.0;
        bank.frame((inset, inset), (width - inset, bank.height - inset), PADDING, Pen::THIN);
        self.add(GAP, bank, "the word bank");
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn height(&self) -> f32 {
        let height = |part: &Part| match part {
            Part::Whole(block, _) => block.height,
            Part::List(list) => list.height(),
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
    pub fn take(&mut self, height: f32) -> Block<'static> {
        let mut taken = Block::default();
        while let Some((gap, part)) = self.0.pop_front() {
            let used = if taken.height > 0.0 { taken.height + gap } else { 0.0 };
            let left_over = match part {
                Part::Whole(block, _) if used + block.height <= height + 2.0 * HAIR => {
                    taken.stack(gap, block);
                    None
                }
                Part::List(mut list) => {
                    taken.stack(gap, list.take(height + HAIR - used));
                    (!list.is_empty()).then_some(Part::List(list))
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

/// The length of a line on which a child can write the longest word, or 0 for none.
fn answer_line(style: MatterStyle<'_>) -> f32 {
    const EMS_PER_LETTER: f32 = 0.8;
    if !style.press.layout.listing.answer_lines || style.is_key {
        return 0.0;
    }
    let longest = style.puzzle.words().map(|word| word.placement.length).max().unwrap_or(0);
    (EMS_PER_LETTER * style.list_size * longest.max(5) as f32).min(0.4 * style.width)
}

/// Rows of blanks, one for each letter of `message`, grouped by word.
fn blanks(message: &str, style: MatterStyle<'_>) -> Vec<Block<'static>> {
    let pitch = 1.5 * style.note_size;
    let per_row = ((style.width / pitch) as usize).max(1);
    let spelling = style.puzzle.spelling();
    let lengths = spelling.message_words(message).map(|word| spelling.length(word));
    let pieces =
        |length: usize| (0..length).step_by(per_row).map(move |at| per_row.min(length - at));
    let mut rows: Vec<Vec<bool>> = Vec::new();
    for length in lengths.flat_map(pieces) {
        match rows.last_mut().filter(|row| row.len() + 1 + length <= per_row) {
            Some(row) => row.extend([false].into_iter().chain(vec![true; length])),
            None => rows.push(vec![true; length]),
        }
    }
    let draw = |mut row: Vec<bool>| {
        if style.puzzle.is_right_to_left() {
            row.reverse();
        }
        let left = (style.width - pitch * row.len() as f32) / 2.0;
        let mut block = Block::of_height(1.4 * pitch);
        for (at, _) in row.iter().enumerate().filter(|(_, is_blank)| **is_blank) {
            block.rule(
                (left + pitch * (at as f32 + 0.1), block.height - 1.0),
                0.8 * pitch,
                Pen::THIN,
            );
        }
        block
    };
    rows.into_iter().map(draw).collect()
}
