//! Turns typed text into the letters of a grid.

use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_properties::props::{GeneralCategoryGroup, Script};
use once_cell::sync::Lazy;
use unicode_segmentation::UnicodeSegmentation;

use super::language::Language;
use super::letter::{Letter, composed, fills_a_cell, is_in, script_of, takes_accents, visible};
use super::roles::{Role, may_have_signs_or_asides, roles};
use super::signs::is_bracket;

static GREEK: Lazy<Language> = Lazy::new(|| "el".parse().expect("el is a language tag"));

/// Which rules for letters hold. What was saved under earlier ones keeps them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum LetterRules {
    /// Those of release 1.0. Folding also drops voicing and tone marks, and a number is its digits
    /// alone. In Word Guess a syllable is guessed whole, and letters that sort together are one.
    First,
    /// Those of release 1.1. Text in brackets is hidden too, and only an entry that is one plain
    /// number keeps its sign or point. In Word Guess a Korean vowel is a strike. A German Ö folds to O.
    Second,
    #[default]
    Current,
}

impl LetterRules {
    /// What a saved file calls them.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    pub fn from_number(number: u32) -> Self {
        match number {
            ..=1 => Self::First,
            2 => Self::Second,
            _ => Self::Current,
        }
    }
}

/// How text is spelled in a grid: in which language and case, and with or without accents.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Spelling {
    pub language: Language,
    pub fold_accents: bool,
    pub lowercase: bool,
    pub rules: LetterRules,
    /// Whether folding makes a German Ö an O, and not OE, so that cells can be compared one by one.
    pub drops_umlauts: bool,
}

impl Spelling {
    /// In the capitals of `language`, with accents kept.
    pub fn plain(language: &Language) -> Self {
        Self { language: language.clone(), ..Self::default() }
    }

    /// The cells that `text` takes. Spaces, punctuation and what stands in brackets take none, but a
    /// number's signs do.
    pub fn letters(&self, text: &str) -> Vec<Letter> {
        let mut letters = Vec::new();
        self.spell(text, |letter| letters.push(Letter::from_grapheme(letter)));
        letters
    }

    /// How many cells `text` takes.
    pub fn length(&self, text: &str) -> usize {
        let mut length = 0;
        self.spell(text, |_| length += 1);
        length
    }

    /// The cell that `text` takes, if it takes exactly one.
    pub fn single_letter(&self, text: &str) -> Option<Letter> {
        let [letter] = self.letters(text).try_into().ok()?;
        Some(letter)
    }

    /// The cells that `text` takes, as one text.
    pub fn joined(&self, text: &str) -> String {
        let mut letters = String::new();
        self.spell(text, |letter| letters.push_str(letter));
        letters
    }

    /// Calls `each` with the text of every cell that `text` takes.
    pub fn spell(&self, text: &str, mut each: impl FnMut(&str)) {
        match self.rules {
            LetterRules::Second if is_marked_number(text) => {
                text.replace('−', "-").matches(|_| true).for_each(each);
            }
            LetterRules::Current if may_have_signs_or_asides(text) => {
                self.spell_by_roles(text, &mut each);
            }
            _ => self.spell_letters(text, each),
        }
    }

    /// Each grapheme or tile of `entry` as it was typed, with what becomes of it.
    pub fn roles<'a>(&self, entry: &'a str) -> Vec<(&'a str, Role)> {
        roles(entry, self.language.tiles())
    }

    /// `text` as it stands, if it is exactly one letter or tile.
    pub fn cell(&self, text: &str) -> Option<Letter> {
        let tile = composed(text);
        let is_tile = self.language.tiles().has(&tile);
        if is_tile { Some(Letter::from_grapheme(&tile)) } else { Letter::new(text) }
    }

    /// The words of a hidden message, each of which is spelled by itself. Those in brackets count.
    pub fn message_words<'a>(&self, message: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let splits_at_brackets = self.rules == LetterRules::Current;
        message.split(move |mark| mark == ' ' || (splits_at_brackets && is_bracket(mark)))
    }

    fn spell_by_roles(&self, text: &str, each: &mut dyn FnMut(&str)) {
        // Letters are spelled in runs, since a capital may depend on its neighbours.
        let mut run = String::new();
        for (grapheme, role) in self.roles(text) {
            match role {
                Role::Letter | Role::Gap => run.push_str(grapheme),
                Role::Aside => {}
                Role::Sign => {
                    self.spell_letters(&std::mem::take(&mut run), &mut *each);
                    each(if matches!(grapheme, "−" | "–") { "-" } else { grapheme });
                }
            }
        }
        self.spell_letters(&run, each);
    }

    fn spell_letters(&self, text: &str, mut each: impl FnMut(&str)) {
        let cased = self.cased(text);
        let tiles = self.language.tiles();
        if cased.is_ascii() && tiles.is_empty() {
            cased.matches(|character: char| character.is_ascii_alphanumeric()).for_each(each);
            return;
        }
        for grapheme in tiles.split(&composed(&cased)).filter(|cell| fills_a_cell(cell)) {
            let has_accents = takes_accents(grapheme) || self.rules == LetterRules::First;
            if self.fold_accents && !grapheme.is_ascii() && has_accents && !tiles.has(grapheme) {
                self.folded(grapheme).graphemes(true).for_each(&mut each);
            } else {
                each(grapheme);
            }
        }
    }

    /// The same spelling with every accent dropped, for comparing letters.
    pub fn folding(&self) -> Self {
        Self { fold_accents: true, drops_umlauts: true, ..self.clone() }
    }

    fn cased(&self, text: &str) -> String {
        let case = if self.lowercase { Language::lower } else { Language::upper };
        if text.is_ascii() {
            return case(&self.language, text);
        }
        // Greek capitals drop their accents, and the script alone says that the text is Greek.
        let is_greek = !self.language.is_given() && script_of(text) == Script::Greek;
        case(if is_greek { &GREEK } else { &self.language }, &visible(text))
    }

    /// `grapheme` without the marks that the language takes for accents.
    fn folded(&self, grapheme: &str) -> String {
        if let Some(pair) = self.umlaut_written_out(grapheme) {
            return pair.into();
        }
        let mut parts: Vec<char> =
            DecomposingNormalizerBorrowed::new_nfd().normalize(grapheme).chars().collect();
        for at in (1..parts.len()).rev() {
            let without: String = parts[..at].iter().chain(&parts[at + 1..]).collect();
            if is_in(GeneralCategoryGroup::Mark, parts[at])
                && self.language.matches(&without, grapheme)
            {
                parts.remove(at);
            }
        }
        let bare = composed(&parts.iter().collect::<String>()).into_owned();
        self.plain_latin(&bare).unwrap_or(bare)
    }

    /// German puzzles have KOELN for Köln.
    pub fn umlaut_written_out(&self, grapheme: &str) -> Option<&'static str> {
        const UMLAUTS: [(&str, &str); 6] =
            [("Ä", "AE"), ("Ö", "OE"), ("Ü", "UE"), ("ä", "ae"), ("ö", "oe"), ("ü", "ue")];
        let applies = self.language.code() == "de"
            && self.rules == LetterRules::Current
            && !self.drops_umlauts;
        UMLAUTS.iter().find(|(umlaut, _)| applies && *umlaut == grapheme).map(|(_, pair)| *pair)
    }

    /// The plain letters behind a stroke or a ligature, which Unicode does not decompose: Ø is O
    /// and Œ is OE. The general rules must agree, or Danish Å would become AA and Swedish Ü, Y.
    fn plain_latin(&self, grapheme: &str) -> Option<String> {
        if grapheme.is_ascii() || script_of(grapheme) != Script::Latin {
            return None;
        }
        let general = Language::default();
        let key = general.key(grapheme);
        let letters = || if self.lowercase { 'a'..='z' } else { 'A'..='Z' };
        let first = letters().rev().find(|first| general.key(&first.to_string()) <= key)?;
        let pairs = letters().map(|second| format!("{first}{second}"));
        std::iter::once(first.to_string()).chain(pairs).find(|plain| {
            general.matches(plain, grapheme) && self.language.matches(plain, grapheme)
        })
    }
}

/// Whether `text` is a number with a sign, a decimal point or a stroke, as -12, 2.5 and 3/4 are.
/// A comma before three digits only groups them.
fn is_marked_number(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = text.strip_prefix(['-', '−']).unwrap_or(text);
    if !unsigned.starts_with(|first: char| first.is_ascii_digit()) {
        return false;
    }
    match unsigned.split_once(['.', ',', '/']) {
        Some((whole, rest)) => {
            let is_grouped = unsigned.contains(',') && rest.len() == 3 && whole != "0";
            is_digits(whole) && is_digits(rest) && !is_grouped
        }
        None => is_digits(unsigned) && unsigned != text,
    }
}
