//! One entry of a list, and where it came from.

use super::picture::Picture;
use crate::limits;
use crate::message::{Code, Error, Mention, Origin, Result};
use crate::text::{Language, Spelling, tidy, tidy_prose};

/// A word or phrase as it was typed, with an optional clue and picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    text: String,
    clue: Option<String>,
    pub(crate) picture: Option<Picture>,
    origin: Origin,
}

impl Entry {
    pub(crate) fn new(text: &str, clue: Option<&str>, origin: Origin) -> Result<Self> {
        let tidied = |text: &str, tidy: fn(&str) -> Option<String>| {
            limits::TEXT_BYTES
                .check(text.len())
                .map_err(|error| error.about_word(origin.cite(text)))?;
            tidy(text).ok_or_else(|| {
                Error::new(
                    Code::ControlCharacter,
                    format!("{} holds a control character", origin.cite(text)),
                )
                .naming("word", origin.cite(text))
            })
        };
        let text = tidied(text, tidy)?;
        let clue = clue.map(|it| tidied(it, tidy_prose)).transpose()?.filter(|it| !it.is_empty());
        let picture = clue.as_deref().and_then(Picture::of_emoji);
        let entry = Self { text, clue, picture, origin };
        if entry.text.is_empty() {
            return Err(Error::new(Code::NoLetter, "the word is empty").with("text", ""));
        }
        if entry.text.len() > limits::ENTRY_LETTERS.most {
            entry.check_length()?;
        }
        Ok(entry)
    }

    fn check_length(&self) -> Result<()> {
        // Enough to hold one letter past the limit, however many marks and spaces each has.
        const LONGEST_TEXT: usize = 1 << 14;
        let mut letters = self.text.len();
        if letters <= LONGEST_TEXT {
            letters = Spelling { lowercase: true, ..Spelling::default() }.letters(&self.text).len();
        }
        limits::ENTRY_LETTERS.check(letters).map_err(|error| error.about_word(self.cite()))
    }

    /// The entry as typed, less padding and invisible characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its clue, if it has one.
    pub fn clue(&self) -> Option<&str> {
        self.clue.as_deref()
    }

    /// Its picture, if it has one: emoji, or an image as a `data:` URL. A clue that is nothing but
    /// emoji is a picture too.
    pub fn picture(&self) -> Option<&str> {
        self.picture.as_ref().map(Picture::as_str)
    }

    /// The text that asks for it: its clue, or else its picture.
    pub(crate) fn prompt(&self) -> Option<&str> {
        self.clue().or(self.picture.as_ref().map(Picture::sign))
    }

    /// Its clue, unless that is only its picture.
    pub(crate) fn worded_clue(&self) -> Option<&str> {
        self.clue().filter(|clue| Picture::of_emoji(clue).is_none())
    }

    /// Whether it takes just one cell.
    pub(crate) fn is_one_letter(&self, spelling: &Spelling) -> bool {
        /// No letter takes more bytes than this, with its marks and some punctuation.
        const LONGEST_LETTER: usize = 16;
        self.text.len() <= LONGEST_LETTER && spelling.single_letter(&self.text).is_some()
    }

    /// Equal for two entries of which one only repeats the other: in another case, with another
    /// kind of apostrophe, or with a stop at its end.
    pub(crate) fn answer(&self, language: &Language) -> String {
        language.lower(self.text.trim_end_matches(['.', ',', ';', '!', '?'])).replace('’', "'")
    }

    pub(super) fn origin(&self) -> Origin {
        self.origin
    }

    /// Where it stands in its file, or else the entry itself in quotes.
    pub(crate) fn place(&self) -> Mention {
        if self.origin == Origin::Typed { self.cite() } else { self.origin.mention() }
    }

    pub(crate) fn cite(&self) -> Mention {
        self.origin.cite(&self.text)
    }

    /// Takes over the clue and the picture of a repeat of this entry, if this one has none.
    pub(crate) fn merge(&mut self, repeat: &Entry) {
        if self.clue.is_none() {
            self.clue.clone_from(&repeat.clue);
        }
        if self.picture.is_none() {
            self.picture.clone_from(&repeat.picture);
        }
    }
}
