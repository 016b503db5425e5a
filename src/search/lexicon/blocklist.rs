//! The blocked words that a puzzle's letters could spell.

use std::collections::HashSet;

use icu_properties::props::Script;

use super::{Alphabet, Code, EMPTY, WALL};
use crate::error::{Error, Result};
use crate::order::distinct;
use crate::search::Spec;
use crate::text::{Language, Letter, Spelling, languages_of};
use crate::wordlist::blocked_words;

/// Blocked words are matched without accents, so that an accent cannot disguise one.
pub(crate) struct Blocklist {
    /// For each code of the puzzle's alphabet, the code of the same letter without accents.
    pub bare: Vec<Code>,
    /// The blocked words, in bare codes.
    pub words: Vec<Vec<Code>>,
}

impl Blocklist {
    pub fn new(spec: &Spec, spelling: &Spelling, alphabet: &Alphabet) -> Result<Self> {
        let folding = spelling.folding();
        let (mut bare_alphabet, mut bare) = (Alphabet::new(), vec![WALL, EMPTY]);
        for (_, letter) in alphabet.iter() {
            let folded = <[Letter; 1]>::try_from(folding.letters(letter.as_str()));
            bare.push(bare_alphabet.intern(folded.as_ref().map_or(letter, |[folded]| folded))?);
        }
        if let Some(short) =
            spec.options.blocked.iter().find(|it| folding.letters(it.text()).len() < 2)
        {
            return Err(Error::argument(format!(
                "the blocked word {} needs two letters or more",
                short.cite()
            )));
        }
        let mut texts: Vec<&str> = spec.options.blocked.iter().map(|entry| entry.text()).collect();
        if !spec.options.no_blocklist {
            let codes = language_codes(&spelling.language, alphabet);
            texts.extend(
                codes
                    .iter()
                    .filter_map(|code| blocked_words(code))
                    .flatten()
                    .map(|text| -> &str { text }),
            );
        }
        // Turkish capitals would turn the i of an English word into İ, and let I through.
        let general = Spelling { language: Language::default(), ..folding.clone() };
        let spellings =
            [Some(&folding), (folding.letters("iI") != general.letters("iI")).then_some(&general)];
        let spelled = |text| spellings.into_iter().flatten().map(move |spelling| (text, spelling));
        let coded = texts
            .into_iter()
            .flat_map(spelled)
            .filter_map(|(text, how)| bare_alphabet.lookup(text, how));
        let mut seen = HashSet::new();
        let words = coded.filter(|codes| codes.len() > 1 && seen.insert(codes.clone())).collect();
        Ok(Self { bare, words })
    }
}

/// English, whose rude words are known everywhere, the given language, and that of each script.
fn language_codes(given: &Language, alphabet: &Alphabet) -> Vec<String> {
    let every_code: Vec<Code> = alphabet.iter().map(|(code, _)| code).collect();
    let scripts: Vec<Script> =
        alphabet.scripts(&every_code).into_iter().map(|(script, _)| script).collect();
    let languages = languages_of(&Language::default(), &scripts);
    distinct(languages.iter().chain([given]).map(Language::code).chain(["en"]).map(String::from))
}
