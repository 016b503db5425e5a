//! A list of blocked words, ready to be looked for in a grid or in typed text.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use once_cell::sync::OnceCell;
use unicode_segmentation::UnicodeSegmentation;

use super::coded::CodedWords;
use super::trie::Trie;
use super::word_set::WordSet;
use crate::grid::{Alphabet, Code, WALL};
use crate::message::Result;
use crate::text::{Language, Letter, Spelling, Tiles, hiragana};

/// A shorter word of a language that nobody named is too often an innocent one here, and would
/// turn up all over a tight grid.
const SHORTEST_FOREIGN_WORD: usize = 4;

/// A shorter English word can be traced all over any grid whose words bend, and nobody sees it there.
const SHORTEST_BENT_ENGLISH_WORD: usize = 4;

/// Why a word is on a list, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Offence {
    /// It is in no grid, and is reported wherever it is met.
    Blocked,
    /// It is rude in a language that the words may be in. It is in no grid, but is not reported.
    Foreign,
    /// Filler never spells it, though crossing words may.
    Mild,
}

/// A word for a list.
#[derive(Clone, Copy)]
pub(super) struct Rude<'a> {
    pub text: &'a str,
    pub offence: Offence,
    /// Whether it is from a language that is only a guess.
    pub is_foreign: bool,
}

/// Blocked words as codes of plain letters, so that neither case, accents nor the other kana can
/// disguise one.
#[derive(Debug)]
pub(crate) struct Blocklist {
    spelling: Spelling,
    alphabet: Alphabet,
    pub(super) words: Arc<WordSet>,
    /// In the order of the words.
    offences: Vec<Offence>,
    /// For each word that is [`Offence::Blocked`], whether it has spaces in it.
    is_phrase: BTreeMap<Vec<Code>, bool>,
    pub is_built_in: bool,
    tries: OnceCell<Tries>,
}

/// A list's words, for a grid in which words bend.
#[derive(Debug)]
pub(crate) struct Tries {
    pub all: Trie,
    /// Those that must not be traced round a bend either.
    pub bending: Trie,
}

impl Blocklist {
    /// A word that comes twice keeps its first offence.
    pub(super) fn new(rude: &[Rude<'_>], language: &Language, is_built_in: bool) -> Result<Self> {
        let spelling = Spelling::plain(language).folding();
        let mut spellings = vec![spelling.clone()];
        // Turkish capitals would turn the i of an English word into İ, and let it through with an I.
        if language.upper("i") != "I" {
            spellings.push(Spelling::default().folding());
        }
        // Filler may spell a tile in two cells, and a German grid may have OE for Ö.
        if !language.tiles().is_empty() {
            spellings.push(Spelling::plain(&language.tiled(Tiles::default())).folding());
        }
        if language.code() == "de" {
            spellings.push(Spelling { drops_umlauts: false, ..spelling.clone() });
        }
        let mut alphabet = Alphabet::new();
        let mut words = CodedWords::new();
        let mut offences = Vec::new();
        let mut is_phrase = BTreeMap::new();
        let mut seen = HashSet::new();
        for &Rude { text, offence, is_foreign } in rude {
            let shortest = if is_foreign { SHORTEST_FOREIGN_WORD } else { 2 };
            for spelling in &spellings {
                let codes = alphabet.encode(&hiragana(text), spelling)?;
                if codes.len() >= shortest && seen.insert(codes.clone()) {
                    words.push(&codes);
                    offences.push(offence);
                }
                if codes.len() >= shortest && offence == Offence::Blocked {
                    *is_phrase.entry(codes).or_default() |= text.contains([' ', '-']);
                }
            }
        }
        let words = Arc::new(WordSet::shared(words, alphabet.end())?);
        let tries = OnceCell::new();
        Ok(Self { spelling, alphabet, words, offences, is_phrase, is_built_in, tries })
    }

    /// They are built on first use, since only a snake needs them.
    pub fn tries(&self) -> &Tries {
        self.tries.get_or_init(|| {
            let all = 0..self.offences.len();
            let bending = all.clone().filter(|&word| self.is_blocked_when_bent(word));
            Tries {
                all: Trie::new(&self.words.coded, all.collect()),
                bending: Trie::new(&self.words.coded, bending.collect()),
            }
        })
    }

    fn is_blocked_when_bent(&self, word: usize) -> bool {
        let language = &self.spelling.language;
        let is_for_english = self.is_built_in && (!language.is_given() || language.code() == "en");
        let is_short = self.words.coded.length(word) < SHORTEST_BENT_ENGLISH_WORD;
        self.offences[word] == Offence::Blocked
            && !(is_for_english && is_short && self.text(word).is_ascii())
    }

    /// This list's [code](Blocklist::code) for each of a grid's.
    pub fn codes_for(&self, alphabet: &Alphabet) -> Vec<Code> {
        let mut codes = vec![WALL; alphabet.end()];
        for (code, letter) in alphabet.iter() {
            codes[usize::from(code)] = self.code(letter);
        }
        codes
    }

    /// This list's code for a letter of a grid, or [`WALL`] if none of its words has the letter.
    fn code(&self, letter: &Letter) -> Code {
        if let Some(code) = self.alphabet.code(letter.as_str()) {
            return code;
        }
        match self.codes(letter.as_str()).as_deref() {
            Some(&[code]) => code,
            _ => WALL,
        }
    }

    fn codes(&self, text: &str) -> Option<Vec<Code>> {
        self.alphabet.lookup(&hiragana(text), &self.spelling)
    }

    /// The word with this number, as it is blocked.
    pub fn text(&self, word: usize) -> String {
        self.alphabet.text(self.words.coded.letters(word, false).iter().copied())
    }

    pub fn offence(&self, word: usize) -> Offence {
        self.offences[word]
    }

    /// Whether whole words of `text` spell a blocked word: one word, the words of a blocked phrase,
    /// or single letters in a row, which is also how Chinese and Japanese are written.
    pub fn is_in(&self, text: &str) -> bool {
        // Every word of every puzzle is asked about, and most are one plain word.
        if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return self.codes(text).is_some_and(|codes| self.is_phrase.contains_key(&codes));
        }
        let pieces = text.split(['.', '_', '\'', '’']).flat_map(UnicodeSegmentation::unicode_words);
        let words: Vec<Option<Vec<Code>>> = pieces.map(|word| self.codes(word)).collect();
        (0..words.len()).any(|first| self.opens(&words[first..]))
    }

    fn opens(&self, words: &[Option<Vec<Code>>]) -> bool {
        let mut letters = Vec::new();
        for (word, count) in words.iter().map_while(Option::as_ref).zip(1..) {
            letters.extend(word);
            if letters.len().max(count) > self.words.longest() {
                break;
            }
            let is_spelled_out = letters.len() == count;
            if let Some(&is_phrase) = self.is_phrase.get(&letters)
                && (count == 1 || is_phrase || is_spelled_out)
            {
                return true;
            }
        }
        false
    }
}
