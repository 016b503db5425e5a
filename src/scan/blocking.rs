//! Which words are blocked. Each list is prepared once, and shared by all who block the same.

use std::collections::BTreeSet;
use std::sync::Arc;

use icu_properties::props::Script;
use serde::{Deserialize, Serialize};

use super::blocklist::{Blocklist, Offence, Rude};
use crate::cache::Cache;
use crate::grid::Alphabet;
use crate::limits;
use crate::message::{Code, Error, Result};
use crate::named::by_name;
use crate::text::{Language, Spelling, languages_of, script_of, scripts_in};
use crate::wordlist::{Entry, blocked_words, blocklist_languages, mild_words};

/// The built-in lists, by level, the words' language and their scripts.
static BUILT_IN: Cache<(BlockLevel, Language, Vec<Script>), Blocklist> = Cache::new();

/// How much the built-in lists block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum BlockLevel {
    None,
    #[default]
    Standard,
    /// Also what makes a classroom giggle or a parent frown.
    Strict,
}

impl std::str::FromStr for BlockLevel {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let levels = [("standard", Self::Standard), ("strict", Self::Strict), ("none", Self::None)];
        by_name("blocklist", &levels, name)
    }
}

/// What is to be blocked. Clones share the user's words, and what has been prepared from them.
#[derive(Clone, Debug)]
pub(crate) struct Blocking {
    pub level: BlockLevel,
    own: Arc<Vec<Entry>>,
    prepared: Arc<Cache<Language, Blocklist>>,
}

impl Default for Blocking {
    fn default() -> Self {
        Self::at(BlockLevel::default())
    }
}

impl Blocking {
    /// The built-in lists alone.
    pub fn at(level: BlockLevel) -> Self {
        Self { level, own: Arc::default(), prepared: Arc::new(Cache::new()) }
    }

    /// Switches the built-in lists off, or on at the level that they have or else the usual one.
    pub fn switch(&mut self, on: bool) {
        if !on {
            self.level = BlockLevel::None;
        } else if self.level == BlockLevel::None {
            self.level = BlockLevel::Standard;
        }
    }

    /// Blocks these words too.
    pub fn extend(&mut self, entries: Vec<Entry>) -> Result<()> {
        limits::BLOCKED_WORDS.check(self.own.len() + entries.len())?;
        Arc::make_mut(&mut self.own).extend(entries);
        self.prepared = Arc::new(Cache::new());
        Ok(())
    }

    /// The user's own list, if there is one.
    pub fn own_list(&self, language: &Language) -> Result<Option<Arc<Blocklist>>> {
        if self.own.is_empty() {
            return Ok(None);
        }
        self.prepared.get(language.clone(), |language| self.prepare_own(language)).map(Some)
    }

    /// The lists for words in `language` and a grid of the letters in `alphabet`.
    pub fn lists(&self, language: &Language, alphabet: &Alphabet) -> Result<Vec<Arc<Blocklist>>> {
        let scripts = scripts_in(alphabet.iter().map(|(_, letter)| letter.as_str()));
        self.lists_for(language, scripts)
    }

    /// Whether `text` holds a blocked word as a word of its own: ASS is not in CLASS.
    pub fn blocks(&self, text: &str, language: &Language) -> Result<bool> {
        limits::TEXT_BYTES.check(text.len())?;
        Ok(self.lists_for_texts([text], language)?.iter().any(|list| list.is_in(text)))
    }

    /// The lists by which to judge `texts`.
    pub fn lists_for_texts<'a>(
        &self,
        texts: impl IntoIterator<Item = &'a str>,
        language: &Language,
    ) -> Result<Vec<Arc<Blocklist>>> {
        let characters = texts.into_iter().flat_map(|text| text.matches(|_| true));
        self.lists_for(language, scripts_in(characters))
    }

    fn lists_for(&self, language: &Language, scripts: Vec<Script>) -> Result<Vec<Arc<Blocklist>>> {
        let mut lists = Vec::from_iter(self.own_list(language)?);
        if self.level != BlockLevel::None {
            lists.push(BUILT_IN.get((self.level, language.clone(), scripts), built_in)?);
        }
        Ok(lists)
    }

    fn prepare_own(&self, language: &Language) -> Result<Blocklist> {
        let spelling = Spelling::plain(language).folding();
        if let Some(short) = self.own.iter().find(|entry| spelling.length(entry.text()) < 2) {
            let text = format!("the blocked word {} needs two letters or more", short.cite());
            return Err(Error::new(Code::BlockedWordTooShort, text).naming("word", short.cite()));
        }
        let rude = |text| Rude { text, offence: Offence::Blocked, is_foreign: false };
        let words: Vec<Rude<'_>> = self.own.iter().map(Entry::text).map(rude).collect();
        Blocklist::new(&words, language, false)
    }
}

/// The words of English, which are known everywhere, of the given language, and of each script's
/// usual one. With no language given, the words may be in any that is written in their scripts.
fn built_in((level, given, scripts): &(BlockLevel, Language, Vec<Script>)) -> Result<Blocklist> {
    let usual = languages_of(&Language::default(), scripts);
    let known: BTreeSet<&str> =
        usual.iter().chain([given]).map(Language::code).chain(["en"]).collect();
    let foreign = blocklist_languages().filter(|code| !given.is_given() && !known.contains(code));
    let mut words = Vec::new();
    let foreign: Vec<&str> = foreign.collect();
    for &code in known.iter().chain(&foreign) {
        let is_foreign = !known.contains(code);
        let crude = if is_foreign { Offence::Foreign } else { Offence::Blocked };
        let mild = if *level == BlockLevel::Strict { crude } else { Offence::Mild };
        for (texts, offence) in [(blocked_words(code), crude), (mild_words(code), mild)] {
            let texts = texts.filter(|text| !is_foreign || scripts.contains(&script_of(text)));
            words.extend(texts.map(|text| Rude { text, offence, is_foreign }));
        }
    }
    words.sort_by_key(|word| word.offence);
    Blocklist::new(&words, given, true)
}
