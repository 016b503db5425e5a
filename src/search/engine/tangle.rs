//! A layout in which words may clash, as the annealer needs on its way to one in which none do.

use super::Problem;
use crate::search::frame::Spot;
use crate::search::lexicon::{Code, EMPTY, WALL};
use crate::search::scanner::Hit;

/// How many places are scored at once: two vector registers on common processors.
pub(super) const LANES: usize = 32;

/// Letters beyond this many share a plane, which makes a rough score only more hopeful.
const PLANES: usize = 32;

/// The most different letters that may be piled on one cell.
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
struct Pile {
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

impl Pile {
    #[inline]
    fn find(&self, letter: Code) -> Option<usize> {
        self.letters.iter().position(|&held| held == letter)
    }
}

/// What a word would cost at a spot.
#[derive(Clone, Copy, Default)]
pub(super) struct Toll {
    pub empty_cells: usize,
    /// The price of its clashes, and of the links that it would share with another word.
    pub conflict: usize,
}

pub(super) struct Tangle<'a> {
    pub problem: Problem<'a>,
    pub prices: Prices,
    pub spots: Vec<Option<Spot>>,
    piles: Vec<Pile>,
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

impl<'a> Tangle<'a> {
    pub fn new(problem: Problem<'a>, prices: Prices) -> Self {
        let (cells, count) = (problem.frame.blank.clone(), problem.lexicon.words.count());
        let mut price: Vec<u8> =
            cells.iter().map(|&code| if code == WALL { u8::MAX } else { prices.empty }).collect();
        price.resize(cells.len() + 2 * LANES, u8::MAX);
        let (absent, piles) =
            (vec![u8::MAX; PLANES * price.len()], vec![Pile::default(); cells.len()]);
        Self {
            problem,
            prices,
            spots: vec![None; count],
            piles,
            cells,
            price,
            absent,
            conflicts: count,
            taken: 0,
        }
    }

    /// Raises the price of each clashing cell, and lets that of the others fall back if `falls`.
    pub fn reprice(&mut self, falls: bool) {
        for index in 0..self.piles.len() {
            let pile = &mut self.piles[index];
            if pile.depth > 1 {
                pile.surcharge = MOST_SURCHARGE.min(pile.surcharge + 1);
            } else if falls && pile.surcharge > 0 {
                pile.surcharge -= 1;
            } else {
                continue;
            }
            self.refresh(index);
        }
    }

    /// The plane of `letter`, indexed as [`Tangle::price`] is.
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
    pub fn toll(&self, word: usize, spot: Spot) -> Option<Toll> {
        let letters = self.problem.lexicon.words.letters(word, spot.backwards);
        let (mut toll, mut is_linked) = (Toll::default(), false);
        for (index, &letter) in self.problem.frame.run(spot, letters.len()).zip(letters) {
            let pile = self.piles.get(index).filter(|_| self.cells[index] != WALL)?;
            let is_foreign = pile
                .letters
                .iter()
                .fold(pile.depth > 0, |foreign, &held| foreign & (held != letter));
            if is_foreign && usize::from(pile.depth) == DEPTH {
                return None;
            }
            toll.empty_cells += usize::from(pile.depth == 0);
            toll.conflict += usize::from(is_foreign) * usize::from(self.price[index]);
            toll.conflict += usize::from(is_linked) * usize::from(self.prices.clash);
            is_linked = pile.links[spot.axis] > 0;
        }
        Some(toll)
    }

    /// Whether `word` has no place, or is in a clash or on a shared link.
    pub fn is_troubled(&self, word: usize) -> bool {
        let length = self.problem.lexicon.words.length(word);
        self.spots[word].is_none_or(|spot| {
            let mut piles =
                self.problem.frame.run(spot, length).map(|index| &self.piles[index]).enumerate();
            piles.any(|(offset, pile)| {
                pile.depth > 1 || (offset + 1 < length && pile.links[spot.axis] > 1)
            })
        })
    }

    /// The word on the cell at `index`, if exactly one is.
    pub fn sole_word(&self, index: usize) -> Option<usize> {
        Some(&self.piles[index])
            .filter(|it| it.depth == 1 && it.counts[0] == 1)
            .map(|it| it.words as usize)
    }

    /// Whether words link all the cells of `hit`. Short of two words end to end, which only a full
    /// check tells apart, it then lies inside one.
    pub fn is_along_words(&self, hit: Hit) -> bool {
        self.problem
            .frame
            .run(hit.spot, hit.length - 1)
            .all(|index| self.piles[index].links[hit.spot.axis] > 0)
    }

    /// Puts the lifted `word` at a `spot` that has a [`Tangle::toll`].
    pub fn place(&mut self, word: usize, spot: Spot) {
        let letters = self.problem.lexicon.words.letters(word, spot.backwards);
        for (offset, (index, &letter)) in
            self.problem.frame.run(spot, letters.len()).zip(letters).enumerate()
        {
            let pile = &mut self.piles[index];
            pile.words ^= word as u32;
            if offset + 1 < letters.len() {
                self.conflicts += usize::from(pile.links[spot.axis] > 0);
                pile.links[spot.axis] += 1;
            }
            match pile.find(letter) {
                Some(at) => pile.counts[at] += 1,
                None => self.add_letter(index, letter),
            }
        }
        self.spots[word] = Some(spot);
        self.conflicts -= 1;
    }

    pub fn lift(&mut self, word: usize) -> Option<Spot> {
        let spot = self.spots[word].take()?;
        let letters = self.problem.lexicon.words.letters(word, spot.backwards);
        self.conflicts += 1;
        for (offset, (index, &letter)) in
            self.problem.frame.run(spot, letters.len()).zip(letters).enumerate()
        {
            let pile = &mut self.piles[index];
            pile.words ^= word as u32;
            if offset + 1 < letters.len() {
                pile.links[spot.axis] -= 1;
                self.conflicts -= usize::from(pile.links[spot.axis] > 0);
            }
            let at = pile.find(letter).expect("a placed word's letters are on their cells");
            pile.counts[at] -= 1;
            if pile.counts[at] == 0 {
                self.remove_letter(index, at);
            }
        }
        Some(spot)
    }

    fn add_letter(&mut self, index: usize, letter: Code) {
        let (plane, pile) = (self.plane(letter), &mut self.piles[index]);
        let top = usize::from(pile.depth);
        (pile.letters[top], pile.counts[top], pile.depth) = (letter, 1, pile.depth + 1);
        self.absent[plane + index] = 0;
        *(if top == 0 { &mut self.taken } else { &mut self.conflicts }) += 1;
        self.refresh(index);
    }

    fn remove_letter(&mut self, index: usize, at: usize) {
        let pile = &mut self.piles[index];
        pile.depth -= 1;
        let (top, letter) = (usize::from(pile.depth), pile.letters[at]);
        (pile.letters[at], pile.counts[at]) = (pile.letters[top], pile.counts[top]);
        pile.letters[top] = WALL;
        if !pile.letters[..top]
            .iter()
            .any(|&held| usize::from(held) % PLANES == usize::from(letter) % PLANES)
        {
            let plane = self.plane(letter);
            self.absent[plane + index] = u8::MAX;
        }
        *(if top == 0 { &mut self.taken } else { &mut self.conflicts }) -= 1;
        self.refresh(index);
    }

    #[inline]
    fn refresh(&mut self, index: usize) {
        let pile = &self.piles[index];
        self.cells[index] = if pile.depth == 1 { pile.letters[0] } else { EMPTY };
        self.price[index] =
            if pile.depth == 0 { self.prices.empty } else { self.prices.clash + pile.surcharge };
    }
}
