//! The parts of a reading's JSON that the command shows.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;

/// Of one list, or of a book's `lists`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Reading {
    pub title: Option<String>,
    pub size: Option<Size>,
    pub options: BTreeMap<String, String>,
    pub words: Vec<(String, Option<String>)>,
    pub pictures: Vec<Option<String>>,
    pub places: Vec<Place>,
    pub lists: Vec<Reading>,
    pub left_out: Vec<LeftOut>,
    pub choices: Vec<Choice>,
    other_reading: BTreeMap<String, String>,
}

#[derive(Deserialize)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

#[derive(Deserialize)]
pub struct Place {
    line: Option<u32>,
    cell: Option<String>,
    item: Option<u32>,
}

#[derive(Deserialize)]
pub struct LeftOut {
    pub text: String,
    pub place: Place,
    pub reason: String,
}

#[derive(Deserialize)]
pub struct Choice {
    pub option: String,
    pub text: String,
    pub other: Option<String>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { line: Some(line), .. } => write!(f, "line {line}"),
            Self { cell: Some(cell), .. } => write!(f, "cell {cell}"),
            Self { item: Some(item), .. } => write!(f, "item {item}"),
            _ => Ok(()),
        }
    }
}

pub fn flag(option: &str) -> String {
    format!("--{}", option.replace('_', "-"))
}

impl Reading {
    /// The flags for the other likely reading, each followed by its value.
    pub fn other_flags(&self) -> Vec<String> {
        match &self.lists[..] {
            [only] if self.other_reading.is_empty() => only.other_flags(),
            _ => self
                .other_reading
                .iter()
                .flat_map(|(name, value)| [flag(name), value.clone()])
                .collect(),
        }
    }
}
