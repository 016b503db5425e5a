//! Remembers where each word helped to spell a second copy or a blocked word.
//!
//! Checking every place for faults would cost more than pricing it. So the grid is scanned now and
//! then, and a word pays for returning to a place where it would spell a known fault again.

use super::draft::Draft;
use super::problem::Problem;
use crate::search::grid::Spot;
use crate::search::scan::Hit;

const REMEMBERED_FAULTS: usize = 4;

/// For each word, its latest faults, each with the spot that the word had.
pub(super) struct FaultMemory(Vec<Vec<(Spot, Hit)>>);

impl FaultMemory {
    pub fn new(word_count: usize) -> Self {
        Self(vec![Vec::new(); word_count])
    }

    /// Notes the faults that the words spell among themselves.
    pub fn scan(&mut self, draft: &Draft<'_>) {
        let Problem { frame, lexicon } = draft.problem;
        let mut hits = 0;
        lexicon.scanner.scan(frame, &draft.cells, &mut |hit| {
            if !draft.is_along_words(hit) {
                self.add(draft, hit);
            }
            hits += 1;
            hits < frame.cell_count
        });
    }

    /// Notes `fault` against each word that alone gives it one of its letters.
    pub fn add(&mut self, draft: &Draft<'_>, fault: Hit) {
        for index in draft.problem.frame.run(fault.spot, fault.length) {
            if let Some(word) = draft.sole_word(index)
                && let Some(spot) = draft.spots[word]
                && !self.0[word].contains(&(spot, fault))
            {
                self.0[word].truncate(REMEMBERED_FAULTS - 1);
                self.0[word].insert(0, (spot, fault));
            }
        }
    }

    /// How many of its known faults `word` would spell again at `spot`.
    #[inline]
    pub fn count(&self, draft: &Draft<'_>, word: usize, spot: Spot) -> usize {
        let at_this_spot = self.0[word].iter().filter(|(earlier, _)| *earlier == spot);
        at_this_spot.filter(|(_, fault)| would_spell(draft, word, spot, *fault)).count()
    }
}

/// Whether the cells of `fault` that `word` at `spot` does not give still spell their part.
fn would_spell(draft: &Draft<'_>, word: usize, spot: Spot, fault: Hit) -> bool {
    let problem = draft.problem;
    problem.frame.run(fault.spot, fault.length).enumerate().all(|(offset, index)| {
        problem.lexicon.scanner.spells(fault, offset, draft.cells[index])
            || problem.run(word, spot).any(|own| own == index)
    })
}
