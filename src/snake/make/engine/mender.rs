//! The search for a layout: lays the words, tidies them, and mends every fault.
//!
//! Nothing here depends on how much effort is left. So more effort finds the same puzzle, and a size
//! that worked in a brief try is sure to work when the user asks for it.

use super::board::{Board, Change};
use super::budget::{Budget, Stop};
use super::check::{is_sound, lies_on_its_path};
use super::faults::Faults;
use super::looks::{cells_near, gap_count, is_in_a_gap, missing_bends};
use super::moves::Mover;
use super::problem::Problem;
use crate::message::{Code, Error};

/// How often a word is laid again for the sake of its bends, and taken to a gap to fill it.
const TRIES_TO_BEND: usize = 30;
const TRIES_TO_SPREAD: usize = 3;

/// The chance that a change is kept, for each unit by which it raises the price.
const WORSE_PERCENT: usize = 25;

/// The first layout is given up after so many tries for each cell. Each later one gets twice as many.
const TRIES_PER_CELL: usize = 100;

/// After so many changes of filler for each cell, mild words are let stand, so that one is never why
/// a puzzle fails.
const MILD_CHANGES_PER_CELL: usize = 5;

const WORK_PER_TRY: usize = 400;

/// A change may shift any letter of a message, so all the cells are gone through.
const WORK_PER_CELL_OF_A_MESSAGE: usize = 4;

/// A sound layout of the problem's words.
pub(crate) fn lay_out(
    problem: &Problem<'_>,
    seed: u64,
    budget: &mut Budget<'_>,
) -> Result<Board, Stop> {
    let mut mover = Mover::new(problem, seed, budget);
    let mut tries = (TRIES_PER_CELL * problem.cells.len()) as u64;
    loop {
        let mut board = Board::new(problem, &mut mover.random);
        let Some(mut paths) = mover.lay_all(&board)? else { continue };
        board.apply(problem, &mut paths);
        let mut mender = Mender { problem, mover: &mut mover, board };
        mender.spread()?;
        mender.bend()?;
        if mender.mend(tries)? {
            return checked(problem, mender.board);
        }
        tries *= 2;
    }
}

fn checked(problem: &Problem<'_>, board: Board) -> Result<Board, Stop> {
    if is_sound(problem, &board) {
        return Ok(board);
    }
    Err(Stop::Failed(Error::new(Code::InternalFault, "a snake failed its last check")))
}

struct Mender<'m, 'a, 'b> {
    problem: &'a Problem<'a>,
    mover: &'m mut Mover<'a, 'b>,
    board: Board,
}

impl Mender<'_, '_, '_> {
    /// Takes words to where there are none, as long as that leaves fewer such cells.
    fn spread(&mut self) -> Result<(), Stop> {
        let problem = self.problem;
        let word_count = self.board.paths.len();
        let mut cells = problem.cells.clone();
        self.mover.random.shuffle(&mut cells);
        let mut words = (0..word_count).cycle().take(TRIES_TO_SPREAD * word_count);
        for cell in cells {
            if !is_in_a_gap(problem, &self.board, cell) {
                continue;
            }
            let Some(word) = words.next() else { break };
            let Some(mut change) = self.mover.leap(&self.board, word, cell)? else { continue };
            let near = cells_near(problem, &self.board, &change);
            let before = gap_count(problem, &self.board, &near);
            self.board.apply(problem, &mut change);
            if gap_count(problem, &self.board, &near) >= before {
                self.board.apply(problem, &mut change);
            }
        }
        Ok(())
    }

    /// Lays the words that are too straight again.
    fn bend(&mut self) -> Result<(), Stop> {
        for word in 0..self.board.paths.len() {
            for _ in 0..TRIES_TO_BEND {
                if missing_bends(self.problem, &self.board.paths[word]) == 0 {
                    break;
                }
                let Some(mut change) = self.mover.lay_again(&self.board, word)? else { continue };
                let before = self.missing_bends(&change);
                self.board.apply(self.problem, &mut change);
                if self.missing_bends(&change) > before {
                    self.board.apply(self.problem, &mut change);
                }
            }
        }
        Ok(())
    }

    /// Those of the words that `change` moves.
    fn missing_bends(&self, change: &Change) -> usize {
        let paths = change.paths().iter().map(|&(word, _)| &self.board.paths[word]);
        paths.map(|path| missing_bends(self.problem, path)).sum()
    }

    /// Tries a change against one fault after another, and returns whether none is left.
    fn mend(&mut self, tries: u64) -> Result<bool, Stop> {
        let problem = self.problem;
        self.board.add_message(problem, &mut self.mover.random);
        self.board.plant_rare_letters(problem, &mut self.mover.random);
        let mut faults = Faults::new(problem);
        self.trace_all(&mut faults)?;
        let mut filler_changes = 0;
        for _ in 0..tries {
            let Some(fault) = faults.draw(&self.board, &mut self.mover.random) else {
                return Ok(true);
            };
            self.mover.budget.last_fault = Some(fault.cause);
            self.mover.budget.spend(WORK_PER_TRY)?;
            let Some(change) = self.mover.against(&self.board, &fault.cells)? else { continue };
            filler_changes += u64::from(matches!(change, Change::Filler { .. }));
            self.try_change(change, &mut faults)?;
            if faults.tracer.minds_mild_words
                && filler_changes > (MILD_CHANGES_PER_CELL * problem.cells.len()) as u64
            {
                faults.tracer.minds_mild_words = false;
                self.trace_all(&mut faults)?;
            }
        }
        Ok(false)
    }

    fn trace_all(&mut self, faults: &mut Faults<'_>) -> Result<(), Stop> {
        self.board.changed.clone_from(&self.problem.cells);
        faults.update(&mut self.board, self.mover.budget)
    }

    /// Keeps `change` if its paths cross none, and the annealing lets it be.
    fn try_change(&mut self, mut change: Change, faults: &mut Faults<'_>) -> Result<(), Stop> {
        if !self.board.message.is_empty() {
            self.mover.budget.spend(WORK_PER_CELL_OF_A_MESSAGE * self.problem.cells.len())?;
        }
        let mut leeway = 0;
        while self.mover.random.chance(WORSE_PERCENT) {
            leeway += 1;
        }
        let highest_price = faults.total + self.missing_bends(&change) + leeway;
        self.board.apply(self.problem, &mut change);
        let is_clear = |&(word, _): &(usize, _)| lies_on_its_path(self.problem, &self.board, word);
        if change.paths().iter().all(is_clear)
            && let Some(price) = highest_price.checked_sub(self.missing_bends(&change))
            && faults.cost_at_most(price, &self.board, self.mover.budget)?
        {
            return faults.update(&mut self.board, self.mover.budget);
        }
        self.board.apply(self.problem, &mut change);
        self.board.changed.clear();
        Ok(())
    }
}
