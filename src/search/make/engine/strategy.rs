//! The order in which the ways of finding a layout are tried, and of improving the one found.

use super::anneal::Annealer;
use super::board::Board;
use super::budget::{Budget, Stop};
use super::plan::{Plan, Strictness};
use super::problem::{CellGoal, Problem};
use super::stage::{Stage, packing, stages};
use crate::message::Error;

/// The steps for each word that may go on mixing a layout that is found, and the most in all.
const MIXING_STEPS_PER_WORD: u64 = 400_000;
const MOST_MIXING_STEPS: u64 = 40_000_000;

/// A plan may be one that no layout can meet, so another is drawn after this many sweeps.
const SWEEPS_PER_PLAN: usize = 32;

/// The steps for each word that may go on polishing. A new layout is kept only if it is less ugly as
/// a whole, which seldom happens with more words than a page holds.
const POLISHING_STEPS_PER_WORD: u64 = 150_000;
const MOST_WORDS_TO_POLISH: usize = 120;

/// A filled board. The steps do not depend on the budget, so more of it finds the same board.
pub(crate) fn lay_out(
    problem: Problem<'_>,
    seed: u64,
    budget: &mut Budget<'_>,
) -> Result<Board, Stop> {
    let stages = stages(problem);
    let annealer = Annealer::new(problem, problem.cell_goal(), stages[0], seed);
    let mut search = Search { problem, annealer, stages: &stages };
    let board = search.find(budget)?;
    let board = search.mixed(board, budget)?;
    // Polishing goes on at the stage that was reached, with two exceptions. Weaving stirs no word,
    // so it cannot make room for an ugly one, and the last stage has no prices for looks.
    let reached = stages.len() - search.stages.len();
    let stage = stages[reached.clamp(usize::from(stages[0].is_weaving()), stages.len() - 2)];
    search.polished(board, stage, budget)
}

/// Packs the words into ever fewer cells until the budget ends, and returns how few they took.
pub(crate) fn pack(
    problem: Problem<'_>,
    seed: u64,
    budget: &mut Budget<'_>,
) -> Result<Option<usize>, Error> {
    let stage = packing(problem);
    let goal = CellGoal { cells: 0, is_exact: true };
    match Annealer::new(problem, Some(goal), stage, seed).run(stage, Plan::free(problem), budget) {
        Ok(_) => Ok(None),
        Err(Stop::GaveUp(nearest)) => Ok(nearest.fewest_cells),
        Err(Stop::Interrupted(error)) => Err(error),
    }
}

struct Search<'a> {
    problem: Problem<'a>,
    annealer: Annealer<'a>,
    /// The stage that has been reached, and those after it.
    stages: &'a [Stage],
}

impl Search<'_> {
    fn advance(&mut self) {
        if self.stages.len() > 1 {
            self.stages = &self.stages[1..];
        }
    }

    /// The first board of any stage. Only weaving follows a plan, since a grid that needs a later
    /// stage may be too tight for one.
    fn find(&mut self, budget: &mut Budget<'_>) -> Result<Board, Stop> {
        loop {
            let stage = self.stages[0];
            let plan = if stage.is_weaving() {
                Plan::new(self.problem, Strictness::Parallel, &mut self.annealer.random)
            } else {
                Plan::free(self.problem)
            };
            let found = self.annealer.run(stage, plan, budget)?;
            if let Some(board) = found {
                return Ok(board);
            }
            self.advance();
        }
    }

    /// `board`, or one that also uses each orientation and runs nested words parallel.
    fn mixed(&mut self, board: Board, budget: &Budget<'_>) -> Result<Board, Stop> {
        let steps =
            (MIXING_STEPS_PER_WORD * self.problem.word_count() as u64).min(MOST_MIXING_STEPS);
        let stages = self.stages;
        for strictness in [Strictness::Parallel, Strictness::Mixed] {
            if strictness.is_met(self.problem, &board.spots) {
                break;
            }
            match self.under_plans(strictness, &mut budget.extra(steps)) {
                Err(Stop::GaveUp(_)) => self.stages = stages,
                outcome => return outcome,
            }
        }
        Ok(board)
    }

    fn under_plans(
        &mut self,
        strictness: Strictness,
        budget: &mut Budget<'_>,
    ) -> Result<Board, Stop> {
        loop {
            let stage = Stage { sweeps: SWEEPS_PER_PLAN, ..self.stages[0] };
            let plan = Plan::new(self.problem, strictness, &mut self.annealer.random);
            let found = self.annealer.run(stage, plan, budget)?;
            if let Some(board) = found {
                return Ok(board);
            }
            self.advance();
        }
    }

    /// `board`, or the least ugly one that a short search goes on to find.
    fn polished(
        &mut self,
        mut board: Board,
        stage: Stage,
        budget: &Budget<'_>,
    ) -> Result<Board, Stop> {
        if self.problem.ignores_looks || self.problem.word_count() > MOST_WORDS_TO_POLISH {
            return Ok(board);
        }
        let mut budget = budget.extra(POLISHING_STEPS_PER_WORD * self.problem.word_count() as u64);
        let stage = Stage { sweeps: usize::MAX, ..stage };
        while board.ugliness > 0 {
            self.annealer.ugliness_to_beat = Some(board.ugliness);
            let plan = Plan::keeping(self.problem, &board.spots);
            match self.annealer.run(stage, plan, &mut budget) {
                Ok(Some(next)) if next.ugliness < board.ugliness => board = next,
                Ok(Some(_)) => {}
                Ok(None) | Err(Stop::GaveUp(_)) => break,
                Err(interrupted) => return Err(interrupted),
            }
        }
        Ok(board)
    }
}
