//! Lays words out in a grid of a given size, with every guarantee.
//!
//! A quick pass of random tries settles roomy grids. What it cannot place goes to an annealer.
//! Either way a layout counts only once it is filled and a scan of the whole grid finds no fault.

mod anneal;
mod blame;
mod board;
mod budget;
mod fill;
mod mover;
mod plan;
mod quick;
mod survey;
mod tangle;

pub(super) use board::Board;
pub(super) use budget::Budget;
pub(super) use plan::unused_orientations;

use super::frame::{Frame, Spot};
use super::lexicon::Lexicon;
use crate::error::Error;
use crate::random::Random;
use anneal::Annealer;
use plan::{Plan, Strictness};

/// Small lists get several quick tries, which look better spread than what the annealer makes.
const QUICK_TRIES: usize = 4;
const MOST_WORDS_TO_RETRY: usize = 100;

/// A layout that is found is improved for this share of the default effort at most.
const IMPROVING_SHARE: f64 = 0.02;

/// The words and the grid that they are to go in.
#[derive(Clone, Copy)]
pub(super) struct Problem<'a> {
    pub lexicon: &'a Lexicon,
    pub frame: &'a Frame,
}

/// Why there is no layout.
#[derive(Debug)]
pub(super) enum Stop {
    /// The effort ran out.
    GaveUp(Nearest),
    /// The caller cancelled, or the time-out passed.
    Interrupted(Error),
}

/// How near a search came before it gave up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Nearest {
    /// The fewest cells that all the words ever took, if they ever all fitted.
    pub fewest_cells: Option<usize>,
    /// Whether only a second copy or a blocked word stood in the way.
    pub had_faults: bool,
}

impl Problem<'_> {
    /// A filled board. The steps do not depend on the budget, so more of it finds the same board.
    pub fn solve<'a>(self, seed: u64, budget: &mut Budget<'_>) -> Result<Board<'a>, Stop>
    where
        Self: 'a,
    {
        let random = &mut Random::new(seed);
        let mut spots = Vec::new();
        for _ in 0..if self.lexicon.words.count() <= MOST_WORDS_TO_RETRY { QUICK_TRIES } else { 1 }
        {
            let plan = Plan::new(self, Strictness::Parallel, random);
            let mut board = Board::new(self);
            if quick::lay_out(&mut board, &plan, random, budget)? {
                return self.improved(board, random, budget);
            }
            spots = board.spots;
        }
        let board = Annealer::new(self, Strictness::Free, &spots, random).run(budget)?;
        self.improved(board, random, budget)
    }

    /// Packs the words into ever fewer cells until the budget ends, to learn how few they can take.
    pub fn pack(self, seed: u64, budget: &mut Budget<'_>) -> Stop {
        let (random, spots) = (&mut Random::new(seed), vec![None; self.lexicon.words.count()]);
        let annealer = Annealer::new(self, Strictness::Free, &spots, random);
        let outcome = annealer.aiming_at(CellGoal { cells: 0, is_exact: true }).run(budget);
        outcome.err().unwrap_or(Stop::GaveUp(Nearest::default()))
    }

    /// `board`, or one that also uses each orientation and runs nested words parallel.
    fn improved<'a>(
        self,
        board: Board<'a>,
        random: &mut Random,
        budget: &Budget<'_>,
    ) -> Result<Board<'a>, Stop>
    where
        Self: 'a,
    {
        for strictness in [Strictness::Parallel, Strictness::Mixed] {
            if strictness.is_met(self, &board.spots) {
                break;
            }
            match Annealer::new(self, strictness, &board.spots, random)
                .run(&mut budget.extra(IMPROVING_SHARE))
            {
                Err(Stop::GaveUp(_)) => {}
                outcome => return outcome,
            }
        }
        Ok(board)
    }

    /// How many cells the words may take if a message is to fit: at most this, or exactly.
    fn cell_goal(self) -> Option<CellGoal> {
        let message = self.lexicon.message.as_ref()?;
        let cells = self.frame.cell_count.saturating_sub(message.letters.len());
        Some(CellGoal { cells, is_exact: !message.is_padded })
    }
}

#[derive(Clone, Copy)]
struct CellGoal {
    cells: usize,
    is_exact: bool,
}

impl CellGoal {
    fn is_met(self, taken: usize) -> bool {
        taken == self.cells || (!self.is_exact && taken < self.cells)
    }
}

/// Where each word lies, if it has a place yet.
type Spots = [Option<Spot>];

/// The places of the bits that are set, lowest first.
#[inline]
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}
