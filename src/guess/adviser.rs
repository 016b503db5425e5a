//! Advice for the player: the words still possible, and the best next letter.
//!
//! It works from [`Knowledge`], which holds only what the player sees, never the hidden word.

use std::cmp::Reverse;

use icu_properties::props::Script;

use super::dictionary::Dictionary;
use super::game::WordGuess;
use super::index::{Group, Index, Symbol, symbol_bit};
use super::lookahead;
use crate::error::{Error, Result, Status};
use crate::text::{Letter, language_of_script, weighted_letters};

/// What the player knows, in the symbols of one index.
struct Knowledge {
    /// What shows in each slot; `None` for a blank.
    pattern: Vec<Option<Symbol>>,
    /// Whether something shows that no word in the dictionary has.
    is_foreign: bool,
    /// For each symbol, whether it may be behind a blank.
    may_hide: Vec<bool>,
    /// For each symbol, whether it is a letter that has not been tried.
    untried: Vec<bool>,
}

impl Knowledge {
    fn new(game: &WordGuess, index: &Index) -> Self {
        let symbols = game.seen_slots().map(|slot| slot.map(|slot| index.symbol_of(slot)));
        let symbols: Vec<Option<Option<Symbol>>> = symbols.collect();
        let letters_but = |keys: &mut dyn Iterator<Item = _>| {
            let mut letters: Vec<bool> = index.letters.iter().map(Option::is_some).collect();
            let symbols = keys.filter_map(|key| index.symbol_of_key(key));
            for symbol in symbols {
                letters[usize::from(symbol)] = false;
            }
            letters
        };
        Self {
            is_foreign: symbols.contains(&Some(None)),
            pattern: symbols.into_iter().map(Option::flatten).collect(),
            may_hide: letters_but(&mut game.settled()),
            untried: letters_but(&mut game.tried()),
        }
    }

    fn agrees(&self, slot: Option<Symbol>, symbol: Symbol) -> bool {
        slot.map_or(self.may_hide[usize::from(symbol)], |shown| shown == symbol)
    }

    fn word<'a>(&self, group: &'a Group, at: usize) -> &'a [Symbol] {
        &group.symbols[at * self.pattern.len()..][..self.pattern.len()]
    }

    /// The places in `group` of the words that agree with all that the player knows.
    fn candidates(&self, group: &Group) -> Vec<usize> {
        let with_bit = |bits, symbol| bits | symbol_bit(symbol);
        let needed = self.pattern.iter().flatten().copied().fold(0, with_bit);
        let hidden = (0..).zip(&self.may_hide).filter(|(_, may)| **may).map(|(symbol, _)| symbol);
        let allowed = hidden.fold(needed, with_bit);
        let agrees = |at: usize| {
            self.pattern
                .iter()
                .zip(self.word(group, at))
                .all(|(&slot, &symbol)| self.agrees(slot, symbol))
        };
        let near =
            group.bits.iter().enumerate().filter(|&(_, bits)| bits & (needed | !allowed) == needed);
        near.map(|(at, _)| at).filter(|&at| !self.is_foreign && agrees(at)).collect()
    }

    /// The untried letter that most of `words` contain.
    fn commonest(&self, words: &[&[Symbol]]) -> Option<Symbol> {
        let mut counts = vec![(0_u32, usize::MAX); self.untried.len()];
        for (at, word) in words.iter().enumerate() {
            for &symbol in *word {
                let (count, last_word) = &mut counts[usize::from(symbol)];
                *count += u32::from(*last_word != at);
                *last_word = at;
            }
        }
        self.best_untried(counts.iter().map(|(count, _)| u64::from(*count)))
    }

    /// For a word that is not in the dictionary: the letter that the words most like it have behind
    /// the blanks, or else the commonest in the dictionary.
    fn likeliest(&self, index: &Index) -> Option<Symbol> {
        /// Each slot that disagrees makes a word count an eighth as much.
        const FULL_WEIGHT: u64 = 1 << 36;
        let mut scores: Vec<u64> = index.totals.iter().map(|&total| u64::from(total)).collect();
        let symbols = index.groups.get(&self.pattern.len()).map_or(&[][..], |group| &group.symbols);
        for word in symbols.chunks_exact(self.pattern.len()) {
            let slots = || self.pattern.iter().zip(word);
            let wrong = slots().filter(|&(&slot, &symbol)| !self.agrees(slot, symbol)).count();
            let weight = FULL_WEIGHT.checked_shr(3 * wrong as u32).unwrap_or(0);
            for (_, &symbol) in slots().filter(|(slot, _)| slot.is_none()) {
                scores[usize::from(symbol)] = scores[usize::from(symbol)].saturating_add(weight);
            }
        }
        self.best_untried(scores.into_iter())
    }

    fn best_untried(&self, scores: impl Iterator<Item = u64>) -> Option<Symbol> {
        let open = (0..)
            .zip(scores)
            .filter(|&(symbol, score)| score > 0 && self.untried[usize::from(symbol)]);
        open.min_by_key(|&(_, score)| Reverse(score)).map(|(symbol, _)| symbol)
    }
}

impl WordGuess {
    /// The different words of `dictionary` that the hidden word could still be, in list order.
    ///
    /// # Errors
    /// If the dictionary has more different letters than the limit.
    pub fn candidates<'a>(&self, dictionary: &'a Dictionary) -> Result<Vec<&'a str>> {
        let index = dictionary.index(&self.matching)?;
        let left = self.words_left(dictionary, &index, &Knowledge::new(self, &index));
        Ok(left.map(|(entry, _)| dictionary.text(entry)).collect())
    }

    /// The letter most likely to lead to a win, if the word is in `dictionary`, and a likely letter
    /// if it is not. It has not been guessed before.
    ///
    /// # Errors
    /// If the game is over, or no letter is left to try.
    pub fn suggest(&self, dictionary: &Dictionary) -> Result<String> {
        self.check_not_over()?;
        let index = dictionary.index(&self.matching)?;
        let known = Knowledge::new(self, &index);
        let words: Vec<_> =
            self.words_left(dictionary, &index, &known).map(|(_, word)| word).collect();
        let strikes_left = self.rules().max_strikes - self.get_strikes();
        let text = |symbol: Symbol| index.letters[usize::from(symbol)].clone();
        let best = lookahead::best_letter(&words, &known.untried, strikes_left);
        let informed = best.or_else(|| known.commonest(&words)).and_then(text);
        let letter = informed.or_else(|| self.uninformed(known.likeliest(&index).and_then(text)));
        let exhausted = "every letter of the dictionary and the language was tried";
        letter.ok_or_else(|| Error::new(Status::InvalidState, exhausted))
    }

    /// The place in the dictionary and the symbols of each word that is still possible.
    fn words_left<'a>(
        &self,
        dictionary: &Dictionary,
        index: &'a Index,
        known: &Knowledge,
    ) -> impl Iterator<Item = (usize, &'a [Symbol])> + use<'a> {
        let mut left = Vec::new();
        if let Some(group) = index.groups.get(&known.pattern.len()) {
            let words = known
                .candidates(group)
                .into_iter()
                .map(|at| (group.entries[at], known.word(group, at)));
            left.extend(words.filter(|&(entry, _)| !self.was_wrong_word(dictionary.text(entry))));
        }
        left.into_iter()
    }

    /// The dictionary's `likeliest` letter, unless it has none left or is in another script than
    /// the game; then the commonest untried letter of the game's own alphabet.
    fn uninformed(&self, likeliest: Option<String>) -> Option<String> {
        let language = &self.rules().language;
        let script_of =
            |text: &str| Letter::new(text).filter(|it| !it.is_digit()).map(|it| it.script());
        let shown = self.seen_slots().flatten().find_map(|slot| script_of(&slot.text));
        let script = shown.or_else(|| language.script());
        if likeliest
            .as_deref()
            .is_some_and(|letter| script.is_none() || script_of(letter) == script)
        {
            return likeliest;
        }
        let script = script.unwrap_or(Script::Latin);
        let letters =
            weighted_letters(&language_of_script(language, script), script, true).into_iter();
        let is_base = |letter: &Letter| self.matching.letters(letter.as_str()) == [letter.as_str()];
        let untried = letters.filter(|(letter, _)| {
            is_base(letter) && !self.has_tried(&self.matching.key(letter.as_str()))
        });
        untried
            .min_by_key(|(_, weight)| Reverse(*weight))
            .map(|(letter, _)| letter.to_string())
            .or(likeliest)
    }
}
