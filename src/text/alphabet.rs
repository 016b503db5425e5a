//! The letters of a language in a script, and how common each is.

use icu_locale::LanguageIdentifier;
use icu_locale::exemplar_chars::ExemplarCharacters;
use icu_properties::PropertyNamesShort;
use icu_properties::props::Script;

use super::language::maximized;
use super::letter::script_of;
use super::{Language, Letter, Spelling};
use crate::order::sorted;

const FREQUENCIES: &str = include_str!("frequencies.txt");

/// The languages that text in `scripts` is taken to be in: `given` for the scripts that it is
/// written in, and for any other script the language that most often uses it.
pub(crate) fn languages_of(given: &Language, scripts: &[Script]) -> Vec<Language> {
    let has_kana =
        scripts.iter().any(|&script| script == Script::Hiragana || script == Script::Katakana);
    let language_of = |&script: &Script| {
        if given.tag().is_some() && writes(given, script) {
            return given.clone();
        }
        likely_language(if has_kana && script == Script::Han { Script::Hiragana } else { script })
    };
    scripts.iter().map(language_of).collect()
}

fn likely_language(script: Script) -> Language {
    let name = PropertyNamesShort::<Script>::new().get_locale_script(script);
    let likely = maximized(&LanguageIdentifier { script: name, ..LanguageIdentifier::UNKNOWN });
    let language = Language::new(likely.language.into());
    Some(language).filter(|language| writes(language, script)).unwrap_or_default()
}

fn writes(language: &Language, script: Script) -> bool {
    exemplars(language).any(|letter| script_of(&letter) == script)
}

/// The letters that Unicode's locale data lists for `language`, in lower case.
fn exemplars(language: &Language) -> impl Iterator<Item = String> {
    let characters = ExemplarCharacters::try_new_main(&language.id().into()).ok();
    let ranges: Vec<_> =
        characters.iter().flat_map(|set| set.code_points().iter_ranges()).collect();
    ranges.into_iter().flatten().filter_map(char::from_u32).map(String::from)
}

/// The letters of `language` in `script`, each with a weight. Accents are folded, so a letter such
/// as É is absent, and one that the language counts as its own, such as Spanish Ñ, is present.
pub(crate) fn alphabet(language: &Language, script: Script, lowercase: bool) -> Vec<(Letter, u32)> {
    let spelling = Spelling { language: language.clone(), fold_accents: true, lowercase };
    let in_script = |(letter, _): &(String, u32)| script_of(letter) == script;
    let mut weighted: Vec<_> = frequencies(language.code()).filter(in_script).collect();
    let is_measured = !weighted.is_empty();
    if !is_measured {
        weighted = exemplars(language).map(|letter| (letter, 1)).filter(in_script).collect();
    }
    let folded = weighted.into_iter().filter_map(|(text, weight)| {
        <[Letter; 1]>::try_from(spelling.letters(&text)).ok().map(|[letter]| (letter, weight))
    });
    let total = |same: &[(Letter, u32)]| {
        (same[0].0.clone(), if is_measured { same.iter().map(|it| it.1).sum() } else { 1 })
    };
    sorted(folded).chunk_by(|left, right| left.0 == right.0).map(total).collect()
}

fn frequencies(code: &str) -> impl Iterator<Item = (String, u32)> {
    let lines = FREQUENCIES.lines().filter_map(|line| line.split_once(": "));
    let groups = lines.filter(move |(name, _)| *name == code).flat_map(|(_, rest)| rest.split(' '));
    groups.flat_map(|group| {
        let letters = group.trim_end_matches(|digit: char| digit.is_ascii_digit());
        let weight = group[letters.len()..].parse().unwrap_or(1);
        letters.chars().map(move |letter| (letter.to_string(), weight))
    })
}
