//! A dictionary as the adviser reads it: words grouped by length, as small symbol codes.

use std::collections::{BTreeMap, HashMap, HashSet};

use once_cell::sync::OnceCell;

use super::letters::{Matching, Slot};
use super::model::{BOUNDARY, Model, Symbol};
use crate::limits;
use crate::message::Result;
use crate::text::LetterKey;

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
    matching: Matching,
    pub groups: BTreeMap<usize, Group>,
    /// For each symbol that is a letter, how to write a guess of it.
    pub letters: Vec<Option<String>>,
    by_key: HashMap<LetterKey, Symbol>,
    by_text: HashMap<String, Symbol>,
    /// The Korean syllables that begin with each consonant.
    by_initial: HashMap<LetterKey, Vec<Symbol>>,
    model: OnceCell<Model>,
}

impl Index {
    pub fn new<'a>(
        words: impl Iterator<Item = (usize, &'a str)>,
        matching: &Matching,
    ) -> Result<Self> {
        let mut index = Self { matching: matching.clone(), ..Self::default() };
        let mut seen = HashSet::new();
        for (entry, word) in words {
            let graphemes = matching.language.graphemes(word).into_iter();
            let symbols = graphemes.map(|text| index.intern(text)).collect::<Result<Vec<_>>>()?;
            if seen.contains(&symbols) {
                continue;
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
            if let Some(initial) = self.matching.initial(&text) {
                self.by_initial.entry(self.matching.key(initial)).or_default().push(symbol);
            }
        } else {
            // The first in code point order is as a rule the plain one: e, not é.
            let known = &mut self.letters[usize::from(symbol)];
            *known = known.take().min(guess);
        }
        self.by_text.insert(text, symbol);
        Ok(symbol)
    }

    /// How many different words there are.
    pub fn word_count(&self) -> usize {
        self.groups.values().map(|group| group.entries.len()).sum()
    }

    /// How its words are spelled.
    pub fn model(&self) -> &Model {
        let letter_or_boundary = |&symbol: &Symbol| {
            if self.letters[usize::from(symbol)].is_some() { symbol } else { BOUNDARY }
        };
        self.model.get_or_init(|| {
            let words = self.groups.iter().flat_map(|(&length, it)| it.symbols.chunks(length));
            Model::new(words.map(|word| word.iter().map(letter_or_boundary)))
        })
    }

    /// The symbols that a guess of `key` shows.
    pub fn symbols_shown_by(&self, key: &LetterKey) -> impl Iterator<Item = Symbol> {
        let syllables = self.by_initial.get(key).into_iter().flatten();
        self.by_key.get(key).into_iter().chain(syllables).copied()
    }

    /// The symbol that shows in `slot`, if any word has it.
    pub fn symbol_of(&self, slot: &Slot) -> Option<Symbol> {
        match slot.keys.first() {
            Some(key) => self.by_key.get(key).copied(),
            None => self.by_text.get(&slot.text).copied(),
        }
    }
}
