//! What the player knows, which is all that the adviser may go by.

use super::game::WordGuess;
use super::index::{Group, Index, symbol_bit};
use super::letters::Slot;
use super::model::{BOUNDARY, Symbol};
use crate::text::LetterKey;

/// Stands for a letter or a mark that no word in the dictionary has.
const FOREIGN: Symbol = BOUNDARY - 1;

/// What the player knows, in the symbols of one index.
pub(super) struct Knowledge {
    /// What shows in each slot; `None` for a blank.
    pattern: Vec<Option<Symbol>>,
    /// The same, with [`BOUNDARY`] for what is no letter.
    pub letter_pattern: Vec<Option<Symbol>>,
    /// For each symbol, whether it may be behind a blank.
    pub may_hide: Vec<bool>,
    /// For each symbol, whether it is a letter that has not been tried.
    pub untried: Vec<bool>,
}

/// For each symbol, whether it is a letter that none of `keys` shows.
fn letters_but<'a>(keys: impl Iterator<Item = &'a LetterKey>, index: &Index) -> Vec<bool> {
    let mut letters: Vec<bool> = index.letters.iter().map(Option::is_some).collect();
    for symbol in keys.flat_map(|key| index.symbols_shown_by(key)) {
        letters[usize::from(symbol)] = false;
    }
    letters
}

impl Knowledge {
    pub fn new(game: &WordGuess, index: &Index) -> Self {
        let symbol = |slot: &Slot| index.symbol_of(slot).unwrap_or(FOREIGN);
        let letter = |slot: &Slot| if slot.keys.is_empty() { BOUNDARY } else { symbol(slot) };
        Self {
            pattern: game.seen_slots().map(|slot| slot.map(symbol)).collect(),
            letter_pattern: game.seen_slots().map(|slot| slot.map(letter)).collect(),
            may_hide: letters_but(game.settled(), index),
            untried: letters_but(game.tried(), index),
        }
    }

    /// The place in the dictionary and the symbols of each word that agrees with all of it.
    pub fn candidates<'a>(&self, index: &'a Index) -> Vec<(usize, &'a [Symbol])> {
        let group = index.groups.get(&self.pattern.len());
        group.map_or_else(Vec::new, |group| self.candidates_in(group))
    }

    fn candidates_in<'a>(&self, group: &'a Group) -> Vec<(usize, &'a [Symbol])> {
        let with_bit = |bits, symbol| bits | symbol_bit(symbol);
        let needed = self.pattern.iter().flatten().copied().fold(0, with_bit);
        let hidden = (0..).zip(&self.may_hide).filter(|(_, may)| **may).map(|(symbol, _)| symbol);
        let allowed = hidden.fold(needed, with_bit);
        let mut candidates = Vec::new();
        for (at, bits) in group.bits.iter().enumerate() {
            if bits & (needed | !allowed) == needed {
                let word = &group.symbols[at * self.pattern.len()..][..self.pattern.len()];
                if self.agrees(word) {
                    candidates.push((group.entries[at], word));
                }
            }
        }
        candidates
    }

    fn agrees(&self, word: &[Symbol]) -> bool {
        self.pattern.iter().zip(word).all(|(slot, &symbol)| {
            slot.map_or(self.may_hide[usize::from(symbol)], |shown| shown == symbol)
        })
    }
}
