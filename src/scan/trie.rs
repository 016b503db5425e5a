//! Words as a tree of their beginnings, for a reader who may turn at any letter.

use super::coded::CodedWords;
use crate::grid::Code;

/// The children of a node stand together, in the order of their letters.
#[derive(Debug)]
pub(crate) struct Trie(Vec<Prefix>);

/// The first letters of one or more words.
#[derive(Debug)]
pub(crate) struct Prefix {
    last_letter: Code,
    /// The [`bit_of`] each letter that may follow, which turns most others away at once.
    followers: u64,
    children: std::ops::Range<u32>,
    /// The number of the word that these letters spell, if they spell one.
    pub word: Option<u32>,
}

#[inline]
fn bit_of(letter: Code) -> u64 {
    1 << (letter % 64)
}

impl Prefix {
    fn ending_in(last_letter: Code) -> Self {
        Self { last_letter, followers: 0, children: 0..0, word: None }
    }
}

impl Trie {
    /// A tree of the `words` that have these `numbers`.
    pub fn new(words: &CodedWords, mut numbers: Vec<usize>) -> Self {
        let letters = |word: usize| words.letters(word, false);
        numbers.sort_by_key(|&word| letters(word));
        let mut nodes = vec![Prefix::ending_in(0)];
        // For each node, its length and the words that begin with it.
        let mut groups = vec![(0, &numbers[..])];
        let mut at = 0;
        while let Some(&(length, group)) = groups.get(at) {
            let first_child = nodes.len() as u32;
            let next = |word: usize| letters(word).get(length).copied();
            for alike in group.chunk_by(|&one, &other| next(one) == next(other)) {
                let Some(letter) = next(alike[0]) else {
                    nodes[at].word = Some(alike[0] as u32);
                    continue;
                };
                nodes[at].followers |= bit_of(letter);
                nodes.push(Prefix::ending_in(letter));
                groups.push((length + 1, alike));
            }
            nodes[at].children = first_child..nodes.len() as u32;
            at += 1;
        }
        Self(nodes)
    }

    /// The prefix of no letters.
    pub fn root(&self) -> &Prefix {
        &self.0[0]
    }

    /// `prefix` and then `letter`, if some word begins so.
    #[inline]
    pub fn after(&self, prefix: &Prefix, letter: Code) -> Option<&Prefix> {
        if prefix.followers & bit_of(letter) == 0 {
            return None;
        }
        let children = &self.0[prefix.children.start as usize..prefix.children.end as usize];
        let at = children.binary_search_by_key(&letter, |child| child.last_letter).ok()?;
        Some(&children[at])
    }
}
