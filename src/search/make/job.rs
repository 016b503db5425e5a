//! Tries to make a puzzle at one size, or at each of several.

use super::engine::{self, Board, Budget, Nearest, Problem, Stop};
use super::lexicon::Lexicon;
use super::notices::layout_notices;
use super::sizing::{Obstacle, Sizing};
use crate::grid::Frame;
use crate::message::Result;
use crate::saved::PageOptions;
use crate::search::puzzle::Puzzle;
use crate::source::{Request, Run};

/// The effort for a size that is only being tried out, and how many such sizes are.
pub(super) const PROBE_EFFORT: f64 = 0.04;
const MOST_PROBES: usize = 8;

/// What came of trying one size.
pub(super) enum Attempt {
    Made(Laid),
    Failed(Failure),
}

/// A puzzle, and how it looks.
pub(super) struct Laid {
    pub puzzle: Puzzle,
    pub ugliness: usize,
    pub is_striped: bool,
}

/// Why one size gave no puzzle.
pub(super) enum Failure {
    Impossible(Obstacle),
    GaveUp(Nearest),
}

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub request: &'a Request,
    pub lexicon: &'a Lexicon,
    pub sizing: Sizing<'a>,
    pub run: Run<'a>,
}

impl<'a> Job<'a> {
    /// `lexicon` is that of `request`.
    pub fn new(request: &'a Request, lexicon: &'a Lexicon, run: Run<'a>) -> Self {
        let shape = request.shape.as_ref();
        let sizing = Sizing { lexicon, shape, first_side: run.first_side };
        Self { request, lexicon, sizing, run }
    }

    /// The puzzle of the first of `frames` that yields one with little effort.
    pub fn probe(self, frames: impl Iterator<Item = Frame>) -> Result<Option<Puzzle>> {
        for frame in frames.filter(|frame| self.sizing.may_fit(frame)).take(MOST_PROBES) {
            if let Attempt::Made(laid) = self.attempt(&frame, PROBE_EFFORT)? {
                return Ok(Some(laid.puzzle));
            }
        }
        Ok(None)
    }

    /// An error means that the caller stopped the work.
    pub fn attempt(self, frame: &Frame, effort: f64) -> Result<Attempt> {
        if let Some(obstacle) = self.sizing.obstacle(frame) {
            return Ok(Attempt::Failed(Failure::Impossible(obstacle)));
        }
        let problem = self.problem(frame);
        let mut budget = Budget::new(effort, self.lexicon.letter_count(), self.run.watch);
        match engine::lay_out(problem, self.run.seed, &mut budget) {
            Ok(board) => Ok(Attempt::Made(self.laid(problem, &board))),
            Err(Stop::GaveUp(nearest)) => Ok(Attempt::Failed(Failure::GaveUp(nearest))),
            Err(Stop::Interrupted(error)) => Err(error),
        }
    }

    pub fn problem(self, frame: &'a Frame) -> Problem<'a> {
        Problem { lexicon: self.lexicon, frame, ignores_looks: self.run.ignores_looks }
    }

    fn laid(self, problem: Problem<'_>, board: &Board) -> Laid {
        let frame = problem.frame;
        let placement =
            |&word: &usize| frame.placement(board.spots[word], self.lexicon.words.length(word));
        let puzzle = Puzzle {
            basis: self.lexicon.basis.clone(),
            width: frame.width as u32,
            height: frame.height as u32,
            seed: self.run.seed,
            cells: frame.unwalled(&board.cells),
            placements: self.lexicon.runs.iter().map(placement).collect(),
            message_cells: board.message.iter().map(|&index| frame.cell(index)).collect(),
            page: PageOptions::new(),
            layout_notices: layout_notices(self.request, problem, board),
        };
        Laid { puzzle, ugliness: board.ugliness, is_striped: board.is_striped }
    }
}
