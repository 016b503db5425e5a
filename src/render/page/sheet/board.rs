//! A board on a page.

use std::collections::HashSet;

use super::edges::{inner_lines, outlines};
use super::marks::{BORDER, Marker, middle};
use crate::grid::Cell;
use crate::message::Result;
use crate::render::page::drawing::{Area, Drawing, Pen, Shade};
use crate::render::page::press::Press;
use crate::render::page::typeset::{LEAST_TYPE, Style};
use crate::sheet::{Board, BoardMark, Ink, Lines, Printable, Side, Square};

/// A capital's height as a share of its cell: as a rule, and at most when room is short.
const USUAL_CAPITAL: f32 = 0.42;
const FULLEST_CAPITAL: f32 = 0.555;

/// The share of a cell that the widest letter may take: as a rule, so that a tile such as DZS stays
/// inside the key's outlines, and when room is short.
const USUAL_WIDEST_LETTER: f32 = 0.72;
const WIDEST_LETTER: f32 = 0.9;

/// The middle of lower-case letters, as a share of a capital's height.
const LOWERCASE_MIDDLE: f32 = 0.41;

/// A box parts its letter from the next, so the letter may be larger when room is short.
const FULLEST_BOXED_CAPITAL: f32 = 0.66;

/// A box to write in has a side of at least this many times the size of its letters.
const WRITING_ROOM: f32 = 1.3;

/// A number's size as a share of its cell: as a rule, and at most where it must stay legible.
const USUAL_NUMBER: f32 = 0.3;
const FULLEST_NUMBER: f32 = 0.47;

/// The size that numbers have in large print, where their cells allow.
const LARGE_NUMBER: f32 = 11.0;

/// In a key with smaller cells, numbers would crowd the letters and are left out.
const LEAST_NUMBERED_KEY_CELL: f32 = 18.0;

/// How far letters stand below the middle to clear the numbers, as a share of a cell.
const BELOW_NUMBERS: f32 = 0.08;

/// The measures of a board. It keeps none of the cells, and asks for them again when its page is
/// written, since those of a whole book would take much memory.
#[derive(Clone, Copy)]
pub(crate) struct PlacedBoard<'a> {
    press: Press<'a>,
    pub puzzle: &'a dyn Printable,
    side: Side,
    pub columns: u32,
    pub rows: u32,
    /// Whether its cells are boxes to write in.
    pub is_boxed: bool,
    /// The smallest size that its letters may have.
    pub least_size: f32,
    /// In ems: the width of its widest letter, and the height of a capital.
    widest: f32,
    capital: f32,
}

impl<'a> PlacedBoard<'a> {
    /// Measures the board on this `side` of `puzzle`, if it has one.
    pub fn of(press: Press<'a>, puzzle: &'a dyn Printable, side: Side) -> Result<Option<Self>> {
        let board = puzzle.board(side, &press.layout.sheet);
        board.map(|board| Self::new(press, puzzle, side, &board)).transpose()
    }

    /// As [`PlacedBoard::of`], where that `board` is at hand.
    pub fn new(
        press: Press<'a>,
        puzzle: &'a dyn Printable,
        side: Side,
        board: &Board<'_>,
    ) -> Result<Self> {
        let style = Style { is_bold: side == Side::Key, ..Style::plain(1.0) };
        let widest = press.setter.widest(board.letters.iter().copied(), style)?;
        let capital = press.setter.fonts().capital_height(board.letters.first().unwrap_or(&""))?;
        Ok(Self {
            press,
            puzzle,
            side,
            columns: board.width,
            rows: board.height,
            is_boxed: board.lines == Lines::Boxes,
            least_size: 0.0,
            widest,
            capital,
        })
    }

    /// The same, with letters of `least_size` or more.
    pub fn at_least(self, least_size: f32) -> Self {
        Self { least_size, ..self }
    }

    /// The size of letters whose capitals take `share` of a cell, as a share of that cell.
    fn ems_per_cell(&self, share: f32) -> f32 {
        (share / self.capital).min(WIDEST_LETTER / self.widest)
    }

    /// The smallest cell in which the letters are legible and apart. An empty box must also hold a
    /// legible number, and leave room to write.
    pub fn least_cell(&self) -> f32 {
        let capital = if self.is_boxed { FULLEST_BOXED_CAPITAL } else { FULLEST_CAPITAL };
        let for_letters = self.least_size / self.ems_per_cell(capital);
        if !self.is_boxed || self.side == Side::Key {
            return for_letters;
        }
        let for_numbers = self.least_size.min(LEAST_TYPE) / FULLEST_NUMBER;
        for_letters.max(for_numbers).max(WRITING_ROOM * self.least_size)
    }

    /// The size of the numbers and labels in the corners of its cells, if they are shown.
    fn number_size(&self, cell: f32) -> Option<f32> {
        let legible = if self.press.layout.large_print { LARGE_NUMBER } else { LEAST_TYPE };
        let size = legible.clamp(USUAL_NUMBER * cell, FULLEST_NUMBER * cell);
        let is_roomy = cell >= LEAST_NUMBERED_KEY_CELL / LEAST_TYPE * legible;
        (self.side == Side::Puzzle || is_roomy).then_some(size)
    }

    pub fn letter_size(&self, cell: f32) -> f32 {
        let usual = self.ems_per_cell(USUAL_CAPITAL).min(USUAL_WIDEST_LETTER / self.widest);
        (cell * usual).max(self.least_size)
    }

    /// The largest cell with which the grid fits `area`.
    pub fn cell_within(&self, area: Area) -> f32 {
        (area.width / span(self.columns)).min(area.height / span(self.rows))
    }

    /// The most columns and rows of `cell` that `area` holds.
    pub fn capacity(area: Area, cell: f32) -> (u32, u32) {
        let count = |length: f32| (length / cell - 2.0 * BORDER) as u32;
        (count(area.width), count(area.height))
    }

    pub fn area(&self, cell: f32) -> Area {
        Area { width: cell * span(self.columns), height: cell * span(self.rows) }
    }

    /// The grid with cells of side `cell`, in the middle of `width`.
    pub fn place(self, cell: f32, width: f32) -> Drawing<'a> {
        let own = self.area(cell);
        Drawing::deferred(own.height, move || self.draw(cell)).moved((width - own.width) / 2.0, 0.0)
    }

    fn draw(&self, cell: f32) -> Result<Drawing<'a>> {
        let mut drawing = Drawing::of_height(self.area(cell).height);
        let Some(board) = self.puzzle.board(self.side, &self.press.layout.sheet) else {
            return Ok(drawing);
        };
        let pen = Pen::black((cell / 28.0).min(1.2));
        let marker = Marker {
            setter: self.press.setter,
            board: &board,
            cell,
            pen,
            number_size: self.number_size(cell),
            is_right_to_left: self.puzzle.locale().is_right_to_left,
        };
        marker.draw_below_letters(&mut drawing)?;
        self.draw_letters(&mut drawing, &board, cell)?;
        self.draw_edges(&mut drawing, &board, cell, pen);
        marker.draw_above_letters(&mut drawing);
        Ok(drawing)
    }

    fn draw_letters(&self, drawing: &mut Drawing<'a>, board: &Board<'_>, cell: f32) -> Result<()> {
        let size = self.letter_size(cell);
        let mut drop =
            size * self.capital * if board.is_lowercase { LOWERCASE_MIDDLE } else { 0.5 };
        let has_numbers = board.marks.iter().any(|mark| matches!(mark, BoardMark::Number(..)));
        if has_numbers && self.number_size(cell).is_some() {
            drop += BELOW_NUMBERS * cell;
        }
        let start = |mark: &BoardMark| match mark {
            BoardMark::Path(cells) => cells.first().copied(),
            _ => None,
        };
        let starts: HashSet<Cell> = board.marks.iter().filter_map(start).collect();
        for (at, square) in board.cells() {
            let (Square::Letter(_, ink), Some(letter)) = (square, board.letter(square)) else {
                continue;
            };
            let style = match ink {
                // A path begins on a black disc.
                _ if starts.contains(&at) => Style { shade: Shade::WHITE, ..Style::bold(size) },
                Ink::Plain => Style::plain(size),
                Ink::Strong => Style::bold(size),
                Ink::Soft => Style::soft(size),
                Ink::Faint => Style { shade: Shade::FAINT, ..Style::plain(size) },
            };
            let line = self.press.setter.line(letter, style.is_bold, false)?;
            let (x, y) = middle(at, cell);
            drawing.mark((x - line.width * size / 2.0, y + drop), style.mark(line));
        }
        Ok(())
    }

    /// A rounded frame around a plain rectangle, and otherwise lines along the edges of the cells.
    fn draw_edges(&self, drawing: &mut Drawing<'a>, board: &Board<'_>, cell: f32, pen: Pen) {
        let outer =
            Pen::black(if self.is_boxed { (cell / 13.0).min(2.2) } else { 1.2 * pen.width });
        let has_lines = board.lines != Lines::None;
        if !has_lines && !board.squares.contains(&Square::Wall) {
            let Area { width, height } = self.area(cell);
            let radius = cell * BORDER;
            let inset = radius + pen.width;
            drawing.frame((inset, inset), (width - inset, height - inset), radius, outer);
            return;
        }
        let on_page =
            |&(x, y): &(i32, i32)| (cell * (BORDER + x as f32), cell * (BORDER + y as f32));
        if has_lines {
            let shade = if board.lines == Lines::Boxes { Shade::BLACK } else { Shade::FAINT };
            for [from, to] in inner_lines(board) {
                drawing.line(on_page(&from), on_page(&to), Pen { shade, ..Pen::THIN });
            }
        }
        for corners in outlines(board) {
            drawing.polygon(&corners.iter().map(on_page).collect::<Vec<_>>(), outer);
        }
    }
}

fn span(cells: u32) -> f32 {
    cells as f32 + 2.0 * BORDER
}
