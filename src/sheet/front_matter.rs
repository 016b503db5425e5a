//! What a book says of itself, before its first puzzle, after its solutions and on its cover.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::limits;
use crate::message::{Code, Error, Result};
use crate::random::derive_seed;
use crate::text::{Language, tidy_line, tidy_lines};
use crate::wordlist::{Picture, TextFile};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FrontMatter {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subtitle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// It may have several lines.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copyright: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub how_to_play: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub contents: bool,
    /// For the back of the cover. Like those below, it is Markdown with a paragraph on each line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blurb: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub intros: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub outros: Vec<String>,
    /// The images in those pages, as `data:` URLs under their [`picture_key`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub pictures: BTreeMap<String, String>,
}

impl FrontMatter {
    /// The picture that `markdown` has under the name `file`, if it was read.
    pub fn picture(&self, markdown: &str, file: &str) -> Result<Option<Picture>> {
        let own = Some(file).filter(|file| file.starts_with("data:"));
        let url =
            own.or_else(|| self.pictures.get(&picture_key(markdown, file)).map(String::as_str));
        url.map(Picture::from_text).transpose()
    }

    /// The same, with every text from a saved file tidied as typed text is.
    pub fn checked(self) -> Result<Self> {
        limits::INTROS.check(self.intros.len() + self.outros.len())?;
        let line = |text: Option<String>| tidy_line(&text.unwrap_or_default(), "its text");
        let lines = |text: Option<String>| tidy_lines(&text.unwrap_or_default(), "its text");
        let each = |texts: Vec<String>| -> Result<Vec<String>> {
            texts.into_iter().filter_map(|text| lines(Some(text)).transpose()).collect()
        };
        Ok(Self {
            title: line(self.title)?,
            subtitle: line(self.subtitle)?,
            author: line(self.author)?,
            copyright: lines(self.copyright)?,
            blurb: lines(self.blurb)?,
            intros: each(self.intros)?,
            outros: each(self.outros)?,
            ..self
        })
    }
}

/// Two texts may give one name to different pictures.
pub(crate) fn picture_key(markdown: &str, file: &str) -> String {
    format!("{:016x}/{file}", derive_seed(0, [markdown.as_bytes()]))
}

/// A text in any encoding, in which an empty line parts the paragraphs, with each on one line.
pub(crate) fn paragraphs(file: &[u8]) -> Result<String> {
    limits::FILE_BYTES.check(file.len())?;
    let text = TextFile::decode(file, None, &Language::default(), "plain text")?.text;
    limits::TEXT_BYTES.check(text.len())?;
    let mut joined = String::new();
    for line in text.lines().map(str::trim) {
        let is_heading = line.starts_with('#');
        let line = line.strip_prefix('•').map_or(line.into(), |rest| format!("- {rest}"));
        if is_heading || line.is_empty() || begins_item(&line) {
            joined.push('\n');
        }
        joined.extend([line.as_str(), if is_heading { "\n" } else { " " }]);
    }
    let paragraphs = tidy_lines(&joined, "the introduction")?;
    paragraphs.ok_or_else(|| Error::new(Code::EmptyIntro, "the introduction is empty"))
}

fn begins_item(line: &str) -> bool {
    let (first, _) = line.split_once(' ').unwrap_or((line, ""));
    let is_number = first.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u8>().is_ok());
    is_number || ["-", "*", "+", "---"].contains(&first)
}
