//! Finds the words that are part of other words, as TEA is of TEAPOT.
//!
//! A checker that looks only forwards fails a word that turns up in two orientations, so with the
//! classic directions such words run parallel.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{Code, CodedWords};

/// The sets of two or more words that are linked by being part of one another.
pub(super) fn families(words: &CodedWords) -> Vec<Vec<usize>> {
    let all = || (0..words.count()).map(|word| (words.letters(word, false), word));
    let numbers: HashMap<&[Code], usize> = all().collect();
    let lengths: BTreeSet<usize> = all().map(|(letters, _)| letters.len()).collect();
    let mut heads: Vec<usize> = (0..words.count()).collect();
    for (letters, word) in all() {
        let parts = lengths.range(..letters.len()).flat_map(|&length| letters.windows(length));
        for &part in parts.filter_map(|part| numbers.get(part)) {
            let (from, to) = (head(&mut heads, part), head(&mut heads, word));
            heads[from] = to;
        }
    }
    let mut families: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for word in 0..words.count() {
        let head = head(&mut heads, word);
        if head != word {
            families.entry(head).or_insert_with(|| vec![head]).push(word);
        }
    }
    families.into_values().collect()
}

/// The word that stands for the family of `word` (union-find, with path halving).
fn head(heads: &mut [usize], mut word: usize) -> usize {
    while heads[word] != word {
        heads[word] = heads[heads[word]];
        word = heads[word];
    }
    word
}
