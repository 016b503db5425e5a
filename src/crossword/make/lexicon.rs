//! A request's words and message as letter codes, checked against what a crossword can be.

use std::cmp::Reverse;

use super::clues::check_clues;
use super::engine::{Letters, UNSHARED};
use crate::grid::{Alphabet, Code};
use crate::limits;
use crate::message::{self, Mention, Message, Result};
use crate::scan::{Listed, Words};
use crate::source::{HiddenMessage, Request};

pub(super) struct Lexicon {
    pub alphabet: Alphabet,
    pub listed: Vec<Listed>,
    /// The letters of each listed word.
    pub words: Vec<Vec<Code>>,
    /// The letters of the message, which are none if there is no message.
    pub message: Vec<Code>,
    pub notices: Vec<Message>,
}

impl Lexicon {
    pub fn new(request: &Request, is_fill_in: bool) -> Result<Self> {
        let spelling = request.words.spelling();
        let mut alphabet = Alphabet::new();
        let Words { listed, coded, runs, mut notices } =
            Words::new(&request.wanted(&[])?, &spelling, &mut alphabet)?;
        limits::CROSSWORD_WORDS.check(listed.len())?;
        let words: Vec<Vec<Code>> =
            runs.iter().map(|&run| coded.letters(run, false).into()).collect();
        for (word, letters) in listed.iter().zip(&words) {
            let length = limits::CROSSWORD_WORD_LETTERS.check(letters.len());
            length.map_err(|error| error.about_word(word.entry.cite()))?;
        }
        limits::CROSSWORD_LETTERS.check(words.iter().map(Vec::len).sum())?;
        if !is_fill_in {
            check_clues(&listed)?;
        }
        // Words with the same letters have a place each.
        notices.retain(|notice| notice.code() != message::Code::SharedPlace.name());
        let message = match &request.message {
            Some(text) => HiddenMessage::new(text, true, &spelling, &mut alphabet)?.letters,
            None => Vec::new(),
        };
        Ok(Self { alphabet, listed, words, message, notices })
    }

    pub fn cite(&self, word: usize) -> Mention {
        self.listed[word].entry.cite()
    }

    /// The numbers of the words, longest first.
    pub fn by_length(&self) -> Vec<usize> {
        let mut words: Vec<usize> = (0..self.words.len()).collect();
        words.sort_by_key(|&word| Reverse(self.words[word].len()));
        words
    }

    /// For each code, how many more the words have than the message needs.
    pub fn spare_letters(&self) -> Vec<isize> {
        let mut spare = vec![0; self.alphabet.end()];
        self.words.iter().flatten().for_each(|&code| spare[usize::from(code)] += 1);
        self.message.iter().for_each(|&code| spare[usize::from(code)] -= 1);
        spare
    }

    /// The words for the engine. A crossing makes one cell of two letters, so where the message
    /// could run short of a letter, some of those in the longest words may not be crossed.
    pub fn letters(&self) -> Letters {
        if self.message.is_empty() {
            return Letters::new(&self.words);
        }
        let spare = self.spare_letters();
        let mut crossable = self.alphabet.counts(&self.words.concat());
        let mut words = self.words.clone();
        for word in self.by_length() {
            for letter in &mut words[word] {
                let code = usize::from(*letter);
                if crossable[code] as isize / 2 > spare[code] {
                    crossable[code] -= 1;
                    *letter = UNSHARED;
                }
            }
        }
        Letters::new(&words)
    }
}
