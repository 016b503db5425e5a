//! The search for tight grids: simulated annealing over layouts that may clash.
//!
//! A move lifts one word, prices all its places, and draws one by its Boltzmann weight. Empty cells
//! have a price too, which pulls words across each other and so frees room. A cell that keeps
//! clashing grows dearer, which drives the search out of dead ends about ten times sooner than heat
//! alone does. Each run cools slowly, and a run that fails is followed by a longer one.

use super::board::Board;
use super::budget::{Budget, Nearest, Stop};
use super::draft::{Draft, Prices};
use super::faults::FaultMemory;
use super::fill::Filling;
use super::mover::{Move, Mover};
use super::plan::{Plan, Strictness};
use super::problem::{CellGoal, Problem, Spots};
use super::quick::Placer;
use crate::random::Random;
use crate::search::grid::Spot;

/// An empty cell costs a third of a clash. Much more, and clashes never clear; much less, and
/// they seldom cross. A message needs more crossings than room alone does.
const PRICES: Prices = Prices { empty: 6, clash: 18 };
const MESSAGE_PRICES: Prices = Prices { empty: 8, clash: 20 };

/// A short, exact message asks the words to tile nearly the whole grid. That takes a looser search,
/// the more so the fewer crossings it leaves them.
const TILING_PRICES: Prices = Prices { empty: 3, clash: 12 };
const UNCROSSED_TILING_PRICES: Prices = Prices { empty: 2, clash: 8 };
const TILING_PERCENT: usize = 88;

/// A run cools through this narrow range, in units of price. The best layouts appear within it.
const HOT: f64 = 2.6;
const COLD: f64 = 2.0;
const STAGES: usize = 8;

/// Sweeps for each stage of the first run, which moves only words in conflict and so mends a nearly
/// finished layout without stirring up the rest.
const FIRST_SWEEPS: usize = 4;

/// In later runs a sweep also moves this share of the other words, to open up room.
const CALM_PERCENT: usize = 40;

/// How many sweeps pass between two rises of clashing cells' prices, between two falls of the
/// others', and between two scans for faults.
const SWEEPS_PER_RISE: usize = 2;
const SWEEPS_PER_FALL: usize = 8;
const SWEEPS_PER_SCAN: usize = 4;

/// With a message, how often a layout with more faults than the cleanest so far is dropped.
const RETREAT_PERCENT: usize = 90;

const STEPS_PER_SWEPT_CELL: usize = 2;
const STEPS_PER_SWEPT_WORD: usize = 15;

pub(super) struct Annealer<'a, 'b> {
    draft: Draft<'a>,
    strictness: Strictness,
    plan: Plan,
    mover: Mover,
    faults: FaultMemory,
    random: &'b mut Random,
    sweeps: usize,
    /// The layout with the fewest faults in this run, and their number.
    cleanest: Option<(usize, Vec<Option<Spot>>)>,
    /// The fewest cells that all the words have taken without a clash.
    fewest_cells: Option<usize>,
}

impl<'a, 'b> Annealer<'a, 'b> {
    /// An annealer that starts from `spots`.
    pub fn new(
        problem: Problem<'a>,
        strictness: Strictness,
        spots: &Spots,
        random: &'b mut Random,
    ) -> Self {
        let goal = problem.cell_goal();
        let mut annealer = Self {
            draft: Draft::new(problem, prices(problem)),
            strictness,
            plan: Plan::new(problem, strictness, random),
            mover: Mover::new(goal),
            faults: FaultMemory::new(spots.len()),
            random,
            sweeps: 0,
            cleanest: None,
            fewest_cells: None,
        };
        annealer.adopt(spots);
        annealer
    }

    pub fn aiming_at(self, goal: CellGoal) -> Self {
        Self { mover: Mover::new(Some(goal)), ..self }
    }

    pub fn run(mut self, budget: &mut Budget<'_>) -> Result<Board<'a>, Stop> {
        self.search(budget).map_err(|stop| match stop {
            Stop::GaveUp(nearest) => {
                Stop::GaveUp(Nearest { fewest_cells: self.fewest_cells, ..nearest })
            }
            interrupted => interrupted,
        })
    }

    fn search(&mut self, budget: &mut Budget<'_>) -> Result<Board<'a>, Stop> {
        let mut sweeps = FIRST_SWEEPS;
        let mut calm_percent = 0;
        loop {
            for stage in 0..STAGES {
                self.mover.set_temperature(HOT + (COLD - HOT) * stage as f64 / (STAGES - 1) as f64);
                for _ in 0..sweeps {
                    if let Some(board) = self.sweep(calm_percent, budget)? {
                        return Ok(board);
                    }
                }
            }
            // Another run draws another plan, so runs under a plan stay short.
            if self.strictness == Strictness::Free {
                sweeps = sweeps.saturating_mul(2);
            }
            calm_percent = CALM_PERCENT;
            self.cleanest = None;
            self.plan = Plan::new(self.draft.problem, self.strictness, self.random);
            self.adopt(&self.draft.spots.clone());
        }
    }

    /// Moves the words to those of `spots` that the plan allows, and lifts the rest.
    fn adopt(&mut self, spots: &Spots) {
        for word in 0..spots.len() {
            self.draft.lift(word);
        }
        for (word, spot) in spots.iter().enumerate() {
            if let Some(spot) = *spot
                && self.plan.directions(word) & spot.direction().bit() != 0
            {
                self.draft.place(word, spot);
            }
        }
    }

    /// Gives each word that is in conflict or at fault a move, and `calm_percent` of the others.
    fn sweep(
        &mut self,
        calm_percent: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Board<'a>>, Stop> {
        let word_count = self.draft.spots.len();
        self.sweeps += 1;
        if self.sweeps.is_multiple_of(SWEEPS_PER_SCAN) {
            self.faults.scan(&self.draft);
        }
        if self.sweeps.is_multiple_of(SWEEPS_PER_RISE) {
            self.draft.reprice(self.sweeps.is_multiple_of(SWEEPS_PER_FALL));
        }
        budget.spend(
            STEPS_PER_SWEPT_CELL * self.draft.cells.len() + STEPS_PER_SWEPT_WORD * word_count,
        )?;
        let mut may_finish = true;
        for word in 0..word_count {
            let is_at_fault = self.draft.spots[word]
                .is_some_and(|spot| self.faults.count(&self.draft, word, spot) > 0);
            if is_at_fault || self.draft.is_in_conflict(word) || self.random.chance(calm_percent) {
                self.relocate(word, false, budget)?;
            }
            if may_finish && self.is_sound() {
                may_finish = false;
                if let Some(board) = self.finish(budget)? {
                    return Ok(Some(board));
                }
            }
        }
        Ok(None)
    }

    fn relocate(
        &mut self,
        word: usize,
        must_leave: bool,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stop> {
        let request = Move { word, directions: self.plan.directions(word), must_leave };
        budget.spend(self.mover.relocate(&mut self.draft, &self.faults, request, self.random))
    }

    /// Whether no words clash, and they leave the cells that a message needs.
    fn is_sound(&mut self) -> bool {
        let taken = self.draft.taken;
        if self.draft.conflicts > 0 {
            return false;
        }
        self.fewest_cells = Some(self.fewest_cells.map_or(taken, |fewest| fewest.min(taken)));
        self.mover.goal.is_none_or(|goal| goal.is_met(taken))
    }

    /// Fills a layout that has no clash. If faults remain, it moves the search on from them.
    fn finish(&mut self, budget: &mut Budget<'_>) -> Result<Option<Board<'a>>, Stop> {
        let mut board = Board::new(self.draft.problem);
        for (word, &spot) in self.draft.spots.iter().flatten().enumerate() {
            board.place(word, spot);
        }
        let mut placer = Placer::new(self.draft.problem, &self.plan);
        let faults = Filling::new(&mut board, self.random).run(&mut placer, budget)?;
        if faults.is_empty() {
            return Ok(Some(board));
        }
        for &fault in &faults {
            self.faults.add(&self.draft, fault);
        }
        if self.mover.goal.is_some() {
            self.shift_message(faults.len(), budget)?;
        }
        Ok(None)
    }

    /// A fault may be all of message cells, with no word to move. Moving any word shifts part of
    /// the message, so this climbs towards fewer faults by random moves.
    fn shift_message(&mut self, fault_count: usize, budget: &mut Budget<'_>) -> Result<(), Stop> {
        match self.cleanest.take() {
            Some((fewest, spots))
                if fewest < fault_count && self.random.chance(RETREAT_PERCENT) =>
            {
                self.adopt(&spots);
                self.cleanest = Some((fewest, spots));
            }
            _ => self.cleanest = Some((fault_count, self.draft.spots.clone())),
        }
        let word = self.random.below(self.draft.spots.len());
        self.relocate(word, true, budget)
    }
}

fn prices(problem: Problem<'_>) -> Prices {
    let Some(goal) = problem.cell_goal() else { return PRICES };
    let words = &problem.lexicon.words;
    let is_tiling = goal.is_exact && 100 * goal.cells > TILING_PERCENT * problem.frame.cell_count;
    match words.all_letters().len().saturating_sub(goal.cells) {
        crossings if is_tiling && 2 * crossings <= words.count() => UNCROSSED_TILING_PRICES,
        crossings if is_tiling && crossings <= words.count() => TILING_PRICES,
        _ => MESSAGE_PRICES,
    }
}
