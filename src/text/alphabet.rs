//! The letters of a language in a script, and how common each is.

use std::collections::BTreeMap;

use icu_locale::LanguageIdentifier;
use icu_locale::exemplar_chars::ExemplarCharacters;
use icu_properties::PropertyNamesShort;
use icu_properties::props::Script;
use unicode_segmentation::UnicodeSegmentation;

use super::language::{Language, maximized};
use super::letter::{Letter, is_letter, script_of, takes_accents};
use super::spelling::Spelling;

/// Each line is a language's code, a colon, and groups of letters that end in their weight.
const FREQUENCIES: &str = include_str!("frequencies.txt");

/// The language of each of `scripts`, by [`language_of_script`]. Beside kana, Han is Japanese.
pub(crate) fn languages_of(given: &Language, scripts: &[Script]) -> Vec<Language> {
    let has_kana = scripts.contains(&Script::Hiragana) || scripts.contains(&Script::Katakana);
    let language_of = |&script: &Script| {
        if script == Script::Han && has_kana && !is_written_in(given, script) {
            likely_language(Script::Hiragana)
        } else {
            language_of_script(given, script)
        }
    };
    scripts.iter().map(language_of).collect()
}

/// The language that text in `script` is taken to be in: `given` if that is written in it, and
/// otherwise the one that most often uses it.
pub(crate) fn language_of_script(given: &Language, script: Script) -> Language {
    if is_written_in(given, script) { given.clone() } else { likely_language(script) }
}

fn likely_language(script: Script) -> Language {
    let name = PropertyNamesShort::<Script>::new().get_locale_script(script);
    let likely = maximized(&LanguageIdentifier { script: name, ..LanguageIdentifier::UNKNOWN });
    let language = Language::new(likely.language.into());
    if is_written_in(&language, script) { language } else { Language::default() }
}

fn is_written_in(language: &Language, script: Script) -> bool {
    language.is_given() && exemplars(language).iter().any(|letter| script_of(letter) == script)
}

/// The letters that Unicode's locale data lists for `language`, in lower case.
fn exemplars(language: &Language) -> Vec<String> {
    let Ok(characters) = ExemplarCharacters::try_new_main(&language.id().into()) else {
        return Vec::new();
    };
    characters.code_points().iter_chars().map(String::from).collect()
}

/// Every letter that words of `language` are written with, in any order and perhaps twice. Any
/// language in Latin letters borrows words such as "quiz" and "taxi".
pub(crate) fn alphabet(language: &Language) -> Vec<String> {
    let mut letters = exemplars(language);
    letters.retain(|letter| is_letter(letter));
    if letters.iter().any(|letter| letter.is_ascii()) {
        letters.extend(('a'..='z').map(String::from));
    }
    letters
}

/// The exemplars without those that are only found in old or borrowed words. The headings of an
/// index leave those out, where they are the alphabet and not just a few of its letters.
fn everyday_letters(language: &Language) -> Vec<String> {
    let all = exemplars(language);
    let Ok(index) = ExemplarCharacters::try_new_index(&language.id().into()) else { return all };
    let is_heading = |letter: &&String| takes_accents(letter) || index.contains_str(letter);
    let headings: Vec<String> = all.iter().filter(is_heading).cloned().collect();
    if 2 * headings.len() > all.iter().filter(|text| is_letter(text)).count() {
        headings
    } else {
        all
    }
}

/// The letters of `language` in `script`, each with a weight. Accents are folded, so a letter such
/// as É is absent, and one that the language counts as its own, such as Spanish Ñ, is present.
pub(crate) fn weighted_letters(
    language: &Language,
    script: Script,
    lowercase: bool,
) -> Vec<(Letter, u32)> {
    let spelling = Spelling { lowercase, ..Spelling::plain(language) }.folding();
    let folded = |text: &str| spelling.single_letter(text).filter(|_| script_of(text) == script);
    let mut weights = BTreeMap::new();
    for (text, weight) in frequencies(language.code()) {
        if let Some(letter) = folded(&text) {
            *weights.entry(letter).or_default() += weight;
        }
    }
    if weights.is_empty() {
        let letters = everyday_letters(language).into_iter().filter_map(|text| folded(&text));
        weights = letters.map(|letter| (letter, 1)).collect();
    }
    weights.into_iter().collect()
}

/// The known frequencies of the letters of the language with this code.
pub(crate) fn frequencies(code: &str) -> Vec<(String, u32)> {
    let mut frequencies = Vec::new();
    let lines = FREQUENCIES.lines().filter_map(|line| line.split_once(": "));
    for (_, groups) in lines.filter(|&(name, _)| name == code) {
        for group in groups.split(' ') {
            let letters = group.trim_end_matches(|digit: char| digit.is_ascii_digit());
            let weight = group[letters.len()..].parse().unwrap_or(1);
            frequencies.extend(letters.graphemes(true).map(|letter| (letter.to_string(), weight)));
        }
    }
    frequencies
}
