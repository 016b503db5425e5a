//! Many words as letter codes.

use crate::grid::Code;

/// Words end to end, each kept forwards and backwards so that a reader always steps one way.
#[derive(Clone, Debug)]
pub(crate) struct CodedWords {
    forwards: Vec<Code>,
    backwards: Vec<Code>,
    /// Where each word begins, and where the last one ends.
    bounds: Vec<u32>,
}

impl CodedWords {
    pub fn new() -> Self {
        Self { forwards: Vec::new(), backwards: Vec::new(), bounds: vec![0] }
    }

    pub fn push(&mut self, letters: &[Code]) {
        self.forwards.extend(letters);
        self.backwards.extend(letters.iter().rev());
        self.bounds.push(self.forwards.len() as u32);
    }

    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub fn length(&self, word: usize) -> usize {
        (self.bounds[word + 1] - self.bounds[word]) as usize
    }

    #[inline]
    pub fn letters(&self, word: usize, backwards: bool) -> &[Code] {
        let all = if backwards { &self.backwards } else { &self.forwards };
        &all[self.bounds[word] as usize..self.bounds[word + 1] as usize]
    }

    /// Each word, forwards.
    pub fn iter(&self) -> impl Iterator<Item = &[Code]> {
        (0..self.count()).map(|word| self.letters(word, false))
    }

    pub fn all_letters(&self) -> &[Code] {
        &self.forwards
    }
}
