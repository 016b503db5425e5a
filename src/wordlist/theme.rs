//! The built-in themes. Each is a file `themes/LANGUAGE/GROUP/NAME.txt`, which build.rs finds: a line
//! `Title: ...`, and then lines `word - clue`.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::list::WordList;
use crate::limits;
use crate::message::{Code, Error, Result, quoted};
use crate::named::nearest;
use crate::text::without_accents;

static THEMES: &[Theme] = &include!(concat!(env!("OUT_DIR"), "/themes.rs"));

/// A built-in list of words with their clues, fit for children.
#[derive(Debug)]
pub struct Theme {
    language: &'static str,
    group: &'static str,
    name: &'static str,
    file: &'static str,
}

/// All the built-in themes: English first, and then by group and by name.
pub fn themes() -> &'static [Theme] {
    THEMES
}

impl Theme {
    /// The name that [`WordList::theme`] takes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The title of a puzzle made from it.
    pub fn title(&self) -> &'static str {
        self.file.lines().next().unwrap_or_default().trim_start_matches("Title: ")
    }

    /// Its language's tag.
    pub fn language(&self) -> &'static str {
        self.language
    }

    /// What it is about, broadly, such as `science` or `holidays`.
    pub fn group(&self) -> &'static str {
        self.group
    }

    /// Its words.
    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        self.entries().map(|(word, _)| word)
    }

    fn entries(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.file.lines().skip(1).map(|line| line.split_once(" - ").unwrap_or((line, "")))
    }

    /// Whether each word of `text` is its language's tag or one of its words, or begins a word of its
    /// name, title or group. Case and accents do not count, and an empty text matches every theme.
    ///
    /// ```
    /// let found = wordgames::themes().iter().filter(|theme| theme.matches("science lava"));
    /// assert!(found.map(|theme| theme.name()).any(|name| name == "volcanoes"));
    /// ```
    pub fn matches(&self, text: &str) -> bool {
        let about = plain_words(&[self.name, self.title(), self.group].join(" "));
        let listed = plain_words(&self.words().collect::<Vec<_>>().join(" "));
        let is_language = |word: &str| THEMES.iter().any(|theme| theme.language == word);
        let mut sought = plain_words(text);
        sought.sort_unstable();
        sought.dedup();
        sought.iter().all(|word| match is_language(word) {
            true => self.language == word,
            false => about.iter().any(|own| own.starts_with(word)) || listed.contains(word),
        })
    }
}

fn plain_words(text: &str) -> Vec<String> {
    let plain = without_accents(&text.to_lowercase());
    let words = plain.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

impl Serialize for Theme {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Theme", 5)?;
        fields.serialize_field("name", self.name)?;
        fields.serialize_field("title", self.title())?;
        fields.serialize_field("language", self.language)?;
        fields.serialize_field("group", self.group)?;
        fields.serialize_field("size", &self.words().count())?;
        fields.end()
    }
}

impl WordList {
    /// The built-in theme called `name`, with its clues, title and language.
    ///
    /// # Errors
    /// If there is none. The error names the nearest.
    pub fn theme(name: &str) -> Result<Self> {
        limits::TEXT_BYTES.check(name.len())?;
        let wanted = plain_words(name).join("-");
        let theme = THEMES.iter().find(|theme| theme.name == wanted);
        let theme = theme.ok_or_else(|| unknown(name, &wanted))?;
        let language = theme.language.parse()?;
        let mut list = Self { title: Some(theme.title().into()), language, ..Self::new() };
        for (word, clue) in theme.entries() {
            list.add(word, Some(clue))?;
        }
        Ok(list)
    }
}

/// The nearest is one whose title has the name, as "Fall and Autumn" has, or else is near in spelling.
fn unknown(name: &str, wanted: &str) -> Error {
    let names = || THEMES.iter().map(Theme::name);
    let titled =
        THEMES.iter().find(|theme| plain_words(theme.title()).iter().any(|it| it == wanted));
    let nearest = titled.map_or_else(|| nearest(wanted, names()), Theme::name);
    let text = format!("there is no theme {}; the nearest is {nearest}", quoted(name));
    Error::new(Code::UnknownName, text)
        .with("kind", "theme")
        .with("name", name)
        .with("choices", names().collect::<Vec<_>>())
        .with("nearest", nearest)
}
