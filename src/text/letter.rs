//! Letters as graphemes.

use std::borrow::Cow;
use std::fmt;

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use icu_properties::props::{
    BidiClass, DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, Script,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_segmentation::UnicodeSegmentation;

use super::signs::may_be_sign;

/// Unicode counts these as letters, but they are typed as an apostrophe and as a stretch of line.
const PUNCTUATING_LETTERS: [char; 2] = ['\u{2bc}', '\u{640}'];

/// The consonants that a Korean syllable may begin with, in order.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";

/// What one cell of a grid holds: a composed grapheme that begins with a letter or a digit, a
/// tile, or a number's sign or point.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Letter(Box<str>);

impl Letter {
    /// `text` as it stands, if it is exactly one letter.
    pub fn new(text: &str) -> Option<Self> {
        let is_single = text.len() == 1 || text.graphemes(true).count() == 1;
        (may_be_sign(text) || (is_single && fills_a_cell(text)))
            .then(|| Self(composed(text).into()))
    }

    /// For a cell that a spelling gave, which needs no check.
    pub fn from_grapheme(grapheme: &str) -> Self {
        Self(grapheme.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn script(&self) -> Script {
        script_of(&self.0)
    }

    pub fn is_digit(&self) -> bool {
        !is_letter(&self.0)
    }
}

impl std::borrow::Borrow<str> for Letter {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub(crate) fn script_of(grapheme: &str) -> Script {
    let scripts = CodePointMapData::<Script>::new();
    grapheme.chars().next().map_or(Script::Common, |first| scripts.get(first))
}

/// The different scripts of those of `graphemes` that are letters, in order.
pub(crate) fn scripts_in<'a>(graphemes: impl Iterator<Item = &'a str>) -> Vec<Script> {
    let mut scripts = Vec::new();
    for script in graphemes.filter(|grapheme| is_letter(grapheme)).map(script_of) {
        if script != Script::Common && !scripts.contains(&script) {
            scripts.push(script);
        }
    }
    scripts.sort_unstable();
    scripts
}

pub(super) fn is_in(group: GeneralCategoryGroup, character: char) -> bool {
    group.contains(CodePointMapData::<GeneralCategory>::new().get(character))
}

/// Whether `grapheme` begins with a letter of some alphabet. Digits and lone marks do not.
pub(crate) fn is_letter(grapheme: &str) -> bool {
    grapheme.chars().next().is_some_and(|first| {
        first.is_ascii_alphabetic()
            || (is_in(GeneralCategoryGroup::Letter, first) && !PUNCTUATING_LETTERS.contains(&first))
    })
}

pub(super) fn fills_a_cell(grapheme: &str) -> bool {
    is_letter(grapheme) || grapheme.starts_with(char::is_numeric)
}

/// Whether most of the letters in `texts` are of a script that runs right to left.
pub(crate) fn is_right_to_left<'a>(texts: impl IntoIterator<Item = &'a str>) -> bool {
    let classes = CodePointMapData::<BidiClass>::new();
    let lean = |character| match classes.get(character) {
        BidiClass::RightToLeft | BidiClass::ArabicLetter => 1,
        BidiClass::LeftToRight => -1,
        _ => 0,
    };
    texts.into_iter().flat_map(str::chars).map(lean).sum::<i64>() > 0
}

pub(super) fn composed(text: &str) -> Cow<'_, str> {
    ComposingNormalizerBorrowed::new_nfc().normalize(text)
}

/// `text` without accents in any language, for comparing names.
pub(crate) fn without_accents(text: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    let decomposed = DecomposingNormalizerBorrowed::new_nfd().normalize(text);
    let is_accent = |character| ('\u{300}'..='\u{36f}').contains(&character);
    decomposed.replace(is_accent, "")
}

/// Whether the marks on `grapheme` are accents, without which it is still the same letter. In other
/// scripts they are vowels, tones or voicing, and make another word.
pub(super) fn takes_accents(grapheme: &str) -> bool {
    const SCRIPTS: [Script; 6] = [
        Script::Latin,
        Script::Greek,
        Script::Cyrillic,
        Script::Hebrew,
        Script::Arabic,
        Script::Syriac,
    ];
    SCRIPTS.contains(&script_of(grapheme))
}

/// The letters that `grapheme` is built on: the consonants of a syllable such as कि or क्ष, and
/// otherwise the grapheme itself.
pub(crate) fn base_letters(grapheme: &str) -> Vec<&str> {
    if takes_accents(grapheme) {
        return vec![grapheme];
    }
    grapheme.matches(|part| is_in(GeneralCategoryGroup::Letter, part)).collect()
}

/// The consonant that a Korean syllable begins with: ㅎ for 한.
pub(crate) fn initial_consonant(grapheme: &str) -> Option<&'static str> {
    /// Unicode has the syllables in order: each of 21 vowels with each of 28 endings.
    const SYLLABLES_OF_AN_INITIAL: usize = 21 * 28;
    let syllable = grapheme.chars().next().filter(|first| ('가'..='힣').contains(first))?;
    INITIALS.matches(|_| true).nth((syllable as usize - '가' as usize) / SYLLABLES_OF_AN_INITIAL)
}

/// Whether `letter` is a part of Korean syllables that none begins with: ㅏ or ㄳ.
pub(crate) fn is_inner_jamo(letter: &str) -> bool {
    letter.starts_with(|jamo| ('ㄱ'..='ㅣ').contains(&jamo) && !INITIALS.contains(jamo))
}

/// `text` with each katakana as the hiragana of the same sound.
pub(crate) fn hiragana(text: &str) -> Cow<'_, str> {
    const DISTANCE: u32 = 'ア' as u32 - 'あ' as u32;
    if text.is_ascii() {
        return text.into();
    }
    let convert = |kana: char| match kana {
        'ァ'..='ヶ' => char::from_u32(u32::from(kana) - DISTANCE).unwrap_or(kana),
        _ => kana,
    };
    text.chars().map(convert).collect()
}

pub(crate) fn is_invisible(character: char) -> bool {
    !character.is_ascii()
        && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

/// `text` composed, and without invisible characters, which would split or hide inside a letter.
pub(super) fn visible(text: &str) -> String {
    let kept: String = text.chars().filter(|&character| !is_invisible(character)).collect();
    composed(&kept).into_owned()
}
