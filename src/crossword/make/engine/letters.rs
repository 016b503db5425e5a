//! The words as the engine reads them, with a small number for each letter that words can cross at.

/// Stands for every letter that only one word has. So a list of thousands of different letters
/// needs masks only for those that it can cross at. Given as a code, it is a letter not to cross at.
pub(crate) const UNSHARED: u16 = 0;

pub(crate) struct Letters {
    words: Vec<Vec<u16>>,
    /// One more than the highest number of a letter.
    pub(super) kinds: usize,
    /// No layout has fewer pieces, since words with no letter in common cannot be joined.
    pub fewest_pieces: usize,
}

impl Letters {
    pub fn new(words: &[Vec<u16>]) -> Self {
        let codes = words.iter().flatten().max().map_or(0, |&code| usize::from(code) + 1);
        let mut first_words = vec![None; codes];
        let mut numbers = vec![UNSHARED; codes];
        let mut kinds = 1;
        let mut groups = Groups::new(words.len());
        for (word, letters) in words.iter().enumerate() {
            for code in
                letters.iter().filter(|&&code| code != UNSHARED).map(|&code| usize::from(code))
            {
                let first = *first_words[code].get_or_insert(word);
                groups.join(first, word);
                if first != word && numbers[code] == UNSHARED {
                    numbers[code] = kinds;
                    kinds += 1;
                }
            }
        }
        let number = |&code: &u16| numbers[usize::from(code)];
        let words = words.iter().map(|letters| letters.iter().map(number).collect()).collect();
        Self { words, kinds: kinds.into(), fewest_pieces: groups.count }
    }

    pub fn count(&self) -> usize {
        self.words.len()
    }

    pub fn longest(&self) -> usize {
        self.words.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// How many cells the words would take if none crossed.
    pub fn total(&self) -> usize {
        self.words.iter().map(Vec::len).sum()
    }

    pub(super) fn of(&self, word: usize) -> &[u16] {
        &self.words[word]
    }
}

/// Words in groups, each of which is a tree of links to its leader.
struct Groups {
    links: Vec<usize>,
    count: usize,
}

impl Groups {
    fn new(count: usize) -> Self {
        Self { links: (0..count).collect(), count }
    }

    fn leader(&self, mut word: usize) -> usize {
        while self.links[word] != word {
            word = self.links[word];
        }
        word
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.leader(one), self.leader(other));
        if one != other {
            self.links[one.max(other)] = one.min(other);
            self.count -= 1;
        }
    }
}
