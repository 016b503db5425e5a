//! The lists that ship with the library: the default dictionary, the themes and the blocklists.

use std::str::Lines;

use once_cell::sync::Lazy;

use super::list::WordList;
use crate::message::{Error, Result};

/// Laid out so that the Word Guess specification's example holds: 182 sorted words, of which
/// "bookkeeper" is at index 15, the first that seed 123456789 draws.
const DICTIONARY: &str = include_str!("dictionary.txt");

/// Each theme is a line `[name] Title`, its words, and an empty line.
const THEME_FILES: [(&str, &str); 4] = [
    ("en", include_str!("themes/en.txt")),
    ("es", include_str!("themes/es.txt")),
    ("fr", include_str!("themes/fr.txt")),
    ("de", include_str!("themes/de.txt")),
];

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

static THEMES: Lazy<Vec<Theme>> = Lazy::new(|| {
    let mut themes = Vec::new();
    for (language, file) in THEME_FILES {
        for theme in file.split('[') {
            if let Some((name, rest)) = theme.split_once("] ")
                && let Some((title, words)) = rest.split_once('\n')
            {
                themes.push(Theme { name, title: title.trim(), language, words });
            }
        }
    }
    themes
});

/// A built-in list of words fit for children.
#[derive(Debug)]
pub struct Theme {
    name: &'static str,
    title: &'static str,
    language: &'static str,
    words: &'static str,
}

impl Theme {
    /// The name that [`WordList::theme`] takes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The title of a puzzle made from it.
    pub fn title(&self) -> &'static str {
        self.title
    }

    /// Its language's tag.
    pub fn language(&self) -> &'static str {
        self.language
    }

    /// Its words.
    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        self.words.split_whitespace()
    }
}

/// All the built-in themes.
pub fn themes() -> &'static [Theme] {
    &THEMES
}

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
    /// The built-in theme called `name`, with its title and language.
    ///
    /// # Errors
    /// If there is none. The error lists those that there are.
    pub fn theme(name: &str) -> Result<Self> {
        let theme = themes().iter().find(|theme| theme.name.eq_ignore_ascii_case(name.trim()));
        let theme =
            theme.ok_or_else(|| Error::unknown("theme", name, themes().iter().map(Theme::name)))?;
        let list = Self::of(theme.words());
        Ok(Self { title: Some(theme.title.into()), language: theme.language.parse()?, ..list })
    }

    /// The default dictionary of Word Guess.
    pub fn builtin() -> Self {
        Self { is_default: true, ..Self::of(DICTIONARY.lines()) }
    }

    fn of(words: impl Iterator<Item = &'static str>) -> Self {
        let mut list = Self::new();
        for word in words {
            list.add(word, None).expect("built-in words are valid");
        }
        list
    }
}
