//! Advice for the player: the words still possible, and the best next letter.
//!
//! It works from [`Knowledge`], which holds only what the player sees, never the hidden word.

use std::cmp::Reverse;

use icu_properties::props::Script;

use super::completions::complete;
use super::game::WordGuess;
use super::index::Index;
use super::knowledge::Knowledge;
use super::lookahead;
use super::model::Symbol;
use crate::dictionary::Dictionary;
use crate::message::{Code, Error, Result};
use crate::text::{Letter, is_letter, language_of_script, script_of, weighted_letters};

/// The odds, before the first guess, that the hidden word is in the dictionary.
const ODDS_OF_A_KNOWN_WORD: f64 = 8.0;

/// So many candidates are themselves a fair sample of how the word may go.
const ENOUGH_CANDIDATES: usize = 30;

impl WordGuess {
    /// The different words of `dictionary` that the hidden word could still be, in list order.
    ///
    /// # Errors
    /// If the dictionary has more different letters than the limit.
    pub fn candidates<'a>(&self, dictionary: &'a Dictionary) -> Result<Vec<&'a str>> {
        let index = dictionary.index(&self.matching)?;
        let left = self.words_left(dictionary, &index, &Knowledge::new(self, &index));
        Ok(left.into_iter().map(|(entry, _)| dictionary.text(entry)).collect())
    }

    /// The letter most likely to lead to a win, whether the word is in `dictionary` or is only
    /// spelled as its words are. It has not been guessed before.
    ///
    /// # Errors
    /// If the game is over, or no letter is left to try.
    pub fn suggest(&self, dictionary: &Dictionary) -> Result<String> {
        self.check_not_over()?;
        let index = dictionary.index(&self.matching)?;
        let known = Knowledge::new(self, &index);
        let left = self.words_left(dictionary, &index, &known);
        let words: Vec<&[Symbol]> = left.into_iter().map(|(_, word)| word).collect();
        let strikes_left = self.rules().max_strikes - self.get_strikes();
        let symbol = lookahead::best_letter(&words, &known.untried, strikes_left)
            .or_else(|| likeliest(&words, &known, &index));
        let mut letter = symbol.and_then(|symbol| index.letters[usize::from(symbol)].clone());
        if words.is_empty() || letter.is_none() {
            letter = self.in_own_script(letter);
        }
        let exhausted = "every letter of the dictionary and the language was tried";
        letter.ok_or_else(|| Error::new(Code::NoAdvice, exhausted))
    }

    /// The place in the dictionary and the symbols of each word that is still possible.
    fn words_left<'a>(
        &self,
        dictionary: &Dictionary,
        index: &'a Index,
        known: &Knowledge,
    ) -> Vec<(usize, &'a [Symbol])> {
        let mut left = known.candidates(index);
        left.retain(|&(entry, _)| !self.was_wrong_word(dictionary.text(entry)));
        left
    }

    /// The dictionary's `likeliest` letter, unless it has none left or is in another script than
    /// the game; then the commonest untried letter of the game's own alphabet.
    fn in_own_script(&self, likeliest: Option<String>) -> Option<String> {
        let language = &self.rules().language;
        let script_in = |text: &str| is_letter(text).then(|| script_of(text));
        let shown = self.seen_slots().flatten().find_map(|slot| script_in(&slot.text));
        let script = shown.or_else(|| language.script());
        if likeliest
            .as_deref()
            .is_some_and(|letter| script.is_none() || script_in(letter) == script)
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

/// The untried letter that the hidden word is likeliest to have, as one of the candidates `words`
/// or as a new word. While there are candidates it is a letter of theirs, so a miss rules one out.
fn likeliest(words: &[&[Symbol]], known: &Knowledge, index: &Index) -> Option<Symbol> {
    let counts = words_with_each_symbol(words, index.letters.len());
    let mut scores: Vec<f64> = counts.iter().copied().map(f64::from).collect();
    if words.len() < ENOUGH_CANDIDATES {
        let new = complete(index.model(), known.letter_pattern.iter().copied(), &known.may_hide);
        // How many candidates all the new words that fit are worth.
        let worth = if words.is_empty() {
            1.0
        } else {
            new.chance * index.word_count() as f64 / ODDS_OF_A_KNOWN_WORD
        };
        for (score, share) in scores.iter_mut().zip(new.shares) {
            *score += worth * share;
        }
    }
    let open =
        (0..scores.len()).filter(|&at| known.untried[at] && (words.is_empty() || counts[at] > 0));
    let best = open.min_by(|&one, &other| scores[other].total_cmp(&scores[one]));
    best.map(|symbol| symbol as Symbol)
}

fn words_with_each_symbol(words: &[&[Symbol]], symbol_count: usize) -> Vec<u32> {
    let mut counts = vec![0; symbol_count];
    let mut last_word = vec![usize::MAX; symbol_count];
    for (at, word) in words.iter().enumerate() {
        for &symbol in *word {
            counts[usize::from(symbol)] += u32::from(last_word[usize::from(symbol)] != at);
            last_word[usize::from(symbol)] = at;
        }
    }
    counts
}
