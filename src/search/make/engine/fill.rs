//! Fills the cells that no word takes, and mends every second copy and blocked word.
//!
//! The grid is filled at random and scanned once. Each fault is then mended by changing one of its
//! cells, and only the lines through that cell are read again.

use std::hint::select_unpredictable;

use super::board::Board;
use super::budget::{Budget, Stop};
use super::problem::Problem;
use super::quick::Placer;
use crate::random::Random;
use crate::search::grid::{Code, EMPTY};
use crate::search::scan::Hit;

/// Letters tried in a cell in search of one that spells nothing.
const LETTER_TRIES: usize = 8;

/// Mending is given up after this many changes for each cell: the filler's letters are too few.
const CHANGES_PER_CELL: usize = 4;

/// Rare letters are planted in at most one free cell in this many.
const CELLS_PER_RARE_LETTER: usize = 3;

/// A grid with more faults than this is mended in several rounds, to bound the memory.
const FAULTS_PER_SCAN: usize = 250_000;

const STEPS_PER_CELL: usize = 8;
const STEPS_PER_CHECK: usize = 200;

pub(super) struct Filling<'a, 'b> {
    board: &'a mut Board<'b>,
    random: &'a mut Random,
    /// For each cell, its place in the message, plus one. Empty where there is no message.
    in_message: Vec<u32>,
    faults: Vec<Hit>,
    steps: usize,
}

impl<'a, 'b> Filling<'a, 'b> {
    pub fn new(board: &'a mut Board<'b>, random: &'a mut Random) -> Self {
        Self {
            steps: STEPS_PER_CELL * board.cells.len(),
            board,
            random,
            in_message: Vec::new(),
            faults: Vec::new(),
        }
    }

    /// Fills the board, and returns the faults that it could not mend: none if the puzzle is done.
    /// A fault made of words alone is mended by having `placer` move one of them.
    pub fn run(
        mut self,
        placer: &mut Placer<'_>,
        budget: &mut Budget<'_>,
    ) -> Result<Vec<Hit>, Stop> {
        let Problem { frame, lexicon } = self.board.problem;
        // Moving a word would shift the message, so with one that is left to the annealer.
        let mut may_move_words = lexicon.message.is_none();
        self.write_message();
        self.write_filler();
        let mut changes_left = CHANGES_PER_CELL * frame.cell_count;
        let mut stuck = Vec::new();
        loop {
            self.faults = self.faults_in(None, FAULTS_PER_SCAN);
            let is_all = self.faults.len() < FAULTS_PER_SCAN;
            if self.faults.len() > changes_left {
                budget.note_fault(self.faults[0]);
                budget.spend(self.steps)?;
                return Ok(self.faults);
            }
            while let Some(fault) = self.faults.pop() {
                if !self.is_fault(fault) {
                    continue;
                }
                budget.note_fault(fault);
                let is_mended = changes_left > 0
                    && (self.change_filler(fault)
                        || (may_move_words && self.move_word(fault, placer)));
                changes_left = changes_left.saturating_sub(1);
                if !is_mended {
                    // The layout is lost, and moving more words would only waste time.
                    may_move_words = false;
                    stuck.push(fault);
                    if stuck.len() == FAULTS_PER_SCAN {
                        break;
                    }
                }
                budget.spend(std::mem::take(&mut self.steps))?;
            }
            if is_all || !stuck.is_empty() {
                budget.spend(self.steps)?;
                return Ok(stuck);
            }
            self.steps += STEPS_PER_CELL * frame.cell_count;
        }
    }

    /// Up to `most` faults, in the whole grid or `through` one cell.
    fn faults_in(&self, through: Option<usize>, most: usize) -> Vec<Hit> {
        let Problem { frame, lexicon } = self.board.problem;
        let mut faults = Vec::new();
        lexicon.scanner.candidates(frame, &self.board.cells, through, &mut |hit| {
            if self.is_fault(hit) {
                faults.push(hit);
            }
            faults.len() < most
        });
        faults
    }

    fn write_message(&mut self) {
        let Problem { frame, lexicon } = self.board.problem;
        let Some(message) = &lexicon.message else { return };
        let free = frame
            .reading_order(lexicon.basis.right_to_left)
            .filter(|&index| !self.board.is_taken(index));
        self.board.message = free.take(message.letters.len()).collect();
        self.in_message = vec![0; self.board.cells.len()];
        for (place, &index) in self.board.message.iter().enumerate() {
            self.board.cells[index] = message.letters[place];
            self.in_message[index] = place as u32 + 1;
        }
    }

    fn write_filler(&mut self) {
        let filler = &self.board.problem.lexicon.filler;
        self.board.is_filled = true;
        let mut free = Vec::new();
        if !filler.rare_letters.is_empty() {
            free.extend(
                (0..self.board.cells.len()).filter(|&index| self.board.cells[index] == EMPTY),
            );
        }
        for cells in self.board.cells.chunks_mut(4) {
            let bits = self.random.bits();
            for (cell, shift) in cells.iter_mut().zip([0, 16, 32, 48]) {
                *cell = select_unpredictable(*cell == EMPTY, filler.letter(bits >> shift), *cell);
            }
        }
        for &letter in filler.rare_letters.iter().take(free.len() / CELLS_PER_RARE_LETTER) {
            self.board.cells[free.swap_remove(self.random.below(free.len()))] = letter;
        }
    }

    fn is_filler(&self, index: usize) -> bool {
        !self.board.is_taken(index) && self.in_message.get(index).is_none_or(|&place| place == 0)
    }

    /// Most hits are the placed words themselves, so that is asked first.
    fn is_fault(&self, hit: Hit) -> bool {
        let Problem { frame, lexicon } = self.board.problem;
        !self.board.is_inside_a_word(hit)
            && lexicon.scanner.reads(hit, frame, &self.board.cells)
            && !self.is_blocked_within_message_word(hit)
    }

    /// Whether `hit` is a blocked word that one word of the message contains, as CLASS does.
    fn is_blocked_within_message_word(&self, hit: Hit) -> bool {
        let problem = self.board.problem;
        let Some(message) =
            problem.lexicon.message.as_ref().filter(|_| problem.lexicon.scanner.is_blocked(hit))
        else {
            return false;
        };
        let places: Vec<u32> =
            problem.frame.run(hit.spot, hit.length).map(|index| self.in_message[index]).collect();
        let word = |place: u32| message.word_numbers[place as usize - 1];
        !places.contains(&0)
            && places
                .windows(2)
                .all(|pair| pair[0].abs_diff(pair[1]) == 1 && word(pair[0]) == word(pair[1]))
    }

    fn faults_through(&mut self, index: usize) -> Vec<Hit> {
        let faults = self.faults_in(Some(index), usize::MAX);
        self.steps += STEPS_PER_CHECK * (1 + faults.len());
        faults
    }

    /// One of the cells of `fault` for which `choose` gives something, at random.
    fn any_cell<T>(&mut self, fault: Hit, choose: impl Fn(&Self, usize) -> Option<T>) -> Option<T> {
        let run = self.board.problem.frame.run(fault.spot, fault.length);
        let first = self.random.below(fault.length);
        run.clone().skip(first).chain(run.take(first)).find_map(|index| choose(self, index))
    }

    /// Gives a filler cell of `fault` the letter, of a few tried, that makes the fewest faults.
    fn change_filler(&mut self, fault: Hit) -> bool {
        let Some(index) =
            self.any_cell(fault, |this, index| this.is_filler(index).then_some(index))
        else {
            return false;
        };
        let mut best: Option<(Code, Vec<Hit>)> = None;
        for _ in 0..LETTER_TRIES {
            let letter = self.board.problem.lexicon.filler.draw(self.random);
            self.board.cells[index] = letter;
            let faults = self.faults_through(index);
            if faults.is_empty() {
                return true;
            }
            if best.as_ref().is_none_or(|(_, fewest)| faults.len() <= fewest.len()) {
                best = Some((letter, faults));
            }
        }
        let (letter, faults) = best.unwrap_or_default();
        self.board.cells[index] = letter;
        if self.faults.len() > 2 * FAULTS_PER_SCAN {
            return false;
        }
        self.faults.extend(faults);
        true
    }

    /// Moves a word that alone gives `fault` one of its letters. Where words cross on every one,
    /// it moves any of them, and the fault comes back with a word alone on that cell.
    fn move_word(&mut self, fault: Hit, mover: &mut Placer<'_>) -> bool {
        let problem = self.board.problem;
        let sole = self.any_cell(fault, |this, index| this.board.sole_word(index));
        let Some(word) = sole.or_else(|| self.board.any_word(fault.spot.low)) else {
            return false;
        };
        let old = self.board.lift(word);
        let is_placed = mover.place(self.board, word, self.random);
        self.steps += mover.take_steps();
        let spots = old.into_iter().chain(self.board.spots[word]);
        for index in spots.flat_map(|spot| problem.run(word, spot)) {
            if self.board.cells[index] == EMPTY {
                self.board.cells[index] = problem.lexicon.filler.draw(self.random);
            }
            let faults = self.faults_through(index);
            self.faults.extend(faults);
        }
        is_placed
    }
}
