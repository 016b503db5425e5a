//! One sheet's page: shares the room between its board and its blocks.

use super::board::PlacedBoard;
use super::fit::Fit;
use super::heading::HeadingStyle;
use super::matter::{Matter, MatterStyle};
use crate::message::{Code, Error, Result, quoted};
use crate::render::page::drawing::{Area, Drawing};
use crate::render::page::press::Press;
use crate::render::page::typeset::{LARGE_PRINT, LEAST_LARGE_PRINT, LEAST_TYPE};
use crate::sheet::{Printable, Sheet, Side};

const NOTE_SIZE: f32 = 11.0;

/// A grid that does not fit with letters of [`LEAST_TYPE`] may go down to this, with a notice.
const LEAST_LETTER_SIZE: f32 = 6.0;

const LARGEST_CELL: f32 = 54.0;

/// A child's hand needs no larger box.
const LARGEST_BOX: f32 = 36.0;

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

/// A squeezed sheet's list may go down to this size, which a newspaper's clues have.
const SQUEEZED_LIST: f32 = 8.0;

/// On a page that is wider than tall, the list stands beside the grid, which has this share.
const GRID_SHARE: f32 = 0.56;

/// Between the parts of a page, and the most that spare room adds to it.
const GAP: f32 = 12.0;
const MOST_EXTRA_GAP: f32 = 16.0;

/// A sheet, and the room that it has.
pub(crate) struct Arrangement<'a> {
    press: Press<'a>,
    sheet: Sheet<'a>,
    board: Option<PlacedBoard<'a>>,
    side: Side,
    area: Area,
    number: Option<usize>,
    /// What its kind is called, if the page must say.
    kind: &'a str,
}

impl<'a> Arrangement<'a> {
    pub fn new(
        press: Press<'a>,
        puzzle: &'a dyn Printable,
        side: Side,
        area: Area,
        number: Option<usize>,
    ) -> Result<Self> {
        let sheet = puzzle.sheet(side, &press.layout.sheet)?;
        let board = sheet.board.as_ref().map(|board| PlacedBoard::new(press, puzzle, side, board));
        Ok(Self {
            press,
            board: board.transpose()?,
            sheet,
            side,
            area,
            number,
            kind: press.kind_of(puzzle),
        })
    }

    /// The largest sizes with which all fits one page, or else sizes for several.
    pub fn fit(&self) -> Result<Fit> {
        let setting = self.setting();
        match self.board {
            Some(board) if board.is_boxed => setting.fit_with_boxes(board),
            Some(board) => setting.fit_with(board),
            None => setting.fit_blocks(),
        }
    }

    /// The most columns and rows that a board can have and share one page with these blocks. If
    /// its words have no chance in that, the blocks are squeezed, and then left to another page.
    pub fn capacity(&self) -> Result<(u32, u32)> {
        let Some(board) = self.board else { return Ok((u32::MAX, u32::MAX)) };
        let usual = self.setting();
        for setting in [usual, Setting { is_squeezed: true, ..usual }] {
            let (columns, rows) = setting.capacity(board)?;
            if board.puzzle.may_fit(columns, rows) {
                return Ok((columns, rows));
            }
        }
        let least = board.at_least(usual.least_letter().max(LEAST_TYPE)).least_cell();
        Ok(PlacedBoard::capacity(usual.room_for_grid(usual.below_heading()?), least))
    }

    /// One page as a rule, and more where the blocks do not fit with the board.
    pub fn pages(&self, fit: Fit) -> Result<Vec<Drawing<'a>>> {
        Setting { is_squeezed: fit.is_squeezed, ..self.setting() }.pages(fit)
    }

    fn setting(&self) -> Setting<'_, 'a> {
        Setting {
            of: self,
            is_large_print: self.press.layout.large_print && self.side == Side::Puzzle,
            is_squeezed: false,
        }
    }
}

/// An arrangement in large print or in the usual sizes. Large print is measured against the usual.
#[derive(Clone, Copy)]
struct Setting<'s, 'a> {
    of: &'s Arrangement<'a>,
    is_large_print: bool,
    /// Boxes to write in cannot shrink as letters do, so the rest of their page may have to.
    is_squeezed: bool,
}

impl<'a> Setting<'_, 'a> {
    fn fit_blocks(self) -> Result<Fit> {
        let below = self.below_heading()?;
        let usual = LIST_SIZES.map(|(size, _)| size);
        let sizes: &[f32] =
            if self.is_large_print { &[LARGE_PRINT, LEAST_LARGE_PRINT] } else { &usual };
        let fit = |list_size, is_one_page| Fit {
            board: None,
            cell: 0.0,
            least_letter: list_size,
            least_cell: 0.0,
            list_size,
            is_one_page,
            is_squeezed: false,
        };
        for &size in sizes {
            if self.matter(size, below.width)?.height() <= below.height {
                return Ok(fit(size, true));
            }
        }
        Ok(fit(self.size_for_several_pages(), false))
    }

    fn fit_with(self, board: PlacedBoard<'a>) -> Result<Fit> {
        let below = self.below_heading()?;
        let roomiest = board.cell_within(self.room_for_grid(below));
        let holds = |least: f32| roomiest >= board.at_least(least).least_cell();
        let mut least = self.least_letter();
        if least < LEAST_TYPE && holds(LEAST_TYPE) {
            least = LEAST_TYPE;
        }
        let mut choices = LIST_SIZES.map(|(list_size, cell)| (least, list_size, cell)).to_vec();
        if self.is_squeezed {
            choices.push((least, SQUEEZED_LIST, CRAMPED_CELL));
        }
        if self.is_large_print {
            // Large print must never come out smaller than the usual.
            let usual = Self { is_large_print: false, ..self }.fit_with(board);
            let usual_letter =
                usual.map_or(least, |fit| board.at_least(fit.least_letter).letter_size(fit.cell));
            let at_least = |size: f32| size.max(usual_letter).max(least);
            choices =
                [LARGE_PRINT, LEAST_LARGE_PRINT].map(|size| (at_least(size), size, 0.0)).into();
            if holds(at_least(LARGE_PRINT)) {
                least = at_least(LARGE_PRINT);
            }
        }

        let least_cell = board.at_least(least).least_cell();
        let largest =
            roomiest.min(least_cell.max(if board.is_boxed { LARGEST_BOX } else { LARGEST_CELL }));
        if largest < least_cell {
            return Err(self.too_large(board.at_least(least), below));
        }
        let size = Some((board.columns, board.rows, board.is_boxed));
        for (least_letter, list_size, wanted_cell) in choices {
            let least_cell = board.at_least(least_letter).least_cell();
            let cell = board.cell_within(self.room_beside(list_size, below)?).min(largest);
            if cell >= wanted_cell.min(largest).max(least_cell) {
                return Ok(Fit {
                    board: size,
                    cell,
                    least_letter,
                    least_cell,
                    list_size,
                    is_one_page: true,
                    is_squeezed: self.is_squeezed,
                });
            }
        }
        let cell = largest.min(COMFORTABLE_CELL.max(least_cell));
        let mut list_size = self.size_for_several_pages();
        if self.is_squeezed && self.is_large_print {
            list_size = list_size.min(least);
        }
        Ok(Fit {
            board: size,
            cell,
            least_letter: least,
            least_cell,
            list_size,
            is_one_page: false,
            is_squeezed: self.is_squeezed,
        })
    }

    /// The sheet is squeezed if that keeps it on one page, or keeps its large print at full size.
    fn fit_with_boxes(self, board: PlacedBoard<'a>) -> Result<Fit> {
        let usual = self.fit_with(board);
        let is_roomy =
            |fit: &Fit| fit.is_one_page && (!self.is_large_print || fit.list_size >= LARGE_PRINT);
        if usual.as_ref().is_ok_and(is_roomy) {
            return usual;
        }
        let squeezed = Self { is_squeezed: true, ..self }.fit_with(board)?;
        match usual {
            Ok(usual) if usual.is_one_page && !is_roomy(&squeezed) => Ok(usual),
            Ok(usual) if !squeezed.is_one_page && !self.is_large_print => Ok(usual),
            _ => Ok(squeezed),
        }
    }

    fn size_for_several_pages(self) -> f32 {
        if self.is_large_print { LARGE_PRINT } else { NOTE_SIZE }
    }

    fn capacity(self, board: PlacedBoard<'a>) -> Result<(u32, u32)> {
        let (list_size, least, cell) = if self.is_large_print {
            let size = if self.is_squeezed { LEAST_LARGE_PRINT } else { LARGE_PRINT };
            (size, self.least_letter().max(size), 0.0)
        } else if self.is_squeezed {
            (SQUEEZED_LIST, self.least_letter(), CRAMPED_CELL)
        } else {
            (LIST_SIZES[LIST_SIZES.len() - 1].0, self.least_letter(), CRAMPED_CELL)
        };
        let room = self.room_beside(list_size, self.below_heading()?)?;
        Ok(PlacedBoard::capacity(room, board.at_least(least).least_cell().max(cell)))
    }

    fn pages(self, fit: Fit) -> Result<Vec<Drawing<'a>>> {
        let area = self.of.area;
        let mut page = self.heading()?;
        let board = self.of.board.map(|board| board.at_least(fit.least_letter));
        let board_width = board.map_or(area.width, |board| board.area(fit.cell).width);
        let mut matter = self.matter(fit.list_size, board_width)?;
        match board {
            Some(board) => self.put_with_board(&mut page, board, fit.cell, &mut matter)?,
            None => page.stack(GAP, matter.take(area.height - page.height - GAP)),
        }
        let mut pages = vec![page];
        while !matter.is_empty() {
            let page = matter.take(area.height);
            if page.height == 0.0 {
                let text = format!("{} is too long for a page", matter.next_name());
                return Err(Error::new(Code::TooLongForPage, text).with("name", matter.next_name()));
            }
            pages.push(page);
        }
        Ok(pages)
    }

    /// Adds the board to `page`, and as much of `matter` as fits beside or below it.
    fn put_with_board(
        self,
        page: &mut Drawing<'a>,
        board: PlacedBoard<'a>,
        cell: f32,
        matter: &mut Matter,
    ) -> Result<()> {
        let area = self.of.area;
        let below = self.below_heading()?;
        let own = board.area(cell);
        if self.is_wide() && !matter.is_empty() {
            let room = self.room_for_grid(below).width;
            let (grid_left, matter_left) = if self.of.sheet.locale.is_right_to_left {
                (below.width - room, 0.0)
            } else {
                (0.0, room + GAP)
            };
            let beside = matter.take(below.height);
            let top = page.height + GAP;
            page.put(board.place(cell, room), grid_left, top);
            let drop = (own.height - beside.height).max(0.0) / 2.0;
            page.put(beside, matter_left, top + drop);
        } else {
            let spare = below.height - own.height - GAP - matter.height();
            let gap = GAP + (spare / 4.0).clamp(0.0, MOST_EXTRA_GAP);
            page.stack(gap, board.place(cell, area.width));
            page.stack(gap, matter.take(area.height - page.height - gap));
        }
        Ok(())
    }

    /// Whether the blocks stand beside the board.
    fn is_wide(self) -> bool {
        self.of.area.width > self.of.area.height && self.of.board.is_some()
    }

    fn least_letter(self) -> f32 {
        let least = if self.is_large_print { LEAST_LARGE_PRINT } else { LEAST_LETTER_SIZE };
        self.of
            .press
            .layout
            .letter_size
            .filter(|_| self.of.side == Side::Puzzle)
            .map_or(least, |size| size.max(least))
    }

    fn note_size(self) -> f32 {
        if self.is_large_print { LEAST_LARGE_PRINT } else { NOTE_SIZE }
    }

    fn heading(self) -> Result<Drawing<'a>> {
        let Arrangement { press, ref sheet, side, area, number, .. } = *self.of;
        let is_compact = self.is_large_print || self.is_squeezed || area.width > area.height;
        let is_key = side == Side::Key;
        HeadingStyle {
            press,
            number,
            kind: self.of.kind,
            is_key,
            width: area.width,
            size: self.note_size(),
            is_compact,
        }
        .draw(sheet)
    }

    fn below_heading(self) -> Result<Area> {
        Ok(Area { height: self.of.area.height - self.heading()?.height - GAP, ..self.of.area })
    }

    fn matter(self, list_size: f32, grid_width: f32) -> Result<Matter> {
        let Arrangement { press, ref sheet, area, .. } = *self.of;
        let width = if self.is_wide() { (1.0 - GRID_SHARE) * area.width - GAP } else { area.width };
        let style = MatterStyle {
            press,
            is_right_to_left: sheet.locale.is_right_to_left,
            list_size,
            note_size: self.note_size(),
            width,
            grid_width: grid_width.min(width),
            is_squeezed: self.is_squeezed,
        };
        Matter::new(sheet, style)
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

    fn too_large(self, grid: PlacedBoard<'_>, below: Area) -> Error {
        if below.height < self.of.area.height / 2.0 {
            let title = self.of.sheet.heading.title;
            let text = format!("the heading of {} leaves no room for the grid", quoted(title));
            return Error::new(Code::TooLongForPage, text)
                .with("text", title)
                .option("title", "to shorten it");
        }
        let (columns, rows) = PlacedBoard::capacity(self.room_for_grid(below), grid.least_cell());
        let (width, height) = (grid.columns, grid.rows);
        let least = grid.least_size;
        let text = format!(
            "{width}x{height} cells do not fit this page with letters of {least} pt or more"
        );
        let error =
            Error::new(Code::GridTooLarge, text).with("width", width).with("height", height);
        let (columns, rows) = (columns.min(width), rows.min(height));
        if grid.puzzle.fits_easily(columns, rows) {
            error.value_for("size", format_args!("{columns}x{rows}"), "or less")
        } else {
            error.option("size", &format!("to make it {columns}x{rows} or less"))
        }
    }
}
