//! The letters of the cells that no word takes.

use std::convert::Infallible;
use std::sync::Arc;

use icu_properties::props::Script;

use crate::cache::Cache;
use crate::grid::{Alphabet, Code};
use crate::message::{self, Error, Result};
use crate::random::Random;
use crate::scan::CodedWords;
use crate::text::{Language, Letter, Spelling, languages_of, weighted_letters};

/// The weight of one percent of the filler, large enough to share among thousands of letters.
const PERCENT: u64 = 1 << 20;

/// Words with fewer different letters than this would spell themselves all over a filler that had
/// no others, so it is at most half theirs.
const FEWEST_LETTERS_TO_FILL: usize = 10;

/// Accents and digits that are at most this share of the words' letters would look out of place all
/// over the filler. Each is planted just so often, which keeps it from pointing to its word.
const FEW_PERCENT: u64 = 5;
const COPIES_OF_A_FEW: usize = 2;

/// Sizes of the sampling table: fine enough for a letter as rare as Q, and indexed by 16 bits.
const FEWEST_SLOTS: usize = 1 << 11;
const MOST_SLOTS: usize = 1 << 16;

type WeightedLetters = Vec<(Letter, u32)>;

/// By the words' language, their scripts and whether they are in lower case: the letters of each
/// script. Looking them up takes as long as making a small puzzle.
static LETTERS: Cache<(Language, Vec<Script>, bool), Vec<Arc<WeightedLetters>>> = Cache::new();

#[derive(Debug)]
pub(crate) struct Filler {
    /// Each letter, as often as its weight says. The length is a power of two.
    slots: Vec<Code>,
    /// The words' accented letters and digits, which give a word away unless the filler has them.
    pub rare_letters: Vec<Code>,
    /// The letters that the user gave, in order, if there may be no others.
    only: Option<Vec<Code>>,
}

impl Filler {
    /// Just the given letters, each as often as it is given.
    pub fn of_letters(letters: &str, spelling: &Spelling, alphabet: &mut Alphabet) -> Result<Self> {
        let mut codes = alphabet.encode(letters, spelling)?;
        if codes.is_empty() {
            return Err(Error::new(message::Code::NoLetter, "the filler has no letter")
                .with("text", letters));
        }
        let weights: Vec<_> = codes.iter().map(|&code| (code, 1)).collect();
        codes.sort_unstable();
        Ok(Self { slots: slots(&weights), rare_letters: Vec::new(), only: Some(codes) })
    }

    /// A blend of the words' own letters and of their language's, so that the words neither stand
    /// out from the filler nor are all that it is made of.
    pub fn blended(
        words: &CodedWords,
        mut own_percent: u64,
        spelling: &Spelling,
        alphabet: &mut Alphabet,
    ) -> Result<Self> {
        if alphabet.iter().count() < FEWEST_LETTERS_TO_FILL {
            own_percent = own_percent.min(50);
        }
        let counts = alphabet.counts(words.all_letters());
        let total = words.all_letters().len() as u64;
        let mut alphabets = alphabets_in_use(words, spelling, alphabet);
        let is_usual = |letter: &Letter| {
            let is_in = |(letters, _): &(Arc<WeightedLetters>, _)| {
                letters.binary_search_by(|(known, _)| known.cmp(letter)).is_ok()
            };
            letter.as_str().bytes().all(|byte| byte.is_ascii_alphabetic())
                || alphabets.iter().any(is_in)
        };
        let unusual: Vec<Code> =
            alphabet.iter().filter(|(_, letter)| !is_usual(letter)).map(|(code, _)| code).collect();
        let unusual_count: usize = unusual.iter().map(|&code| counts[usize::from(code)]).sum();
        let are_few = 100 * unusual_count as u64 <= FEW_PERCENT * total;

        let mut weights = Vec::new();
        let mut rare_letters = Vec::new();
        for (code, letter) in alphabet.iter() {
            if are_few && unusual.binary_search(&code).is_ok() {
                rare_letters.extend([code; COPIES_OF_A_FEW]);
                continue;
            }
            weights.push((code, own_percent * PERCENT * counts[usize::from(code)] as u64 / total));
            if !letter.as_str().is_ascii() || letter.is_digit() {
                rare_letters.push(code);
            }
        }
        if !are_few {
            alphabets.extend(digits_in_use(words, spelling, alphabet));
        }
        for (letters, count) in alphabets {
            let share = (100 - own_percent) * PERCENT * count as u64 / total;
            let all: u64 = letters.iter().map(|&(_, weight)| u64::from(weight)).sum();
            for (letter, weight) in letters.iter() {
                weights.push((alphabet.intern(letter)?, share * u64::from(*weight) / all));
            }
        }
        weights.sort_unstable();
        Ok(Self { slots: slots(&weights), rare_letters, only: None })
    }

    /// Whether a cell that no word takes may hold `letter`.
    #[inline]
    pub fn allows(&self, letter: Code) -> bool {
        self.only.as_ref().is_none_or(|only| only.binary_search(&letter).is_ok())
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

/// The weighted letters of each of the words' scripts, in order, each with how many of the words'
/// letters it accounts for.
fn alphabets_in_use(
    words: &CodedWords,
    spelling: &Spelling,
    alphabet: &Alphabet,
) -> Vec<(Arc<WeightedLetters>, usize)> {
    let counts = alphabet.scripts(words.all_letters());
    let key = (spelling.language.clone(), counts.keys().copied().collect(), spelling.lowercase);
    let Ok(known) = LETTERS.get::<Infallible>(key, |(given, scripts, lowercase)| {
        let languages = languages_of(given, scripts).into_iter().zip(scripts);
        Ok(languages
            .map(|(language, &script)| weighted_letters(&language, script, *lowercase).into())
            .collect())
    });
    known.iter().cloned().zip(counts.into_values()).collect()
}

/// As [`alphabets_in_use`], for the ten digits, if the words have any.
fn digits_in_use(
    words: &CodedWords,
    spelling: &Spelling,
    alphabet: &Alphabet,
) -> Option<(Arc<WeightedLetters>, usize)> {
    let letters = words.all_letters().iter().filter_map(|&code| alphabet.letter(code));
    let count = letters.filter(|letter| letter.as_str().is_ascii() && letter.is_digit()).count();
    let digits = spelling.letters("0123456789").into_iter().map(|digit| (digit, 1));
    (count > 0).then(|| (Arc::new(digits.collect()), count))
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
