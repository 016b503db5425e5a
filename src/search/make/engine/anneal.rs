//! The search for a layout: simulated annealing over layouts that may clash.
//!
//! A move lifts one word, prices all its places, and draws one by its Boltzmann weight. Missing a
//! crossing has a price too, which pulls words across each other and so frees room. A cell that
//! keeps clashing grows dearer, which drives the search out of dead ends about ten times sooner
//! than heat alone does.

use super::board::Board;
use super::budget::{Budget, Nearest, Stop};
use super::draft::Draft;
use super::faults::FaultMemory;
use super::fill::{Filled, fill};
use super::looks::ugliness;
use super::message::board_with_message;
use super::mover::{Move, Mover};
use super::plan::Plan;
use super::problem::{CellGoal, Problem, Spots};
use super::stage::Stage;
use crate::grid::Spot;
use crate::random::Random;

/// A clashing cell's price rises with each sweep. So many pass between two falls of the others',
/// and between two scans for faults.
const SWEEPS_PER_FALL: usize = 6;
const SWEEPS_PER_SCAN: usize = 4;

/// A word is moved up to this many times in a row, until it spells no fault.
const MOVES_PER_FAULT: usize = 8;

/// With a message, how often a layout with more faults than the cleanest so far is dropped.
const RETREAT_PERCENT: usize = 90;

/// A padded message moves words out of its own way. That undoes the climb towards fewer faults, so it
/// stops after this many faulty grids in a row.
const FILLS_THAT_MOVE_WORDS: usize = 8;

const STEPS_PER_SWEPT_CELL: usize = 2;
const STEPS_PER_SWEPT_WORD: usize = 15;
const STEPS_PER_SCANNED_LETTER: usize = 200;

pub(super) struct Annealer<'a> {
    draft: Draft<'a>,
    goal: Option<CellGoal>,
    stage: Stage,
    plan: Plan,
    mover: Mover,
    faults: FaultMemory,
    pub random: Random,
    /// If set, only a layout that is less ugly than this will do.
    pub ugliness_to_beat: Option<usize>,
    sweeps: usize,
    /// How many grids in a row had faults when they were filled.
    faulty_fills: usize,
    /// The layout with the fewest faults in this run, and their number.
    cleanest: Option<(usize, Vec<Option<Spot>>)>,
    /// The fewest cells that all the words have taken without a clash.
    fewest_cells: Option<usize>,
}

impl<'a> Annealer<'a> {
    /// An annealer with an empty grid, whose first run will be at `stage`.
    pub fn new(problem: Problem<'a>, goal: Option<CellGoal>, stage: Stage, seed: u64) -> Self {
        let draft = Draft::new(problem, stage.prices.clash);
        Self {
            goal,
            stage,
            plan: Plan::free(problem),
            mover: Mover::new(&draft, stage, goal),
            faults: FaultMemory::new(problem.word_count()),
            draft,
            random: Random::new(seed),
            ugliness_to_beat: None,
            sweeps: 0,
            faulty_fills: 0,
            cleanest: None,
            fewest_cells: None,
        }
    }

    /// Goes on from the layout so far, under a new plan, until it is a puzzle or the stage ends.
    pub fn run(
        &mut self,
        stage: Stage,
        plan: Plan,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Board>, Stop> {
        self.plan = plan;
        if self.sweeps > 0 {
            self.stage = stage;
            self.cleanest = None;
            self.draft.set_clash_price(stage.prices.clash);
            self.adopt(&self.draft.spots.clone());
        }
        for nth in 0..stage.sweeps {
            match self.sweep(nth < stage.polishing_sweeps, budget) {
                Ok(None) => {}
                Err(Stop::GaveUp(nearest)) => {
                    return Err(Stop::GaveUp(Nearest {
                        fewest_cells: self.fewest_cells,
                        ..nearest
                    }));
                }
                outcome => return outcome,
            }
        }
        Ok(None)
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
        self.mover = Mover::new(&self.draft, self.stage, self.goal);
    }

    /// Gives each word that needs one a move, longest first. Unless it `is_polishing`, it stops at
    /// the first layout that makes a puzzle.
    fn sweep(
        &mut self,
        is_polishing: bool,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Board>, Stop> {
        let lexicon = self.draft.problem.lexicon;
        if self.sweeps > 0
            && self.sweeps.is_multiple_of(SWEEPS_PER_SCAN)
            && !self.checks_each_move()
        {
            self.faults.scan(&self.draft, None);
        }
        self.sweeps += 1;
        if !is_polishing {
            self.draft.reprice(self.sweeps.is_multiple_of(SWEEPS_PER_FALL));
        }
        budget.spend(
            STEPS_PER_SWEPT_CELL * self.draft.cells.len()
                + STEPS_PER_SWEPT_WORD * lexicon.words.count(),
        )?;
        for &word in &lexicon.by_length {
            if self.is_at_fault(word) {
                self.move_from_faults(word, budget)?;
            }
        }
        let mut may_finish = !is_polishing;
        let mut is_new = true;
        for &word in &lexicon.by_length {
            if self.needs_a_move(word, is_polishing) {
                self.move_from_faults(word, budget)?;
                is_new = true;
            }
            if may_finish && std::mem::take(&mut is_new) && self.is_sound() && self.is_handsome() {
                may_finish = false;
                if let Some(board) = self.finish(budget)? {
                    return Ok(Some(board));
                }
            }
        }
        Ok(None)
    }

    fn is_at_fault(&self, word: usize) -> bool {
        self.draft.spots[word].is_some_and(|spot| self.faults.count(&self.draft, word, spot) > 0)
    }

    fn needs_a_move(&mut self, word: usize, is_polishing: bool) -> bool {
        let Some(spot) = self.draft.spots[word] else { return true };
        self.random.chance(self.stage.calm_percent)
            || self.draft.is_in_conflict(word)
            || (is_polishing && self.mover.is_unsightly(&self.draft, word, spot))
    }

    /// A stage that stirs nothing soon moves only a few words. To read the lines through each of them is
    /// then far cheaper than to scan a large grid again.
    fn checks_each_move(&self) -> bool {
        self.stage.calm_percent == 0 && self.sweeps > SWEEPS_PER_SCAN
    }

    /// Moves `word`, and moves it again if it is seen to spell a fault in its new place.
    fn move_from_faults(&mut self, word: usize, budget: &mut Budget<'_>) -> Result<(), Stop> {
        for _ in 0..MOVES_PER_FAULT {
            self.relocate(word, false, budget)?;
            let Some(spot) = self.draft.spots[word].filter(|_| self.checks_each_move()) else {
                break;
            };
            for index in self.draft.problem.run(word, spot) {
                self.faults.scan(&self.draft, Some(index));
                budget.spend(STEPS_PER_SCANNED_LETTER)?;
            }
            if !self.is_at_fault(word) {
                break;
            }
        }
        Ok(())
    }

    fn relocate(
        &mut self,
        word: usize,
        must_leave: bool,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stop> {
        let request = Move { word, directions: self.plan.directions(word), must_leave };
        budget.spend(self.mover.relocate(&mut self.draft, &self.faults, request, &mut self.random))
    }

    /// Whether no words clash, and they leave the cells that a message needs.
    fn is_sound(&mut self) -> bool {
        let taken = self.draft.taken;
        if self.draft.conflicts > 0 {
            return false;
        }
        self.fewest_cells = Some(self.fewest_cells.map_or(taken, |fewest| fewest.min(taken)));
        self.goal.is_none_or(|goal| goal.is_met(taken))
    }

    fn is_handsome(&self) -> bool {
        self.ugliness_to_beat.is_none_or(|bar| ugliness(&self.draft) < bar)
    }

    /// Fills a layout that has no clash. If faults remain, it moves the search on from them.
    fn finish(&mut self, budget: &mut Budget<'_>) -> Result<Option<Board>, Stop> {
        let is_padded = self.goal.is_some_and(|goal| !goal.is_exact);
        let moves = (is_padded && self.faulty_fills < FILLS_THAT_MOVE_WORDS).then_some(&self.plan);
        let board = board_with_message(&mut self.draft, moves, &mut self.random, budget);
        if moves.is_some() {
            self.mover = Mover::new(&self.draft, self.stage, self.goal);
        }
        let faults = match fill(&self.draft, board?, &mut self.random, budget)? {
            Filled::Done(board) => {
                self.faulty_fills = 0;
                return Ok(Some(board));
            }
            Filled::Faulty(faults) => faults,
        };
        self.faulty_fills += 1;
        for &fault in &faults {
            self.faults.add(&self.draft, fault);
        }
        let frame = self.draft.problem.frame;
        let mut cells = faults.iter().flat_map(|fault| frame.run(fault.spot, fault.length));
        let is_in_message = |index| self.draft.users(index) == 0;
        if self.goal.is_some_and(|goal| goal.is_exact || cells.any(is_in_message)) {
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
