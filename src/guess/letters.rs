//! Which guess shows which part of a word.

use crate::text::{
    Language, LetterKey, LetterRules, Spelling, base_letters, initial_consonant, is_inner_jamo,
    is_letter,
};

/// One grapheme of a word.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub text: String,
    /// The letters that show it: one as a rule, several for a conjunct such as क्ष or a Korean
    /// syllable, and none for what is no letter and so shows from the start.
    pub keys: Vec<LetterKey>,
}

/// Tells letters apart, as a language and a set of rules do.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Matching {
    pub language: Language,
    pub rules: LetterRules,
}

impl Matching {
    pub fn slots(&self, word: &str) -> Vec<Slot> {
        self.language.graphemes(word).into_iter().map(|grapheme| self.slot(grapheme)).collect()
    }

    pub fn slot(&self, grapheme: String) -> Slot {
        let letters = self.letters(&grapheme).into_iter().chain(self.initial(&grapheme));
        Slot { keys: letters.map(|letter| self.key(letter)).collect(), text: grapheme }
    }

    /// The consonant that also shows a Korean syllable, so that a keyboard needs just 19 keys.
    pub fn initial(&self, grapheme: &str) -> Option<&'static str> {
        initial_consonant(grapheme).filter(|_| self.rules != LetterRules::First)
    }

    /// Whether `letter` is a Korean vowel or final cluster. It is in many a word, but is no way to
    /// show a syllable, so a strike for it would be unfair.
    pub fn shows_no_syllable(&self, letter: &str) -> bool {
        self.rules == LetterRules::Current && is_inner_jamo(letter)
    }

    /// The letter on the key that shows `grapheme`.
    pub fn key_letter<'a>(&self, grapheme: &'a str) -> &'a str {
        self.initial(grapheme).or(self.letters(grapheme).first().copied()).unwrap_or(grapheme)
    }

    /// The letters that can be guessed in one grapheme. A guess of it is a guess of the first.
    pub fn letters<'a>(&self, grapheme: &'a str) -> Vec<&'a str> {
        match self.rules {
            _ if !is_letter(grapheme) => Vec::new(),
            LetterRules::First => vec![grapheme],
            _ => base_letters(grapheme),
        }
    }

    /// Equal for the forms of one letter, and ordered as the alphabet is.
    pub fn key(&self, letter: &str) -> LetterKey {
        match self.rules {
            LetterRules::First => self.language.key(letter),
            _ => self.language.exact_key(letter),
        }
    }

    /// Equal for two words that differ only in case, accents, spaces and punctuation.
    pub fn word_key(&self, word: &str) -> LetterKey {
        // A word is guessed as it is shown, with what it has in brackets.
        let spelling = Spelling { rules: LetterRules::Second, ..Spelling::plain(&self.language) };
        self.key(&spelling.joined(word))
    }
}
