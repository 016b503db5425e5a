//! One puzzle's page, or its key's: a heading, the grid, the list, and blanks for a message.

use super::canvas::{Area, Block};
use super::grid::{GridDrawing, Showing};
use super::list::{List, ListStyle};
use super::typeset::{Align, BASELINE, LEADING, Style, Typesetter};
use crate::error::{Error, Result, Status, quoted};
use crate::render::layout::Layout;
use crate::render::wording::{Phrase, Wording};
use crate::search::Puzzle;

pub(super) const LARGE_PRINT: f32 = 16.0;

/// Type sizes, in points. Where there are several, the largest that suits is used.
const TITLE_SIZES: [f32; 4] = [26.0, 22.0, 18.0, 16.0];
const LIST_SIZES: [f32; 6] = [14.0, 13.0, 12.0, 11.0, 10.0, 9.0];
const LARGE_LIST_SIZES: [f32; 3] = [18.0, 17.0, 16.0];
const NOTE_SIZE: f32 = 11.0;
const LEAST_LETTER_SIZE: f32 = 6.0;

/// Cells are never larger than the first. The list gives way to keep them at the second, and moves
/// to another page rather than let them fall below the third.
const LARGEST_CELL: f32 = 54.0;
const COMFORTABLE_CELL: f32 = 25.0;
const CRAMPED_CELL: f32 = 15.0;

/// Between the parts of a page, and the most that spare room adds to it.
const GAP: f32 = 14.0;
const MOST_EXTRA_GAP: f32 = 14.0;

const RULE_WIDTH: f32 = 0.6;

#[derive(Clone, Copy)]
pub(super) struct Sheet<'a> {
    pub puzzle: &'a Puzzle,
    pub layout: &'a Layout,
    pub setter: &'a Typesetter<'a>,
    pub area: Area,
    pub number: Option<usize>,
    pub is_key: bool,
}

impl<'a> Sheet<'a> {
    /// One page as a rule, and more where the list or the blanks do not fit under the grid.
    pub fn pages(self) -> Result<Vec<Block<'a>>> {
        let mut page = self.heading()?;
        let showing = if self.is_key {
            Showing::Key { hide_filler: self.layout.hide_filler }
        } else {
            Showing::Puzzle
        };
        let grid =
            GridDrawing::new(self.puzzle, self.setter, showing, self.at_least(LEAST_LETTER_SIZE))?;
        let below = Area { height: self.area.height - page.height - GAP, ..self.area };
        let largest = grid.cell_within(below).min(LARGEST_CELL);
        if largest < grid.least_cell() {
            return Err(self.too_large(&grid, below, page.height));
        }
        let notes = self.notes()?;
        let notes_height: f32 = notes.iter().map(|(gap, note)| gap + note.height).sum();
        let beside_notes = Area { height: below.height - notes_height - GAP, ..below };
        let (cell, list) = self.share(&grid, beside_notes, largest)?;
        let drawn = grid.place(cell, self.area.width);
        let spare = beside_notes.height - drawn.height - list.height();
        let gap = GAP + (spare / 4.0).clamp(0.0, MOST_EXTRA_GAP);
        page.stack(gap, drawn);
        self.flow(page, gap, list, notes)
    }

    fn is_large_print(self) -> bool {
        self.layout.large_print && !self.is_key
    }

    fn at_least(self, size: f32) -> f32 {
        if self.is_large_print() { size.max(LARGE_PRINT) } else { size }
    }

    fn wording(self) -> Wording<'a> {
        self.layout.wording(self.puzzle)
    }

    fn centred(self, text: &str, style: Style) -> Result<Block<'a>> {
        self.setter.paragraph(
            text,
            Style { size: self.at_least(style.size), ..style },
            self.area.width,
            Align::CENTRE,
        )
    }

    fn heading(self) -> Result<Block<'a>> {
        let wording = self.wording();
        let mut heading = Block::default();
        if self.layout.name_line && !self.is_key {
            heading = self.name_line()?;
        }
        let number =
            self.number.map(|number| wording.with(Phrase::Puzzle, number)).unwrap_or_default();
        let width = self.setter.width(wording.title(), Style::bold(1.0))?;
        let size = TITLE_SIZES
            .into_iter()
            .find(|size| size * width <= self.area.width)
            .unwrap_or(LARGE_PRINT);
        let mut title = self.centred(&number, Style::soft(NOTE_SIZE))?;
        title.stack(0.0, self.centred(wording.title(), Style::bold(size))?);
        heading.stack(GAP, title);
        let note =
            if self.is_key { wording.get(Phrase::Key).into() } else { wording.instruction() };
        heading.stack(2.0, self.centred(&note, Style::plain(NOTE_SIZE))?);
        Ok(heading)
    }

    fn name_line(self) -> Result<Block<'a>> {
        /// Where each field starts and ends, as shares of the width.
        const FIELDS: [(Phrase, f32, f32); 2] =
            [(Phrase::Name, 0.0, 0.62), (Phrase::Date, 0.66, 1.0)];
        let style = Style::plain(self.at_least(NOTE_SIZE));
        let mut block = Block::default();
        for (phrase, start, end) in FIELDS {
            let label = self.wording().get(phrase);
            let width = (end - start) * self.area.width;
            let taken = self.setter.width(label, style)?.min(width / 2.0) + style.size / 2.0;
            let mut field = self.setter.paragraph(label, style, taken, Align::LEFT)?;
            if !label.is_empty() {
                field.rule(
                    (taken, field.height - (LEADING - BASELINE) * style.size + 1.5),
                    width - taken,
                    RULE_WIDTH,
                );
            }
            block.put(field, start * self.area.width, style.size / 2.0);
        }
        Ok(block)
    }

    /// Shares `area` between the grid and the list: the cell's side, and the list at its size.
    fn share(self, grid: &GridDrawing<'_>, area: Area, largest: f32) -> Result<(f32, List)> {
        let sizes = if self.is_large_print() { &LARGE_LIST_SIZES[..] } else { &LIST_SIZES };
        let cell_beside = |list: &List| {
            grid.cell_within(Area { height: area.height - list.height(), ..area }).min(largest)
        };
        for (wanted, sizes) in [
            (COMFORTABLE_CELL, &sizes[..sizes.len() - 2]),
            (CRAMPED_CELL, &sizes[sizes.len() - 2..]),
        ] {
            for &size in sizes {
                let cell = cell_beside(&self.list(size, area.width)?);
                if cell >= wanted.min(largest).max(grid.least_cell()) {
                    return Ok((cell, self.list(size, grid.width(cell))?));
                }
            }
        }
        let cell = largest.min(COMFORTABLE_CELL.max(grid.least_cell()));
        Ok((cell, self.list(self.at_least(NOTE_SIZE), grid.width(cell))?))
    }

    fn list(self, size: f32, grid_width: f32) -> Result<List> {
        let (listed, secret): (Vec<_>, Vec<_>) =
            self.puzzle.words().partition(|word| !word.is_secret);
        let texts: Vec<String> = if self.is_key {
            listed.iter().chain(&secret).map(|word| word.text.into()).collect()
        } else {
            listed.iter().map(|&word| self.wording().prompt(word)).collect()
        };
        let style = ListStyle {
            size,
            is_numbered: self.layout.clues,
            is_right_to_left: self.puzzle.is_right_to_left(),
            width: self.area.width,
            grid_width: grid_width - 2.0 * size,
        };
        List::new(&texts, &style, self.setter)
    }

    /// What goes under the list, each part with the gap above it.
    fn notes(self) -> Result<Vec<(f32, Block<'a>)>> {
        let wording = self.wording();
        let style = Style::plain(NOTE_SIZE);
        let mut notes =
            vec![(GAP / 2.0, self.centred(&wording.secrets(), Style::soft(NOTE_SIZE))?)];
        if let Some(message) = self.puzzle.message() {
            notes.push((GAP, self.centred(wording.message_hint(), style)?));
            if self.is_key {
                notes.push((2.0, self.centred(message, Style::bold(NOTE_SIZE + 1.0))?));
            } else {
                notes.extend(self.blanks(message).into_iter().map(|row| (0.0, row)));
            }
        }
        notes.retain(|(_, note)| note.height > 0.0);
        Ok(notes)
    }

    /// Rows of blanks, one for each letter of `message`, grouped by word.
    fn blanks(self, message: &str) -> Vec<Block<'a>> {
        let pitch = 1.5 * self.at_least(NOTE_SIZE);
        let per_row = (self.area.width / pitch) as usize;
        let lengths = message.split(' ').map(|word| self.puzzle.spelling().letters(word).len());
        let mut rows: Vec<Vec<bool>> = Vec::new();
        for length in lengths
            .flat_map(|length| (0..length).step_by(per_row).map(move |at| per_row.min(length - at)))
        {
            match rows.last_mut().filter(|row| row.len() + 1 + length <= per_row) {
                Some(row) => row.extend([false].into_iter().chain(vec![true; length])),
                None => rows.push(vec![true; length]),
            }
        }
        let draw = |mut row: Vec<bool>| {
            if self.puzzle.is_right_to_left() {
                row.reverse();
            }
            let left = (self.area.width - pitch * row.len() as f32) / 2.0;
            let mut block = Block::of_height(1.4 * pitch);
            for (at, _) in row.iter().enumerate().filter(|(_, is_blank)| **is_blank) {
                block.rule(
                    (left + pitch * (at as f32 + 0.1), block.height - 1.0),
                    0.8 * pitch,
                    RULE_WIDTH,
                );
            }
            block
        };
        rows.into_iter().map(draw).collect()
    }

    /// Adds the list and the notes to `page`, starting new pages as they fill.
    fn flow(
        self,
        mut page: Block<'a>,
        gap: f32,
        mut list: List,
        notes: Vec<(f32, Block<'a>)>,
    ) -> Result<Vec<Block<'a>>> {
        /// Allows for rounding where the parts were measured to fill the page exactly.
        const HAIR: f32 = 0.3;
        let too_long =
            |what: &str| Error::new(Status::Impossible, format!("{what} is too long for a page"));
        let mut pages = Vec::new();
        page.stack(gap, list.take(self.area.height + HAIR - page.height - gap));
        while !list.is_empty() {
            pages.push(std::mem::replace(&mut page, list.take(self.area.height)));
            if page.height == 0.0 {
                return Err(too_long("a clue"));
            }
        }
        for (gap, note) in notes {
            if note.height > self.area.height {
                return Err(too_long("the message"));
            }
            if page.height + gap + note.height > self.area.height + 2.0 * HAIR {
                pages.push(std::mem::take(&mut page));
            }
            page.stack(gap, note);
        }
        pages.push(page);
        Ok(pages)
    }

    fn too_large(self, grid: &GridDrawing<'_>, area: Area, heading_height: f32) -> Error {
        if heading_height > self.area.height / 2.0 {
            let text = format!(
                "the heading of {} leaves no room for the grid",
                quoted(self.wording().title())
            );
            return Error::new(Status::Impossible, text).option("title", "to shorten it");
        }
        let (columns, rows) = grid.capacity(area);
        let (width, height) = (self.puzzle.width(), self.puzzle.height());
        let least = self.at_least(LEAST_LETTER_SIZE);
        let text = format!(
            "{width}x{height} cells do not fit this page with letters of {least} pt or more"
        );
        Error::new(Status::Impossible, text)
            .value("size", format_args!("{}x{} or less", columns.min(width), rows.min(height)))
    }
}
