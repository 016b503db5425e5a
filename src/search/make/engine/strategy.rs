//! The order in which the ways of finding a layout are tried.

use super::anneal::Annealer;
use super::board::Board;
use super::budget::{Budget, Stop};
use super::fill::Filling;
use super::plan::{Plan, Strictness};
use super::problem::{CellGoal, Problem};
use super::quick::Placer;
use crate::error::Error;
use crate::random::Random;

/// Small lists get several quick tries, which look better spread than what the annealer makes.
const QUICK_TRIES: usize = 4;
const MOST_WORDS_TO_RETRY: usize = 100;

/// A layout that is found is improved for this share of the default effort at most.
const IMPROVING_SHARE: f64 = 0.02;

/// A filled board. The steps do not depend on the budget, so more of it finds the same board.
pub(crate) fn lay_out<'a>(
    problem: Problem<'a>,
    seed: u64,
    budget: &mut Budget<'_>,
) -> Result<Board<'a>, Stop> {
    let random = &mut Random::new(seed);
    let tries = if problem.word_count() <= MOST_WORDS_TO_RETRY { QUICK_TRIES } else { 1 };
    let mut spots = Vec::new();
    for _ in 0..tries {
        let mut board = Board::new(problem);
        if quick_try(&mut board, random, budget)? {
            return improved(board, random, budget);
        }
        spots = board.spots;
    }
    let board = Annealer::new(problem, Strictness::Free, &spots, random).run(budget)?;
    improved(board, random, budget)
}

/// Packs the words into ever fewer cells until the budget ends, and returns how few they took.
pub(crate) fn pack(
    problem: Problem<'_>,
    seed: u64,
    budget: &mut Budget<'_>,
) -> Result<Option<usize>, Error> {
    let random = &mut Random::new(seed);
    let nowhere = vec![None; problem.word_count()];
    let annealer = Annealer::new(problem, Strictness::Free, &nowhere, random);
    match annealer.aiming_at(CellGoal { cells: 0, is_exact: true }).run(budget) {
        Ok(_) => Ok(None),
        Err(Stop::GaveUp(nearest)) => Ok(nearest.fewest_cells),
        Err(Stop::Interrupted(error)) => Err(error),
    }
}

/// Places what it can, and fills the board if that is every word. True if the puzzle is done.
fn quick_try(
    board: &mut Board<'_>,
    random: &mut Random,
    budget: &mut Budget<'_>,
) -> Result<bool, Stop> {
    let problem = board.problem;
    let plan = Plan::new(problem, Strictness::Parallel, random);
    let mut placer = Placer::new(problem, &plan);
    let mut is_complete = true;
    for &word in &problem.lexicon.by_length {
        is_complete &= placer.place(board, word, random);
        budget.spend(placer.take_steps())?;
    }
    if !is_complete || problem.cell_goal().is_some_and(|goal| !goal.is_met(board.taken)) {
        return Ok(false);
    }
    Ok(Filling::new(board, random).run(&mut placer, budget)?.is_empty())
}

/// `board`, or one that also uses each orientation and runs nested words parallel.
fn improved<'a>(
    board: Board<'a>,
    random: &mut Random,
    budget: &Budget<'_>,
) -> Result<Board<'a>, Stop> {
    for strictness in [Strictness::Parallel, Strictness::Mixed] {
        if strictness.is_met(board.problem, &board.spots) {
            break;
        }
        let annealer = Annealer::new(board.problem, strictness, &board.spots, random);
        match annealer.run(&mut budget.extra(IMPROVING_SHARE)) {
            Err(Stop::GaveUp(_)) => {}
            outcome => return outcome,
        }
    }
    Ok(board)
}
