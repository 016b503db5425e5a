//! The search for a layout: simulated annealing over layouts that may clash.
//!
//! A move lifts one word, prices all its spots, and draws one by its Boltzmann weight. A missing
//! crossing has a price too, which pulls words across each other and so frees room. The price of a
//! cell that keeps clashing rises, which gets the search out of dead ends about ten times sooner
//! than noise alone does.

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
use crate::scan::Hit;

/// The price of a cell rises with each sweep while it clashes. After that it falls back more slowly,
/// once in this many sweeps.
const SWEEPS_PER_FALL: usize = 6;

/// The grid is scanned for faults once in this many sweeps.
const SWEEPS_PER_SCAN: usize = 4;

/// A word is moved up to this many times in a row, until it spells no fault.
const MOVES_PER_FAULT: usize = 8;

/// With a message, how often a layout with more faults than the best so far is dropped for that one.
const RETREAT_PERCENT: usize = 90;

/// Words are moved to break up the faults in a padded message. Those moves spoil the progress that
/// [`Annealer::shift_message`] makes, so they stop after this many faulty grids in a row.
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
    /// The fewest faults that a layout has had in this run, and that layout.
    fewest_faults: Option<(usize, Vec<Option<Spot>>)>,
    /// The fewest cells that all the words have taken without a conflict.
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
            fewest_faults: None,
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
            self.fewest_faults = None;
            self.draft.set_base_price(stage.prices.clash);
            self.adopt(&self.draft.spots.clone());
        }
        for nth in 0..stage.sweeps {
            match self.sweep(nth < stage.sweeps_for_looks, budget) {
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

    /// Gives each word that needs one a move, longest first, and stops at the first layout that makes
    /// a puzzle. A sweep that `is_for_looks` also moves the ugly words, and never stops early.
    fn sweep(
        &mut self,
        is_for_looks: bool,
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
        if !is_for_looks {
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
        // Filling is slow, so a sweep tries it only once.
        let mut may_finish = !is_for_looks;
        let mut is_layout_new = true;
        for &word in &lexicon.by_length {
            let is_stirred = self.draw_whether_to_stir(word);
            if is_stirred || self.needs_a_move(word, is_for_looks) {
                self.move_from_faults(word, budget)?;
                is_layout_new = true;
            }
            if !may_finish || !is_layout_new {
                continue;
            }
            is_layout_new = false;
            self.note_fewest_cells();
            if self.words_fit() && self.beats_ugliness() {
                may_finish = false;
                let board = self.finish(budget)?;
                if board.is_some() {
                    return Ok(board);
                }
            }
        }
        Ok(None)
    }

    fn is_at_fault(&self, word: usize) -> bool {
        self.draft.spots[word].is_some_and(|spot| self.faults.count(&self.draft, word, spot) > 0)
    }

    /// Only a word that is on the grid can be stirred.
    fn draw_whether_to_stir(&mut self, word: usize) -> bool {
        match self.draft.spots[word] {
            Some(_) => self.random.chance(self.stage.stir_percent),
            None => false,
        }
    }

    fn needs_a_move(&self, word: usize, is_for_looks: bool) -> bool {
        let Some(spot) = self.draft.spots[word] else { return true };
        self.draft.is_in_conflict(word)
            || (is_for_looks && self.mover.is_ugly(&self.draft, word, spot))
    }

    /// Whether faults are looked for after each move, and not every few sweeps. A stage that stirs
    /// nothing soon moves only a few words, and the lines through those are far quicker to read
    /// than a large grid.
    fn checks_each_move(&self) -> bool {
        self.stage.stir_percent == 0 && self.sweeps > SWEEPS_PER_SCAN
    }

    /// Moves `word`, and moves it again if it is seen to spell a fault at its new spot.
    fn move_from_faults(&mut self, word: usize, budget: &mut Budget<'_>) -> Result<(), Stop> {
        for _ in 0..MOVES_PER_FAULT {
            self.move_word(word, false, budget)?;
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

    fn move_word(
        &mut self,
        word: usize,
        must_leave: bool,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stop> {
        let next = Move { word, directions: self.plan.directions(word), must_leave };
        budget.spend(self.mover.move_word(&mut self.draft, &self.faults, next, &mut self.random))
    }

    fn note_fewest_cells(&mut self) {
        if self.draft.conflicts == 0 {
            let taken = self.draft.taken;
            self.fewest_cells = Some(self.fewest_cells.map_or(taken, |fewest| fewest.min(taken)));
        }
    }

    /// Whether the words have no conflict, and leave the cells that a message needs.
    fn words_fit(&self) -> bool {
        self.draft.conflicts == 0 && self.goal.is_none_or(|goal| goal.is_met(self.draft.taken))
    }

    fn beats_ugliness(&self) -> bool {
        self.ugliness_to_beat.is_none_or(|to_beat| ugliness(&self.draft) < to_beat)
    }

    /// Fills a layout whose words fit. If faults remain, it notes them so that later moves avoid them.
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
        if self.goal.is_some_and(|goal| goal.is_exact || self.reach_beyond_words(&faults)) {
            self.shift_message(faults.len(), budget)?;
        }
        Ok(None)
    }

    /// Whether any of `faults` has a cell that no word is on, which may be the message's.
    fn reach_beyond_words(&self, faults: &[Hit]) -> bool {
        let frame = self.draft.problem.frame;
        let mut cells = faults.iter().flat_map(|fault| frame.run(fault.spot, fault.length));
        cells.any(|index| self.draft.words_on(index) == 0)
    }

    /// A fault may lie wholly in the message, so that no word is to blame. Moving any word shifts
    /// part of the message, so this moves one at random. If an earlier layout had fewer faults, it
    /// mostly goes back to that one first.
    fn shift_message(&mut self, fault_count: usize, budget: &mut Budget<'_>) -> Result<(), Stop> {
        let better = self.fewest_faults.take().filter(|(fewest, _)| *fewest < fault_count);
        let retreats = match better {
            Some(_) => self.random.chance(RETREAT_PERCENT),
            None => false,
        };
        match better {
            Some((fewest, spots)) if retreats => {
                self.adopt(&spots);
                self.fewest_faults = Some((fewest, spots));
            }
            _ => self.fewest_faults = Some((fault_count, self.draft.spots.clone())),
        }
        let word = self.random.below(self.draft.spots.len());
        self.move_word(word, true, budget)
    }
}
