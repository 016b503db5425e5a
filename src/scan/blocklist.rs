//! The blocked words, prepared once and shared by every puzzle that blocks the same ones.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;
use std::sync::Arc;

use icu_properties::props::Script;
use unicode_segmentation::UnicodeSegmentation;

use super::coded::CodedWords;
use super::word_set::WordSet;
use crate::cache::Cache;
use crate::error::{Error, Result};
use crate::grid::{Alphabet, Code, WALL};
use crate::limits;
use crate::named::by_name;
use crate::text::{Language, Letter, Spelling, hiragana, languages_of};
use crate::wordlist::{Entry, blocked_words, mild_words};

/// How much the built-in lists block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum BlockLevel {
    None,
    #[default]
    Standard,
    /// Also what makes a classroom giggle or a parent frown.
    Strict,
}

impl FromStr for BlockLevel {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let levels = [("standard", Self::Standard), ("strict", Self::Strict), ("none", Self::None)];
        by_name("blocklist", &levels, name)
    }
}

/// Blocked words as codes of plain letters, so that neither case, accents nor the other kana can
/// disguise one.
#[derive(Debug)]
pub(crate) struct Blocklist {
    spelling: Spelling,
    alphabet: Alphabet,
    pub(super) words: Arc<WordSet>,
    /// For each word, whether it has spaces in it.
    is_phrase: BTreeMap<Vec<Code>, bool>,
    pub is_built_in: bool,
}

impl Blocklist {
    fn new<'a>(
        texts: impl Iterator<Item = &'a str>,
        language: &Language,
        is_built_in: bool,
    ) -> Result<Self> {
        let spelling = Spelling::plain(language).folding();
        let mut spellings = vec![spelling.clone()];
        // Turkish capitals would turn the i of an English word into İ, and let it through with an I.
        if language.upper("i") != "I" {
            spellings.push(Spelling::default().folding());
        }
        let mut alphabet = Alphabet::new();
        let mut words = CodedWords::new();
        let mut is_phrase = BTreeMap::new();
        for text in texts {
            for spelling in &spellings {
                let codes = alphabet.encode(&hiragana(text), spelling)?;
                if codes.len() > 1 && !is_phrase.contains_key(&codes) {
                    words.push(&codes);
                }
                *is_phrase.entry(codes).or_default() |= text.contains([' ', '-']);
            }
        }
        let words = Arc::new(WordSet::new(words, alphabet.end())?);
        Ok(Self { spelling, alphabet, words, is_phrase, is_built_in })
    }

    /// This list's code for a letter of a grid, or [`WALL`] if none of its words has the letter.
    pub(super) fn code(&self, letter: &Letter) -> Code {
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

    /// Whether whole words of `text` spell a blocked word: one word, the words of a blocked phrase,
    /// or single letters in a row, which is also how Chinese and Japanese are written.
    fn is_in(&self, text: &str) -> bool {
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
                && letters.len() > 1
                && (count == 1 || is_phrase || is_spelled_out)
            {
                return true;
            }
        }
        false
    }
}

/// The built-in lists, by level, the words' language and the scripts in the grid.
static BUILT_IN: Cache<(BlockLevel, Language, Vec<Script>), Blocklist> = Cache::new();

/// A user's blocked words. Clones share them, and what has been prepared from them.
#[derive(Clone, Debug)]
pub(crate) struct OwnBlocked {
    entries: Arc<Vec<Entry>>,
    prepared: Arc<Cache<Language, Blocklist>>,
}

impl Default for OwnBlocked {
    fn default() -> Self {
        Self { entries: Arc::default(), prepared: Arc::new(Cache::new()) }
    }
}

impl OwnBlocked {
    pub fn extend(&mut self, entries: Vec<Entry>) -> Result<()> {
        limits::PUZZLE_WORDS.check(self.entries.len() + entries.len())?;
        Arc::make_mut(&mut self.entries).extend(entries);
        self.prepared = Arc::new(Cache::new());
        Ok(())
    }

    fn prepare(&self, language: &Language) -> Result<Blocklist> {
        let spelling = Spelling::plain(language).folding();
        if let Some(short) =
            self.entries.iter().find(|entry| spelling.letters(entry.text()).len() < 2)
        {
            let text = format!("the blocked word {} needs two letters or more", short.cite());
            return Err(Error::argument(text));
        }
        Blocklist::new(self.entries.iter().map(Entry::text), language, false)
    }
}

/// What is to be blocked.
#[derive(Clone, Copy)]
pub(crate) struct Blocking<'a> {
    pub level: BlockLevel,
    pub own: &'a OwnBlocked,
}

impl Blocking<'_> {
    /// The lists for words in `language` and a grid of the letters in `alphabet`.
    pub fn lists(self, language: &Language, alphabet: &Alphabet) -> Result<Vec<Arc<Blocklist>>> {
        let mut lists = Vec::new();
        if !self.own.entries.is_empty() {
            lists.push(
                self.own.prepared.get(language.clone(), |language| self.own.prepare(language))?,
            );
        }
        if self.level != BlockLevel::None {
            let every_code: Vec<Code> = alphabet.iter().map(|(code, _)| code).collect();
            let scripts = alphabet.scripts(&every_code).into_keys().collect();
            lists.push(BUILT_IN.get((self.level, language.clone(), scripts), built_in)?);
        }
        Ok(lists)
    }

    /// Whether `text` holds a blocked word as a word of its own: ASS is not in CLASS.
    pub fn blocks(self, text: &str, language: &Language) -> Result<bool> {
        limits::TEXT_BYTES.check(text.len())?;
        let mut alphabet = Alphabet::new();
        alphabet.encode(text, &Spelling::plain(language))?;
        Ok(self.lists(language, &alphabet)?.iter().any(|list| list.is_in(text)))
    }
}

/// The words of English, which are known everywhere, of the given language, and of each script's.
fn built_in((level, given, scripts): &(BlockLevel, Language, Vec<Script>)) -> Result<Blocklist> {
    let languages = languages_of(&Language::default(), scripts);
    let codes: BTreeSet<&str> =
        languages.iter().chain([given]).map(Language::code).chain(["en"]).collect();
    let mut texts: Vec<&str> = codes.iter().flat_map(|code| blocked_words(code)).collect();
    if *level == BlockLevel::Strict {
        texts.extend(codes.iter().flat_map(|code| mild_words(code)));
    }
    Blocklist::new(texts.into_iter(), given, true)
}
