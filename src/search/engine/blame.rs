//! Remembers where each word helped to spell a second copy or a blocked word.
//!
//! Checking every place for faults would cost more than pricing it. So the grid is scanned now and
//! then, and a word pays for returning to a place where it would spell a known fault again.

use super::Problem;
use super::tangle::Tangle;
use crate::search::frame::Spot;
use crate::search::scanner::Hit;

const REMEMBERED_FAULTS: usize = 4;

/// For each word, its latest faults, each with the spot that the word had.
pub(super) struct Blame(Vec<Vec<(Spot, Hit)>>);

impl Blame {
    pub fn new(word_count: usize) -> Self {
        Self(vec![Vec::new(); word_count])
    }

    /// Blames the faults that the words spell among themselves.
    pub fn scan(&mut self, tangle: &Tangle<'_>) {
        let (Problem { frame, lexicon }, mut hits) = (tangle.problem, 0);
        lexicon.scanner.scan(frame, &tangle.cells, &mut |hit| {
            if !tangle.is_along_words(hit) {
                self.add(tangle, hit);
            }
            hits += 1;
            hits < frame.cell_count
        });
    }

    /// Blames each word that alone gives `fault` one of its letters.
    pub fn add(&mut self, tangle: &Tangle<'_>, fault: Hit) {
        let words = tangle
            .problem
            .frame
            .run(fault.spot, fault.length)
            .filter_map(|index| tangle.sole_word(index));
        for (word, spot) in words.filter_map(|word| Some((word, tangle.spots[word]?))) {
            if !self.0[word].contains(&(spot, fault)) {
                self.0[word].truncate(REMEMBERED_FAULTS - 1);
                self.0[word].insert(0, (spot, fault));
            }
        }
    }

    /// How many of the faults that `word` was blamed for it would spell again at `spot`.
    #[inline]
    pub fn count(&self, tangle: &Tangle<'_>, word: usize, spot: Spot) -> usize {
        self.0[word]
            .iter()
            .filter(|&&(blamed, fault)| blamed == spot && would_spell(tangle, word, spot, fault))
            .count()
    }
}

/// Whether the cells of `fault` that `word` at `spot` does not give still spell their part.
fn would_spell(tangle: &Tangle<'_>, word: usize, spot: Spot, fault: Hit) -> bool {
    let Problem { frame, lexicon } = tangle.problem;
    let own = frame.run(spot, lexicon.words.length(word));
    frame.run(fault.spot, fault.length).enumerate().all(|(offset, index)| {
        lexicon.scanner.spells(fault, offset, tangle.cells[index])
            || own.clone().any(|it| it == index)
    })
}
