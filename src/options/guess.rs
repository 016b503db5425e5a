//! The rules of a game of Word Guess.

use std::ffi::OsStr;

use super::info::{Form, OptionInfo};
use super::table::{Row, Setter, parsed, set_by_name, whole_number};
use crate::guess::GuessRules;
use crate::message::Result;

const RULES: &[Row<GuessRules>] = &[
    Row::new(
        "language",
        "TAG",
        "The words' language, such as es; it says which letters match",
        Setter::Value(|rules, text| {
            rules.language.set_tag(&parsed(text)?);
            Ok(())
        }),
    ),
    Row::<GuessRules>::new(
        "tiles",
        "A,B",
        "Letters of several characters, such as ij or ch,ll, each of which takes one guess",
        Setter::Value(|rules, text| {
            rules.language = rules.language.with_tiles(text)?;
            Ok(())
        }),
    )
    .form(Form::Words),
    Row::<GuessRules>::new(
        "max-strikes",
        "N",
        "How many strikes lose a game [default: 6]",
        Setter::Value(|rules, text| {
            rules.max_strikes = whole_number(text, "the number of strikes")?;
            Ok(())
        }),
    )
    .form(Form::Whole),
    Row::switch("free-repeats", "A repeated guess is no strike", |rules, on| {
        rules.free_repeats = on;
    }),
    Row::switch(
        "whole-words",
        "Allow a guess of the whole word; a wrong one is a strike",
        |rules, on| rules.whole_words = on,
    ),
    Row::new(
        "clue",
        "TEXT",
        "Show this clue in place of the list's",
        Setter::Value(|rules, text| {
            rules.clue = Some(text.into());
            Ok(())
        }),
    ),
];

/// Every rule of Word Guess.
pub fn guess_options() -> Vec<OptionInfo> {
    RULES.iter().map(Row::guess_info).collect()
}

impl GuessRules {
    /// Sets a rule by name, as [`Spec::set_option`](crate::Spec::set_option) does for a puzzle.
    ///
    /// # Errors
    /// If there is no such rule, or it cannot take `value`.
    pub fn set_option(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<()> {
        set_by_name(RULES.iter(), self, name, value.as_ref())
    }
}
