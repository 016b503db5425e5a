//! A board on a page.

use super::edges::{inner_lines, outlines};
use crate::grid::{Cell, Orientation};
use crate::message::Result;
use crate::render::page::drawing::{Area, Drawing, Pen, Point, Shade};
use crate::render::page::press::Press;
use crate::render::page::typeset::Style;
use crate::sheet::{Board, BoardMark, Ink, Lines, Printable, Side, Square};

/// A capital's height as a share of its cell: as a rule, and at most when room is short.
const USUAL_CAPITAL: f32 = 0.42;
const FULLEST_CAPITAL: f32 = 0.555;

/// The widest letter takes at most this share of a cell.
const WIDEST_LETTER: f32 = 0.9;

/// The middle of lower-case letters, as a share of a capital's height.
const LOWERCASE_MIDDLE: f32 = 0.41;

/// In cells: from the outer cells to the edge of the drawing, and the radius of a word's outline.
const BORDER: f32 = 0.3;
const OUTLINE: f32 = 0.39;

/// Neighbouring diagonals are closer than neighbouring rows, and their outlines must not cross.
const DIAGONAL_OUTLINE: f32 = 0.335;

/// The radius of the circle around a letter of a scattered message.
const CIRCLE: f32 = 0.45;

/// As shares of a cell: the size of a clue's number, and its distance from the corner.
const NUMBER_SIZE: f32 = 0.3;
const NUMBER_INSET: f32 = 0.07;

/// The measures of a board. It keeps none of the cells, and asks for them again when its page is
/// written, since those of a whole book would take much memory.
#[derive(Clone, Copy)]
pub(crate) struct PlacedBoard<'a> {
    press: Press<'a>,
    pub puzzle: &'a dyn Printable,
    side: Side,
    pub columns: u32,
    pub rows: u32,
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

    /// The smallest cell in which the letters are legible and apart.
    pub fn least_cell(&self) -> f32 {
        self.least_size / self.ems_per_cell(FULLEST_CAPITAL)
    }

    pub fn letter_size(&self, cell: f32) -> f32 {
        (cell * self.ems_per_cell(USUAL_CAPITAL)).max(self.least_size)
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
        self.draw_letters(&mut drawing, &board, cell)?;
        let pen = Pen::black((cell / 28.0).min(1.2));
        self.draw_edges(&mut drawing, &board, cell, pen);
        let is_right_to_left = self.puzzle.locale().is_right_to_left;
        for &mark in &board.marks {
            match mark {
                BoardMark::Circle(at) => {
                    drawing.frame(middle(at, cell), middle(at, cell), cell * CIRCLE, pen)
                }
                BoardMark::Ring(run) => {
                    let is_diagonal = run.direction.orientation() == Orientation::Diagonal;
                    let radius = cell * if is_diagonal { DIAGONAL_OUTLINE } else { OUTLINE };
                    drawing.capsule(
                        middle(run.start(), cell),
                        middle(run.end(), cell),
                        radius,
                        pen,
                    );
                }
                BoardMark::Number(at, number) => {
                    let line = self.press.setter.line(&number.to_string(), false, false)?;
                    let size = NUMBER_SIZE * cell;
                    let reach = (0.5 - NUMBER_INSET) * cell;
                    let (x, y) = middle(at, cell);
                    // It stands in the corner where reading starts.
                    let left =
                        if is_right_to_left { x + reach - line.width * size } else { x - reach };
                    drawing.mark(
                        (left, y - reach + self.capital * size),
                        Style::plain(size).mark(line),
                    );
                }
            }
        }
        Ok(drawing)
    }

    fn draw_letters(&self, drawing: &mut Drawing<'a>, board: &Board<'_>, cell: f32) -> Result<()> {
        let size = self.letter_size(cell);
        let drop = size * self.capital * if board.is_lowercase { LOWERCASE_MIDDLE } else { 0.5 };
        for (at, square) in board.cells() {
            let (Square::Letter(_, ink), Some(letter)) = (square, board.letter(square)) else {
                continue;
            };
            let style = match ink {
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
        let outer = Pen::black(1.2 * pen.width);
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

fn middle(at: Cell, cell: f32) -> Point {
    (cell * (BORDER + 0.5 + at.column as f32), cell * (BORDER + 0.5 + at.row as f32))
}

fn span(cells: u32) -> f32 {
    cells as f32 + 2.0 * BORDER
}
