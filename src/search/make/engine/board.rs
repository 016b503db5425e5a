//! The letters of a grid whose words all have their places, as it is filled.

use super::draft::Draft;
use super::looks::ugliness;
use crate::grid::{Code, Spot};
use crate::scan::Hit;

pub(crate) struct Board {
    pub cells: Vec<Code>,
    /// In the order of the words.
    pub spots: Vec<Spot>,
    /// The indices of the hidden message's cells.
    pub message: Vec<usize>,
    /// How many words have a decoy.
    pub words_with_decoys: usize,
    /// See [`ugliness`].
    pub(super) ugliness: usize,
    /// For each cell, its place in the message. Empty where there is no message.
    places: Vec<Option<u32>>,
}

impl Board {
    /// The words of `draft`, which has no conflict, and nothing else yet.
    pub(super) fn new(draft: &Draft<'_>) -> Self {
        Self {
            cells: draft.cells.clone(),
            spots: draft.spots.iter().flatten().copied().collect(),
            message: Vec::new(),
            words_with_decoys: 0,
            ugliness: ugliness(draft),
            places: Vec::new(),
        }
    }

    /// Writes `letters` into the cells at `indices`.
    pub(super) fn write_message(&mut self, letters: &[Code], indices: Vec<usize>) {
        self.places = vec![None; self.cells.len()];
        for (place, &index) in indices.iter().enumerate() {
            self.cells[index] = letters[place];
            self.places[index] = Some(place as u32);
        }
        self.message = indices;
    }

    /// Which letter of the message is at `index`, if one is.
    pub(super) fn place_in_message(&self, index: usize) -> Option<usize> {
        Some((*self.places.get(index)?)? as usize)
    }

    /// Up to `most` second copies and blocked words, in the whole grid or `through` one cell.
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
            && !self.is_blocked_within_message_word(draft, hit)
    }

    /// Whether `hit` is a blocked word that one word of the message contains, as CLASS does.
    fn is_blocked_within_message_word(&self, draft: &Draft<'_>, hit: Hit) -> bool {
        let lexicon = draft.problem.lexicon;
        let Some(message) = &lexicon.message else { return false };
        let run = draft.problem.frame.run(hit.spot, hit.length);
        let places: Option<Vec<usize>> = run.map(|index| self.place_in_message(index)).collect();
        let Some(places) = places else { return false };
        let are_neighbours_in_a_word = |pair: &[usize]| {
            pair[0].abs_diff(pair[1]) == 1
                && message.word_numbers[pair[0]] == message.word_numbers[pair[1]]
        };
        lexicon.scanner.is_blocked(hit) && places.windows(2).all(are_neighbours_in_a_word)
    }
}
