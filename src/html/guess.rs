//! Word Guess as a web page.

use std::collections::BTreeMap;

use serde::Serialize;

use super::document::{Opening, closing, direction, fill};
use crate::dictionary::Dictionary;
use crate::guess::{GuessRules, GuessTables};
use crate::message::Result;
use crate::random::derive_seed;
use crate::render::{escaped, picture_markup};
use crate::saved::to_json;
use crate::text::{is_right_to_left, script_of};

const PHRASES: [&str; 14] = [
    "hit",
    "miss",
    "repeat",
    "win",
    "lose",
    "answer",
    "score",
    "strikes-left",
    "clue",
    "hint",
    "blank",
    "hints-used",
    "last-word",
    "sure",
];

#[derive(Serialize)]
struct Data<'a> {
    /// Tells this page's saved progress from that of others.
    id: u64,
    /// The most for a word, if there is a limit.
    hints: Option<u32>,
    #[serde(flatten)]
    tables: &'a GuessTables,
    phrases: BTreeMap<&'static str, &'static str>,
}

impl Dictionary {
    /// One offline web page with a round for each word, in the order of [`Dictionary::word_for`].
    /// Of the `rules` it takes the strikes, and the language if one is given.
    ///
    /// # Errors
    /// Unless the strikes are from 1 to 1,000.
    pub fn to_html(&self, rules: &GuessRules, seed: u64) -> Result<String> {
        let tables = GuessTables::new(self, rules, seed, picture_markup)?;
        let keys = || tables.keys.iter().map(String::as_str);
        let phrases = tables.language.phrases(&Vec::from_iter(keys().map(script_of)));
        let title = self.title().unwrap_or(phrases.get("guess-title"));
        let opening = Opening {
            title,
            language: &tables.language,
            is_right_to_left: is_right_to_left([phrases.get("guess-title")]),
            style: include_str!("styles/guess.css").into(),
            classes: String::new(),
        };
        let body = fill(include_str!("markup/guess.html"), |name| match name {
            "title" => escaped(title),
            "direction" => direction(is_right_to_left(keys())),
            phrase => escaped(phrases.get(phrase)),
        });
        let data = Data {
            id: derive_seed(0, [to_json(&tables).as_bytes()]),
            hints: self.hints,
            tables: &tables,
            phrases: PHRASES.map(|name| (name, phrases.get(name))).into(),
        };
        Ok([
            opening.html(),
            body,
            closing(&data, &[include_str!("scripts/round.js"), include_str!("scripts/guess.js")]),
        ]
        .concat())
    }
}
