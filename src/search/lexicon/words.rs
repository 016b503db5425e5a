//! A spec's entries as letter codes, with repeats merged.

use std::collections::HashMap;

use super::{Alphabet, Code};
use crate::error::{Error, Message, Result, some_of};
use crate::limits;
use crate::order::distinct;
use crate::search::frame::axis_of;
use crate::search::puzzle::Listed;
use crate::search::{Directions, Spec};
use crate::text::{Spelling, visible_graphemes};
use crate::wordlist::Entry;

/// Words end to end, each kept forwards and backwards so that the engine always steps one way.
#[derive(Clone, Debug)]
pub(crate) struct CodedWords {
    senses: [Vec<Code>; 2],
    bounds: Vec<u32>,
}

impl CodedWords {
    pub fn new() -> Self {
        Self { senses: Default::default(), bounds: vec![0] }
    }

    pub fn push(&mut self, letters: &[Code]) {
        self.senses[0].extend(letters);
        self.senses[1].extend(letters.iter().rev());
        self.bounds.push(self.senses[0].len() as u32);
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
        &self.senses[usize::from(backwards)]
            [self.bounds[word] as usize..self.bounds[word + 1] as usize]
    }

    pub fn all_letters(&self) -> &[Code] {
        &self.senses[0]
    }

    /// A bound below which no layout can go. A cell holds one letter, for at most one word on each
    /// axis, or two that end there; a word needs all its own cells; two words share at most one.
    pub fn fewest_cells(&self, directions: Directions) -> usize {
        let axes = directions.iter().fold(0_u8, |axes, direction| axes | 1 << axis_of(direction).0);
        let end = self.all_letters().iter().max().map_or(0, |&code| usize::from(code) + 1);
        let (mut halves, mut most, mut within) = (vec![0_usize; end], vec![0; end], vec![0; end]);
        for letters in (0..self.count()).map(|word| self.letters(word, false)) {
            for (at, code) in letters.iter().map(|&code| usize::from(code)).enumerate() {
                halves[code] += if at == 0 || at + 1 == letters.len() { 1 } else { 2 };
                within[code] += 1;
                most[code] = most[code].max(within[code]);
            }
            letters.iter().for_each(|&code| within[usize::from(code)] = 0);
        }
        let per_cell = 2 * axes.count_ones() as usize;
        let by_letter =
            halves.iter().zip(most).map(|(halves, most)| halves.div_ceil(per_cell).max(most));
        let pairs = self.count().saturating_mul(self.count().saturating_sub(1)) / 2;
        by_letter.sum::<usize>().max(self.all_letters().len().saturating_sub(pairs))
    }
}

pub(crate) struct Words {
    pub listed: Vec<Listed>,
    pub coded: CodedWords,
    pub notices: Vec<Message>,
}

impl Words {
    pub fn new(spec: &Spec, spelling: &Spelling, alphabet: &mut Alphabet) -> Result<Self> {
        let mut words = Self {
            listed: Vec::new(),
            coded: CodedWords::new(),
            notices: spec.list.notices.clone(),
        };
        let (mut numbers, mut repeats) =
            (HashMap::with_capacity(spec.list.entries.len()), Vec::new());
        let listed = spec.list.entries.iter().map(|entry| (entry, false));
        for (entry, is_secret) in listed.chain(spec.secrets.iter().map(|entry| (entry, true))) {
            let letters = alphabet.encode(entry.text(), spelling)?;
            check_length(entry, letters.len())?;
            if let Some(first) =
                numbers.get(&letters).map(|&number: &usize| &mut words.listed[number])
            {
                first.entry.merge(entry);
                if std::mem::replace(&mut first.is_secret, is_secret) == is_secret {
                    repeats.push(format!("{} repeats {}", entry.cite(), first.entry.cite()));
                }
                continue;
            }
            words.coded.push(&letters);
            numbers.insert(letters, words.listed.len());
            words.listed.push(Listed { entry: entry.clone(), is_secret });
        }
        if words.listed.is_empty() {
            return Err(Error::argument("there are no words"));
        }
        if !repeats.is_empty() {
            words
                .notices
                .push(Message::new(format!("merged repeated words: {}", some_of(&repeats))));
        }
        words.notices.extend(blind_folding(spec, spelling));
        Ok(words)
    }
}

fn check_length(entry: &Entry, letters: usize) -> Result<()> {
    if letters < 2 {
        let count = if letters == 0 { "no letter" } else { "only one letter" };
        return Err(Error::data(format!("{} has {count}; a word needs two or more", entry.cite())));
    }
    limits::ENTRY_LETTERS.check(letters).map_err(|error| error.about(&entry.cite()))
}

/// With no language, folding turns AÑO into ANO, which is worth a word of warning.
fn blind_folding(spec: &Spec, spelling: &Spelling) -> Option<Message> {
    if !spelling.fold_accents || spelling.language.tag().is_some() {
        return None;
    }
    let kept = Spelling { fold_accents: false, ..spelling.clone() };
    let accented = spec.list.entries.iter().filter(|entry| !entry.text().is_ascii());
    let mut letters = distinct(accented.flat_map(|entry| visible_graphemes(entry.text())));
    letters.retain(|letter| kept.letters(letter) != spelling.letters(letter));
    let text = format!("with no language given, all accents were folded: {}", some_of(&letters));
    (!letters.is_empty()).then(|| Message::new(text).option("language", "to spare its own letters"))
}
