//! What a message names, such as a word and the line that it is on.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::quote::quoted;

/// Where an entry stands in its file. Numbers count from 1, and columns from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Typed,
    Line(u32),
    Cell { row: u32, column: u32 },
    Item(u32),
}

impl Origin {
    /// `text` in quotes, with its place if it has one: `"cat" (line 4)`.
    pub fn cite(self, text: &str) -> Mention {
        Mention { text: Some(text.into()), origin: self, wording: None }
    }

    /// The place alone: `line 4`.
    pub fn mention(self) -> Mention {
        Mention { text: None, origin: self, wording: None }
    }

    fn value(self) -> Option<(&'static str, Value)> {
        match self {
            Self::Typed => None,
            Self::Line(line) => Some(("line", line.into())),
            Self::Cell { row, column } => {
                Some(("cell", format!("{}{row}", column_name(column)).into()))
            }
            Self::Item(item) => Some(("item", item.into())),
        }
    }
}

/// As `{"line": 4}`, `{"cell": "B2"}`, `{"item": 3}` or `{}`.
impl Serialize for Origin {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.value())
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Typed => Ok(()),
            Self::Line(line) => write!(f, "line {line}"),
            Self::Cell { row, column } => write!(f, "cell {}{row}", column_name(column)),
            Self::Item(item) => write!(f, "item {item}"),
        }
    }
}

/// A spreadsheet's name for a column counted from 0: A to Z, then AA.
pub(crate) fn column_name(column: u32) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.into(),
        before => format!("{}{last}", column_name(before - 1)),
    }
}

/// A user's text, its place, or both. It is shown in a sentence, and given as values.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    text: Option<String>,
    origin: Origin,
    wording: Option<String>,
}

impl Mention {
    /// `text` in quotes.
    pub fn of(text: &str) -> Self {
        Origin::Typed.cite(text)
    }

    /// The same values, for which a sentence has `wording`.
    pub fn worded(self, wording: String) -> Self {
        Self { wording: Some(wording), ..self }
    }

    pub fn text(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// Its text under `name`, and its place under `line`, `cell` or `item`.
    pub(super) fn values(&self, name: &'static str) -> impl Iterator<Item = (&'static str, Value)> {
        self.text.as_deref().map(|text| (name, text.into())).into_iter().chain(self.origin.value())
    }
}

impl fmt::Display for Mention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.wording, &self.text, self.origin) {
            (Some(wording), ..) => f.write_str(wording),
            (None, Some(text), Origin::Typed) => f.write_str(&quoted(text)),
            (None, Some(text), place) => write!(f, "{} ({place})", quoted(text)),
            (None, None, place) => place.fmt(f),
        }
    }
}
