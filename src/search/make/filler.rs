//! The letters of the cells that no word takes.

use icu_properties::props::Script;

use crate::error::{Error, Result};
use crate::random::Random;
use crate::search::grid::{Alphabet, Code};
use crate::search::scan::CodedWords;
use crate::text::{Letter, Spelling, languages_of, weighted_letters};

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
    pub rare_letters: Vec<Code>,
}

impl Filler {
    /// Just the given letters, each as often as it is given.
    pub fn of_letters(letters: &str, spelling: &Spelling, alphabet: &mut Alphabet) -> Result<Self> {
        let codes = alphabet.encode(letters, spelling)?;
        if codes.is_empty() {
            return Err(Error::argument("the filler has no letter"));
        }
        let weights: Vec<_> = codes.into_iter().map(|code| (code, 1)).collect();
        Ok(Self { slots: slots(&weights), rare_letters: Vec::new() })
    }

    /// A blend of the words' own letters and of their language's, so that the words neither stand
    /// out from the filler nor are all that it is made of.
    pub fn blended(
        words: &CodedWords,
        spelling: &Spelling,
        alphabet: &mut Alphabet,
    ) -> Result<Self> {
        let counts = alphabet.counts(words.all_letters());
        let total = words.all_letters().len() as u64;
        let mut weights = Vec::new();
        let mut rare_letters = Vec::new();
        for (code, letter) in alphabet.iter() {
            weights.push((code, OWN_WEIGHT * counts[usize::from(code)] as u64 / total));
            if !letter.as_str().is_ascii() || letter.is_digit() {
                rare_letters.push(code);
            }
        }
        for (letters, count) in alphabets_in_use(words, spelling, alphabet) {
            let share = LANGUAGE_WEIGHT * count as u64 / total;
            let all: u64 = letters.iter().map(|&(_, weight)| u64::from(weight)).sum();
            for (letter, weight) in &letters {
                weights.push((alphabet.intern(letter)?, share * u64::from(*weight) / all));
            }
        }
        weights.sort_unstable();
        Ok(Self { slots: slots(&weights), rare_letters })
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

/// The weighted letters of each of the words' scripts, and the digits if they have any, each with
/// how many of the words' letters it accounts for.
fn alphabets_in_use(
    words: &CodedWords,
    spelling: &Spelling,
    alphabet: &Alphabet,
) -> Vec<(Vec<(Letter, u32)>, usize)> {
    let counts = alphabet.scripts(words.all_letters());
    let scripts: Vec<Script> = counts.keys().copied().collect();
    let mut alphabets = Vec::new();
    for (language, script) in languages_of(&spelling.language, &scripts).iter().zip(scripts) {
        alphabets.push((weighted_letters(language, script, spelling.lowercase), counts[&script]));
    }
    let letters = words.all_letters().iter().filter_map(|&code| alphabet.letter(code));
    let digit_count =
        letters.filter(|letter| letter.as_str().is_ascii() && letter.is_digit()).count();
    if digit_count > 0 {
        let digits = spelling.letters("0123456789").into_iter().map(|digit| (digit, 1));
        alphabets.push((digits.collect(), digit_count));
    }
    alphabets
}

fn slots(weights: &[(Code, u64)]) -> Vec<Code> {
    let size = (4 * weights.len()).next_power_of_two().clamp(FEWEST_SLOTS, MOST_SLOTS);
    let total: u64 = weights.iter().map(|(_, weight)| weight).sum();
    let mut slots = Vec::with_capacity(size);
    let mut so_far = 0;
    for &(code, weight) in weights {
        so_far += weight;
        slots.resize((so_far * size as u64).div_ceil(total) as usize, code);
    }
    slots
}
