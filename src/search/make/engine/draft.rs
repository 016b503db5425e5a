//! A layout in which words may clash, as the annealer needs on its way to one in which none do.

use super::problem::Problem;
use crate::grid::{AXES, Axis, Code, EMPTY, Spot, WALL};
use crate::scan::{Hit, byte_of};

/// How many spots are scored at once: two vector registers on common processors.
pub(super) const LANES: usize = 32;

/// The most different letters that may be on one cell.
const MOST_LETTERS: usize = 4;

/// Keeps the sum of a few prices within the byte that holds a score.
const MOST_PRICE_RISE: u8 = 40;

/// The letters on one cell, each with the number of words that want it.
#[derive(Clone, Copy, Default)]
struct CellUse {
    letters: [Code; MOST_LETTERS],
    counts: [u8; MOST_LETTERS],
    /// How many of `letters` are in use. Two or more are a clash.
    letter_count: u8,
    word_count: u8,
    /// The numbers of its words, XORed: with one word, that word's number.
    xor_of_words: u32,
    /// How far the price of a clash here has risen, because of earlier clashes.
    price_rise: u8,
    /// For each axis, how many words go on from here to the next cell. Two are an overlap.
    links: [u8; 4],
    /// A bit for each axis, flipped by each word that has its low end here.
    low_ends: u8,
}

impl CellUse {
    #[inline]
    fn find(&self, letter: Code) -> Option<usize> {
        self.letters.iter().position(|&held| held == letter)
    }
}

/// What a word would meet at a spot.
#[derive(Clone, Copy, Default)]
pub(super) struct Contact {
    /// How many of its cells other words have, whether or not with the same letter.
    pub crossings: usize,
    /// The price of its clashes and its overlaps.
    pub conflict_price: usize,
}

pub(super) struct Draft<'a> {
    pub problem: Problem<'a>,
    pub spots: Vec<Option<Spot>>,
    uses: Vec<CellUse>,
    /// For each cell, its letter if it has exactly one.
    pub cells: Vec<Code>,
    /// For each cell, one of its letters as a byte, or 0. A survey reads this and `clash_prices`.
    pub bytes: Vec<u8>,
    /// For each cell, the price of a letter that it does not hold.
    pub clash_prices: Vec<u8>,
    /// The price of a clash before any rise.
    base_price: u8,
    /// If words may not cross, even the same letter from another word is a clash.
    pub may_cross: bool,
    /// How many of the words that count for the mix run in each direction.
    pub words_by_direction: [usize; 8],
    /// How many clashes, overlaps and lifted words there are.
    pub conflicts: usize,
    /// How many cells the words take.
    pub taken: usize,
}

impl<'a> Draft<'a> {
    pub fn new(problem: Problem<'a>, base_price: u8) -> Self {
        let cells = problem.frame.blank.clone();
        let price = |&code: &Code| if code == WALL { u8::MAX } else { 0 };
        let clash_prices: Vec<u8> = cells.iter().map(price).chain([u8::MAX; LANES]).collect();
        Self {
            problem,
            spots: vec![None; problem.word_count()],
            uses: vec![CellUse::default(); cells.len()],
            cells,
            bytes: vec![0; clash_prices.len()],
            clash_prices,
            base_price,
            may_cross: problem.lexicon.style.may_cross(),
            words_by_direction: [0; 8],
            conflicts: problem.word_count(),
            taken: 0,
        }
    }

    pub fn set_base_price(&mut self, price: u8) {
        self.base_price = price;
        for index in self.problem.frame.indices() {
            self.refresh(index);
        }
    }

    /// Raises the price of each clashing cell, and lowers that of the others if `falls`.
    pub fn reprice(&mut self, falls: bool) {
        for index in 0..self.uses.len() {
            let cell = &mut self.uses[index];
            if cell.letter_count > 1 {
                cell.price_rise = MOST_PRICE_RISE.min(cell.price_rise + 1);
            } else if falls && cell.price_rise > 0 {
                cell.price_rise -= 1;
            } else {
                continue;
            }
            self.refresh(index);
        }
    }

    /// What the lifted `word` would meet at `spot`, or `None` if it cannot lie there at all.
    #[inline]
    pub fn contact(&self, word: usize, spot: Spot) -> Option<Contact> {
        let letters = self.problem.letters(word, spot);
        let mut contact = Contact::default();
        let mut is_linked = false;
        for (index, &letter) in self.problem.frame.run(spot, letters.len()).zip(letters) {
            let cell = self.uses.get(index).filter(|_| self.cells[index] != WALL)?;
            let is_held = cell.letters.iter().fold(false, |any, &held| any | (held == letter));
            let is_shared = is_held & self.may_cross;
            if cell.word_count == u8::MAX
                || (!is_shared && usize::from(cell.letter_count) == MOST_LETTERS)
            {
                return None;
            }
            contact.crossings += usize::from(cell.word_count > 0);
            contact.conflict_price +=
                usize::from(!is_shared) * usize::from(self.clash_prices[index]);
            contact.conflict_price += usize::from(is_linked) * usize::from(self.base_price);
            is_linked = cell.links[spot.axis] > 0;
        }
        Some(contact)
    }

    /// Whether `word` is lifted, or is in a clash or an overlap.
    pub fn is_in_conflict(&self, word: usize) -> bool {
        let Some(spot) = self.spots[word] else { return true };
        let length = self.problem.length(word);
        self.problem.frame.run(spot, length).enumerate().any(|(offset, index)| {
            let cell = &self.uses[index];
            cell.letter_count > 1 || (offset + 1 < length && cell.links[spot.axis] > 1)
        })
    }

    /// How many words are on the cell at `index`.
    #[inline]
    pub fn words_on(&self, index: usize) -> usize {
        self.uses[index].word_count.into()
    }

    /// How many of the cells of `word`, which is at `spot`, other words have too.
    pub fn crossings(&self, word: usize, spot: Spot) -> usize {
        self.problem.run(word, spot).filter(|&index| self.words_on(index) > 1).count()
    }

    /// The word on the cell at `index`, if exactly one is.
    pub fn sole_word(&self, index: usize) -> Option<usize> {
        (self.words_on(index) == 1).then_some(self.uses[index].xor_of_words as usize)
    }

    /// Whether a word goes on along `axis` from the cell at `index`, which may be outside the frame.
    #[inline]
    pub fn is_linked(&self, index: usize, axis: Axis) -> bool {
        self.uses.get(index).is_some_and(|cell| cell.links[axis] > 0)
    }

    /// Whether `hit` lies wholly inside one placed word, as every placed word itself does. The
    /// answer may be wrong while words overlap.
    pub fn is_inside_a_word(&self, hit: Hit) -> bool {
        let axis = hit.spot.axis;
        self.problem.frame.run(hit.spot, hit.length - 1).enumerate().all(|(offset, index)| {
            let cell = &self.uses[index];
            cell.links[axis] > 0 && (offset == 0 || cell.low_ends & 1 << axis == 0)
        })
    }

    /// Puts the lifted `word` at a `spot` that [`Draft::contact`] allows.
    pub fn place(&mut self, word: usize, spot: Spot) {
        let letters = self.problem.letters(word, spot);
        let run = self.problem.frame.run(spot, letters.len());
        for (offset, (index, &letter)) in run.zip(letters).enumerate() {
            let cell = &mut self.uses[index];
            cell.word_count += 1;
            cell.xor_of_words ^= word as u32;
            if offset + 1 < letters.len() {
                self.conflicts += usize::from(cell.links[spot.axis] > 0);
                cell.links[spot.axis] += 1;
            }
            match cell.find(letter) {
                Some(at) if self.may_cross => cell.counts[at] += 1,
                _ => self.add_letter(index, letter),
            }
        }
        self.uses[spot.low].low_ends ^= 1 << spot.axis;
        self.words_by_direction[spot.direction() as usize] += self.weight_in_mix(word);
        self.spots[word] = Some(spot);
        self.conflicts -= 1;
    }

    /// Takes `word` off the grid, and returns where it was.
    pub fn lift(&mut self, word: usize) -> Option<Spot> {
        let spot = self.spots[word].take()?;
        let letters = self.problem.letters(word, spot);
        let run = self.problem.frame.run(spot, letters.len());
        for (offset, (index, &letter)) in run.zip(letters).enumerate() {
            let cell = &mut self.uses[index];
            cell.word_count -= 1;
            cell.xor_of_words ^= word as u32;
            if offset + 1 < letters.len() {
                cell.links[spot.axis] -= 1;
                self.conflicts -= usize::from(cell.links[spot.axis] > 0);
            }
            let at = cell.find(letter).expect("a placed word's letters are on their cells");
            cell.counts[at] -= 1;
            if cell.counts[at] == 0 {
                self.remove_letter(index, at);
            }
        }
        self.uses[spot.low].low_ends ^= 1 << spot.axis;
        self.words_by_direction[spot.direction() as usize] -= self.weight_in_mix(word);
        self.conflicts += 1;
        Some(spot)
    }

    /// How many of the words that count for the mix lie along `axis`, either way.
    pub fn words_along(&self, axis: Axis) -> usize {
        self.words_by_direction[AXES[axis] as usize]
            + self.words_by_direction[AXES[axis].reversed() as usize]
    }

    #[inline]
    fn weight_in_mix(&self, word: usize) -> usize {
        self.problem.lexicon.is_mixed[word].into()
    }

    fn add_letter(&mut self, index: usize, letter: Code) {
        let cell = &mut self.uses[index];
        let top = usize::from(cell.letter_count);
        cell.letters[top] = letter;
        cell.counts[top] = 1;
        cell.letter_count += 1;
        if top == 0 {
            self.taken += 1;
        } else {
            self.conflicts += 1;
        }
        self.refresh(index);
    }

    fn remove_letter(&mut self, index: usize, at: usize) {
        let cell = &mut self.uses[index];
        cell.letter_count -= 1;
        let top = usize::from(cell.letter_count);
        cell.letters[at] = cell.letters[top];
        cell.counts[at] = cell.counts[top];
        cell.letters[top] = WALL;
        if top == 0 {
            self.taken -= 1;
        } else {
            self.conflicts -= 1;
        }
        self.refresh(index);
    }

    #[inline]
    fn refresh(&mut self, index: usize) {
        let cell = &self.uses[index];
        self.cells[index] = if cell.letter_count == 1 { cell.letters[0] } else { EMPTY };
        self.bytes[index] = byte_of(cell.letters[0]);
        self.clash_prices[index] =
            if cell.letter_count == 0 { 0 } else { self.base_price + cell.price_rise };
    }
}
