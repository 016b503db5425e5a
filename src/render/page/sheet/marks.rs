//! What a board has beside its letters and lines: holes, rings, circles, paths, bars and numbers.

use std::collections::HashMap;

use crate::grid::{Cell, Orientation, Placement};
use crate::message::Result;
use crate::render::design::KeyStyle;
use crate::render::page::drawing::{Drawing, Pen, Point, Shade};
use crate::render::page::text::Weight;
use crate::render::page::typeset::{Style, Typesetter};
use crate::sheet::{Board, BoardMark, Lines, message_label};

/// In cells: from the outer cells to the edge of the drawing, and the radius of a word's outline.
pub(super) const BORDER: f32 = 0.3;
const OUTLINE: f32 = 0.39;

/// Neighbouring diagonals are closer than neighbouring rows, and their outlines must not cross.
const DIAGONAL_OUTLINE: f32 = 0.335;

/// In cells: the radius of a path around a letter, and half its width between letters on a board with
/// diagonal steps, which must pass clear of other letters and of each other.
const PATH: f32 = 0.37;
const DIAGONAL_PATH: f32 = 0.16;

/// The disc at a path's start is larger, since a white letter is lost where it reaches past it.
const START: f32 = 0.44;

/// The radius of the circle around a letter of a scattered message.
const CIRCLE: f32 = 0.45;

/// In cells: the width of the bar between two words, and from a number to the edges of its cell.
const BAR: f32 = 0.17;
const CORNER_INSET: f32 = 0.09;

/// In ems: the height of a digit, and how far the tail of a label goes below its line.
const DIGIT: f32 = 0.72;
const TAIL: f32 = 0.16;

/// The grounds of a shaded key's words. Black is legible on all, and each is a clear grey when it is
/// printed without colour.
const PASTELS: [Shade; 8] = [
    Shade([255, 184, 184]),
    Shade([166, 206, 255]),
    Shade([170, 226, 160]),
    Shade([255, 212, 120]),
    Shade([214, 186, 250]),
    Shade([140, 222, 218]),
    Shade([255, 186, 224]),
    Shade([214, 218, 120]),
];

/// In cells: the white edge that shows which of two shaded words lies on top.
const HALO: f32 = 0.06;

pub(super) fn middle(at: Cell, cell: f32) -> Point {
    (cell * (BORDER + 0.5 + at.column as f32), cell * (BORDER + 0.5 + at.row as f32))
}

/// Draws the marks of one board.
pub(super) struct Marker<'a> {
    pub setter: &'a Typesetter<'a>,
    pub board: &'a Board<'a>,
    /// The side of a cell.
    pub cell: f32,
    pub pen: Pen,
    pub key_style: KeyStyle,
    /// `None` leaves out numbers and labels.
    pub number_size: Option<f32>,
    pub is_right_to_left: bool,
}

impl Marker<'_> {
    pub fn draw_below_letters(&self, drawing: &mut Drawing<'_>) {
        let is_boxed = self.board.lines == Lines::Boxes;
        if is_boxed {
            self.fill_holes(drawing);
        }
        let half_width = self.cell * if self.has_diagonal_step() { DIAGONAL_PATH } else { PATH };
        for (nth, mark) in self.board.marks.iter().enumerate() {
            match *mark {
                BoardMark::Path(ref cells) => self.path(drawing, cells, half_width, nth),
                BoardMark::Ring(run) if self.key_style == KeyStyle::Shaded => {
                    self.band(drawing, run, nth)
                }
                BoardMark::Circle(at) if is_boxed => self.circle(drawing, at),
                _ => {}
            }
        }
    }

    /// The numbers and labels of each cell that has any.
    pub fn corners(&self) -> HashMap<Cell, Vec<&BoardMark>> {
        let mut corners: HashMap<_, Vec<_>> = HashMap::new();
        for mark in &self.board.marks {
            if let BoardMark::Number(at, _) | BoardMark::Label(at, _) = *mark {
                corners.entry(at).or_default().push(mark);
            }
        }
        corners
    }

    pub fn draw_corner(&self, drawing: &mut Drawing<'_>, mark: &BoardMark) -> Result<()> {
        match *mark {
            BoardMark::Number(at, number) => self.number(drawing, at, number),
            BoardMark::Label(at, place) => self.label(drawing, at, place),
            _ => Ok(()),
        }
    }

    pub fn draw_above_letters(&self, drawing: &mut Drawing<'_>) {
        for mark in &self.board.marks {
            match *mark {
                BoardMark::Circle(at) if self.board.lines != Lines::Boxes => {
                    self.circle(drawing, at)
                }
                BoardMark::Ring(run) if self.key_style == KeyStyle::Rings => {
                    let (from, to, radius) = self.around(run);
                    drawing.capsule(
                        from,
                        to,
                        radius,
                        Pen { shade: self.setter.palette.ink, ..self.pen },
                    );
                }
                BoardMark::Break(before, after) => self.bar(drawing, before, after),
                _ => {}
            }
        }
    }

    /// The ends and the radius of what marks `run`.
    fn around(&self, run: Placement) -> (Point, Point, f32) {
        let is_diagonal = run.direction.orientation() == Orientation::Diagonal;
        let radius = self.cell * if is_diagonal { DIAGONAL_OUTLINE } else { OUTLINE };
        (middle(run.start(), self.cell), middle(run.end(), self.cell), radius)
    }

    /// The ground of the `nth` word, where a key is shaded and the page has colour.
    fn pastel(&self, nth: usize) -> Option<Shade> {
        let has_colour = self.key_style == KeyStyle::Shaded && self.setter.palette.accent.is_some();
        has_colour.then_some(PASTELS[nth % PASTELS.len()])
    }

    /// Without colour, words that cross differ in their grey.
    fn band(&self, drawing: &mut Drawing<'_>, run: Placement, nth: usize) {
        let grey = match run.direction.orientation() {
            Orientation::Horizontal => 216,
            Orientation::Vertical => 198,
            Orientation::Diagonal => 178,
        };
        let (from, to, radius) = self.around(run);
        drawing.band(from, to, radius + HALO * self.cell, Shade::WHITE);
        drawing.band(from, to, radius, self.pastel(nth).unwrap_or(Shade([grey; 3])));
    }

    /// A white hole among boxes would look like one more box.
    fn fill_holes(&self, drawing: &mut Drawing<'_>) {
        /// The rows of a hole overlap, so that no seam shows between them.
        const OVERLAP: f32 = 0.3;
        let accent = self.setter.palette.accent.map(|_| self.setter.palette.ink);
        let shade = accent.map_or(Shade::SOFT, |ink| ink.mixed(Shade::WHITE, 0.45));
        let edge = |cells: usize| self.cell * (BORDER + cells as f32);
        for (y, row) in self.board.holes().chunks(self.board.width as usize).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|one, next| one == next) {
                if run[0] {
                    let bottom_right = (edge(x + run.len()), edge(y + 1) + OVERLAP);
                    drawing.block((edge(x), edge(y) - OVERLAP), bottom_right, shade);
                }
                x += run.len();
            }
        }
    }

    fn circle(&self, drawing: &mut Drawing<'_>, at: Cell) {
        let middle = middle(at, self.cell);
        drawing.frame(middle, middle, CIRCLE * self.cell, self.pen);
    }

    fn has_diagonal_step(&self) -> bool {
        let is_diagonal =
            |step: &[Cell]| step[0].row != step[1].row && step[0].column != step[1].column;
        let bends = |mark: &BoardMark| matches!(mark, BoardMark::Path(it) if it.windows(2).any(is_diagonal));
        self.board.marks.iter().any(bends)
    }

    /// A pale band with a dark edge, which begins on a dark disc.
    fn path(&self, drawing: &mut Drawing<'_>, cells: &[Cell], half_width: f32, nth: usize) {
        let points: Vec<Point> = cells.iter().map(|&at| middle(at, self.cell)).collect();
        let radius = PATH * self.cell;
        let edge = self.pen.width / 2.0;
        let ink = self.setter.palette.ink;
        for (shade, more) in [(ink, edge), (self.pastel(nth).unwrap_or(Shade::PALE), -edge)] {
            for &point in &points {
                drawing.panel(point, point, radius + more, shade);
            }
            drawing.polyline(&points, Pen { width: 2.0 * (half_width + more), shade });
        }
        if let Some(&start) = points.first() {
            drawing.panel(start, start, START * self.cell + edge, ink);
        }
    }

    /// Thickens the line between two neighbouring cells.
    fn bar(&self, drawing: &mut Drawing<'_>, before: Cell, after: Cell) {
        let (from, to) = (middle(before, self.cell), middle(after, self.cell));
        let (x, y) = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
        let (right, down) = ((to.1 - from.1) / 2.0, (to.0 - from.0) / 2.0);
        drawing.line((x - right, y - down), (x + right, y + down), Pen::black(BAR * self.cell));
    }

    /// It stands in the top corner where reading starts.
    fn number(&self, drawing: &mut Drawing<'_>, at: Cell, number: u32) -> Result<()> {
        let Some(size) = self.number_size else { return Ok(()) };
        let top = middle(at, self.cell).1 - (0.5 - CORNER_INSET) * self.cell;
        self.in_corner(drawing, &number.to_string(), at, self.is_right_to_left, top + DIGIT * size)
    }

    /// It stands in the corner that is furthest from a number.
    fn label(&self, drawing: &mut Drawing<'_>, at: Cell, place: usize) -> Result<()> {
        let Some(size) = self.number_size else { return Ok(()) };
        let bottom = middle(at, self.cell).1 + (0.5 - CORNER_INSET / 2.0) * self.cell;
        self.in_corner(
            drawing,
            &message_label(place),
            at,
            !self.is_right_to_left,
            bottom - TAIL * size,
        )
    }

    /// Sets `text` against one side of a cell, on white where a circle would run through it.
    fn in_corner(
        &self,
        drawing: &mut Drawing<'_>,
        text: &str,
        at: Cell,
        is_right: bool,
        baseline: f32,
    ) -> Result<()> {
        let size = self.number_size.unwrap_or_default();
        let line = self.setter.line(text, Weight::Plain, false)?;
        let width = line.width * size;
        let (x, _) = middle(at, self.cell);
        let reach = (0.5 - CORNER_INSET) * self.cell;
        let left = if is_right { x + reach - width } else { x - reach };
        if self.board.marks.iter().any(|mark| matches!(*mark, BoardMark::Circle(it) if it == at)) {
            let top_left = (left, baseline - DIGIT * size);
            drawing.panel(top_left, (left + width, baseline), TAIL * size, Shade::WHITE);
        }
        drawing.mark((left, baseline), Style::plain(size).mark(line));
        Ok(())
    }
}
