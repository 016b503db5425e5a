//! Remembers where each word helped to spell a second copy or a blocked word.
//!
//! Checking every spot for faults would take longer than pricing it. So the grid is scanned now and
//! then, and a word pays for returning to a spot where it would spell a known fault again.

use super::draft::Draft;
use super::problem::Problem;
use crate::grid::Spot;
use crate::scan::{Hit, Offence};

const REMEMBERED_FAULTS: usize = 4;

/// For each word, its latest faults, each with the spot that the word had.
pub(super) struct FaultMemory(Vec<Vec<(Spot, Hit)>>);

impl FaultMemory {
    pub fn new(word_count: usize) -> Self {
        Self(vec![Vec::new(); word_count])
    }

    /// Notes the faults that the words spell among themselves, anywhere or `through` one cell.
    pub fn scan(&mut self, draft: &Draft<'_>, through: Option<usize>) {
        let Problem { frame, lexicon, .. } = draft.problem;
        let mut hits = 0;
        lexicon.scanner.candidates(frame, &draft.cells, through, &mut |hit| {
            if !draft.is_inside_a_word(hit)
                && lexicon.scanner.offence(hit) != Some(Offence::Mild)
                && lexicon.scanner.reads(hit, frame, &draft.cells)
            {
                self.add(draft, hit);
            }
            hits += 1;
            hits < frame.cell_count
        });
    }

    /// Notes `fault` against each word that alone gives it one of its letters. If words cross on
    /// every letter, it is noted against just one of them. Once that has moved, the fault may remain,
    /// but then another word is alone on a cell and gets the blame.
    pub fn add(&mut self, draft: &Draft<'_>, fault: Hit) {
        let run = draft.problem.frame.run(fault.spot, fault.length);
        for word in run.clone().filter_map(|index| draft.sole_word(index)) {
            self.note(draft, word, fault);
        }
        if run.clone().all(|index| draft.words_on(index) > 1)
            && let Some(word) = any_word_on(draft, fault.spot.low)
        {
            self.note(draft, word, fault);
        }
    }

    fn note(&mut self, draft: &Draft<'_>, word: usize, fault: Hit) {
        if let Some(spot) = draft.spots[word]
            && !self.0[word].contains(&(spot, fault))
        {
            self.0[word].truncate(REMEMBERED_FAULTS - 1);
            self.0[word].insert(0, (spot, fault));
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

/// The shortest word on the cell at `index`. This looks at every word, so it is slow.
fn any_word_on(draft: &Draft<'_>, index: usize) -> Option<usize> {
    let takes_it = |&word: &usize| {
        draft.spots[word].is_some_and(|spot| draft.problem.run(word, spot).any(|own| own == index))
    };
    draft.problem.lexicon.by_length.iter().copied().rfind(takes_it)
}
