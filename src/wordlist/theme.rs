//! The built-in themes, whose files build.rs finds.
//!
//! `themes/LANGUAGE/GROUP/NAME.txt` has a line `Title: ...`, a line `Border: ...` with emoji, and then
//! lines `word - clue`. An emoji before a clue is the word's picture.
//!
//! `themes/pictures/NAME.tsv` has a column for each language. Its rows are the languages' tags, their
//! titles, and then each picture's words. A language may leave a picture out. The border's emoji
//! stand before the titles.

use std::collections::HashSet;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use unicode_segmentation::UnicodeSegmentation;

use super::entry::Entry;
use super::list::WordList;
use super::picture::Picture;
use crate::limits;
use crate::message::{Code, Error, Message, Origin, Result, quoted};
use crate::named::nearest;
use crate::text::{Language, without_accents};

static THEMES: &[Theme] = &include!(concat!(env!("OUT_DIR"), "/themes.rs"));

/// A built-in list of words with their clues or pictures, fit for children.
#[derive(Debug)]
pub struct Theme {
    language: &'static str,
    group: &'static str,
    name: &'static str,
    file: &'static str,
}

struct Row {
    word: &'static str,
    clue: Option<&'static str>,
    picture: Option<Picture>,
}

impl Row {
    fn with_clue(line: &'static str) -> Self {
        let (word, clue) = line.split_once(" - ").unwrap_or((line, ""));
        let (first, rest) = clue.split_once(' ').unwrap_or_default();
        let picture = Picture::of_emoji(first);
        Self { word, clue: Some(if picture.is_some() { rest } else { clue }), picture }
    }
}

/// All the built-in themes: those of pictures, the English ones by group and by name, and the rest.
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
        self.title_in(self.language)
    }

    /// Its language's tag. A picture theme is English unless it is asked for in another.
    pub fn language(&self) -> &'static str {
        self.language
    }

    /// What it is about, broadly, such as `science` or `holidays`.
    pub fn group(&self) -> &'static str {
        self.group
    }

    /// Its words.
    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        self.rows(self.language).into_iter().map(|row| row.word)
    }

    fn is_of_pictures(&self) -> bool {
        self.group == "pictures"
    }

    fn languages(&self) -> Vec<&'static str> {
        match self.file.lines().next().filter(|_| self.is_of_pictures()) {
            Some(tags) => tags.split('\t').skip(1).collect(),
            None => vec![self.language],
        }
    }

    /// The cell for the language with this `tag`, in a `line` of a picture theme.
    fn cell(&self, line: &'static str, tag: &str) -> Option<&'static str> {
        let column = self.languages().iter().position(|own| *own == tag)?;
        line.split('\t').nth(column + 1).filter(|cell| !cell.is_empty())
    }

    fn title_in(&self, tag: &str) -> &'static str {
        let title = match self.is_of_pictures() {
            true => self.file.lines().nth(1).and_then(|line| self.cell(line, tag)),
            false => self.file.lines().next().and_then(|line| line.strip_prefix("Title: ")),
        };
        title.unwrap_or_default()
    }

    fn rows(&self, tag: &str) -> Vec<Row> {
        if !self.is_of_pictures() {
            return self.file.lines().skip(2).map(Row::with_clue).collect();
        }
        let row = |line: &'static str| {
            let picture = line.split('\t').next().and_then(Picture::of_emoji);
            Some(Row { word: self.cell(line, tag)?, clue: None, picture })
        };
        self.file.lines().skip(2).filter_map(row).collect()
    }

    /// The pictures for the border of its sheets.
    fn border(&self) -> Vec<Picture> {
        let line = self.file.lines().nth(1).and_then(|line| line.split('\t').next());
        line.unwrap_or_default().graphemes(true).filter_map(Picture::of_emoji).collect()
    }

    fn list(&self, tag: &str) -> Result<WordList> {
        let title = Some(self.title_in(tag).into());
        let mut list = WordList { title, language: tag.parse()?, ..WordList::new() };
        for Row { word, clue, picture } in self.rows(tag) {
            let mut entry = Entry::new(word, clue, Origin::Typed)?;
            entry.picture = picture;
            list.push(entry)?;
        }
        Ok(list)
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
        let is_language = |word: &str| THEMES.iter().any(|theme| theme.languages().contains(&word));
        let mut sought = plain_words(text);
        sought.sort_unstable();
        sought.dedup();
        sought.iter().all(|word| match is_language(word) {
            true => self.languages().contains(&word.as_str()),
            false => about.iter().any(|own| own.starts_with(word)) || listed.contains(word),
        })
    }
}

fn plain_words(text: &str) -> Vec<String> {
    let plain = without_accents(&text.to_lowercase());
    let words = plain.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

/// The pictures for the border of the theme that has the most of `words`, if one has half of them.
pub(crate) fn theme_border(words: &HashSet<&str>) -> Vec<Picture> {
    let shared = |theme: &Theme| {
        let cells = theme.file.lines().skip(2).flat_map(|line| line.split('\t'));
        let own = cells.map(|cell| cell.split_once(" - ").map_or(cell, |(word, _)| word));
        own.filter(|word| words.contains(word)).collect::<HashSet<_>>().len()
    };
    let best = THEMES.iter().map(|theme| (shared(theme), theme)).max_by_key(|&(count, _)| count);
    best.filter(|&(count, _)| 2 * count >= words.len())
        .map(|(_, it)| it.border())
        .unwrap_or_default()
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
    /// The built-in theme called `name`, with its clues, pictures, title and language.
    ///
    /// # Errors
    /// If there is none. The error names the nearest.
    pub fn theme(name: &str) -> Result<Self> {
        Self::theme_in(name, &Language::default())
    }

    /// As [`WordList::theme`], in `language`. For `animals` in another language than its own, that is
    /// the theme `picture-animals`. A theme with no such twin stays as it is, with a notice.
    ///
    /// # Errors
    /// If there is no such theme, or it is of pictures and has no words in `language`.
    pub fn theme_in(name: &str, language: &Language) -> Result<Self> {
        limits::TEXT_BYTES.check(name.len())?;
        let wanted = plain_words(name).join("-");
        let twin = format!("picture-{wanted}");
        let found = [&wanted, &twin].map(|name| THEMES.iter().find(|theme| theme.name == name));
        let theme = found[0].or(found[1]).ok_or_else(|| unknown(name, &wanted))?;
        if !language.is_given() {
            return theme.list(theme.language);
        }
        let tag = if language.is_traditional_chinese() { "zh-Hant" } else { language.code() };
        if let Some(theme) = found.into_iter().flatten().find(|it| it.languages().contains(&tag)) {
            return theme.list(tag);
        }
        let (name, own) = (theme.name, theme.languages().join(", "));
        let text = format!("the theme {name} has no words in {language}, but only in {own}");
        if theme.is_of_pictures() {
            return Err(
                Error::new(Code::NoBuiltinList, text).with("language", language.to_string())
            );
        }
        let notice = Message::new(Code::ThemeInOtherLanguage, text).with("language", own);
        Ok(Self { notices: vec![notice], ..theme.list(theme.language)? })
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
