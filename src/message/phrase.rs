//! The fixed phrases of sheets and games, by language and name.

use std::fmt::Display;

use icu_locale::LanguageIdentifier;
use icu_plurals::{PluralCategory, PluralRules};

/// Each language that has phrases, with its file of `name = text` lines. English comes first.
const LANGUAGES: &[(&str, &str)] = &[
    ("en", include_str!("phrases/en.txt")),
    ("es", include_str!("phrases/es.txt")),
    ("fr", include_str!("phrases/fr.txt")),
    ("de", include_str!("phrases/de.txt")),
    ("pt", include_str!("phrases/pt.txt")),
    ("it", include_str!("phrases/it.txt")),
    ("nl", include_str!("phrases/nl.txt")),
    ("pl", include_str!("phrases/pl.txt")),
    ("ru", include_str!("phrases/ru.txt")),
    ("uk", include_str!("phrases/uk.txt")),
    ("tr", include_str!("phrases/tr.txt")),
    ("el", include_str!("phrases/el.txt")),
    ("he", include_str!("phrases/he.txt")),
    ("ar", include_str!("phrases/ar.txt")),
    ("hi", include_str!("phrases/hi.txt")),
    ("ja", include_str!("phrases/ja.txt")),
    ("ko", include_str!("phrases/ko.txt")),
    ("zh", include_str!("phrases/zh.txt")),
    ("zh-Hant", include_str!("phrases/zh-Hant.txt")),
];

/// The tags of the languages that sheets and games have phrases in.
pub fn phrase_languages() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().map(|&(tag, _)| tag)
}

/// The names of the phrases that a user may replace, which are those on sheets.
pub(crate) fn replaceable_phrases() -> impl Iterator<Item = &'static str> {
    let section = LANGUAGES[0].1.lines().skip_while(|&line| line != "[sheets]").skip(1);
    let lines = section.map_while(|line| line.split_once(" = "));
    lines.map(|(name, _)| name).filter(|name| !name.contains('.'))
}

/// The phrases of one language, under any that the user has replaced.
#[derive(Clone, Copy, Debug)]
pub struct Phrases<'a> {
    tag: &'static str,
    file: &'static str,
    /// Names, each with its text.
    replaced: &'a [(&'static str, String)],
    /// Whether a phrase that names the word search gives way to one that suits any kind.
    is_general: bool,
}

impl<'a> Phrases<'a> {
    /// Those of the language with this `tag`, or else English.
    pub(crate) fn of(tag: &str) -> Self {
        let &(tag, file) =
            LANGUAGES.iter().find(|&&(known, _)| known == tag).unwrap_or(&LANGUAGES[0]);
        Self { tag, file, replaced: &[], is_general: false }
    }

    pub(crate) fn replacing<'b>(self, replaced: &'b [(&'static str, String)]) -> Phrases<'b> {
        Phrases { tag: self.tag, file: self.file, replaced, is_general: self.is_general }
    }

    #[cfg(feature = "pdf")]
    pub(crate) fn general_if(self, is_general: bool) -> Self {
        Self { is_general, ..self }
    }

    /// The tag of their language.
    pub(crate) fn tag(self) -> &'static str {
        self.tag
    }

    /// Whether they are English.
    pub fn is_english(self) -> bool {
        self.tag == "en"
    }

    /// The phrase called `name`, which is one that English has.
    pub fn get(self, name: &str) -> &'a str {
        let general = || self.is_general.then(|| self.built_in(&format!("{name}.any")))?;
        self.own(name)
            .or_else(general)
            .or(self.built_in(name))
            .expect("every language has every phrase")
    }

    /// The phrase with each `{}` replaced by the next of `values`, and any more by the last.
    pub fn with(self, name: &str, values: &[&dyn Display]) -> String {
        filled(self.get(name), values)
    }

    /// The phrase in the plural form that suits `count`, with that number in it.
    pub fn counting(self, name: &str, count: usize) -> String {
        let form = || self.built_in(&format!("{name}.{}", self.plural_form(count)));
        filled(self.own(name).or_else(form).unwrap_or(self.get(name)), &[&count])
    }

    /// Such as "right, down or up".
    pub(crate) fn any_of(self, choices: &[&str]) -> String {
        let [first, between @ .., last] = choices else { return choices.concat() };
        let add = |list: String, next: &&str| self.with("list-comma", &[&list, next]);
        let others = between.iter().fold(first.to_string(), add);
        self.with("list-or", &[&others, &self.get("or"), last])
    }

    pub(crate) fn is_replaced(self, name: &str) -> bool {
        self.own(name).is_some()
    }

    fn own(self, name: &str) -> Option<&'a str> {
        self.replaced.iter().find(|(known, _)| *known == name).map(|(_, text)| text.as_str())
    }

    fn built_in(self, name: &str) -> Option<&'a str> {
        self.file.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(" = "))
    }

    fn plural_form(self, count: usize) -> &'static str {
        let language: LanguageIdentifier = self.tag.parse().expect("the built-in tags are sound");
        let rules = PluralRules::try_new_cardinal(language.into());
        match rules.expect("all plural rules are built in").category_for(count) {
            PluralCategory::Zero => "zero",
            PluralCategory::One => "one",
            PluralCategory::Two => "two",
            PluralCategory::Few => "few",
            PluralCategory::Many => "many",
            PluralCategory::Other => "other",
        }
    }
}

fn filled(phrase: &str, values: &[&dyn Display]) -> String {
    let mut parts = phrase.split("{}");
    let mut text = String::from(parts.next().unwrap_or_default());
    let values = values.iter().chain(values.last().into_iter().cycle());
    for (value, part) in values.zip(parts) {
        text += &format!("{value}{part}");
    }
    text
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// For each phrase of `file`, how many values it takes.
    fn slots(file: &str) -> BTreeMap<&str, usize> {
        let lines = file.lines().filter(|line| !line.starts_with('#'));
        let phrases = lines.filter_map(|line| line.split_once(" = "));
        phrases.map(|(name, text)| (name, text.matches("{}").count())).collect()
    }

    #[test]
    fn every_language_has_every_phrase_with_as_many_values() {
        let english = slots(LANGUAGES[0].1);
        for (tag, file) in LANGUAGES {
            let mut own = slots(file);
            own.retain(|name, _| {
                !name.split_once('.').is_some_and(|(base, _)| english.contains_key(base))
            });
            // Only English says more of a guess that is no letter, since errors are in English.
            own.insert("no-letter", english["no-letter"]);
            assert_eq!(own, english, "{tag}");
        }
    }

    #[test]
    fn every_file_is_in_the_list() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/message/phrases");
        assert_eq!(std::fs::read_dir(folder).unwrap().count(), LANGUAGES.len());
    }

    #[test]
    fn a_count_takes_its_plural_form_unless_the_phrase_is_replaced() {
        let russian = Phrases::of("ru");
        let counts = [21, 22, 12, 100].map(|count| russian.counting("count", count));
        assert_eq!(
            counts,
            ["21 головоломка", "22 головоломки", "12 головоломок", "100 головоломок"]
        );
        let own = [("count", "{} из {}".into())];
        assert_eq!(russian.replacing(&own).counting("count", 22), "22 из 22");
    }
}
