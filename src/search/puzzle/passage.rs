//! A text that stands in for the list, with stars around the words to find.

use std::collections::{HashMap, HashSet};

use super::single::{Puzzle, Word};
use crate::message::{Code, Error, Result};
use crate::text::tidy_lines;

/// The words between stars.
pub(crate) fn starred(passage: &str) -> impl Iterator<Item = &str> {
    passage.split('*').skip(1).step_by(2)
}

/// `text` as tidy paragraphs, one to a line, if its stars pair up around words.
pub(crate) fn checked_passage(text: &str) -> Result<String> {
    // Markdown's double stars mean the same.
    let passage = tidy_lines(&text.replace("**", "*"), "the passage")?.unwrap_or_default();
    if passage.lines().any(|line| !line.matches('*').count().is_multiple_of(2)) {
        return Err(Error::new(
            Code::BadPassage,
            "the passage has a * with no other to close its word",
        ));
    }
    if starred(&passage).next().is_none() {
        return Err(Error::new(
            Code::BadPassage,
            "the passage has no word to find; put stars around each, as in *otter*",
        ));
    }
    Ok(passage)
}

/// A stretch of a passage.
pub(crate) struct Stretch<'a> {
    pub text: &'a str,
    /// The number of the word that it stars.
    pub word: Option<usize>,
}

impl Puzzle {
    /// Its passage as it is split by the stars.
    pub(crate) fn passage_stretches(&self) -> Vec<Stretch<'_>> {
        let Some(passage) = self.passage() else { return Vec::new() };
        let spelled = |text: &str| self.spelling().joined(text);
        let numbers: HashMap<String, usize> =
            self.words().map(|word| spelled(word.text)).zip(0..).collect();
        let stretch = |(nth, text): (usize, _)| {
            let word = if nth % 2 == 1 { numbers.get(&spelled(text)).copied() } else { None };
            Stretch { text, word }
        };
        passage.split('*').enumerate().map(stretch).collect()
    }

    /// For each word, whether its passage stars it, or another with its place.
    pub(crate) fn starred_words(&self) -> Vec<bool> {
        let words = self.passage_stretches().into_iter().filter_map(|stretch| stretch.word);
        let places: HashSet<_> = words.map(|word| self.placements[word]).collect();
        self.placements.iter().map(|place| places.contains(place)).collect()
    }

    /// Its passage, with a blank between the stars of each word that `is_hidden`.
    pub(crate) fn passage_with_blanks(
        &self,
        is_hidden: impl Fn(usize, Word<'_>) -> bool,
    ) -> Option<String> {
        self.passage()?;
        let shown = |stretch: &Stretch<'_>| {
            let word = stretch.word.and_then(|at| Some((at, self.word(at)?)));
            match word.filter(|&(at, word)| is_hidden(at, word)) {
                Some((_, word)) => word.blank(),
                None => stretch.text.into(),
            }
        };
        Some(self.passage_stretches().iter().map(shown).collect::<Vec<_>>().join("*"))
    }
}
