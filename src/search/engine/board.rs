//! A layout with no clash: each cell holds one letter, and two words share at most one cell.

use super::Problem;
use crate::search::frame::Spot;
use crate::search::lexicon::{Code, EMPTY, WALL};
use crate::search::scanner::Hit;

/// How the words use one cell.
#[derive(Clone, Copy, Default)]
struct Use {
    /// The numbers of the words on it, XORed: with one word, that word's number.
    words: u32,
    count: u8,
    /// A bit for each axis on which a word goes on to the next cell. Two words that shared two
    /// cells would share such a link.
    links: u8,
    /// A bit for each axis on which a word has its low end here.
    ends: u8,
}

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
        let (cells, spots) =
            (problem.frame.blank.clone(), vec![None; problem.lexicon.words.count()]);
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
        self.uses[index].count > 0
    }

    /// The word on the cell at `index`, if exactly one is.
    pub(super) fn sole_word(&self, index: usize) -> Option<usize> {
        Some(self.uses[index]).filter(|it| it.count == 1).map(|it| it.words as usize)
    }

    /// Whether `word` can go at `spot`. Filler is no obstacle.
    #[inline]
    pub(super) fn fits(&self, word: usize, spot: Spot) -> bool {
        let letters = self.problem.lexicon.words.letters(word, spot.backwards);
        let run = self.problem.frame.run(spot, letters.len());
        let is_free = |(index, &letter): (usize, &Code)| match self.cells.get(index) {
            None | Some(&WALL) => false,
            Some(&EMPTY) => true,
            Some(&held) => held == letter || (self.is_filled && !self.is_taken(index)),
        };
        run.clone().zip(letters).all(is_free)
            && run.take(letters.len() - 1).all(|index| self.uses[index].links & 1 << spot.axis == 0)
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
        let letters = self.problem.lexicon.words.letters(word, spot.backwards);
        for (index, &letter) in self.problem.frame.run(spot, letters.len()).zip(letters) {
            self.cells[index] = letter;
            self.taken += usize::from(!self.is_taken(index));
            self.uses[index].count += 1;
            self.open[index / 64] &= !(1 << (index % 64));
        }
        self.toggle(word, spot);
        self.spots[word] = Some(spot);
    }

    /// Takes `word` off the board, and empties the cells that it alone took.
    pub(super) fn lift(&mut self, word: usize) -> Option<Spot> {
        let spot = self.spots[word].take()?;
        self.toggle(word, spot);
        for index in self.problem.frame.run(spot, self.problem.lexicon.words.length(word)) {
            self.uses[index].count -= 1;
            if !self.is_taken(index) {
                self.cells[index] = EMPTY;
                self.taken -= 1;
                self.open[index / 64] |= 1 << (index % 64);
            }
        }
        Some(spot)
    }

    fn toggle(&mut self, word: usize, spot: Spot) {
        let length = self.problem.lexicon.words.length(word);
        self.uses[spot.low].ends ^= 1 << spot.axis;
        for (offset, index) in self.problem.frame.run(spot, length).enumerate() {
            self.uses[index].words ^= word as u32;
            self.uses[index].links ^= u8::from(offset + 1 < length) << spot.axis;
        }
    }

    /// Whether `hit` lies wholly inside one placed word, as every placed word itself does.
    pub(super) fn is_inside_a_word(&self, hit: Hit) -> bool {
        let bit = 1 << hit.spot.axis;
        let mut uses = self
            .problem
            .frame
            .run(hit.spot, hit.length - 1)
            .map(|index| self.uses[index])
            .enumerate();
        uses.all(|(offset, it)| it.links & bit != 0 && (offset == 0 || it.ends & bit == 0))
    }
}
