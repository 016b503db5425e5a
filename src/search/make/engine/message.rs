//! Writes a hidden message into the cells that the words leave, in reading order.
//!
//! Its letters may spell a fault, with each other or with the words. A
//! change shifts all the letters after it, so faults are mended as they arise, from the top down:
//! a scattered letter takes another cell, and a padded message gets a word across its path. An exact
//! message has no room for either, and leaves its faults to the annealer.

use super::board::Board;
use super::budget::{Budget, Stop};
use super::draft::Draft;
use super::looks::WordUgliness;
use super::plan::Plan;
use crate::grid::{AXES, Code, Direction, EMPTY, Spot, axis_of, directions_in};
use crate::random::Random;

/// This many words are tried for a cell. In the first half of the tries any word may be drawn, but
/// it must not be ugly there. In the second half only short words are, since they fit most easily.
const WORDS_TO_TRY: usize = 80;

/// One word in this many counts as short.
const SHORT_SHARE: usize = 4;

/// If no word fits a cell, the cells of so many letters before it are tried.
const MOST_LETTERS_BACK: usize = 24;

/// A scattered letter may stray this many free cells past its own share.
const MOST_STRAY: usize = 8;

const STEPS_PER_LETTER: usize = 300;
const STEPS_PER_WORD_TRIED: usize = 200;

/// A board with the words of `draft` and any message. Given a plan for `moves`, it may move words
/// to break up the message's faults.
pub(super) fn board_with_message(
    draft: &mut Draft<'_>,
    moves: Option<&Plan>,
    random: &mut Random,
    budget: &mut Budget<'_>,
) -> Result<Board, Stop> {
    let lexicon = draft.problem.lexicon;
    let mut board = Board::new(draft);
    if let Some(message) = &lexicon.message {
        let order = draft.problem.frame.reading_order(lexicon.basis.right_to_left).collect();
        let mut writer = Writer { draft, board: &mut board, random, order };
        if lexicon.basis.is_message_scattered {
            writer.scatter(&message.letters, budget)?;
        } else if let Some(plan) = moves {
            writer.run_on(&message.letters, plan, budget)?;
        } else {
            writer.fill_first_gaps(&message.letters);
        }
    }
    board.settle_words(draft);
    Ok(board)
}

struct Writer<'w, 'a> {
    draft: &'w mut Draft<'a>,
    board: &'w mut Board,
    random: &'w mut Random,
    /// The index of every cell, in reading order.
    order: Vec<usize>,
}

impl Writer<'_, '_> {
    fn free_cells(&self) -> Vec<usize> {
        self.order.iter().copied().filter(|&index| self.board.cells[index] == EMPTY).collect()
    }

    fn fill_first_gaps(&mut self, letters: &[Code]) {
        for (index, &letter) in self.free_cells().into_iter().zip(letters) {
            self.board.push_message(index, letter);
        }
    }

    /// Writes the next letter at `index`, unless it spells a fault there.
    fn try_letter(&mut self, index: usize, letter: Code) -> bool {
        self.board.push_message(index, letter);
        let is_faulty = self.board.has_fault_at(self.draft, index);
        if is_faulty {
            self.board.pop_message();
        }
        !is_faulty
    }

    /// Each letter has its own equal share of the free cells, and is somewhere in that.
    fn scatter(&mut self, letters: &[Code], budget: &mut Budget<'_>) -> Result<(), Stop> {
        let free = self.free_cells();
        let bound = |nth: usize| (nth as u64 * free.len() as u64 / letters.len() as u64) as usize;
        let mut first = 0;
        for (nth, &letter) in letters.iter().enumerate() {
            budget.spend(STEPS_PER_LETTER)?;
            first = first.max(bound(nth));
            let end = bound(nth + 1).max(first + 1);
            let drawn = first + self.random.below(end - first);
            let last = (end + MOST_STRAY).min(free.len() - (letters.len() - nth - 1));
            let choices = (drawn..end).chain(first..drawn).chain(end..last);
            let written = self.try_cells(&free, choices, letter);
            if written.is_none() {
                self.board.push_message(free[drawn], letter);
            }
            first = written.unwrap_or(drawn) + 1;
        }
        Ok(())
    }

    /// Writes the next letter in the first of the `choices` among the `free` cells where it spells
    /// no fault, and returns that choice.
    fn try_cells(
        &mut self,
        free: &[usize],
        choices: impl Iterator<Item = usize>,
        letter: Code,
    ) -> Option<usize> {
        for at in choices {
            let is_written = self.try_letter(free[at], letter);
            if is_written {
                return Some(at);
            }
        }
        None
    }

    /// Each letter takes the next free cell. After a fault that no word can break, the annealer will
    /// shift the letters, so those that follow are not worth mending.
    fn run_on(
        &mut self,
        letters: &[Code],
        plan: &Plan,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stop> {
        let mut at = 0;
        let mut has_fault = false;
        while let Some(&letter) = letters.get(self.board.message.len()) {
            budget.spend(STEPS_PER_LETTER)?;
            let index = self.order[at];
            if self.board.cells[index] != EMPTY {
                at += 1;
                continue;
            }
            let is_written = self.try_letter(index, letter);
            if is_written {
                at += 1;
                continue;
            }
            let covered =
                if has_fault { None } else { self.break_run(index, letters, plan, budget)? };
            if let Some(covered) = covered {
                at = self.order[..=at].iter().rposition(|&cell| cell == covered).unwrap_or(at);
            } else {
                self.board.push_message(index, letter);
                has_fault = true;
            }
        }
        Ok(())
    }

    /// Moves a word on to the cell at `index`, or on to that of one of the last few letters, which
    /// are then to be written again. Returns that cell.
    fn break_run(
        &mut self,
        index: usize,
        letters: &[Code],
        plan: &Plan,
        budget: &mut Budget<'_>,
    ) -> Result<Option<usize>, Stop> {
        let written = self.board.message.len();
        let kept = written.saturating_sub(MOST_LETTERS_BACK);
        let recent = self.board.message[kept..].to_vec();
        for cell in [index].into_iter().chain(recent.iter().copied().rev()) {
            if cell != index {
                self.board.pop_message();
            }
            budget.spend(STEPS_PER_WORD_TRIED * WORDS_TO_TRY)?;
            let is_covered = self.cover(cell, index, plan);
            if is_covered {
                return Ok(Some(cell));
            }
        }
        for (&cell, &letter) in recent.iter().zip(&letters[kept..]) {
            self.board.push_message(cell, letter);
        }
        Ok(None)
    }

    /// Moves some word from the rows below `reached` so that the first of its cells to be read is
    /// `cell`. That leaves all the letters before `cell` where they are.
    fn cover(&mut self, cell: usize, reached: usize, plan: &Plan) -> bool {
        let problem = self.draft.problem;
        let row = |index: usize| problem.frame.cell(index).row;
        let all = &problem.lexicon.by_length[..];
        let short = &all[all.len() - all.len().div_ceil(SHORT_SHARE)..];
        for nth in 0..WORDS_TO_TRY {
            let minds_looks = 2 * nth < WORDS_TO_TRY;
            let word = self.random.pick(if minds_looks { all } else { short });
            let Some(old) = self.draft.spots[word].filter(|old| row(old.low) > row(reached)) else {
                continue;
            };
            self.lift(word);
            for direction in directions_in(plan.directions(word)) {
                let Some(spot) = self.spot_from(cell, word, direction) else { continue };
                let is_placed = self.try_word(word, spot, minds_looks);
                if is_placed {
                    return true;
                }
            }
            self.place(word, old);
        }
        false
    }

    /// Where `word` lies if it runs in `direction`, and the first of its cells to be read is `cell`.
    fn spot_from(&self, cell: usize, word: usize, direction: Direction) -> Option<Spot> {
        let problem = self.draft.problem;
        let (axis, backwards) = axis_of(direction);
        let lies_to_the_left = AXES[axis] == Direction::E && problem.lexicon.basis.right_to_left;
        let offset = if lies_to_the_left { problem.length(word) - 1 } else { 0 };
        Some(Spot { low: cell.checked_sub(offset)?, axis, backwards })
    }

    /// Puts the lifted `word` at `spot`, if it has no conflict or fault there and leaves the message
    /// its room.
    fn try_word(&mut self, word: usize, spot: Spot, minds_looks: bool) -> bool {
        let problem = self.draft.problem;
        if self.draft.contact(word, spot).is_none_or(|contact| contact.conflict_price > 0)
            || (minds_looks && WordUgliness::of(self.draft, word, spot).is_any())
        {
            return false;
        }
        self.place(word, spot);
        let may_stay = problem.cell_goal().is_none_or(|goal| goal.is_met(self.draft.taken))
            && !problem.run(word, spot).any(|index| self.board.has_fault_at(self.draft, index));
        if !may_stay {
            self.lift(word);
        }
        may_stay
    }

    fn place(&mut self, word: usize, spot: Spot) {
        self.draft.place(word, spot);
        self.copy_to_board(word, spot);
    }

    fn lift(&mut self, word: usize) {
        if let Some(spot) = self.draft.lift(word) {
            self.copy_to_board(word, spot);
        }
    }

    fn copy_to_board(&mut self, word: usize, spot: Spot) {
        for index in self.draft.problem.run(word, spot) {
            self.board.cells[index] = self.draft.cells[index];
        }
    }
}
