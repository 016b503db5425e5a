//! The letters of a grid, and the changes that can be made to them and taken back.
//!
//! Every cell has a letter of filler, which a word or the message may cover.

use std::mem::swap;

use super::problem::Problem;
use crate::grid::{Code, WALL};
use crate::random::Random;

/// Rare letters are planted in at most one cell of filler in this many.
const CELLS_PER_RARE_LETTER: usize = 3;

/// Whose letter a cell shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Wall,
    Filler,
    Word { word: u32, offset: u32 },
    Message { offset: u32 },
}

impl Holder {
    pub fn word(self) -> Option<usize> {
        match self {
            Self::Word { word, .. } => Some(word as usize),
            _ => None,
        }
    }

    /// Whether this is a cell that no word takes.
    pub fn is_spare(self) -> bool {
        matches!(self, Self::Filler | Self::Message { .. })
    }

    /// Whether the two hold letters that follow one another in a listed word.
    pub fn is_linked_to(self, other: Self) -> bool {
        match (self, other) {
            (Self::Word { word, offset }, Self::Word { word: other, offset: other_offset }) => {
                word == other && offset.abs_diff(other_offset) == 1
            }
            _ => false,
        }
    }
}

pub(super) enum Change {
    Filler {
        cell: usize,
        letter: Code,
    },
    /// New paths for some words.
    Paths(Vec<(usize, Vec<usize>)>),
    /// See [`Board::ranks`].
    Rank {
        offset: usize,
        rank: usize,
    },
}

impl Change {
    /// The words that it moves, each with its path.
    pub fn paths(&self) -> &[(usize, Vec<usize>)] {
        match self {
            Self::Paths(paths) => paths,
            _ => &[],
        }
    }
}

pub(crate) struct Board {
    pub cells: Vec<Code>,
    /// In the order of the words.
    pub paths: Vec<Vec<usize>>,
    /// The indices of the message's cells.
    pub message: Vec<usize>,
    pub(super) holders: Vec<Holder>,
    /// For each letter of the message, how many spare cells are read before its own.
    pub(super) ranks: Vec<usize>,
    /// The cells that have changed since this was last emptied.
    pub(super) changed: Vec<usize>,
    filler: Vec<Code>,
}

impl Board {
    /// A board of nothing but filler.
    pub(super) fn new(problem: &Problem<'_>, random: &mut Random) -> Self {
        let mut cells = vec![WALL; problem.frame.blank.len()];
        let mut holders = vec![Holder::Wall; cells.len()];
        for &cell in &problem.cells {
            cells[cell] = problem.lexicon.filler.draw(random);
            holders[cell] = Holder::Filler;
        }
        Self {
            filler: cells.clone(),
            cells,
            paths: vec![Vec::new(); problem.lexicon.words.count()],
            message: Vec::new(),
            holders,
            ranks: Vec::new(),
            changed: Vec::new(),
        }
    }

    /// Writes the message, once the words have their paths. A scattered letter is somewhere in its
    /// own equal share of the spare cells.
    pub(super) fn add_message(&mut self, problem: &Problem<'_>, random: &mut Random) {
        let length = problem.lexicon.message_length();
        let room = if problem.lexicon.is_message_scattered { problem.spare_count } else { length };
        let bound = |offset: usize| (offset as u64 * room as u64 / length as u64) as usize;
        let rank = |offset: usize| bound(offset) + random.below(bound(offset + 1) - bound(offset));
        self.ranks = (0..length).map(rank).collect();
        self.write_message(problem);
    }

    /// Puts the words' accents and digits in the filler too, so that they give no word away.
    pub(super) fn plant_rare_letters(&mut self, problem: &Problem<'_>, random: &mut Random) {
        let mut free = problem.cells.clone();
        free.retain(|&cell| self.holders[cell] == Holder::Filler);
        let most = free.len() / CELLS_PER_RARE_LETTER;
        for &letter in problem.lexicon.filler.rare_letters.iter().take(most) {
            let cell = free.swap_remove(random.below(free.len()));
            self.apply(problem, &mut Change::Filler { cell, letter });
        }
    }

    /// Makes `change`, and turns it into the one that takes it back.
    pub(super) fn apply(&mut self, problem: &Problem<'_>, change: &mut Change) {
        match change {
            Change::Filler { cell, letter } => {
                swap(&mut self.filler[*cell], letter);
                self.uncover(*cell);
            }
            Change::Paths(paths) => {
                self.swap_paths(problem, paths);
                self.write_message(problem);
            }
            Change::Rank { offset, rank } => {
                swap(&mut self.ranks[*offset], rank);
                self.write_message(problem);
            }
        }
    }

    fn swap_paths(&mut self, problem: &Problem<'_>, paths: &mut [(usize, Vec<usize>)]) {
        for (word, path) in paths.iter_mut() {
            swap(&mut self.paths[*word], path);
            for (offset, &letter) in (0..).zip(problem.lexicon.words.letters(*word, false)) {
                let cell = self.paths[*word][offset as usize];
                self.write(cell, Holder::Word { word: *word as u32, offset }, letter);
            }
        }
        for &cell in paths.iter().flat_map(|(_, old)| old) {
            if let Holder::Word { word, offset } = self.holders[cell]
                && self.paths[word as usize][offset as usize] != cell
            {
                self.uncover(cell);
            }
        }
    }

    fn write_message(&mut self, problem: &Problem<'_>) {
        let Some(message) = &problem.lexicon.message else { return };
        self.message.clear();
        let mut rank = 0;
        for &cell in &problem.cells {
            if !self.holders[cell].is_spare() {
                continue;
            }
            let offset = self.message.len();
            if self.ranks.get(offset) == Some(&rank) {
                let holder = Holder::Message { offset: offset as u32 };
                self.write(cell, holder, message.letters[offset]);
                self.message.push(cell);
            } else if self.holders[cell] != Holder::Filler {
                self.uncover(cell);
            }
            rank += 1;
        }
    }

    fn uncover(&mut self, cell: usize) {
        self.write(cell, Holder::Filler, self.filler[cell]);
    }

    fn write(&mut self, cell: usize, holder: Holder, letter: Code) {
        if (self.holders[cell], self.cells[cell]) != (holder, letter) {
            self.holders[cell] = holder;
            self.cells[cell] = letter;
            self.changed.push(cell);
        }
    }
}
