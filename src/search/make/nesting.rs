//! Finds the words that are part of other words, as TEA is of TEAPOT.
//!
//! A checker that looks only forwards fails a word that turns up in two orientations, so with the
//! classic directions such words run parallel.

use std::collections::{BTreeSet, HashMap};

use crate::grid::Code;
use crate::scan::CodedWords;

/// The sets of two or more words that are linked by being part of one another.
pub(super) fn families(words: &CodedWords) -> Vec<Vec<usize>> {
    let numbers: HashMap<&[Code], usize> = words.iter().zip(0..).collect();
    let lengths: BTreeSet<usize> = words.iter().map(<[Code]>::len).collect();
    let mut heads: Vec<usize> = (0..words.count()).collect();
    for (word, letters) in words.iter().enumerate() {
        let parts = lengths.range(..letters.len()).flat_map(|&length| letters.windows(length));
        for &part in parts.filter_map(|part| numbers.get(part)) {
            let part_head = head(&mut heads, part);
            heads[part_head] = head(&mut heads, word);
        }
    }
    let mut families = vec![Vec::new(); words.count()];
    for word in 0..words.count() {
        families[head(&mut heads, word)].push(word);
    }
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
