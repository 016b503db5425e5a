//! The words that have a spot so far, which of them cross, and where another could go.

use std::ops::Range;

use super::extent::{Extent, Window};
use super::frame::{Axis, Frame};
use super::layout::Spot;
use super::letters::Letters;
use super::masks::{Found, Masks, Sought};
use crate::random::Random;

const NO_WORD: u16 = u16::MAX;

pub(super) struct Board<'a> {
    pub letters: &'a Letters,
    pub extent: Extent,
    pub spots: Vec<Option<Spot>>,
    /// For each word, the words that cross it.
    pub crossers: Vec<Vec<usize>>,
    pub crossings: usize,
    /// How many words cross twice or more.
    pub well_crossed: usize,
    /// How often spots were looked for, which is what effort is counted in.
    pub looks: u64,
    /// For each cell, its word on each axis. There is an empty border, so that each has neighbours.
    owners: Vec<[u16; 2]>,
    /// From a cell of `owners` to the next, along each axis.
    strides: [usize; 2],
    masks: [Masks; 2],
    found: Found,
}

impl<'a> Board<'a> {
    pub fn new(letters: &'a Letters, frame: Frame) -> Self {
        let extent = Extent::new(frame);
        let size = extent.board();
        Self {
            letters,
            extent,
            spots: vec![None; letters.count()],
            crossers: vec![Vec::new(); letters.count()],
            crossings: 0,
            well_crossed: 0,
            looks: 0,
            owners: vec![[NO_WORD; 2]; (size.width + 2) * (size.height + 2)],
            strides: [1, size.width + 2],
            masks: Axis::BOTH.map(|axis| Masks::new(size, axis, letters.kinds)),
            found: Found::default(),
        }
    }

    pub fn put(&mut self, word: usize, spot: Spot) {
        self.spots[word] = Some(spot);
        self.extent.count(spot, self.letters.of(word).len(), 1);
        self.flip(word, spot, word as u16);
        for nth in 0..self.crossers[word].len() {
            let other = self.crossers[word][nth];
            self.crossers[other].push(word);
            self.well_crossed += usize::from(self.crossers[other].len() == 2);
        }
        self.crossings += self.crossers[word].len();
        self.well_crossed += usize::from(self.crossers[word].len() >= 2);
    }

    /// Takes `word` off the board. Words that crossed it side by side are left touching.
    pub fn lift(&mut self, word: usize) {
        let Some(spot) = self.spots[word].take() else { return };
        self.extent.count(spot, self.letters.of(word).len(), -1);
        self.flip(word, spot, NO_WORD);
        self.crossings -= self.crossers[word].len();
        self.well_crossed -= usize::from(self.crossers[word].len() >= 2);
        while let Some(other) = self.crossers[word].pop() {
            self.well_crossed -= usize::from(self.crossers[other].len() == 2);
            self.crossers[other].retain(|&crosser| crosser != word);
        }
    }

    /// Gives the cells of `spot` to `owner`, and turns over their bits, which serves both to put a
    /// word and to lift it. A word that is put learns its crossers.
    #[inline]
    fn flip(&mut self, word: usize, spot: Spot, owner: u16) {
        let mut cell = self.first_cell(spot);
        let [across, down] = &mut self.masks;
        let (along, athwart) =
            if spot.axis == Axis::Across { (across, down) } else { (down, across) };
        for (step, &letter) in (spot.start..).zip(self.letters.of(word)) {
            let owners = &mut self.owners[cell];
            owners[spot.axis as usize] = owner;
            let other = owners[spot.axis.other() as usize];
            if other == NO_WORD {
                along.flip_filled(spot.line, step);
                athwart.flip_filled(step, spot.line);
                athwart.flip_open(letter, step, spot.line);
            } else {
                along.flip_open(letter, spot.line, step);
                if owner != NO_WORD {
                    self.crossers[word].push(other.into());
                }
            }
            cell += self.strides[spot.axis as usize];
        }
    }

    #[inline]
    fn first_cell(&self, spot: Spot) -> usize {
        let (row, column) = spot.cell(0);
        (row + 1) * self.strides[1] + column + 1
    }

    /// One of the best spots for `word`, of the sort that is `sought`.
    pub fn spot_for(&mut self, word: usize, sought: Sought, random: &mut Random) -> Option<Spot> {
        let length = self.letters.of(word).len();
        match sought {
            Sought::Crossing => self.look(word, sought, &self.extent.near(length), &Axis::BOTH),
            Sought::Apart => self.look_apart(word, random),
            // There are many of these, and any will do.
            Sought::NearlyOnce | Sought::NearlyTwice => {
                self.look(word, sought, &self.extent.near(length), &[random.pick(&Axis::BOTH)]);
            }
        }
        let Found { best, others } = &self.found;
        if best.is_empty() {
            return (!others.is_empty()).then(|| random.pick(others));
        }
        let first = random.below(best.len());
        if sought != Sought::Crossing || best.len() == 1 {
            return Some(best[first]);
        }
        let in_turn = best[first..].iter().chain(&best[..first]);
        in_turn.copied().max_by_key(|&spot| self.crossings_at(word, spot))
    }

    /// A large board has too many spots apart to list, so a small patch of it is tried first.
    fn look_apart(&mut self, word: usize, random: &mut Random) {
        let length = self.letters.of(word).len();
        let random_part = |steps: Range<usize>| {
            let start = steps.start + random.below(steps.len().saturating_sub(length) + 1);
            start..steps.end.min(start + length)
        };
        let patch =
            self.extent.middle(length).unwrap_or_else(|| self.extent.anywhere().map(random_part));
        self.look(word, Sought::Apart, &patch, &Axis::BOTH);
        if self.found.best.is_empty() {
            self.look(word, Sought::Apart, &self.extent.anywhere(), &Axis::BOTH);
        }
    }

    fn look(&mut self, word: usize, sought: Sought, window: &Window, axes: &[Axis]) {
        self.looks += 1;
        self.found.best.clear();
        self.found.others.clear();
        let letters = self.letters.of(word);
        for &axis in axes {
            if self.extent.has_room(axis, letters.len()) {
                self.masks[axis as usize].find(letters, window, sought, &mut self.found);
            }
        }
    }

    fn crossings_at(&self, word: usize, spot: Spot) -> usize {
        let (first, stride) = (self.first_cell(spot), self.strides[spot.axis as usize]);
        let cells = (0..self.letters.of(word).len()).map(|offset| first + offset * stride);
        cells.filter(|&cell| self.owners[cell] != [NO_WORD; 2]).count()
    }

    /// Adds to `words` those that keep `word` from `spot`. Gives how many others it would cross.
    pub fn add_in_the_way(&self, word: usize, spot: Spot, words: &mut Vec<usize>) -> usize {
        let (axis, other_axis) = (spot.axis as usize, spot.axis.other() as usize);
        let (onward, aside) = (self.strides[axis], self.strides[other_axis]);
        let mut add = |owners: &[u16]| {
            for &owner in owners {
                if owner != NO_WORD && !words.contains(&owner.into()) {
                    words.push(owner.into());
                }
            }
        };
        let mut crossings = 0;
        let mut cell = self.first_cell(spot);
        add(&self.owners[cell - onward]);
        for &letter in self.letters.of(word) {
            let crosser = self.owners[cell][other_axis];
            if usize::from(crosser) != word && self.letter_of(crosser, spot.line) == Some(letter) {
                crossings += 1;
                add(&[self.owners[cell][axis]]);
            } else {
                add(&self.owners[cell - aside]);
                add(&self.owners[cell]);
                add(&self.owners[cell + aside]);
            }
            cell += onward;
        }
        add(&self.owners[cell]);
        crossings
    }

    /// The letter that `owner` has at `step` of its line.
    #[inline]
    fn letter_of(&self, owner: u16, step: usize) -> Option<u16> {
        let spot = (*self.spots.get(usize::from(owner))?)?;
        Some(self.letters.of(owner.into())[step - spot.start])
    }
}
