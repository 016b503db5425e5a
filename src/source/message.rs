//! A hidden message as letter codes.

use crate::grid::{Alphabet, Code};
use crate::message::{self, Error, Mention, Result, some_of};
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

/// Fails if `message` has more of some letter than the `words` do.
pub(crate) fn check_message_letters(
    alphabet: &Alphabet,
    words: &[Code],
    message: &[Code],
) -> Result<()> {
    let (stock, needed) = (alphabet.counts(words), alphabet.counts(message));
    let mut lacking = Vec::new();
    for (code, letter) in alphabet.iter() {
        let count = needed[usize::from(code)].saturating_sub(stock[usize::from(code)]);
        if count > 0 {
            let letter = Mention::of(letter.as_str());
            lacking.push(letter.clone().worded(format!("{count} more {letter}")));
        }
    }
    if lacking.is_empty() {
        return Ok(());
    }
    let text = format!("the words cannot spell the message, which needs {}", some_of(&lacking));
    let error = Error::new(message::Code::MessageLettersMissing, text).items(&lacking);
    Err(error.option("message", "to give another"))
}
