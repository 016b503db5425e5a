//! A layout with no clash: each cell holds one letter, and two words share at most one cell.

use super::problem::Problem;
use crate::limits::PUZZLE_WORDS;
use crate::search::grid::{Axis, Code, EMPTY, Spot, WALL};
use crate::search::scan::Hit;

/// How the words use one cell. It is packed, since a large grid spends its time fetching these.
///
/// From the low bits up: a bit for each axis on which a word goes on to the next cell, which two
/// words that shared two cells would share; a bit for each axis on which a word has its low end
/// here; the numbers of the words on it, XORed; and how many they are.
#[derive(Clone, Copy, Default)]
struct Use(u32);

impl Use {
    const ENDS: usize = 4;
    const WORDS: usize = 8;
    const COUNT: usize = 28;

    fn is_linked(self, axis: Axis) -> bool {
        self.0 & 1 << axis != 0
    }

    fn is_low_end(self, axis: Axis) -> bool {
        self.0 & 1 << (Self::ENDS + axis) != 0
    }

    fn count(self) -> u32 {
        self.0 >> Self::COUNT
    }

    fn sole_word(self) -> Option<usize> {
        (self.count() == 1).then_some((self.0 % (1 << Self::COUNT)) as usize >> Self::WORDS)
    }

    /// What `word` flips on the cell at `offset` from its low end, when it comes and when it goes.
    fn marks(word: usize, axis: Axis, offset: usize, length: usize) -> u32 {
        let link = usize::from(offset + 1 < length);
        let end = usize::from(offset == 0);
        (word << Self::WORDS | end << (Self::ENDS + axis) | link << axis) as u32
    }
}

const _: () = assert!(PUZZLE_WORDS.most < 1 << (Use::COUNT - Use::WORDS));

pub(crate) struct Board<'a> {
    pub(super) problem: Problem<'a>,
    pub cells: Vec<Code>,
    pub spots: Vec<Option<Spot>>,
    /// The indices of the hidden message's cells, once it is written.
    pub message: Vec<usize>,
    uses: Vec<Use>,
    /// A bit for each cell that is free for any letter.
    open: Vec<u64>,
    /// How many cells the words take.
    pub(super) taken: usize,
    /// Whether there is filler. Until then, a letter alone tells that a cell is taken.
    pub(super) is_filled: bool,
}

impl<'a> Board<'a> {
    pub(super) fn new(problem: Problem<'a>) -> Self {
        let cells = problem.frame.blank.clone();
        let spots = vec![None; problem.word_count()];
        let bits = |cells: &[Code]| {
            cells.iter().rfold(0, |bits, &code| bits << 1 | u64::from(code != WALL))
        };
        Self {
            problem,
            open: cells.chunks(64).map(bits).collect(),
            uses: vec![Use::default(); cells.len()],
            cells,
            spots,
            message: Vec::new(),
            taken: 0,
            is_filled: false,
        }
    }

    #[inline]
    pub(super) fn is_taken(&self, index: usize) -> bool {
        self.uses[index].count() > 0
    }

    /// The word on the cell at `index`, if exactly one is.
    pub(super) fn sole_word(&self, index: usize) -> Option<usize> {
        self.uses[index].sole_word()
    }

    /// One of the words on the cell at `index`. This looks at every word, so it is slow.
    pub(super) fn any_word(&self, index: usize) -> Option<usize> {
        let takes = |word: usize, spot| self.problem.run(word, spot).any(|own| own == index);
        (0..self.spots.len()).find(|&word| self.spots[word].is_some_and(|spot| takes(word, spot)))
    }

    /// Whether `word` can go at `spot`. Filler is no obstacle.
    #[inline]
    pub(super) fn fits(&self, word: usize, spot: Spot) -> bool {
        let letters = self.problem.letters(word, spot);
        let run = self.problem.frame.run(spot, letters.len());
        let is_free = |(index, &letter): (usize, &Code)| match self.cells.get(index) {
            None | Some(&WALL) => false,
            Some(&EMPTY) => true,
            Some(&held) => held == letter || (self.is_filled && !self.is_taken(index)),
        };
        // An empty cell has no link, and on a large grid looking that up would miss the cache.
        let is_unlinked =
            |index: usize| self.cells[index] == EMPTY || !self.uses[index].is_linked(spot.axis);
        run.clone().zip(letters).all(is_free) && run.take(letters.len() - 1).all(is_unlinked)
    }

    /// Which of the 64 runs of `length` cells with low ends from `first` on are free, or are free
    /// but for one cell. A word can only fit the others by crossing twice, which is rare.
    #[inline]
    pub(super) fn nearly_open(&self, first: Spot, length: usize) -> (u64, u64) {
        let word = |at: usize| u128::from(self.open.get(at).copied().unwrap_or(0));
        let from =
            |index: usize| ((word(index / 64 + 1) << 64 | word(index / 64)) >> (index % 64)) as u64;
        let cells = self.problem.frame.run(first, length).map(from);
        cells.fold((u64::MAX, 0), |(free, but_one), open| {
            (free & open, (but_one & open) | (free & !open))
        })
    }

    pub(super) fn place(&mut self, word: usize, spot: Spot) {
        let letters = self.problem.letters(word, spot);
        let run = self.problem.frame.run(spot, letters.len());
        for (offset, (index, &letter)) in run.zip(letters).enumerate() {
            self.cells[index] = letter;
            self.taken += usize::from(!self.is_taken(index));
            self.uses[index].0 ^= Use::marks(word, spot.axis, offset, letters.len());
            self.uses[index].0 += 1 << Use::COUNT;
            self.open[index / 64] &= !(1 << (index % 64));
        }
        self.spots[word] = Some(spot);
    }

    /// Takes `word` off the board, and empties the cells that it alone took.
    pub(super) fn lift(&mut self, word: usize) -> Option<Spot> {
        let spot = self.spots[word].take()?;
        let length = self.problem.length(word);
        for (offset, index) in self.problem.frame.run(spot, length).enumerate() {
            self.uses[index].0 ^= Use::marks(word, spot.axis, offset, length);
            self.uses[index].0 -= 1 << Use::COUNT;
            if !self.is_taken(index) {
                self.cells[index] = EMPTY;
                self.taken -= 1;
                self.open[index / 64] |= 1 << (index % 64);
            }
        }
        Some(spot)
    }

    /// Whether `hit` lies wholly inside one placed word, as every placed word itself does.
    pub(super) fn is_inside_a_word(&self, hit: Hit) -> bool {
        let axis = hit.spot.axis;
        self.problem.frame.run(hit.spot, hit.length - 1).enumerate().all(|(offset, index)| {
            self.uses[index].is_linked(axis) && (offset == 0 || !self.uses[index].is_low_end(axis))
        })
    }
}
