//! Pages that hold several small keys.

use super::board::PlacedBoard;
use crate::message::{Code, Error, Message, Origin, Result};
use crate::render::page::drawing::{Area, Drawing, Tag};
use crate::render::page::press::Press;
use crate::render::page::typeset::{Align, LEAST_TYPE, Style};
use crate::sheet::{Block, BoxRow, Item, LetterBox, Pairs, Reveal, Sheet, Side, message_label};

/// The least type of a key in large print.
const LEAST_LARGE_TYPE: f32 = 12.0;

/// A key that has a whole page and still does not fit may go down to this, with a notice.
const LAST_RESORT: f32 = 4.5;

const HEADING_SIZE: f32 = 16.0;
const CAPTION_SIZE: f32 = 10.0;
const ANSWERS_ALONE_SIZE: f32 = 13.0;
const LARGEST_CELL: f32 = 26.0;
const GAP: f32 = 16.0;

/// Columns and rows of keys, the most keys first.
const ARRANGEMENTS: [(usize, usize); 4] = [(2, 3), (2, 2), (1, 2), (1, 1)];

#[derive(Clone, Copy)]
pub(crate) struct Solutions<'a> {
    pub press: Press<'a>,
    pub area: Area,
    /// How many keys a page has, where their letters are then large enough.
    pub per_page: usize,
}

impl<'a> Solutions<'a> {
    /// Each page, with the number of keys on it.
    pub fn pages(self) -> Result<Vec<(Drawing<'a>, usize)>> {
        let mut pages = Vec::new();
        let mut tiny = Vec::new();
        let mut first = 0;
        while first < self.press.document.puzzles.len() {
            self.press.watch.report(0.0)?;
            let mut page = None;
            for (columns, rows) in ARRANGEMENTS {
                if page.is_none() && columns * rows <= self.per_page {
                    page = self.page(first, columns, rows, self.least_type())?;
                }
            }
            if page.is_none() {
                let number = self.press.number(first) as u32;
                tiny.push(Origin::Item(number).mention().worded(format!("puzzle {number}")));
                page = self.page(first, 1, 1, LAST_RESORT)?;
            }
            let Some(page) = page else {
                let number = self.press.number(first);
                let text = format!("the solution of puzzle {number} does not fit a page");
                return Err(Error::new(Code::GridTooLarge, text).with("puzzle", number));
            };
            first += page.1;
            pages.push(page);
        }
        let heading = format!("a solution's letters are under {} pt", self.least_type());
        self.press.note(Message::listing(Code::TinySolutions, &heading, &tiny));
        Ok(pages)
    }

    fn least_type(self) -> f32 {
        if self.press.layout.large_print { LEAST_LARGE_TYPE } else { LEAST_TYPE }
    }

    /// A page with the keys from the one at `first` on, if they fit with letters of `least` or more.
    fn page(
        self,
        first: usize,
        columns: usize,
        rows: usize,
        least: f32,
    ) -> Result<Option<(Drawing<'a>, usize)>> {
        let Press { document, setter, .. } = self.press;
        let heading = self.press.phrases(&document.locale).get("solutions");
        let mut page = setter
            .paragraph(
                heading,
                setter.heading(heading, HEADING_SIZE),
                self.area.width,
                Align::CENTRE,
            )?
            .tagged(Tag::Heading(1));
        let top = page.height + GAP / 2.0;
        let share = |length: f32, count: usize| (length + GAP) / count as f32 - GAP;
        let slot = Area {
            width: share(self.area.width, columns),
            height: share(self.area.height - top, rows),
        };
        let mut keys = Vec::new();
        for at in first..self.press.document.puzzles.len().min(first + columns * rows) {
            let Some(key) = self.key(at, slot, least)? else { return Ok(None) };
            keys.push(key);
        }
        let count = keys.len();
        let tallest = keys.iter().fold(0.0, |tallest: f32, key| tallest.max(key.height));
        let top = top + if rows > 1 { (slot.height - tallest) / 3.0 } else { 0.0 };
        for (place, key) in keys.into_iter().enumerate() {
            let mut column = place % columns;
            if document.locale.is_right_to_left {
                column = columns - 1 - column;
            }
            let row = place / columns;
            page.put(
                key,
                column as f32 * (slot.width + GAP),
                top + row as f32 * (slot.height + GAP),
            );
        }
        Ok(Some((page, count)))
    }

    /// The key of the puzzle at `at` with its caption and answers, if it fits `area`.
    fn key(self, at: usize, area: Area, least: f32) -> Result<Option<Drawing<'a>>> {
        let Press { document, layout, setter, .. } = self.press;
        let puzzle = document.puzzles[at];
        let sheet = puzzle.sheet(Side::Key, &layout.sheet)?;
        let size = CAPTION_SIZE.max(self.least_type());
        let centred = |text: &str, style| setter.paragraph(text, style, area.width, Align::CENTRE);
        let mut drawing =
            centred(&self.press.caption(at), Style::bold(size).shaded(setter.palette.ink))?
                .tagged(Tag::Heading(2));
        let answers = |size: f32| {
            let mut answers = Drawing::default();
            for text in in_brief(&sheet) {
                answers.stack(0.0, centred(&text, Style::plain(size))?);
            }
            Ok::<_, Error>(answers)
        };
        let mut below = answers((size - 1.0).max(self.least_type()))?;
        if sheet.board.is_none() {
            let larger = answers(ANSWERS_ALONE_SIZE)?;
            if drawing.height + larger.height + GAP <= area.height {
                below = larger;
            }
        }
        let room = Area { height: area.height - drawing.height - below.height - GAP / 2.0, ..area };
        if let Some(board) = &sheet.board {
            let board = PlacedBoard::new(self.press, puzzle, Side::Key, board)?.at_least(least);
            let cell = board.cell_within(room);
            if cell < board.least_cell() {
                return Ok(None);
            }
            drawing.stack(GAP / 4.0, board.place(cell.min(LARGEST_CELL), area.width));
        }
        drawing.stack(GAP / 4.0, below);
        Ok((room.height >= 0.0).then_some(drawing))
    }
}

/// What a small key says, a paragraph each: any message, and then the answers that its board does
/// not explain.
fn in_brief(sheet: &Sheet<'_>) -> Vec<String> {
    let numbered =
        |Item { number, text, .. }: &Item| number.map(|number| format!("{number}.\u{a0}{text}"));
    let mut paragraphs = Vec::new();
    for block in &sheet.blocks {
        match block {
            Block::Message { reveal: Reveal::Text(text), .. } => {
                paragraphs.insert(0, text.to_string())
            }
            Block::Lists(lists) => {
                for list in lists {
                    let heading = (!list.heading.is_empty()).then(|| format!("{}:", list.heading));
                    let items = heading.into_iter().chain(list.items.iter().filter_map(numbered));
                    paragraphs.push(Vec::from_iter(items).join("\u{a0} "));
                }
            }
            Block::Pairs(Pairs { first, rows, joins }) => {
                let pair = |&(row, other): &(usize, usize)| {
                    format!(
                        "{}.\u{a0}{}\u{a0}({})",
                        first + row + 1,
                        rows[row][0].text,
                        message_label(first + other)
                    )
                };
                paragraphs.push(Vec::from_iter(joins.iter().map(pair)).join("\u{a0} "));
            }
            Block::Boxes(rows) => {
                let word =
                    |part: &Vec<LetterBox>| part.iter().flat_map(|it| it.letter.clone()).collect();
                let answer = |row: &BoxRow| {
                    let words: Vec<String> = row.parts.iter().map(word).collect();
                    format!("{}.\u{a0}{}", row.number, words.join(" "))
                };
                paragraphs.push(Vec::from_iter(rows.iter().map(answer)).join("\u{a0} "));
            }
            _ => {}
        }
    }
    paragraphs
}
