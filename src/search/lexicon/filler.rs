//! The letters of the cells that no word takes.
//!
//! They are a blend of the words' own letters and of their language's, so that answers neither
//! stand out from the filler nor are all that it is made of.

use icu_properties::props::Script;

use super::{Alphabet, Code, CodedWords};
use crate::error::{Error, Result};
use crate::order::sorted;
use crate::random::Random;
use crate::text::{Letter, Spelling, alphabet as letters_of, languages_of};

/// The weights of the two parts of the blend. More of the words' own letters would hide them
/// better, but spell more accidental copies of short words.
const OWN_WEIGHT: u64 = 2 << 24;
const LANGUAGE_WEIGHT: u64 = 3 << 24;

/// Sizes of the sampling table: fine enough for a letter as rare as Q, and indexed by 16 bits.
const FEWEST_SLOTS: usize = 1 << 11;
const MOST_SLOTS: usize = 1 << 16;

#[derive(Debug)]
pub(crate) struct Filler {
    /// Each letter, as often as its weight says. The length is a power of two.
    slots: Vec<Code>,
    /// The words' accented letters and digits, which give a word away unless the filler has them.
    pub telltales: Vec<Code>,
}

impl Filler {
    pub fn new(
        given: Option<&str>,
        words: &CodedWords,
        spelling: &Spelling,
        alphabet: &mut Alphabet,
    ) -> Result<Self> {
        if let Some(letters) = given {
            let weights: Vec<_> =
                alphabet.encode(letters, spelling)?.into_iter().map(|code| (code, 1)).collect();
            if weights.is_empty() {
                return Err(Error::argument("the filler has no letter"));
            }
            return Ok(Self { slots: slots(&weights), telltales: Vec::new() });
        }
        let (counts, total) =
            (alphabet.counts(words.all_letters()), words.all_letters().len() as u64);
        let own: Vec<Code> = alphabet.iter().map(|(code, _)| code).collect();
        let mut weights = language_weights(words, spelling, alphabet)?;
        let is_telltale = |code: &Code| {
            let is_plain = |letter: &Letter| letter.as_str().is_ascii() && !letter.is_digit();
            !alphabet.letter(*code).is_some_and(is_plain)
        };
        let telltales = own.iter().copied().filter(is_telltale).collect();
        weights.extend(
            own.iter().map(|&code| (code, OWN_WEIGHT * counts[usize::from(code)] as u64 / total)),
        );
        Ok(Self { slots: slots(&sorted(weights)), telltales })
    }

    /// A letter for the low 16 of `bits`.
    #[inline]
    pub fn letter(&self, bits: u64) -> Code {
        self.slots[bits as usize & (self.slots.len() - 1)]
    }

    pub fn draw(&self, random: &mut Random) -> Code {
        self.letter(random.bits())
    }
}

/// The alphabets of the words' scripts, and the digits, each weighted by its share of the words.
fn language_weights(
    words: &CodedWords,
    spelling: &Spelling,
    alphabet: &mut Alphabet,
) -> Result<Vec<(Code, u64)>> {
    let (scripts, counts): (Vec<Script>, Vec<usize>) =
        alphabet.scripts(words.all_letters()).into_iter().unzip();
    let languages = languages_of(&spelling.language, &scripts);
    let letters = languages
        .iter()
        .zip(scripts)
        .map(|(language, script)| letters_of(language, script, spelling.lowercase));
    let is_digit = |code: &&Code| {
        alphabet.letter(**code).is_some_and(|it| it.is_digit() && it.as_str().is_ascii())
    };
    let digit_count = words.all_letters().iter().filter(is_digit).count();
    let digits = spelling.letters("0123456789").into_iter().map(|digit| (digit, 1)).collect();
    let mut weights = Vec::new();
    for (letters, count) in
        letters.zip(counts).chain((digit_count > 0).then_some((digits, digit_count)))
    {
        let share = LANGUAGE_WEIGHT * count as u64 / words.all_letters().len() as u64;
        let total: u64 = letters.iter().map(|(_, weight)| u64::from(*weight)).sum();
        for (letter, weight) in &letters {
            weights.push((alphabet.intern(letter)?, share * u64::from(*weight) / total));
        }
    }
    Ok(weights)
}

fn slots(weights: &[(Code, u64)]) -> Vec<Code> {
    let size = (4 * weights.len()).next_power_of_two().clamp(FEWEST_SLOTS, MOST_SLOTS);
    let total: u64 = weights.iter().map(|(_, weight)| weight).sum();
    let (mut slots, mut so_far) = (Vec::with_capacity(size), 0);
    for &(code, weight) in weights {
        so_far += weight;
        slots.resize((so_far * size as u64).div_ceil(total) as usize, code);
    }
    slots
}
