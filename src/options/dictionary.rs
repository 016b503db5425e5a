//! The options that choose a dictionary's words.

use std::ffi::OsStr;

use super::table::{Row, Setter, parsed, set_by_name, whole_number};
use crate::dictionary::{Dictionary, Selection};
use crate::message::Result;

const DICTIONARY: &[Row<Selection>] = &[
    Row::new(
        "language",
        "TAG",
        "The words' language, which says which letters match and which words are blocked",
        Setter::Value(|selection, text| {
            selection.language = parsed(text)?;
            Ok(())
        }),
    ),
    Row::new(
        "pick",
        "N",
        "Use N of the words that the other options leave, drawn by the seed",
        Setter::Value(|selection, text| {
            selection.pick = Some(whole_number(text, "the number of words to pick")? as usize);
            Ok(())
        }),
    ),
    Row::new(
        "blocklist",
        "LEVEL",
        "Leave out the words that this level blocks",
        Setter::Value(|selection, text| {
            selection.blocklist = Some(parsed(text)?);
            Ok(())
        }),
    ),
    Row::switch("no-names", "Leave out names and abbreviations", |selection, on| {
        selection.no_names = on;
    }),
];

impl Dictionary {
    /// Sets `language`, `pick`, `blocklist` or `no-names`, as
    /// [`Spec::set_option`](crate::Spec::set_option) does. A pick is drawn from the words that all
    /// the other options leave.
    ///
    /// # Errors
    /// If there is no such option, it cannot take `value`, or too few words would be left. The
    /// dictionary is then as it was.
    pub fn set_option(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<()> {
        let mut selection = self.selection().clone();
        set_by_name(DICTIONARY.iter(), &mut selection, name, value.as_ref())?;
        self.select(selection)
    }
}
