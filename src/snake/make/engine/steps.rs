//! The steps that a word may take, as distances between a frame's indices.

use crate::grid::{Direction, Directions, Frame};

#[derive(Clone, Copy)]
pub(super) struct Step {
    /// The parts of the distance that are down and across.
    down: isize,
    across: isize,
}

impl Step {
    fn new(direction: Direction, frame: &Frame) -> Self {
        let (rows, columns) = direction.step();
        Self { down: rows as isize * frame.stride as isize, across: columns as isize }
    }

    #[inline]
    pub fn from(self, cell: usize) -> usize {
        cell.wrapping_add_signed(self.down + self.across)
    }

    pub fn reversed(self) -> Self {
        Self { down: -self.down, across: -self.across }
    }

    /// For a diagonal step from `cell`, the two cells that it passes between.
    #[inline]
    pub fn passes_between(self, cell: usize) -> Option<[usize; 2]> {
        let is_diagonal = self.down != 0 && self.across != 0;
        is_diagonal.then(|| [self.down, self.across].map(|part| cell.wrapping_add_signed(part)))
    }
}

pub(crate) struct Steps {
    pub(super) allowed: Vec<Step>,
    /// To all eight neighbours.
    pub(super) all: [Step; 8],
    /// Whether a path is still a path when it is taken from its other end.
    pub are_reversible: bool,
    /// Whether they are along more than one line.
    pub can_bend: bool,
}

impl Steps {
    pub fn new(directions: Directions, frame: &Frame) -> Self {
        let is_a_bend = |one: Direction, other: Direction| one != other && one != other.reversed();
        Self {
            allowed: directions.iter().map(|direction| Step::new(direction, frame)).collect(),
            all: Direction::ALL.map(|direction| Step::new(direction, frame)),
            are_reversible: directions.iter().all(|direction| directions.has(direction.reversed())),
            can_bend: directions
                .iter()
                .any(|one| directions.iter().any(|other| is_a_bend(one, other))),
        }
    }

    /// Whether an allowed step leads from each of `cells` to the next.
    pub fn lead_along(&self, cells: &[usize]) -> bool {
        cells.windows(2).all(|pair| self.allowed.iter().any(|step| step.from(pair[0]) == pair[1]))
    }

    /// The eight indices around `cell`.
    pub fn around(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.all.map(|step| step.from(cell)).into_iter()
    }

    /// The indices that are one allowed step before or after `cell`.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.allowed.iter().flat_map(move |step| [step.from(cell), step.reversed().from(cell)])
    }
}
