//! The lists that ship with the library: the default dictionary and the blocklists.

use std::str::Lines;

use super::list::WordList;

/// Laid out so that the Word Guess specification's example holds: 182 sorted words, of which
/// "bookkeeper" is at index 15, the first that seed 123456789 draws.
const DICTIONARY: &str = include_str!("dictionary.txt");

const BLOCKLISTS: &[(&[&str], &str)] = &[
    (&["ar"], include_str!("blocked/ar.txt")),
    (&["cs"], include_str!("blocked/cs.txt")),
    (&["da"], include_str!("blocked/da.txt")),
    (&["de"], include_str!("blocked/de.txt")),
    (&["el"], include_str!("blocked/el.txt")),
    (&["en"], include_str!("blocked/en.txt")),
    (&["es"], include_str!("blocked/es.txt")),
    (&["fa"], include_str!("blocked/fa.txt")),
    (&["fi"], include_str!("blocked/fi.txt")),
    (&["fr"], include_str!("blocked/fr.txt")),
    (&["he"], include_str!("blocked/he.txt")),
    (&["hi"], include_str!("blocked/hi.txt")),
    (&["hu"], include_str!("blocked/hu.txt")),
    (&["it"], include_str!("blocked/it.txt")),
    (&["ja"], include_str!("blocked/ja.txt")),
    (&["ko"], include_str!("blocked/ko.txt")),
    (&["nl"], include_str!("blocked/nl.txt")),
    (&["no", "nb", "nn"], include_str!("blocked/no.txt")),
    (&["pl"], include_str!("blocked/pl.txt")),
    (&["pt"], include_str!("blocked/pt.txt")),
    (&["ru"], include_str!("blocked/ru.txt")),
    (&["sv"], include_str!("blocked/sv.txt")),
    (&["th"], include_str!("blocked/th.txt")),
    (&["tr"], include_str!("blocked/tr.txt")),
    (&["uk"], include_str!("blocked/uk.txt")),
    (&["zh"], include_str!("blocked/zh.txt")),
];

/// What filler never spells, and the strict level blocks outright.
const MILD_LISTS: &[(&[&str], &str)] = &[
    (&["de"], include_str!("blocked/mild/de.txt")),
    (&["en"], include_str!("blocked/mild/en.txt")),
    (&["es"], include_str!("blocked/mild/es.txt")),
    (&["fr"], include_str!("blocked/mild/fr.txt")),
    (&["it"], include_str!("blocked/mild/it.txt")),
    (&["ja"], include_str!("blocked/mild/ja.txt")),
    (&["nl"], include_str!("blocked/mild/nl.txt")),
    (&["pt"], include_str!("blocked/mild/pt.txt")),
    (&["ru"], include_str!("blocked/mild/ru.txt")),
];

/// The blocked words of the language with this code: none, unless it has a list.
pub(crate) fn blocked_words(code: &str) -> Lines<'static> {
    lines_for(BLOCKLISTS, code)
}

/// The code of each language that has a blocklist.
pub(crate) fn blocklist_languages() -> impl Iterator<Item = &'static str> {
    BLOCKLISTS.iter().map(|(codes, _)| codes[0])
}

/// As [`blocked_words`], for the words that only the strict level blocks.
pub(crate) fn mild_words(code: &str) -> Lines<'static> {
    lines_for(MILD_LISTS, code)
}

fn lines_for(lists: &[(&[&str], &'static str)], code: &str) -> Lines<'static> {
    lists.iter().find(|(codes, _)| codes.contains(&code)).map_or("", |(_, words)| words).lines()
}

impl WordList {
    /// The default dictionary of Word Guess.
    pub fn builtin() -> Self {
        let mut list = Self { is_default: true, ..Self::new() };
        for word in DICTIONARY.lines() {
            list.add(word, None).expect("built-in words are valid");
        }
        list
    }
}
