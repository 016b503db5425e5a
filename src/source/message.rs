//! A hidden message as letter codes.

use crate::grid::{Alphabet, Code};
use crate::message::{self, Error, Result};
use crate::text::Spelling;

#[derive(Debug)]
pub(crate) struct HiddenMessage {
    pub letters: Vec<Code>,
    /// For each letter, the number of the message's word that it is in.
    pub word_numbers: Vec<u32>,
    /// Whether filler may follow it.
    pub is_padded: bool,
}

impl HiddenMessage {
    pub fn new(
        text: &str,
        is_padded: bool,
        spelling: &Spelling,
        alphabet: &mut Alphabet,
    ) -> Result<Self> {
        let mut letters = Vec::new();
        let mut word_numbers = Vec::new();
        for (word, number) in spelling.message_words(text).zip(0..) {
            letters.extend(alphabet.encode(word, spelling)?);
            word_numbers.resize(letters.len(), number);
        }
        if letters.is_empty() {
            return Err(
                Error::new(message::Code::NoLetter, "the message has no letter").with("text", text)
            );
        }
        Ok(Self { letters, word_numbers, is_padded })
    }
}
