//! Fills the cells that no word takes, and mends every fault.
//!
//! The decoys come first. The rest is filled at random, and the grid is scanned
//! once. Each fault is then mended by changing one of its filler cells, and only the lines through
//! that cell are read again.

use std::hint::select_unpredictable;

use super::board::Board;
use super::budget::{Budget, Stop};
use super::decoys::plant_decoys;
use super::draft::Draft;
use super::problem::Problem;
use crate::grid::{Code, EMPTY};
use crate::random::Random;
use crate::scan::{Hit, Offence};

/// Letters tried in a cell in search of one that spells nothing.
const LETTER_TRIES: usize = 8;

/// Mending is given up after this many changes for each cell: the filler's letters are too few.
const CHANGES_PER_CELL: usize = 5;

/// Once only this many changes for each cell are left, mild words are let stand. The changes then go
/// to the faults that no puzzle may have, so a mild word is never why a puzzle fails.
const CHANGES_SPARED_PER_CELL: usize = 3;

/// Rare letters are planted in at most one free cell in this many.
const CELLS_PER_RARE_LETTER: usize = 3;

/// A grid with more faults than this is mended in several rounds, to bound the memory.
const FAULTS_PER_SCAN: usize = 250_000;

const STEPS_PER_CELL: usize = 8;
const STEPS_PER_CHECK: usize = 200;

pub(super) enum Filled {
    Done(Board),
    /// The faults that changing filler could not mend.
    Faulty(Vec<Hit>),
}

/// Fills the rest of `board`, which has the words of `draft` and any message.
pub(super) fn fill(
    draft: &Draft<'_>,
    mut board: Board,
    random: &mut Random,
    budget: &mut Budget<'_>,
) -> Result<Filled, Stop> {
    plant_decoys(draft, &mut board, random, budget)?;
    let before_filler = board.cells.clone();
    write_filler(draft.problem, &mut board.cells, random);
    let changes_left = CHANGES_PER_CELL * draft.problem.frame.cell_count;
    let faults = Vec::new();
    let mut mender = Mender { draft, board, before_filler, random, faults, changes_left, steps: 0 };
    let stuck = mender.run(budget)?;
    Ok(if stuck.is_empty() { Filled::Done(mender.board) } else { Filled::Faulty(stuck) })
}

fn write_filler(problem: Problem<'_>, cells: &mut [Code], random: &mut Random) {
    let filler = &problem.lexicon.filler;
    let mut free = Vec::new();
    if !filler.rare_letters.is_empty() {
        free.extend((0..cells.len()).filter(|&index| cells[index] == EMPTY));
    }
    for four in cells.chunks_mut(4) {
        let bits = random.bits();
        for (cell, shift) in four.iter_mut().zip([0, 16, 32, 48]) {
            *cell = select_unpredictable(*cell == EMPTY, filler.letter(bits >> shift), *cell);
        }
    }
    for &letter in filler.rare_letters.iter().take(free.len() / CELLS_PER_RARE_LETTER) {
        cells[free.swap_remove(random.below(free.len()))] = letter;
    }
}

struct Mender<'a> {
    draft: &'a Draft<'a>,
    board: Board,
    before_filler: Vec<Code>,
    random: &'a mut Random,
    /// Those that are still to be mended.
    faults: Vec<Hit>,
    changes_left: usize,
    /// Not yet counted against the budget.
    steps: usize,
}

impl Mender<'_> {
    /// Mends what it can, and returns the faults that are left: none if the puzzle is done.
    fn run(&mut self, budget: &mut Budget<'_>) -> Result<Vec<Hit>, Stop> {
        let mut stuck = Vec::new();
        loop {
            self.faults = self.board.faults(self.draft, None, FAULTS_PER_SCAN);
            let scanner = &self.draft.problem.lexicon.scanner;
            let is_not_mild = |fault: &&Hit| scanner.offence(**fault) != Some(Offence::Mild);
            if let Some(&fault) = self.faults.iter().find(is_not_mild) {
                budget.note_fault(fault);
            }
            budget.spend(STEPS_PER_CELL * self.board.cells.len())?;
            if self.faults.len() > self.changes_left {
                return Ok(std::mem::take(&mut self.faults));
            }
            let is_all = self.faults.len() < FAULTS_PER_SCAN;
            while stuck.len() < FAULTS_PER_SCAN {
                let Some(fault) = self.faults.pop() else { break };
                if self.board.is_fault(self.draft, fault) {
                    let is_mended = self.mend(fault);
                    if !is_mended {
                        budget.note_fault(fault);
                        stuck.push(fault);
                    }
                }
                budget.spend(std::mem::take(&mut self.steps))?;
            }
            if is_all || !stuck.is_empty() {
                return Ok(stuck);
            }
        }
    }

    /// Whether mending may change the cell at `index`. No decoy is a fault by itself, so decoys are
    /// spared, unless the filler has so few letters that mending is about to fail.
    fn may_change(&self, index: usize) -> bool {
        if self.changes_left > self.draft.problem.frame.cell_count {
            return self.before_filler[index] == EMPTY;
        }
        self.board.is_filler(self.draft, index)
    }

    /// Gives a filler cell of `fault` the letter, of a few tried, that makes the fewest faults.
    fn mend(&mut self, fault: Hit) -> bool {
        let Problem { frame, lexicon, .. } = self.draft.problem;
        let run = frame.run(fault.spot, fault.length);
        let first = self.random.below(fault.length);
        let mut from_first = run.clone().skip(first).chain(run.take(first));
        let Some(index) = from_first.find(|&index| self.may_change(index)) else { return false };
        if self.changes_left == 0 || self.faults.len() > 2 * FAULTS_PER_SCAN {
            return false;
        }
        self.changes_left -= 1;
        self.board.minds_mild_words =
            self.changes_left > CHANGES_SPARED_PER_CELL * frame.cell_count;
        let mut best: Option<(Code, Vec<Hit>)> = None;
        for _ in 0..LETTER_TRIES {
            let letter = lexicon.filler.draw(self.random);
            self.board.cells[index] = letter;
            let faults = self.board.faults(self.draft, Some(index), usize::MAX);
            self.steps += STEPS_PER_CHECK * (1 + faults.len());
            if faults.is_empty() {
                return true;
            }
            if best.as_ref().is_none_or(|(_, fewest)| faults.len() <= fewest.len()) {
                best = Some((letter, faults));
            }
        }
        let (letter, faults) = best.unwrap_or_default();
        self.board.cells[index] = letter;
        self.faults.extend(faults);
        true
    }
}
