//! Numbers the letters of one puzzle.

use std::collections::BTreeMap;

use icu_properties::props::Script;

use crate::limits;
use crate::message::Result;
use crate::text::{Letter, Spelling, is_right_to_left};

/// What a cell holds: a wall, nothing yet, or a letter of an [`Alphabet`].
pub(crate) type Code = u16;

/// Outside the grid or its shape.
pub(crate) const WALL: Code = 0;
pub(crate) const EMPTY: Code = 1;
const FIRST_LETTER: Code = 2;

#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    letters: Vec<Letter>,
    /// The codes of the longer letters.
    codes: BTreeMap<Letter, Code>,
    /// The codes of one-byte letters, which spares most text the search; [`WALL`] for none.
    ascii: [Code; 128],
}

impl Alphabet {
    pub fn new() -> Self {
        Self { letters: Vec::new(), codes: BTreeMap::new(), ascii: [WALL; 128] }
    }

    pub fn code(&self, letter: &str) -> Option<Code> {
        match letter.as_bytes() {
            &[byte] => Some(self.ascii[usize::from(byte)]).filter(|&code| code != WALL),
            _ => self.codes.get(letter).copied(),
        }
    }

    /// The code of `letter`, which is given one if it is new.
    pub fn intern(&mut self, letter: &Letter) -> Result<Code> {
        if let Some(code) = self.code(letter.as_str()) {
            return Ok(code);
        }
        limits::DISTINCT_LETTERS.check(self.letters.len() + 1)?;
        let code = self.end() as Code;
        if let &[byte] = letter.as_str().as_bytes() {
            self.ascii[usize::from(byte)] = code;
        } else {
            self.codes.insert(letter.clone(), code);
        }
        self.letters.push(letter.clone());
        Ok(code)
    }

    /// The codes of the cells that `text` takes, giving codes to new letters.
    pub fn encode(&mut self, text: &str, spelling: &Spelling) -> Result<Vec<Code>> {
        let mut codes = Vec::with_capacity(text.len());
        let mut outcome = Ok(());
        spelling.spell(text, |letter| {
            let known = self.code(letter);
            match known.map_or_else(|| self.intern(&Letter::from_grapheme(letter)), Ok) {
                Ok(code) => codes.push(code),
                Err(error) => outcome = Err(error),
            }
        });
        outcome.map(|()| codes)
    }

    /// The codes of the cells that `text` takes, if all its letters have one.
    pub fn lookup(&self, text: &str, spelling: &Spelling) -> Option<Vec<Code>> {
        let mut codes = Vec::with_capacity(text.len());
        let mut is_known = true;
        spelling.spell(text, |letter| match self.code(letter) {
            Some(code) => codes.push(code),
            None => is_known = false,
        });
        is_known.then_some(codes)
    }

    /// The letter with this code; `None` for a wall or an empty cell.
    pub fn letter(&self, code: Code) -> Option<&Letter> {
        self.letters.get(usize::from(code.checked_sub(FIRST_LETTER)?))
    }

    /// The letters with these codes, as one text.
    pub fn text(&self, codes: impl IntoIterator<Item = Code>) -> String {
        codes.into_iter().filter_map(|code| self.letter(code)).map(Letter::as_str).collect()
    }

    /// Every letter with its code.
    pub fn iter(&self) -> impl Iterator<Item = (Code, &Letter)> {
        (FIRST_LETTER..).zip(&self.letters)
    }

    /// One more than the highest code.
    pub fn end(&self) -> usize {
        self.letters.len() + usize::from(FIRST_LETTER)
    }

    /// How often each code occurs in `codes`.
    pub fn counts(&self, codes: &[Code]) -> Vec<usize> {
        let mut counts = vec![0; self.end()];
        for &code in codes {
            counts[usize::from(code)] += 1;
        }
        counts
    }

    /// Each different letter in `codes`.
    pub fn letters_in(&self, codes: &[Code]) -> impl Iterator<Item = &str> + use<'_> {
        let counts = self.counts(codes);
        let used = self.iter().filter(move |(code, _)| counts[usize::from(*code)] > 0);
        used.map(|(_, letter)| letter.as_str())
    }

    /// The scripts of the letters in `codes`, each with its number of letters. Digits have none.
    pub fn scripts(&self, codes: &[Code]) -> BTreeMap<Script, usize> {
        let counts = self.counts(codes);
        let mut scripts = BTreeMap::new();
        for (code, letter) in self.iter() {
            let count = counts[usize::from(code)];
            if count > 0 && !letter.is_digit() && letter.script() != Script::Common {
                *scripts.entry(letter.script()).or_default() += count;
            }
        }
        scripts
    }

    pub fn is_right_to_left(&self, codes: &[Code]) -> bool {
        is_right_to_left(codes.iter().filter_map(|&code| self.letter(code)).map(Letter::as_str))
    }
}
