//! The letters of a grid whose words all have their spots, as it is filled.

use super::draft::Draft;
use super::looks::{surplus_along_an_axis, ugliness};
use crate::grid::{Code, EMPTY, Spot};
use crate::scan::{Hit, Offence};

pub(crate) struct Board {
    pub cells: Vec<Code>,
    /// In the order of the words.
    pub spots: Vec<Spot>,
    /// The indices of the hidden message's cells.
    pub message: Vec<usize>,
    /// How many words have a decoy.
    pub words_with_decoys: usize,
    /// See [`ugliness`].
    pub ugliness: usize,
    /// Whether too many of the words lie along one axis.
    pub is_striped: bool,
    /// Whether mild words count as faults. Mending gives that up if the filler has too few letters
    /// to avoid them.
    pub(super) minds_mild_words: bool,
    /// For each cell, its offset in the message. Empty where there is no message.
    message_offsets: Vec<Option<u32>>,
}

impl Board {
    /// The letters of the words of `draft`, which has no conflict, and nothing else yet.
    pub(super) fn new(draft: &Draft<'_>) -> Self {
        let has_message = draft.problem.lexicon.message.is_some();
        Self {
            cells: draft.cells.clone(),
            spots: Vec::new(),
            message: Vec::new(),
            words_with_decoys: 0,
            ugliness: 0,
            is_striped: false,
            minds_mild_words: true,
            message_offsets: if has_message { vec![None; draft.cells.len()] } else { Vec::new() },
        }
    }

    /// Notes where the words of `draft` are, once the message has moved the last of them.
    pub(super) fn settle_words(&mut self, draft: &Draft<'_>) {
        self.spots = draft.spots.iter().flatten().copied().collect();
        self.ugliness = ugliness(draft);
        self.is_striped = surplus_along_an_axis(draft) > 0;
    }

    /// Writes the message's next letter into the cell at `index`.
    pub(super) fn push_message(&mut self, index: usize, letter: Code) {
        self.cells[index] = letter;
        self.message_offsets[index] = Some(self.message.len() as u32);
        self.message.push(index);
    }

    /// Takes the message's last letter back.
    pub(super) fn pop_message(&mut self) {
        if let Some(index) = self.message.pop() {
            self.cells[index] = EMPTY;
            self.message_offsets[index] = None;
        }
    }

    /// Whether a fault takes in the cell at `index`.
    pub(super) fn has_fault_at(&self, draft: &Draft<'_>, index: usize) -> bool {
        !self.faults(draft, Some(index), 1).is_empty()
    }

    /// Which letter of the message is at `index`, if one is.
    pub(super) fn offset_in_message(&self, index: usize) -> Option<usize> {
        Some((*self.message_offsets.get(index)?)? as usize)
    }

    /// Up to `most` faults, in the whole grid or `through` one cell.
    pub(super) fn faults(
        &self,
        draft: &Draft<'_>,
        through: Option<usize>,
        most: usize,
    ) -> Vec<Hit> {
        let scanner = &draft.problem.lexicon.scanner;
        let mut faults = Vec::new();
        scanner.candidates(draft.problem.frame, &self.cells, through, &mut |hit| {
            if self.is_fault(draft, hit) {
                faults.push(hit);
            }
            faults.len() < most
        });
        faults
    }

    /// Most hits are the placed words themselves, so that is asked first.
    pub(super) fn is_fault(&self, draft: &Draft<'_>, hit: Hit) -> bool {
        !draft.is_inside_a_word(hit)
            && draft.problem.lexicon.scanner.reads(hit, draft.problem.frame, &self.cells)
            && !self.is_excused(draft, hit)
    }

    /// Whether the cell at `index` is neither a word's nor the message's.
    pub(super) fn is_filler(&self, draft: &Draft<'_>, index: usize) -> bool {
        draft.words_on(index) == 0 && self.offset_in_message(index).is_none()
    }

    fn is_excused(&self, draft: &Draft<'_>, hit: Hit) -> bool {
        let mut run = draft.problem.frame.run(hit.spot, hit.length);
        match draft.problem.lexicon.scanner.offence(hit) {
            None => false,
            Some(Offence::Mild) => {
                !self.minds_mild_words || !run.any(|index| self.is_filler(draft, index))
            }
            Some(Offence::Blocked | Offence::Foreign) => self.is_within_message_word(draft, hit),
        }
    }

    /// Whether one word of the message contains `hit`, as CLASS does a blocked word.
    fn is_within_message_word(&self, draft: &Draft<'_>, hit: Hit) -> bool {
        let Some(message) = &draft.problem.lexicon.message else { return false };
        let run = draft.problem.frame.run(hit.spot, hit.length);
        let offsets: Option<Vec<usize>> = run.map(|index| self.offset_in_message(index)).collect();
        let Some(offsets) = offsets else { return false };
        let are_neighbours_in_a_word = |pair: &[usize]| {
            pair[0].abs_diff(pair[1]) == 1
                && message.word_numbers[pair[0]] == message.word_numbers[pair[1]]
        };
        offsets.windows(2).all(are_neighbours_in_a_word)
    }
}
