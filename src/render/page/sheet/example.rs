//! A worked example: a tiny key, beside what its solver was given.

use super::board::PlacedBoard;
use super::matter::{Matter, MatterStyle};
use crate::message::Result;
use crate::render::design::Trim;
use crate::render::page::drawing::{Area, Drawing};
use crate::render::page::press::Press;
use crate::sheet::{Printable, Side};

/// In ems: a cell, the gap beside the board, and the most width that the list takes.
const CELL: f32 = 1.6;
const GAP: f32 = 1.5;
const LIST: f32 = 15.0;

/// `puzzle` solved, in `width` and among text of `size`.
pub(crate) fn worked_example<'a>(
    press: Press<'a>,
    puzzle: &'a dyn Printable,
    size: f32,
    width: f32,
) -> Result<Drawing<'a>> {
    let mut drawing = Drawing::default();
    let Some(board) = PlacedBoard::of(press, puzzle, Side::Key)? else { return Ok(drawing) };
    let cell = board.cell_within(Area { width: width / 2.0, height: width }).min(CELL * size);
    let own = board.area(cell);
    let sheet = puzzle.sheet(Side::Puzzle, &press.layout.sheet)?;
    let is_right_to_left = sheet.locale.is_right_to_left;
    let start = own.width + GAP * size;
    let rest = (width - start).min(LIST * size);
    let style = MatterStyle {
        press,
        is_right_to_left,
        list_size: size,
        note_size: size,
        width: rest,
        grid_width: 0.0,
        height: f32::INFINITY,
        is_squeezed: false,
        word_ems: 0.0,
    };
    let given = Matter::new(&sheet, style, Trim::None)?.take(f32::INFINITY);
    let (board_left, given_left) =
        if is_right_to_left { (width - own.width, width - start - rest) } else { (0.0, start) };
    let drop = (own.height - given.height) / 2.0;
    drawing.put(board.place(cell, own.width), board_left, (-drop).max(0.0));
    drawing.put(given, given_left, drop.max(0.0));
    Ok(drawing)
}
