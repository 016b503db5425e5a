//! Keeps the price of a board's faults as it changes.
//!
//! Each cell remembers the starts from which tracing has stepped on it. A change to a cell can only
//! matter to those of the cell and of its neighbours, so a move costs the same in a grid of any size.

use super::board::Board;
use super::budget::{Budget, Stop};
use super::problem::Problem;
use super::tracer::{Fault, Tracer};
use crate::random::Random;

/// What a new fault costs, where a missing bend costs 1.
const FIRST_PRICE: usize = 2;

/// The chance that a fault's price rises by 1 when it is drawn. One that no small change mends is in
/// the end traded for several others, which are seldom as stubborn.
const RISE_PERCENT: usize = 5;

const WORK_PER_CHANGED_CELL: usize = 60;

pub(super) struct Faults<'a> {
    problem: &'a Problem<'a>,
    pub tracer: Tracer<'a>,
    /// The price of them all.
    pub total: usize,
    /// For each cell, how many begin there, and the price of each.
    counts: Vec<usize>,
    prices: Vec<usize>,
    /// For each cell, the starts whose traces reach it, and some whose traces once did.
    reached_from: Vec<Vec<usize>>,
    /// The starts that are to be traced again, and for each cell whether it is one.
    stale: Vec<usize>,
    is_stale: Vec<bool>,
    /// Each cell at which a fault begins, and some at which one once did.
    suspects: Vec<usize>,
    is_suspect: Vec<bool>,
}

impl<'a> Faults<'a> {
    /// No cell is traced until it is among a board's changed ones.
    pub fn new(problem: &'a Problem<'a>) -> Self {
        let index_count = problem.frame.blank.len();
        Self {
            problem,
            tracer: Tracer::new(problem, true),
            total: 0,
            counts: vec![0; index_count],
            prices: vec![FIRST_PRICE; index_count],
            reached_from: vec![Vec::new(); index_count],
            stale: Vec::new(),
            is_stale: vec![false; index_count],
            suspects: Vec::new(),
            is_suspect: vec![false; index_count],
        }
    }

    /// Whether the faults of `board`, with its latest changes, cost at most `most`. Most changes are
    /// taken back, so this stops as soon as it knows, and leaves the counts as they were.
    pub fn cost_at_most(
        &mut self,
        most: usize,
        board: &Board,
        budget: &mut Budget<'_>,
    ) -> Result<bool, Stop> {
        self.find_stale(board, budget)?;
        let price = |&start: &usize| self.prices[start] * self.counts[start];
        let mut total = self.total - self.stale.iter().map(price).sum::<usize>();
        for start in self.stale.drain(..) {
            self.is_stale[start] = false;
            if total <= most {
                budget.spend(self.tracer.trace(board, start))?;
                total += self.prices[start] * self.tracer.faults.len();
            }
        }
        Ok(total <= most)
    }

    /// Catches up with the changes to `board`.
    pub fn update(&mut self, board: &mut Board, budget: &mut Budget<'_>) -> Result<(), Stop> {
        self.find_stale(board, budget)?;
        for cell in board.changed.drain(..) {
            let near = self.problem.steps.around(cell).chain([cell]);
            near.for_each(|near| self.reached_from[near].clear());
        }
        while let Some(start) = self.stale.pop() {
            self.is_stale[start] = false;
            budget.spend(self.tracer.trace(board, start))?;
            self.note_tracing(start);
        }
        Ok(())
    }

    fn find_stale(&mut self, board: &Board, budget: &mut Budget<'_>) -> Result<(), Stop> {
        for &cell in &board.changed {
            self.mark_stale(cell);
            for near in self.problem.steps.around(cell).chain([cell]) {
                for at in 0..self.reached_from[near].len() {
                    self.mark_stale(self.reached_from[near][at]);
                }
            }
        }
        budget.spend(WORK_PER_CHANGED_CELL * board.changed.len())
    }

    fn mark_stale(&mut self, start: usize) {
        if !self.is_stale[start] {
            self.is_stale[start] = true;
            self.stale.push(start);
        }
    }

    fn note_tracing(&mut self, start: usize) {
        for &cell in &self.tracer.visited {
            if !self.reached_from[cell].contains(&start) {
                self.reached_from[cell].push(start);
            }
        }
        let count = self.tracer.faults.len();
        self.total -= self.prices[start] * self.counts[start];
        self.total += self.prices[start] * count;
        self.counts[start] = count;
        if count == 0 {
            self.prices[start] = FIRST_PRICE;
        } else if !self.is_suspect[start] {
            self.is_suspect[start] = true;
            self.suspects.push(start);
        }
    }

    /// One of the faults, if there are any. The count must be up to date.
    pub fn draw(&mut self, board: &Board, random: &mut Random) -> Option<Fault> {
        while !self.suspects.is_empty() {
            let at = random.below(self.suspects.len());
            let start = self.suspects[at];
            if self.counts[start] > 0 {
                if random.chance(RISE_PERCENT) {
                    self.prices[start] += 1;
                    self.total += self.counts[start];
                }
                self.tracer.trace(board, start);
                let found = &mut self.tracer.faults;
                return Some(found.swap_remove(random.below(found.len())));
            }
            self.is_suspect[start] = false;
            self.suspects.swap_remove(at);
        }
        None
    }
}
