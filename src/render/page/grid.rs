//! A puzzle's grid on a page, plain or with its words outlined.

use super::canvas::{Area, Block, Shade};
use super::typeset::{Style, Typesetter};
use crate::error::Result;
use crate::search::{Cell, Orientation, Puzzle};

/// A letter's size as a share of its cell: as a rule, and at most when room is short.
const USUAL_LETTER: f32 = 0.58;
pub(super) const FULLEST_LETTER: f32 = 0.76;

/// The widest letter takes at most this share of a cell.
const WIDEST_LETTER: f32 = 0.9;

/// Half the height of a capital in ems, by which a baseline sits below a cell's middle.
const HALF_CAPITAL: f32 = 0.365;
const HALF_LOWERCASE: f32 = 0.3;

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
    Puzzle,
    Key { hide_filler: bool },
}

#[derive(Clone, Copy)]
pub(super) struct GridDrawing<'a> {
    puzzle: &'a Puzzle,
    setter: &'a Typesetter<'a>,
    showing: Showing,
    /// The smallest size that its letters may have.
    least_size: f32,
    /// The width of its widest letter, in ems.
    widest: f32,
}

impl<'a> GridDrawing<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        setter: &'a Typesetter<'a>,
        showing: Showing,
        least_size: f32,
    ) -> Result<Self> {
        let style = if showing == Showing::Puzzle { Style::plain(1.0) } else { Style::bold(1.0) };
        let widest = setter.widest(puzzle.letters_in_use(), style)?;
        Ok(Self { puzzle, setter, showing, least_size, widest })
    }

    /// The smallest cell in which the letters are legible and apart.
    pub fn least_cell(&self) -> f32 {
        self.least_size / FULLEST_LETTER.min(WIDEST_LETTER / self.widest)
    }

    /// The largest cell with which the grid fits `area`.
    pub fn cell_within(&self, area: Area) -> f32 {
        (area.width / span(self.puzzle.width())).min(area.height / span(self.puzzle.height()))
    }

    /// The most columns and rows that `area` holds legibly.
    pub fn capacity(&self, area: Area) -> (u32, u32) {
        let count = |length: f32| (length / self.least_cell() - 2.0 * BORDER) as u32;
        (count(area.width), count(area.height))
    }

    pub fn width(&self, cell: f32) -> f32 {
        cell * span(self.puzzle.width())
    }

    /// The grid with cells of side `cell`, in the middle of `width`.
    pub fn place(self, cell: f32, width: f32) -> Block<'a> {
        Block::deferred(cell * span(self.puzzle.height()), move || self.draw(cell, width))
    }

    fn draw(&self, cell: f32, width: f32) -> Result<Block<'a>> {
        let puzzle = self.puzzle;
        let left = (width - self.width(cell)) / 2.0;
        let middle = |at: Cell| {
            (left + cell * (BORDER + 0.5 + at.column as f32), cell * (BORDER + 0.5 + at.row as f32))
        };
        let mut block = Block::of_height(cell * span(puzzle.height()));
        let size = (cell * USUAL_LETTER.min(WIDEST_LETTER / self.widest)).max(self.least_size);
        let drop = size * if puzzle.spelling().lowercase { HALF_LOWERCASE } else { HALF_CAPITAL };
        let style_of = self.styles(size);
        for (at, letter) in puzzle.all_cells().filter_map(|at| Some((at, puzzle.letter(at)?))) {
            let Some(style) = style_of(at) else { continue };
            let line = self.setter.line(letter, style.is_bold, false)?;
            let (x, y) = middle(at);
            block.mark((x - line.width * size / 2.0, y + drop), style.mark(line));
        }
        let pen = (cell / 28.0).clamp(0.45, 1.2);
        if puzzle.all_cells().all(|at| puzzle.letter(at).is_some()) {
            let radius = cell * BORDER;
            let inset = radius + pen;
            block.frame(
                (left + inset, inset),
                (left + self.width(cell) - inset, block.height - inset),
                radius,
                pen * 1.2,
            );
        }
        for &at in puzzle.marked_cells() {
            block.frame(middle(at), middle(at), cell * CIRCLE, pen);
        }
        for word in puzzle.words().filter(|_| self.showing != Showing::Puzzle) {
            let run = word.placement;
            let is_diagonal = run.direction.orientation() == Orientation::Diagonal;
            let radius = cell * if is_diagonal { DIAGONAL_OUTLINE } else { OUTLINE };
            block.capsule(middle(run.start()), middle(run.end()), radius, pen);
        }
        Ok(block)
    }

    /// How each cell's letter is set. A key has words in bold, the message plain and filler faint.
    fn styles(&self, size: f32) -> impl Fn(Cell) -> Option<Style> {
        let puzzle = self.puzzle;
        let filler = match self.showing {
            Showing::Key { hide_filler } => {
                (!hide_filler).then(|| Style { shade: Shade::FAINT, ..Style::plain(size) })
            }
            Showing::Puzzle => Some(Style::plain(size)),
        };
        let mut styles = vec![filler; (puzzle.width() * puzzle.height()) as usize];
        if self.showing != Showing::Puzzle {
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

fn span(cells: u32) -> f32 {
    cells as f32 + 2.0 * BORDER
}
