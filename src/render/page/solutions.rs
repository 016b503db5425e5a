//! Pages that hold several small keys.

use super::canvas::{Area, Block};
use super::grid::{GridDrawing, Showing};
use super::press::Press;
use super::typeset::{Align, Style};
use crate::message::{Code, Error, Message, Origin, Result};
use crate::render::prompts::answers;
use crate::render::wording::Phrase;
use crate::search::Puzzle;

/// The least type that printers accept, and the least in large print.
pub(super) const LEAST_TYPE: f32 = 7.0;
const LEAST_LARGE_TYPE: f32 = 12.0;

/// A key that has a whole page and still does not fit may go down to this, with a notice.
const LAST_RESORT: f32 = 4.5;

const HEADING_SIZE: f32 = 16.0;
const CAPTION_SIZE: f32 = 10.0;
const LARGEST_CELL: f32 = 26.0;
const GAP: f32 = 16.0;

/// Columns and rows of keys, the most keys first.
const ARRANGEMENTS: [(usize, usize); 4] = [(2, 3), (2, 2), (1, 2), (1, 1)];

#[derive(Clone, Copy)]
pub(super) struct Solutions<'a> {
    pub press: Press<'a>,
    pub puzzles: &'a [Puzzle],
    pub area: Area,
    /// How many keys a page has, where their letters are then large enough.
    pub per_page: usize,
}

impl<'a> Solutions<'a> {
    /// Each page, with the number of keys on it.
    pub fn pages(self) -> Result<Vec<(Block<'a>, usize)>> {
        let mut pages = Vec::new();
        let mut tiny = Vec::new();
        let mut first = 0;
        while first < self.puzzles.len() {
            self.press.watch.report(0.0)?;
            let mut page = None;
            for (columns, rows) in ARRANGEMENTS {
                if page.is_none() && columns * rows <= self.per_page {
                    page = self.page(first, columns, rows, self.least_type())?;
                }
            }
            if page.is_none() {
                let number = first as u32 + 1;
                tiny.push(Origin::Item(number).mention().worded(format!("puzzle {number}")));
                page = self.page(first, 1, 1, LAST_RESORT)?;
            }
            let Some(page) = page else {
                let text = format!("the solution of puzzle {} does not fit a page", first + 1);
                return Err(Error::new(Code::GridTooLarge, text).with("puzzle", first + 1));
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
    ) -> Result<Option<(Block<'a>, usize)>> {
        let Press { layout, setter, .. } = self.press;
        let heading = layout.wording(&self.puzzles[0]).get(Phrase::Solutions);
        let mut page =
            setter.paragraph(heading, Style::bold(HEADING_SIZE), self.area.width, Align::CENTRE)?;
        let top = page.height + GAP / 2.0;
        let share = |length: f32, count: usize| (length + GAP) / count as f32 - GAP;
        let slot = Area {
            width: share(self.area.width, columns),
            height: share(self.area.height - top, rows),
        };
        let mut keys = Vec::new();
        for at in first..self.puzzles.len().min(first + columns * rows) {
            let Some(key) = self.key(at, slot, least)? else { return Ok(None) };
            keys.push(key);
        }
        let count = keys.len();
        let tallest = keys.iter().fold(0.0, |tallest: f32, key| tallest.max(key.height));
        let top = top + if rows > 1 { (slot.height - tallest) / 3.0 } else { 0.0 };
        for (place, key) in keys.into_iter().enumerate() {
            let mut column = place % columns;
            if self.puzzles[0].is_right_to_left() {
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
    fn key(self, at: usize, area: Area, least: f32) -> Result<Option<Block<'a>>> {
        let Press { layout, setter, .. } = self.press;
        let puzzle = &self.puzzles[at];
        let size = CAPTION_SIZE.max(self.least_type());
        let centred = |text: &str, style| setter.paragraph(text, style, area.width, Align::CENTRE);
        let caption = format!("{}. {}", at + 1, layout.wording(puzzle).title());
        let mut block = centred(&caption, Style::bold(size))?;
        let small = Style::plain((size - 1.0).max(self.least_type()));
        let mut below = centred(puzzle.message().unwrap_or_default(), small)?;
        if layout.show().asks_questions() {
            let numbered = |(answer, number)| format!("{number}.\u{a0}{answer}");
            let answers: Vec<String> =
                answers(puzzle, layout)?.into_iter().zip(1..).map(numbered).collect();
            below.stack(0.0, centred(&answers.join("\u{a0} "), small)?);
        }
        let grid = GridDrawing::new(
            puzzle,
            setter,
            Showing::Key { hide_filler: layout.hide_filler },
            least,
        )?;
        let cell = grid.cell_within(Area {
            height: area.height - block.height - below.height - GAP / 2.0,
            ..area
        });
        if cell < grid.least_cell() {
            return Ok(None);
        }
        block.stack(GAP / 4.0, grid.place(cell.min(LARGEST_CELL), area.width));
        block.stack(GAP / 4.0, below);
        Ok(Some(block))
    }
}
