//! A layout in which words may clash, as the annealer needs on its way to one in which none do.

use super::problem::Problem;
use crate::search::grid::{Code, EMPTY, Spot, WALL};
use crate::search::scan::Hit;

/// How many places are scored at once: two vector registers on common processors.
pub(super) const LANES: usize = 32;

/// Letters beyond this many share a plane, which makes a rough score only more hopeful.
const PLANES: usize = 32;

/// The most different letters that may be on one cell.
const DEPTH: usize = 4;

/// Keeps the sum of a few prices within the byte that holds a rough score.
const MOST_SURCHARGE: u8 = 40;

/// What it costs a word to put one letter on a cell. A cell that already has that letter is free.
#[derive(Clone, Copy)]
pub(super) struct Prices {
    /// Taking an empty cell, which is what makes words cross.
    pub empty: u8,
    /// Taking a cell that holds other letters.
    pub clash: u8,
}

/// The letters on one cell, each with the number of words that want it.
#[derive(Clone, Copy, Default)]
struct CellUse {
    letters: [Code; DEPTH],
    counts: [u16; DEPTH],
    depth: u8,
    /// Added to the price of a clash here, for those that came before.
    surcharge: u8,
    /// The numbers of the words on it, XORed: with one word, that word's number.
    words: u32,
    /// For each axis, how many words go on from here to the next cell.
    links: [u16; 4],
}

impl CellUse {
    #[inline]
    fn find(&self, letter: Code) -> Option<usize> {
        self.letters.iter().position(|&held| held == letter)
    }
}

/// What a word would cost at a spot.
#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    pub empty_cells: usize,
    /// The price of its clashes, and of the links that it would share with another word.
    pub conflict: usize,
}

pub(super) struct Draft<'a> {
    pub problem: Problem<'a>,
    pub prices: Prices,
    pub spots: Vec<Option<Spot>>,
    uses: Vec<CellUse>,
    /// For each cell, its letter if it has exactly one.
    pub cells: Vec<Code>,
    /// For each cell, the price of a letter that it does not hold.
    pub price: Vec<u8>,
    /// For each plane of letters and each cell: 0 if the cell holds one of them, else all ones.
    absent: Vec<u8>,
    /// Surplus letters on cells, shared links, and words with no place.
    pub conflicts: usize,
    pub taken: usize,
}

impl<'a> Draft<'a> {
    pub fn new(problem: Problem<'a>, prices: Prices) -> Self {
        let cells = problem.frame.blank.clone();
        let count = problem.word_count();
        let mut price: Vec<u8> =
            cells.iter().map(|&code| if code == WALL { u8::MAX } else { prices.empty }).collect();
        price.resize(cells.len() + 2 * LANES, u8::MAX);
        let absent = vec![u8::MAX; PLANES * price.len()];
        let uses = vec![CellUse::default(); cells.len()];
        Self {
            problem,
            prices,
            spots: vec![None; count],
            uses,
            cells,
            price,
            absent,
            conflicts: count,
            taken: 0,
        }
    }

    /// Raises the price of each clashing cell, and lets that of the others fall back if `falls`.
    pub fn reprice(&mut self, falls: bool) {
        for index in 0..self.uses.len() {
            let cell = &mut self.uses[index];
            if cell.depth > 1 {
                cell.surcharge = MOST_SURCHARGE.min(cell.surcharge + 1);
            } else if falls && cell.surcharge > 0 {
                cell.surcharge -= 1;
            } else {
                continue;
            }
            self.refresh(index);
        }
    }

    /// The plane of `letter`, indexed as [`Draft::price`] is.
    #[inline]
    pub fn absent(&self, letter: Code) -> &[u8] {
        &self.absent[self.plane(letter)..][..self.price.len()]
    }

    #[inline]
    fn plane(&self, letter: Code) -> usize {
        usize::from(letter) % PLANES * self.price.len()
    }

    /// What the lifted `word` would cost at `spot`, or `None` if it cannot lie there at all.
    #[inline]
    pub fn cost(&self, word: usize, spot: Spot) -> Option<Cost> {
        let letters = self.problem.letters(word, spot);
        let mut cost = Cost::default();
        let mut is_linked = false;
        for (index, &letter) in self.problem.frame.run(spot, letters.len()).zip(letters) {
            let cell = self.uses.get(index).filter(|_| self.cells[index] != WALL)?;
            let is_foreign = cell
                .letters
                .iter()
                .fold(cell.depth > 0, |foreign, &held| foreign & (held != letter));
            if is_foreign && usize::from(cell.depth) == DEPTH {
                return None;
            }
            cost.empty_cells += usize::from(cell.depth == 0);
            cost.conflict += usize::from(is_foreign) * usize::from(self.price[index]);
            cost.conflict += usize::from(is_linked) * usize::from(self.prices.clash);
            is_linked = cell.links[spot.axis] > 0;
        }
        Some(cost)
    }

    /// Whether `word` has no place, or is in a clash or on a shared link.
    pub fn is_in_conflict(&self, word: usize) -> bool {
        let length = self.problem.length(word);
        self.spots[word].is_none_or(|spot| {
            let mut uses =
                self.problem.frame.run(spot, length).map(|index| &self.uses[index]).enumerate();
            uses.any(|(offset, cell)| {
                cell.depth > 1 || (offset + 1 < length && cell.links[spot.axis] > 1)
            })
        })
    }

    /// The word on the cell at `index`, if exactly one is.
    pub fn sole_word(&self, index: usize) -> Option<usize> {
        let cell = &self.uses[index];
        (cell.depth == 1 && cell.counts[0] == 1).then_some(cell.words as usize)
    }

    /// Whether words link all the cells of `hit`. Short of two words end to end, which only a full
    /// check tells apart, it then lies inside one.
    pub fn is_along_words(&self, hit: Hit) -> bool {
        self.problem
            .frame
            .run(hit.spot, hit.length - 1)
            .all(|index| self.uses[index].links[hit.spot.axis] > 0)
    }

    /// Puts the lifted `word` at a `spot` that has a [`Draft::cost`].
    pub fn place(&mut self, word: usize, spot: Spot) {
        let letters = self.problem.letters(word, spot);
        for (offset, (index, &letter)) in
            self.problem.frame.run(spot, letters.len()).zip(letters).enumerate()
        {
            let cell = &mut self.uses[index];
            cell.words ^= word as u32;
            if offset + 1 < letters.len() {
                self.conflicts += usize::from(cell.links[spot.axis] > 0);
                cell.links[spot.axis] += 1;
            }
            match cell.find(letter) {
                Some(at) => cell.counts[at] += 1,
                None => self.add_letter(index, letter),
            }
        }
        self.spots[word] = Some(spot);
        self.conflicts -= 1;
    }

    pub fn lift(&mut self, word: usize) -> Option<Spot> {
        let spot = self.spots[word].take()?;
        let letters = self.problem.letters(word, spot);
        self.conflicts += 1;
        for (offset, (index, &letter)) in
            self.problem.frame.run(spot, letters.len()).zip(letters).enumerate()
        {
            let cell = &mut self.uses[index];
            cell.words ^= word as u32;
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
        Some(spot)
    }

    fn add_letter(&mut self, index: usize, letter: Code) {
        let plane = self.plane(letter);
        self.absent[plane + index] = 0;
        let cell = &mut self.uses[index];
        let top = usize::from(cell.depth);
        cell.letters[top] = letter;
        cell.counts[top] = 1;
        cell.depth += 1;
        if top == 0 {
            self.taken += 1;
        } else {
            self.conflicts += 1;
        }
        self.refresh(index);
    }

    fn remove_letter(&mut self, index: usize, at: usize) {
        let cell = &mut self.uses[index];
        let letter = cell.letters[at];
        cell.depth -= 1;
        let top = usize::from(cell.depth);
        cell.letters[at] = cell.letters[top];
        cell.counts[at] = cell.counts[top];
        cell.letters[top] = WALL;
        let shares_plane =
            |&held: &Code| usize::from(held) % PLANES == usize::from(letter) % PLANES;
        if !cell.letters[..top].iter().any(shares_plane) {
            let plane = self.plane(letter);
            self.absent[plane + index] = u8::MAX;
        }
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
        self.cells[index] = if cell.depth == 1 { cell.letters[0] } else { EMPTY };
        self.price[index] =
            if cell.depth == 0 { self.prices.empty } else { self.prices.clash + cell.surcharge };
    }
}
