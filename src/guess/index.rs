//! A dictionary as the adviser reads it: words grouped by length, as small symbol codes.

use std::collections::{HashMap, HashSet};

use super::letters::{Matching, Slot};
use crate::error::Result;
use crate::limits;
use crate::text::{LetterKey, visible_graphemes};

/// The code of a letter, whatever its case and accents, or of a space or punctuation mark.
pub(super) type Symbol = u16;

/// A bit for each symbol, folded onto 64, with which one test rules out most words.
pub(super) fn symbol_bit(symbol: Symbol) -> u64 {
    1 << (symbol % 64)
}

/// The different words of one length.
#[derive(Debug, Default)]
pub(super) struct Group {
    /// The words' symbols, end to end.
    pub symbols: Vec<Symbol>,
    /// For each word, the [`symbol_bit`]s of its symbols.
    pub bits: Vec<u64>,
    /// For each word, its place in the dictionary.
    pub entries: Vec<usize>,
}

#[derive(Debug, Default)]
pub(super) struct Index {
    pub matching: Matching,
    pub groups: HashMap<usize, Group>,
    /// For each symbol that is a letter, how to write a guess of it.
    pub letters: Vec<Option<String>>,
    /// For each symbol, how often it occurs in all words.
    pub totals: Vec<u32>,
    by_key: HashMap<LetterKey, Symbol>,
    by_text: HashMap<String, Symbol>,
}

impl Index {
    pub fn new<'a>(
        words: impl Iterator<Item = (usize, &'a str)>,
        matching: &Matching,
    ) -> Result<Self> {
        let mut index = Self { matching: matching.clone(), ..Self::default() };
        let mut seen = HashSet::new();
        for (entry, word) in words {
            let graphemes = visible_graphemes(word).into_iter();
            let symbols = graphemes.map(|text| index.intern(text)).collect::<Result<Vec<_>>>()?;
            if seen.contains(&symbols) {
                continue;
            }
            for &symbol in &symbols {
                index.totals[usize::from(symbol)] += 1;
            }
            let group = index.groups.entry(symbols.len()).or_default();
            group.symbols.extend(&symbols);
            group.bits.push(symbols.iter().fold(0, |bits, &symbol| bits | symbol_bit(symbol)));
            group.entries.push(entry);
            seen.insert(symbols);
        }
        Ok(index)
    }

    fn intern(&mut self, text: String) -> Result<Symbol> {
        if let Some(&symbol) = self.by_text.get(&text) {
            return Ok(symbol);
        }
        limits::DISTINCT_LETTERS.check(self.letters.len() + 1)?;
        let fresh = self.letters.len() as Symbol;
        let letter = self.matching.letters(&text).first().copied();
        let key = letter.map(|letter| self.matching.key(letter));
        let guess = letter.map(|letter| self.matching.language.lower(letter));
        let symbol = key.map_or(fresh, |key| *self.by_key.entry(key).or_insert(fresh));
        if symbol == fresh {
            self.letters.push(guess);
            self.totals.push(0);
        } else {
            // The first in code point order is as a rule the plain one: e, not é.
            let known = &mut self.letters[usize::from(symbol)];
            *known = known.take().min(guess);
        }
        self.by_text.insert(text, symbol);
        Ok(symbol)
    }

    pub fn symbol_of_key(&self, key: &LetterKey) -> Option<Symbol> {
        self.by_key.get(key).copied()
    }

    /// The symbol that shows in `slot`, if any word has it.
    pub fn symbol_of(&self, slot: &Slot) -> Option<Symbol> {
        match slot.keys.first() {
            Some(key) => self.symbol_of_key(key),
            None => self.by_text.get(&slot.text).copied(),
        }
    }
}
