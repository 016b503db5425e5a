//! A puzzle's grid on a page, plain or with its words outlined.

use super::canvas::{Area, Block, Pen, Point, Shade};
use super::edges::{inner_lines, outlines};
use super::typeset::{Style, Typesetter};
use crate::grid::{Cell, Orientation};
use crate::message::Result;
use crate::search::Puzzle;

/// A capital's height as a share of its cell: as a rule, and at most when room is short.
const USUAL_CAPITAL: f32 = 0.42;
const FULLEST_CAPITAL: f32 = 0.555;

/// The widest letter takes at most this share of a cell.
const WIDEST_LETTER: f32 = 0.9;

/// The middle of lower-case letters, as a share of a capital's height.
const LOWERCASE_MIDDLE: f32 = 0.41;

/// In cells: from the outer cells to the edge of the block, and the radius of a word's outline.
const BORDER: f32 = 0.3;
const OUTLINE: f32 = 0.39;

/// Neighbouring diagonals are closer than neighbouring rows, and their outlines must not cross.
const DIAGONAL_OUTLINE: f32 = 0.335;

/// The radius of the circle around a letter of a scattered message.
const CIRCLE: f32 = 0.45;

/// What a grid shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Showing {
    Puzzle { cell_lines: bool },
    Key { hide_filler: bool },
}

#[derive(Clone, Copy)]
pub(super) struct GridDrawing<'a> {
    puzzle: &'a Puzzle,
    setter: &'a Typesetter<'a>,
    showing: Showing,
    /// The smallest size that its letters may have.
    pub least_size: f32,
    /// In ems: the width of its widest letter, and the height of a capital.
    widest: f32,
    capital: f32,
}

impl<'a> GridDrawing<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        setter: &'a Typesetter<'a>,
        showing: Showing,
        least_size: f32,
    ) -> Result<Self> {
        let is_bold = !matches!(showing, Showing::Puzzle { .. });
        let style = Style { is_bold, ..Style::plain(1.0) };
        let widest = setter.widest(puzzle.letters_in_use(), style)?;
        let first = puzzle.letters_in_use().next().unwrap_or_default();
        let capital = setter.fonts().capital_height(first)?;
        Ok(Self { puzzle, setter, showing, least_size, widest, capital })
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
        (area.width / span(self.puzzle.width())).min(area.height / span(self.puzzle.height()))
    }

    /// The most columns and rows of `cell` that `area` holds.
    pub fn capacity(area: Area, cell: f32) -> (u32, u32) {
        let count = |length: f32| (length / cell - 2.0 * BORDER) as u32;
        (count(area.width), count(area.height))
    }

    pub fn area(&self, cell: f32) -> Area {
        Area { width: cell * span(self.puzzle.width()), height: cell * span(self.puzzle.height()) }
    }

    /// The grid with cells of side `cell`, in the middle of `width`.
    pub fn place(self, cell: f32, width: f32) -> Block<'a> {
        let own = self.area(cell);
        Block::deferred(own.height, move || self.draw(cell)).moved((width - own.width) / 2.0, 0.0)
    }

    fn draw(&self, cell: f32) -> Result<Block<'a>> {
        let puzzle = self.puzzle;
        let mut block = Block::of_height(self.area(cell).height);
        let size = self.letter_size(cell);
        let drop =
            size * self.capital * if puzzle.spelling().lowercase { LOWERCASE_MIDDLE } else { 0.5 };
        let style_of = self.styles(size);
        for (at, letter) in puzzle.all_cells().filter_map(|at| Some((at, puzzle.letter(at)?))) {
            let Some(style) = style_of(at) else { continue };
            let line = self.setter.line(letter, style.is_bold, false)?;
            let (x, y) = middle(at, cell);
            block.mark((x - line.width * size / 2.0, y + drop), style.mark(line));
        }
        let pen = Pen::black((cell / 28.0).min(1.2));
        self.draw_edges(&mut block, cell, pen);
        for &at in puzzle.marked_cells() {
            block.frame(middle(at, cell), middle(at, cell), cell * CIRCLE, pen);
        }
        for word in puzzle.words().filter(|_| matches!(self.showing, Showing::Key { .. })) {
            let run = word.placement;
            let is_diagonal = run.direction.orientation() == Orientation::Diagonal;
            let radius = cell * if is_diagonal { DIAGONAL_OUTLINE } else { OUTLINE };
            block.capsule(middle(run.start(), cell), middle(run.end(), cell), radius, pen);
        }
        Ok(block)
    }

    /// A rounded frame around a plain rectangle, and otherwise lines along the edges of the cells.
    fn draw_edges(&self, block: &mut Block<'a>, cell: f32, pen: Pen) {
        let puzzle = self.puzzle;
        let outer = Pen::black(1.2 * pen.width);
        let has_lines = self.showing == Showing::Puzzle { cell_lines: true };
        if !has_lines && puzzle.all_cells().all(|at| puzzle.letter(at).is_some()) {
            let Area { width, height } = self.area(cell);
            let radius = cell * BORDER;
            let inset = radius + pen.width;
            block.frame((inset, inset), (width - inset, height - inset), radius, outer);
            return;
        }
        let on_page =
            |&(x, y): &(i32, i32)| (cell * (BORDER + x as f32), cell * (BORDER + y as f32));
        if has_lines {
            for [from, to] in inner_lines(puzzle) {
                block.line(on_page(&from), on_page(&to), Pen { shade: Shade::FAINT, ..Pen::THIN });
            }
        }
        for corners in outlines(puzzle) {
            block.polygon(&corners.iter().map(on_page).collect::<Vec<_>>(), outer);
        }
    }

    /// How each cell's letter is set. A key has words in bold, the message plain and filler faint.
    fn styles(&self, size: f32) -> impl Fn(Cell) -> Option<Style> {
        let puzzle = self.puzzle;
        let mut styles =
            vec![Some(Style::plain(size)); (puzzle.width() * puzzle.height()) as usize];
        if let Showing::Key { hide_filler } = self.showing {
            styles
                .fill((!hide_filler).then(|| Style { shade: Shade::FAINT, ..Style::plain(size) }));
            for offset in puzzle.message_cells().iter().filter_map(|&cell| puzzle.offset(cell)) {
                styles[offset] = Some(Style::soft(size));
            }
            for offset in puzzle.words().flat_map(|word| puzzle.offsets(word.placement)) {
                styles[offset] = Some(Style::bold(size));
            }
        }
        move |cell| styles[puzzle.offset(cell)?]
    }
}

fn middle(at: Cell, cell: f32) -> Point {
    (cell * (BORDER + 0.5 + at.column as f32), cell * (BORDER + 0.5 + at.row as f32))
}

fn span(cells: u32) -> f32 {
    cells as f32 + 2.0 * BORDER
}
