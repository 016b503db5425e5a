//! What a book says of itself before its first puzzle.

use serde::{Deserialize, Serialize};

use crate::limits;
use crate::message::{Code, Error, Result};
use crate::text::{Language, tidy_line, tidy_lines};
use crate::wordlist::TextFile;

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
    /// Each has a paragraph, or a heading that begins with `#`, on each line.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub intros: Vec<String>,
}

impl FrontMatter {
    /// As [`FrontMatter::add_intro`], with text in any encoding.
    pub fn add_intro_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        limits::FILE_BYTES.check(bytes.len())?;
        self.add_intro(&TextFile::decode(bytes, None, &Language::default(), "plain text")?.text)
    }

    /// Adds an introduction, in which an empty line parts the paragraphs.
    pub fn add_intro(&mut self, text: &str) -> Result<()> {
        limits::INTROS.check(self.intros.len() + 1)?;
        limits::TEXT_BYTES.check(text.len())?;
        let mut joined = String::new();
        for line in text.lines().map(str::trim) {
            let is_heading = line.starts_with('#');
            if is_heading || line.is_empty() || line.starts_with(['-', '•', '*']) {
                joined.push('\n');
            }
            joined.extend([line, if is_heading { "\n" } else { " " }]);
        }
        let intro = tidy_lines(&joined, "the introduction")?;
        self.intros
            .push(intro.ok_or_else(|| Error::new(Code::EmptyIntro, "the introduction is empty"))?);
        Ok(())
    }

    /// The same, with every text from a saved file tidied as typed text is.
    pub fn checked(self) -> Result<Self> {
        limits::INTROS.check(self.intros.len())?;
        let line = |text: Option<String>| tidy_line(&text.unwrap_or_default(), "its text");
        let mut intros = Vec::new();
        for intro in &self.intros {
            intros.extend(tidy_lines(intro, "its text")?);
        }
        Ok(Self {
            title: line(self.title)?,
            subtitle: line(self.subtitle)?,
            author: line(self.author)?,
            copyright: tidy_lines(&self.copyright.unwrap_or_default(), "its text")?,
            intros,
            ..self
        })
    }
}
