//! The changes that are worth trying on a board. Each keeps the paths apart.

use super::board::{Board, Change, Holder};
use super::budget::{Budget, Stop};
use super::nudges::nudge;
use super::problem::Problem;
use super::tiler::{Task, Tiler};
use crate::random::Random;

/// Of a hundred tries to mend a fault that has filler in it, so many change the filler.
const FILLER_PERCENT: usize = 95;

/// See [`Mover::cell_to_blame`].
const STRAY_PERCENT: usize = 50;

/// Of a hundred moves of a word, so many are nudges, if one is found. Of a hundred others, so many
/// swap it with one as long, and so many take it elsewhere if there is room. The rest lay it again
/// where it is.
const NUDGE_PERCENT: usize = 70;
const SWAP_PERCENT: usize = 20;
const LEAP_PERCENT: usize = 8;

/// A word is laid again together with up to so many of its neighbours.
const MOST_NEIGHBOURS: usize = 2;
const MOST_STIRS: usize = 4;

/// The tiler's moves for each cell: of a few words' region, and of the whole grid.
const MOVES_PER_CELL: usize = 30;
const MOVES_PER_CELL_AT_FIRST: usize = 2_000;

/// A word that is taken elsewhere is laid in so many spare cells for each of its letters.
const CELLS_PER_LETTER: usize = 2;

const WORK_PER_CELL: usize = 40;
const WORK_PER_NUDGE: usize = 500;

type Found = Result<Option<Change>, Stop>;

pub(super) struct Mover<'a, 'b> {
    problem: &'a Problem<'a>,
    tiler: Tiler<'a>,
    pub random: Random,
    pub budget: &'a mut Budget<'b>,
}

impl<'a, 'b> Mover<'a, 'b> {
    pub fn new(problem: &'a Problem<'a>, seed: u64, budget: &'a mut Budget<'b>) -> Self {
        let tiler = Tiler::new(&problem.steps, problem.frame.blank.len());
        Self { problem, tiler, random: Random::new(seed), budget }
    }

    /// Paths for all the words, on a board that has none.
    pub fn lay_all(&mut self, board: &Board) -> Found {
        let words = (0..board.paths.len()).collect();
        self.lay(board, words, &self.problem.cells, 0, MOVES_PER_CELL_AT_FIRST)
    }

    /// A change that may mend a fault on `cells`.
    pub fn against(&mut self, board: &Board, cells: &[usize]) -> Found {
        let filler: Vec<usize> =
            cells.iter().copied().filter(|&cell| board.holders[cell] == Holder::Filler).collect();
        if !filler.is_empty() && self.random.chance(FILLER_PERCENT) {
            let letter = self.problem.lexicon.filler.draw(&mut self.random);
            return Ok(Some(Change::Filler { cell: self.random.pick(&filler), letter }));
        }
        let cell = self.cell_to_blame(board, cells);
        match board.holders[cell] {
            Holder::Word { word, .. } => self.move_word(board, word as usize, cell),
            Holder::Message { offset }
                if self.problem.lexicon.is_message_scattered
                    && self.random.chance(FILLER_PERCENT) =>
            {
                Ok(Some(self.shift_letter(board, offset as usize)))
            }
            _ => self.break_up(board, cell),
        }
    }

    /// Most faults follow one word, and stray from it for a letter. That letter is the one to move.
    fn cell_to_blame(&mut self, board: &Board, cells: &[usize]) -> usize {
        let host = board.holders[self.random.pick(cells)].word();
        let strays: Vec<usize> =
            cells.iter().copied().filter(|&cell| board.holders[cell].word() != host).collect();
        let blames_a_stray = !strays.is_empty() && self.random.chance(STRAY_PERCENT);
        self.random.pick(if blames_a_stray { &strays } else { cells })
    }

    /// Another cell for a scattered letter, between those of the letters before and after it.
    fn shift_letter(&mut self, board: &Board, offset: usize) -> Change {
        let first = offset.checked_sub(1).map_or(0, |before| board.ranks[before] + 1);
        let end = board.ranks.get(offset + 1).copied().unwrap_or(self.problem.spare_count);
        Change::Rank { offset, rank: first + self.random.below(end - first) }
    }

    /// Only a word can part the letters at the spare `cell`: one beside it, or one that is brought.
    fn break_up(&mut self, board: &Board, cell: usize) -> Found {
        let beside = self.random.pick(&self.problem.steps.all).from(cell);
        match board.holders[beside].word() {
            Some(word) => self.lay_again(board, word),
            None => {
                let word = self.random.below(board.paths.len());
                self.leap(board, word, cell)
            }
        }
    }

    fn move_word(&mut self, board: &Board, word: usize, cell: usize) -> Found {
        if self.random.chance(NUDGE_PERCENT) {
            self.budget.spend(WORK_PER_NUDGE)?;
            if let Some(change) = nudge(&self.problem.steps, board, cell, &mut self.random) {
                return Ok(Some(change));
            }
        }
        if self.random.chance(SWAP_PERCENT) {
            return Ok(self.swap(board, word));
        }
        let cell = self.random.pick(&self.problem.cells);
        if board.holders[cell].is_spare() && self.random.chance(LEAP_PERCENT) {
            return self.leap(board, word, cell);
        }
        self.lay_again(board, word)
    }

    fn swap(&mut self, board: &Board, word: usize) -> Option<Change> {
        let is_as_long = |&other: &usize| board.paths[other].len() == board.paths[word].len();
        let others: Vec<usize> = (0..board.paths.len()).filter(is_as_long).collect();
        let other = Some(self.random.pick(&others)).filter(|&other| other != word)?;
        let [path, other_path] = [word, other].map(|word| board.paths[word].clone());
        Some(Change::Paths(vec![(word, other_path), (other, path)]))
    }

    /// Takes `word` to the spare cells around `cell`, which is one of them.
    pub fn leap(&mut self, board: &Board, word: usize, cell: usize) -> Found {
        let length = board.paths[word].len();
        let mut region = vec![cell];
        let mut at = 0;
        while at < region.len() && region.len() < CELLS_PER_LETTER * length {
            self.add_spare_neighbours(board, region[at], &mut region);
            at += 1;
        }
        if region.len() < length {
            return Ok(None);
        }
        self.lay(board, vec![word], &region, 0, MOVES_PER_CELL)
    }

    /// New paths for `word` and perhaps some neighbours, in their cells and the spare ones beside.
    pub fn lay_again(&mut self, board: &Board, word: usize) -> Found {
        let mut words = vec![word];
        let mut region = board.paths[word].clone();
        for _ in 0..=self.random.below(2 * MOST_NEIGHBOURS) {
            let beside = self.random.pick(&self.problem.steps.all).from(self.random.pick(&region));
            if let Some(other) = board.holders[beside].word()
                && words.len() <= MOST_NEIGHBOURS
                && !words.contains(&other)
            {
                words.push(other);
                region.extend(&board.paths[other]);
            }
        }
        for at in 0..region.len() {
            self.add_spare_neighbours(board, region[at], &mut region);
        }
        let stirs = 1 + self.random.below(MOST_STIRS);
        self.lay(board, words, &region, stirs, MOVES_PER_CELL)
    }

    fn add_spare_neighbours(&self, board: &Board, cell: usize, region: &mut Vec<usize>) {
        for neighbour in self.problem.steps.around(cell) {
            if board.holders[neighbour].is_spare() && !region.contains(&neighbour) {
                region.push(neighbour);
            }
        }
    }

    /// Paths for `words` in `region`. With `stirs`, they are stirred out of those that the words have.
    fn lay(
        &mut self,
        board: &Board,
        mut words: Vec<usize>,
        region: &[usize],
        stirs: usize,
        moves_per_cell: usize,
    ) -> Found {
        self.budget.spend(WORK_PER_CELL * region.len())?;
        let length = |&word: &usize| self.problem.lexicon.words.length(word);
        words.sort_by_key(length);
        let lengths: Vec<usize> = words.iter().map(length).collect();
        let kept = words.iter().filter(|_| stirs > 0);
        let paths: Vec<&[usize]> = kept.map(|&word| &board.paths[word][..]).collect();
        let most_moves = moves_per_cell * region.len();
        let task = Task { region, lengths: &lengths, paths: &paths, stirs, most_moves };
        let Some(paths) = self.tiler.tile(&task, board, &mut self.random, self.budget)? else {
            return Ok(None);
        };
        let mut moved: Vec<(usize, Vec<usize>)> = words.into_iter().zip(paths).collect();
        if self.problem.steps.are_reversible {
            moved.iter_mut().for_each(|(word, path)| face_as_before(path, &board.paths[*word]));
        }
        moved.retain(|(word, path)| *path != board.paths[*word]);
        Ok((!moved.is_empty()).then_some(Change::Paths(moved)))
    }
}

/// Turns `path` round if more letters then stay where they were, since those are mostly sound.
fn face_as_before(path: &mut [usize], before: &[usize]) {
    let forwards = path.iter().zip(before).filter(|(cell, old)| cell == old).count();
    let backwards = path.iter().rev().zip(before).filter(|(cell, old)| cell == old).count();
    if backwards > forwards {
        path.reverse();
    }
}
