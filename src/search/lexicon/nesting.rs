//! Finds the words that are part of other words, as TEA is of TEAPOT.
//!
//! A checker that looks only forwards fails a word that turns up in two orientations, so with the
//! classic directions such words run parallel.

use std::collections::HashMap;

use super::{Code, CodedWords};
use crate::order::distinct;

/// The sets of two or more words that are linked by being part of one another.
pub(super) fn families(words: &CodedWords) -> Vec<Vec<usize>> {
    let all = || (0..words.count()).map(|word| (words.letters(word, false), word));
    let numbers: HashMap<&[Code], usize> = all().collect();
    let lengths = distinct(all().map(|(letters, _)| letters.len()));
    let mut heads: Vec<usize> = (0..words.count()).collect();
    for (letters, word) in all() {
        let shorter = lengths.iter().take_while(|&&length| length < letters.len());
        let parts = shorter.flat_map(|&length| letters.windows(length));
        for &part in parts.filter_map(|part| numbers.get(part)) {
            let (from, to) = (head(&mut heads, part), head(&mut heads, word));
            heads[from] = to;
        }
    }
    let mut families = vec![Vec::new(); words.count()];
    (0..words.count()).for_each(|word| families[head(&mut heads, word)].push(word));
    families.retain(|family| family.len() > 1);
    families
}

/// The word that stands for the family of `word` (union-find, with path halving).
fn head(heads: &mut [usize], mut word: usize) -> usize {
    while heads[word] != word {
        heads[word] = heads[heads[word]];
        word = heads[word];
    }
    word
}
