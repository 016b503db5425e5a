//! The blocked words that a grid's letters could spell.

use std::collections::{BTreeSet, HashSet};

use icu_properties::props::Script;

use super::words::Wanted;
use crate::error::{Error, Result};
use crate::search::grid::{Alphabet, Code, EMPTY, WALL};
use crate::text::{Language, Spelling, languages_of};
use crate::wordlist::blocked_words;

/// Blocked words are matched without accents, so that an accent cannot disguise one.
pub(crate) struct Blocklist {
    /// For each code of the grid's alphabet, the code of the same letter without accents.
    pub bare: Vec<Code>,
    /// The blocked words, in bare codes.
    pub words: Vec<Vec<Code>>,
}

impl Blocklist {
    /// A list that blocks nothing.
    pub fn empty(alphabet: &Alphabet) -> Self {
        Self { bare: (0..alphabet.end() as Code).collect(), words: Vec::new() }
    }

    pub fn new(wanted: &Wanted<'_>, spelling: &Spelling, alphabet: &Alphabet) -> Result<Self> {
        let folding = spelling.folding();
        let mut bare_alphabet = Alphabet::new();
        let mut bare = vec![WALL, EMPTY];
        for (_, letter) in alphabet.iter() {
            let folded = folding.single_letter(letter.as_str());
            bare.push(bare_alphabet.intern(folded.as_ref().unwrap_or(letter))?);
        }
        let spellings = spellings_to_block(&folding);
        let mut seen = HashSet::new();
        let mut words = Vec::new();
        for text in blocked_texts(wanted, &folding, alphabet)? {
            for spelling in &spellings {
                if let Some(codes) = bare_alphabet.lookup(text, spelling)
                    && codes.len() > 1
                    && seen.insert(codes.clone())
                {
                    words.push(codes);
                }
            }
        }
        Ok(Self { bare, words })
    }
}

/// Turkish capitals would turn the i of an English word into İ, and let it through with an I.
fn spellings_to_block(folding: &Spelling) -> Vec<Spelling> {
    let general = Spelling { language: Language::default(), ..folding.clone() };
    if folding.letters("iI") == general.letters("iI") {
        vec![folding.clone()]
    } else {
        vec![folding.clone(), general]
    }
}

/// The user's blocked words, and then the built-in ones.
fn blocked_texts<'a>(
    wanted: &Wanted<'a>,
    folding: &Spelling,
    alphabet: &Alphabet,
) -> Result<Vec<&'a str>> {
    let mut texts = Vec::new();
    for entry in wanted.blocked {
        if folding.letters(entry.text()).len() < 2 {
            let text = format!("the blocked word {} needs two letters or more", entry.cite());
            return Err(Error::argument(text));
        }
        texts.push(entry.text());
    }
    if wanted.uses_blocklist {
        for code in language_codes(&folding.language, alphabet) {
            texts.extend(blocked_words(&code));
        }
    }
    Ok(texts)
}

/// English, whose rude words are known everywhere, the given language, and that of each script.
fn language_codes(given: &Language, alphabet: &Alphabet) -> BTreeSet<String> {
    let every_code: Vec<Code> = alphabet.iter().map(|(code, _)| code).collect();
    let scripts: Vec<Script> = alphabet.scripts(&every_code).into_keys().collect();
    let languages = languages_of(&Language::default(), &scripts);
    languages.iter().chain([given]).map(Language::code).chain(["en"]).map(String::from).collect()
}
