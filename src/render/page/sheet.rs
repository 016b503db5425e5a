//! One puzzle's page, or its key's: shares the room between the grid and what goes with it.

use std::collections::HashMap;

use super::canvas::{Area, Block};
use super::grid::{GridDrawing, Showing};
use super::heading::Heading;
use super::matter::{Matter, MatterStyle};
use super::press::Press;
use super::solutions::LEAST_TYPE;
use crate::message::{Code, Error, Mention, Message, Result, quoted};
use crate::search::Puzzle;

/// Large print has its grid and list at the first size if it can, and all its text at the second.
pub(super) const LARGE_PRINT: f32 = 18.0;
pub(super) const LEAST_LARGE_PRINT: f32 = 16.0;

const NOTE_SIZE: f32 = 11.0;

/// A grid that does not fit with letters of [`LEAST_TYPE`] may go down to this, with a notice.
const LEAST_LETTER_SIZE: f32 = 6.0;

const LARGEST_CELL: f32 = 54.0;

/// A list shrinks to 11 pt to keep the cells comfortable. It then shrinks further to keep them
/// from being cramped, and after that it goes on to another page.
const COMFORTABLE_CELL: f32 = 25.0;
const CRAMPED_CELL: f32 = 15.0;
const LIST_SIZES: [(f32, f32); 7] = [
    (16.0, 1.4 * COMFORTABLE_CELL),
    (14.0, COMFORTABLE_CELL),
    (13.0, COMFORTABLE_CELL),
    (12.0, COMFORTABLE_CELL),
    (11.0, 0.8 * COMFORTABLE_CELL),
    (10.0, CRAMPED_CELL),
    (9.0, CRAMPED_CELL),
];

/// On a page that is wider than tall, the list stands beside the grid, which has this share.
const GRID_SHARE: f32 = 0.56;

/// Between the parts of a page, and the most that spare room adds to it.
const GAP: f32 = 12.0;
const MOST_EXTRA_GAP: f32 = 16.0;

/// The sizes that a sheet is set in.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub cell: f32,
    /// The least size of the grid's letters, and the least cell that holds them.
    least_letter: f32,
    least_cell: f32,
    pub list_size: f32,
    pub is_one_page: bool,
}

impl Fit {
    /// `fits`, with the same cells and size of list for all of `puzzles` that have the same size. One
    /// that needs much smaller ones than the rest keeps them to itself.
    pub fn evened(puzzles: &[Puzzle], fits: &[Self]) -> Vec<Self> {
        const NEAR: f32 = 0.8;
        let size = |puzzle: &Puzzle| (puzzle.width(), puzzle.height());
        let mut alike: HashMap<(u32, u32), Vec<Self>> = HashMap::new();
        for (puzzle, fit) in puzzles.iter().zip(fits).filter(|(_, fit)| fit.is_one_page) {
            alike.entry(size(puzzle)).or_default().push(*fit);
        }
        let mut evened = fits.to_vec();
        for (puzzle, fit) in puzzles.iter().zip(&mut evened).filter(|(_, fit)| fit.is_one_page) {
            let own = *fit;
            for other in &alike[&size(puzzle)] {
                let keeps_large_print =
                    (other.list_size >= LARGE_PRINT) == (own.list_size >= LARGE_PRINT);
                if keeps_large_print && other.cell >= (NEAR * own.cell).max(own.least_cell) {
                    fit.cell = fit.cell.min(other.cell);
                    fit.list_size = fit.list_size.min(other.list_size);
                }
            }
        }
        evened
    }
}

#[derive(Clone, Copy)]
pub(super) struct Sheet<'a> {
    press: Press<'a>,
    puzzle: &'a Puzzle,
    area: Area,
    number: Option<usize>,
    is_key: bool,
    is_large_print: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(press: Press<'a>, puzzle: &'a Puzzle, area: Area, number: Option<usize>) -> Self {
        Self {
            press,
            puzzle,
            area,
            number,
            is_key: false,
            is_large_print: press.layout.large_print,
        }
    }

    pub fn key(self) -> Self {
        Self { is_key: true, is_large_print: false, ..self }
    }

    /// The largest sizes with which all fits one page, or else sizes for several.
    pub fn fit(self) -> Result<Fit> {
        let below = self.below_heading()?;
        let holds_grid = |least: f32| -> Result<bool> {
            let grid = self.grid(least)?;
            Ok(grid.cell_within(self.room_for_grid(below)) >= grid.least_cell())
        };
        let mut least = self.least_letter();
        if least < LEAST_TYPE && holds_grid(LEAST_TYPE)? {
            least = LEAST_TYPE;
        }
        let mut choices = LIST_SIZES.map(|(list_size, cell)| (least, list_size, cell)).to_vec();
        if self.is_large_print {
            // Large print must never come out smaller than the usual.
            let usual = Self { is_large_print: false, ..self };
            let usual_letter = match usual.fit() {
                Ok(fit) => usual.grid(fit.least_letter)?.letter_size(fit.cell),
                Err(_) => least,
            };
            let at_least = |size: f32| size.max(usual_letter).max(least);
            choices =
                [LARGE_PRINT, LEAST_LARGE_PRINT].map(|size| (at_least(size), size, 0.0)).into();
            if holds_grid(at_least(LARGE_PRINT))? {
                least = at_least(LARGE_PRINT);
            }
        }

        let mut grid = self.grid(least)?;
        let largest =
            grid.cell_within(self.room_for_grid(below)).min(LARGEST_CELL.max(grid.least_cell()));
        if largest < grid.least_cell() {
            return Err(self.too_large(&grid, below));
        }
        for (least_letter, list_size, wanted_cell) in choices {
            grid.least_size = least_letter;
            let cell = grid.cell_within(self.room_beside(list_size, below)?).min(largest);
            if cell >= wanted_cell.min(largest).max(grid.least_cell()) {
                return Ok(Fit {
                    cell,
                    least_letter,
                    least_cell: grid.least_cell(),
                    list_size,
                    is_one_page: true,
                });
            }
        }
        grid.least_size = least;
        let cell = largest.min(COMFORTABLE_CELL.max(grid.least_cell()));
        let list_size = if self.is_large_print { LARGE_PRINT } else { NOTE_SIZE };
        Ok(Fit {
            cell,
            least_letter: least,
            least_cell: grid.least_cell(),
            list_size,
            is_one_page: false,
        })
    }

    /// The most columns and rows that a grid can have and share one page with this list.
    pub fn capacity(self) -> Result<(u32, u32)> {
        let (list_size, least, cell) = if self.is_large_print {
            (LARGE_PRINT, self.least_letter().max(LARGE_PRINT), 0.0)
        } else {
            (LIST_SIZES[LIST_SIZES.len() - 1].0, self.least_letter(), CRAMPED_CELL)
        };
        let room = self.room_beside(list_size, self.below_heading()?)?;
        Ok(GridDrawing::capacity(room, self.grid(least)?.least_cell().max(cell)))
    }

    /// One page as a rule, and more where the list or the notes do not fit with the grid.
    pub fn pages(self, fit: Fit) -> Result<Vec<Block<'a>>> {
        let mut page = self.heading()?;
        let below = self.below_heading()?;
        let grid = self.grid(fit.least_letter)?;
        let own = grid.area(fit.cell);
        let mut matter = self.matter(fit.list_size, own.width)?;
        if self.is_wide() && !matter.is_empty() {
            let room = self.room_for_grid(below).width;
            let (grid_left, matter_left) = if self.puzzle.is_right_to_left() {
                (below.width - room, 0.0)
            } else {
                (0.0, room + GAP)
            };
            let beside = matter.take(below.height);
            let top = page.height + GAP;
            page.put(grid.place(fit.cell, room), grid_left, top);
            let drop = (own.height - beside.height).max(0.0) / 2.0;
            page.put(beside, matter_left, top + drop);
        } else {
            let spare = below.height - own.height - GAP - matter.height();
            let gap = GAP + (spare / 4.0).clamp(0.0, MOST_EXTRA_GAP);
            page.stack(gap, grid.place(fit.cell, self.area.width));
            page.stack(gap, matter.take(self.area.height - page.height - gap));
        }
        let mut pages = vec![page];
        while !matter.is_empty() {
            let page = matter.take(self.area.height);
            if page.height == 0.0 {
                let text = format!("{} is too long for a page", matter.next_name());
                return Err(Error::new(Code::TooLongForPage, text).with("name", matter.next_name()));
            }
            pages.push(page);
        }
        Ok(pages)
    }

    fn is_wide(self) -> bool {
        self.area.width > self.area.height
    }

    fn least_letter(self) -> f32 {
        let least = if self.is_large_print { LEAST_LARGE_PRINT } else { LEAST_LETTER_SIZE };
        self.press.layout.letter_size.filter(|_| !self.is_key).map_or(least, |size| size.max(least))
    }

    fn note_size(self) -> f32 {
        if self.is_large_print { LEAST_LARGE_PRINT } else { NOTE_SIZE }
    }

    fn heading(self) -> Result<Block<'a>> {
        let Self { press, puzzle, number, is_key, .. } = self;
        let is_compact = self.is_large_print || self.is_wide();
        Heading {
            press,
            puzzle,
            number,
            is_key,
            width: self.area.width,
            size: self.note_size(),
            is_compact,
        }
        .block()
    }

    fn below_heading(self) -> Result<Area> {
        Ok(Area { height: self.area.height - self.heading()?.height - GAP, ..self.area })
    }

    fn grid(self, least_letter: f32) -> Result<GridDrawing<'a>> {
        let layout = self.press.layout;
        let showing = if self.is_key {
            Showing::Key { hide_filler: layout.hide_filler }
        } else {
            Showing::Puzzle { cell_lines: layout.cell_lines }
        };
        GridDrawing::new(self.puzzle, self.press.setter, showing, least_letter)
    }

    fn matter(self, list_size: f32, grid_width: f32) -> Result<Matter> {
        let Self { press, puzzle, is_key, .. } = self;
        let width = if self.is_wide() {
            (1.0 - GRID_SHARE) * self.area.width - GAP
        } else {
            self.area.width
        };
        let grid_width = grid_width.min(width);
        Matter::new(MatterStyle {
            press,
            puzzle,
            is_key,
            list_size,
            note_size: self.note_size(),
            width,
            grid_width,
        })
    }

    /// The most room that the grid can have, of all that is `below` the heading.
    fn room_for_grid(self, below: Area) -> Area {
        if self.is_wide() { Area { width: GRID_SHARE * below.width, ..below } } else { below }
    }

    /// The room that a list of `list_size` on the same page leaves the grid.
    fn room_beside(self, list_size: f32, below: Area) -> Result<Area> {
        let needed = self.matter(list_size, 0.0)?.height();
        let room = self.room_for_grid(below);
        Ok(if !self.is_wide() {
            Area { height: room.height - GAP - needed, ..room }
        } else if needed <= room.height {
            room
        } else {
            Area { height: 0.0, ..room }
        })
    }

    fn too_large(self, grid: &GridDrawing<'_>, below: Area) -> Error {
        if below.height < self.area.height / 2.0 {
            let title = self.press.layout.wording(self.puzzle).title();
            let text = format!("the heading of {} leaves no room for the grid", quoted(title));
            return Error::new(Code::TooLongForPage, text)
                .with("text", title)
                .option("title", "to shorten it");
        }
        let (columns, rows) = GridDrawing::capacity(self.room_for_grid(below), grid.least_cell());
        let (width, height) = (self.puzzle.width(), self.puzzle.height());
        let least = grid.least_size;
        let text = format!(
            "{width}x{height} cells do not fit this page with letters of {least} pt or more"
        );
        Error::new(Code::GridTooLarge, text).with("width", width).with("height", height).value_for(
            "size",
            format_args!("{}x{}", columns.min(width), rows.min(height)),
            "or less",
        )
    }
}

/// Says which of `puzzles`, set with `fits`, had to give something up.
pub(super) fn note_shortfalls(press: Press<'_>, puzzles: &[Puzzle], fits: &[Fit]) {
    let titles_where = |holds: &dyn Fn(&Fit) -> bool| {
        let short = puzzles.iter().zip(fits).filter(|(_, fit)| holds(fit));
        let mut titles: Vec<&str> = short.map(|(it, _)| press.layout.wording(it).title()).collect();
        titles.dedup();
        titles.into_iter().map(Mention::of).collect::<Vec<_>>()
    };
    let split = titles_where(&|fit| !fit.is_one_page);
    press.note(Message::listing(
        Code::ListOverflows,
        "the list does not fit with its grid, and goes on to another page",
        &split,
    ));
    let small = titles_where(&|fit| {
        press.layout.large_print && fit.list_size.min(fit.least_letter) < LARGE_PRINT
    });
    let notice =
        Message::listing(Code::SmallLargePrint, "large print fits only at 16 pt, not 18", &small);
    press.note(notice.map(|notice| notice.option("size", "to make the grid smaller")));
    let tiny = titles_where(&|fit| fit.least_letter < LEAST_TYPE);
    let notice = Message::listing(
        Code::TinyLetters,
        "a grid's letters are under 7 pt, which printers may refuse",
        &tiny,
    );
    press.note(notice.map(|notice| notice.option("size", "to make the grid smaller")));
}
