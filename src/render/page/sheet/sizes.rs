//! Chooses the sizes of a sheet's cells and list, and says how large a board its page holds.

use super::board::PlacedBoard;
use super::fit::Fit;
use super::setting::{GAP, NOTE_SIZE, Setting};
use crate::message::{Code, Error, Result, quoted};
use crate::render::page::drawing::Area;
use crate::render::page::typeset::{LARGE_PRINT, LEAST_LARGE_PRINT, LEAST_TYPE};
use crate::sheet::Side;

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

impl<'a> Setting<'_, 'a> {
    pub fn fit_blocks(self) -> Result<Fit> {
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
            word_ems: self.word_ems,
            matter_height: 0.0,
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

    pub fn fit_with(self, board: PlacedBoard<'a>) -> Result<Fit> {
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
            let matter_height = self.matter(list_size, 0.0)?.height();
            let cell = board.cell_within(self.room_beside(matter_height, below)).min(largest);
            if cell >= wanted_cell.min(largest).max(least_cell) {
                return Ok(Fit {
                    board: size,
                    cell,
                    least_letter,
                    least_cell,
                    list_size,
                    word_ems: self.word_ems,
                    matter_height,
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
            word_ems: self.word_ems,
            matter_height: 0.0,
            is_one_page: false,
            is_squeezed: self.is_squeezed,
        })
    }

    /// The sheet is squeezed if that keeps it on one page, or keeps its large print at full size.
    pub fn fit_with_boxes(self, board: PlacedBoard<'a>) -> Result<Fit> {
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

    pub fn capacity(self, board: PlacedBoard<'a>) -> Result<(u32, u32)> {
        let (list_size, least, cell) = if self.is_large_print {
            let size = if self.is_squeezed { LEAST_LARGE_PRINT } else { LARGE_PRINT };
            (size, self.least_letter().max(size), 0.0)
        } else if self.is_squeezed {
            (SQUEEZED_LIST, self.least_letter(), CRAMPED_CELL)
        } else {
            (LIST_SIZES[LIST_SIZES.len() - 1].0, self.least_letter(), CRAMPED_CELL)
        };
        let room = self.room_beside(self.matter(list_size, 0.0)?.height(), self.below_heading()?);
        Ok(PlacedBoard::capacity(room, board.at_least(least).least_cell().max(cell)))
    }

    pub fn least_letter(self) -> f32 {
        let least = if self.is_large_print { LEAST_LARGE_PRINT } else { LEAST_LETTER_SIZE };
        self.press
            .layout
            .letter_size
            .filter(|_| self.side == Side::Puzzle)
            .map_or(least, |size| size.max(least))
    }

    /// The room that blocks of the height that is `needed` leave the grid on the same page.
    fn room_beside(self, needed: f32, below: Area) -> Area {
        let room = self.room_for_grid(below);
        if !self.is_wide() {
            Area { height: room.height - GAP - needed, ..room }
        } else if needed <= room.height {
            room
        } else {
            Area { height: 0.0, ..room }
        }
    }

    fn too_large(self, grid: PlacedBoard<'_>, below: Area) -> Error {
        if below.height < self.area.height / 2.0 {
            let title = self.sheet.heading.title;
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
            return error.value_for("size", format_args!("{columns}x{rows}"), "or less");
        }
        // Its words may need a grid as large as this one, and then only another page helps.
        let usual_cell = grid.least_cell() * LEAST_LETTER_SIZE / least;
        let (across, down) = PlacedBoard::capacity(self.room_for_grid(below), usual_cell);
        let is_for_large_print = self.is_large_print && self.press.layout.letter_size.is_none();
        let error = match is_for_large_print && !grid.is_boxed && across >= width && down >= height
        {
            true => error.value("large_print", "false"),
            false => error,
        };
        let error = error.option("paper", "to choose a larger one");
        match grid.puzzle.may_fit(columns, rows) {
            true => error.option("size", &format!("to make it {columns}x{rows} or less")),
            false => error,
        }
    }
}
