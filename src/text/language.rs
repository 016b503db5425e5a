//! A language, and what it says about case, matching and order.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use icu_casemap::CaseMapperBorrowed;
use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorBorrowed, CollatorPreferences};
use icu_locale::{LanguageIdentifier, Locale, LocaleCanonicalizer, LocaleExpander};
use icu_properties::PropertyParser;
use icu_properties::props::Script;
use once_cell::sync::{Lazy, OnceCell};

use super::letter::visible;
use super::tiles::Tiles;
use crate::message::{Code, Error, Phrases, Result, quoted};

static UNSPECIFIED: Lazy<Language> = Lazy::new(|| Language::new(LanguageIdentifier::UNKNOWN));

/// A language, parsed from a BCP 47 tag with no extension, such as `es` or `pt-BR`. The default is
/// no language in particular, for which Unicode's general rules hold.
#[derive(Clone)]
pub struct Language {
    rules: Arc<Rules>,
    tiles: Tiles,
}

struct Rules {
    id: LanguageIdentifier,
    collator: OnceCell<CollatorBorrowed<'static>>,
}

/// Equal for texts that a language counts as the same letters, and ordered as its alphabet is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct LetterKey(Vec<u8>);

impl Language {
    pub(super) fn new(id: LanguageIdentifier) -> Self {
        Self { rules: Arc::new(Rules { id, collator: OnceCell::new() }), tiles: Tiles::default() }
    }

    /// The reverse of [`Language::tag`].
    pub(crate) fn from_tag(tag: Option<&str>) -> Result<Self> {
        tag.map_or_else(|| Ok(Self::default()), str::parse)
    }

    /// As [`Language::from_tag`], with the tiles that were saved beside the tag.
    pub(crate) fn restored(tag: Option<&str>, tiles: &[String]) -> Result<Self> {
        Ok(Self::from_tag(tag)?.tiled(Tiles::new(tiles)?))
    }

    /// This language with letters of two or three characters, such as `ij` or `ch,ll`. Each takes
    /// one cell of a grid, and one guess.
    ///
    /// # Errors
    /// If one of them is not two or three letters.
    pub fn with_tiles(&self, tiles: &str) -> Result<Self> {
        Ok(self.tiled(Tiles::parse(tiles)?))
    }

    pub(crate) fn tiled(&self, tiles: Tiles) -> Self {
        Self { rules: self.rules.clone(), tiles }
    }

    pub(crate) fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    /// This language, with the tag of `other` if it has none, and likewise with the tiles.
    pub(crate) fn or(&self, other: &Self) -> Self {
        let tiles = if self.tiles.is_empty() { &other.tiles } else { &self.tiles };
        if self.is_given() { self } else { other }.tiled(tiles.clone())
    }

    /// Takes another tag, and keeps its tiles.
    pub(crate) fn set_tag(&mut self, tagged: &Self) {
        self.rules = tagged.rules.clone();
    }

    /// The graphemes of `text` that a reader sees, composed, with those of a tile as one.
    pub(crate) fn graphemes(&self, text: &str) -> Vec<String> {
        self.tiles.split(&visible(text)).map(String::from).collect()
    }

    pub(super) fn id(&self) -> &LanguageIdentifier {
        &self.rules.id
    }

    /// The tag without its script or region: `pt` for `pt-BR`, and `und` for no language.
    pub(crate) fn code(&self) -> &str {
        self.id().language.as_str()
    }

    /// False for no language in particular.
    pub(crate) fn is_given(&self) -> bool {
        !self.id().language.is_unknown()
    }

    /// The whole tag, unless this is no language in particular.
    pub fn tag(&self) -> Option<String> {
        self.is_given().then(|| self.to_string())
    }

    /// The country where the language is most used, in lower case: `ru`, `gr`.
    pub(crate) fn likely_country(&self) -> Option<String> {
        let region = self.likely_id()?.region?;
        // A region such as Latin America has a number, and is no country.
        region.is_alphabetic().then(|| region.as_str().to_ascii_lowercase())
    }

    /// The script that the language is most often written in.
    pub(crate) fn script(&self) -> Option<Script> {
        PropertyParser::<Script>::new().get_strict(self.likely_id()?.script?.as_str())
    }

    /// The phrases for players of words in this language and these `scripts`.
    pub(crate) fn phrases(&self, scripts: &[Script]) -> Phrases<'static> {
        // Words in Latin letters, such as pinyin, are for readers who may not know the script.
        let is_romanised = self.script() != Some(Script::Latin)
            && scripts.iter().all(|&script| script == Script::Latin);
        if is_romanised {
            Phrases::of("en")
        } else if self.is_traditional_chinese() {
            Phrases::of("zh-Hant")
        } else {
            Phrases::of(self.code())
        }
    }

    /// Whether this is Chinese as it is written in Taiwan and Hong Kong.
    pub(crate) fn is_traditional_chinese(&self) -> bool {
        self.likely_id().and_then(|id| id.script).is_some_and(|script| script.as_str() == "Hant")
    }

    fn likely_id(&self) -> Option<LanguageIdentifier> {
        self.is_given().then(|| maximized(self.id()))
    }

    pub(crate) fn upper(&self, text: &str) -> String {
        // Every puzzle spells out a whole blocklist, and in ASCII only i depends on the language.
        if text.is_ascii() && (!self.is_given() || !text.contains('i')) {
            return text.to_ascii_uppercase();
        }
        CaseMapperBorrowed::new().uppercase_to_string(text, self.id()).into_owned()
    }

    pub(crate) fn lower(&self, text: &str) -> String {
        CaseMapperBorrowed::new().lowercase_to_string(text, self.id()).into_owned()
    }

    pub(crate) fn key(&self, text: &str) -> LetterKey {
        let mut key = Vec::new();
        let collator = self.rules.collator.get_or_init(|| collator(&self.rules.id));
        let Ok(()) = collator.write_sort_key_to(text, &mut key);
        if key.is_empty() {
            // A few letters, such as iteration marks, weigh nothing alone. Each is its own match.
            key.push(u8::MAX);
            key.extend(text.bytes());
        }
        LetterKey(key)
    }

    /// As [`Language::key`], but letters that this language only sorts together stay apart, as the
    /// Lithuanian i and y do. Those are different letters by the general rules.
    pub(crate) fn exact_key(&self, text: &str) -> LetterKey {
        let mut key = self.key(text);
        key.0.push(0);
        key.0.extend(UNSPECIFIED.key(&self.lower(text)).0);
        key
    }

    /// Whether the two differ at most in case and accents, as this language sees it.
    pub(crate) fn matches(&self, left: &str, right: &str) -> bool {
        self.key(left) == self.key(right)
    }
}

/// A key that sorts `week 2` before `week 10`, whatever their case.
pub(crate) fn natural_order(name: &str) -> Vec<u8> {
    let mut preferences = CollatorPreferences::default();
    preferences.numeric_ordering = Some(CollationNumericOrdering::True);
    let collator = Collator::try_new(preferences, CollatorOptions::default());
    let mut key = Vec::new();
    let Ok(()) = collator.expect("all collations are built in").write_sort_key_to(name, &mut key);
    key
}

/// A collator that ignores case, and whatever `language` takes for an accent.
fn collator(language: &LanguageIdentifier) -> CollatorBorrowed<'static> {
    let mut options = CollatorOptions::default();
    options.strength = Some(Strength::Primary);
    Collator::try_new(language.into(), options).expect("all collations are built in")
}

/// `id` with its likely language, script and region filled in.
pub(super) fn maximized(id: &LanguageIdentifier) -> LanguageIdentifier {
    let mut full = id.clone();
    LocaleExpander::new_extended().maximize(&mut full);
    full
}

/// `id` with today's names in place of old ones: `he` for `iw`.
fn canonical(id: LanguageIdentifier) -> LanguageIdentifier {
    let mut locale = Locale::from(id);
    LocaleCanonicalizer::new_extended().canonicalize(&mut locale);
    locale.id
}

impl Default for Language {
    fn default() -> Self {
        UNSPECIFIED.clone()
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Self> {
        let is_known = |id: &LanguageIdentifier| {
            maximized(&id.language.into()).script.is_some() || id.language.is_unknown()
        };
        match LanguageIdentifier::try_from_str(&tag.trim().replace('_', "-")).map(canonical) {
            Ok(id) if is_known(&id) => Ok(Self::new(id)),
            _ => {
                let text = format!("{} is no language tag, such as en, es or pt-BR", quoted(tag));
                Err(Error::new(Code::BadLanguage, text).with("value", tag))
            }
        }
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id() && self.tiles == other.tiles
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules.id.fmt(f)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Language({self})")
    }
}
