//! A board on a page.

use std::collections::HashSet;

use super::edges::{inner_lines, outlines};
use super::marks::{BORDER, Marker, middle};
use crate::grid::Cell;
use crate::message::Result;
use crate::render::design::KeyStyle;
use crate::render::page::drawing::{Area, Drawing, Mark, Pen, Shade, Tag};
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

/// In smaller cells, rings would touch the letters and tangle, so the words are shaded.
const LEAST_RINGED_CELL: f32 = 19.0;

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
    has_shape: bool,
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
        let style = if side == Side::Key { Style::bold(1.0) } else { Style::plain(1.0) };
        let widest = press.setter.widest(board.letters.iter().copied(), style)?;
        let capital = press.setter.fonts().capital_height(board.letters.first().unwrap_or(&""))?;
        Ok(Self {
            press,
            puzzle,
            side,
            columns: board.width,
            rows: board.height,
            is_boxed: board.lines == Lines::Boxes,
            has_shape: board.squares.contains(&Square::Wall),
            least_size: 0.0,
            widest,
            capital,
        })
    }

    /// The same, with letters of `least_size` or more.
    pub fn at_least(self, least_size: f32) -> Self {
        Self { least_size, ..self }
    }

    /// As much of its top left as `area` holds in cells of side `cell`. A shape stays whole.
    pub fn close_up(self, area: Area, cell: f32) -> Self {
        const FEWEST: u32 = 3;
        let (columns, rows) = Self::capacity(area, cell);
        if self.has_shape || self.is_boxed {
            return self;
        }
        Self {
            columns: self.columns.min(columns.max(FEWEST)),
            rows: self.rows.min(rows.max(FEWEST)),
            ..self
        }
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
        let Some(mut board) = self.puzzle.board(self.side, &self.press.layout.sheet) else {
            return Ok(drawing);
        };
        board.crop(self.columns, self.rows);
        let pen = Pen::black((cell / 28.0).min(1.2));
        let layout = self.press.layout;
        let usual_key =
            if cell < LEAST_RINGED_CELL { KeyStyle::Shaded } else { layout.design().key };
        let marker = Marker {
            key_style: layout.key_style.unwrap_or(usual_key),
            setter: self.press.setter,
            board: &board,
            cell,
            pen,
            number_size: self.number_size(cell),
            is_right_to_left: self.puzzle.locale().is_right_to_left,
        };
        marker.draw_below_letters(&mut drawing);
        self.draw_cells(&mut drawing, &marker)?;
        self.draw_edges(&mut drawing, &board, cell, pen);
        marker.draw_above_letters(&mut drawing);
        Ok(drawing)
    }

    /// The numbers and the letters, as a table.
    fn draw_cells(&self, drawing: &mut Drawing<'a>, marker: &Marker<'_>) -> Result<()> {
        let Marker { board, cell, .. } = *marker;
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
        let corners = marker.corners();
        let blank = self.press.phrases(&self.puzzle.locale()).get("blank");
        drawing.mark((0.0, 0.0), Mark::Open(Tag::Table));
        for (at, square) in board.cells() {
            if at.column == 0 {
                drawing.mark((0.0, 0.0), Mark::Open(Tag::Row));
            }
            let tag = if square == Square::Blank { Tag::Blank(blank.into()) } else { Tag::Cell };
            drawing.mark((0.0, 0.0), Mark::Open(tag));
            for mark in corners.get(&at).into_iter().flatten() {
                marker.draw_corner(drawing, mark)?;
            }
            if let (Square::Letter(_, ink), Some(letter)) = (square, board.letter(square)) {
                let style = letter_style(ink, size, starts.contains(&at));
                let line = self.press.setter.line(letter, style.weight, false)?;
                let (x, y) = middle(at, cell);
                drawing.mark((x - line.width * size / 2.0, y + drop), style.mark(line));
            }
            drawing.mark((0.0, 0.0), Mark::Close);
            if at.column + 1 == board.width {
                drawing.mark((0.0, 0.0), Mark::Close);
            }
        }
        drawing.mark((0.0, 0.0), Mark::Close);
        Ok(())
    }

    /// A rounded frame around a plain rectangle, and otherwise lines along the edges of the cells.
    fn draw_edges(&self, drawing: &mut Drawing<'a>, board: &Board<'_>, cell: f32, pen: Pen) {
        let design = self.press.layout.design();
        let weight = if self.is_boxed {
            (cell / 13.0).min(2.2)
        } else {
            1.2 * design.frame_weight * pen.width
        };
        let outer = Pen::new(weight, self.press.setter.palette.ink);
        let has_lines = board.lines != Lines::None;
        if !has_lines && !board.squares.contains(&Square::Wall) {
            let Area { width, height } = self.area(cell);
            let radius = design.roundness * cell * BORDER;
            let inset = radius + pen.width.max(outer.width / 2.0);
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

fn letter_style(ink: Ink, size: f32, starts_path: bool) -> Style {
    match ink {
        // A path begins on a dark disc.
        _ if starts_path => Style::bold(size).shaded(Shade::WHITE),
        Ink::Plain => Style::plain(size),
        Ink::Strong => Style::bold(size),
        Ink::Soft => Style::plain(size).shaded(Shade([50; 3])),
        Ink::Faint => Style::plain(size).shaded(Shade::FAINT_TEXT),
    }
}

fn span(cells: u32) -> f32 {
    cells as f32 + 2.0 * BORDER
}
