//! The options that choose a dictionary's words, and say how they are drawn.

use std::ffi::OsStr;

use super::info::{Form, OptionInfo};
use super::table::{Row, Setter, parsed, set_by_name, whole_number};
use crate::dictionary::{Dictionary, Selection};
use crate::guess::GuessDifficulty;
use crate::message::Result;

struct Drawing {
    selection: Selection,
    no_repeats: bool,
    is_in_order: bool,
    hints: Option<u32>,
}

/// The bindings set these one at a time, in this order. Rating words is slow, so it comes last.
const DICTIONARY: &[Row<Drawing>] = &[
    Row::new(
        "language",
        "TAG",
        "The words' language, which says which letters match and which words are blocked",
        Setter::Value(|drawing, text| {
            drawing.selection.language.set_tag(&parsed(text)?);
            Ok(())
        }),
    ),
    Row::<Drawing>::new(
        "tiles",
        "A,B",
        "Letters of several characters, such as ij or ch,ll, each of which takes one guess",
        Setter::Value(|Drawing { selection, .. }, text| {
            selection.language = selection.language.with_tiles(text)?;
            Ok(())
        }),
    )
    .form(Form::Words),
    Row::<Drawing>::new(
        "min-length",
        "N",
        "Use only words of at least N letters",
        Setter::Value(|Drawing { selection, .. }, text| {
            let least = whole_number(text, "the minimum length")? as usize;
            selection.lengths = least..=*selection.lengths.end();
            Ok(())
        }),
    )
    .form(Form::Whole),
    Row::<Drawing>::new(
        "max-length",
        "N",
        "Use only words of at most N letters",
        Setter::Value(|Drawing { selection, .. }, text| {
            let most = whole_number(text, "the maximum length")? as usize;
            selection.lengths = *selection.lengths.start()..=most;
            Ok(())
        }),
    )
    .form(Form::Whole),
    Row::<Drawing>::new(
        "blocklist",
        "LEVEL",
        "Leave out the words that this level blocks",
        Setter::Value(|drawing, text| {
            drawing.selection.blocklist = Some(parsed(text)?);
            Ok(())
        }),
    )
    .one_of("Blocklist", || vec!["standard", "strict", "none"]),
    Row::switch(
        "no-proper-names",
        "Leave out words with a capital or a full stop, such as Paris and NFL",
        |drawing, on| drawing.selection.no_proper_names = on,
    ),
    Row::switch(
        "in-order",
        "Keep the list's order for the rounds of a page, and for the word of a day or level",
        |drawing, on| drawing.is_in_order = on,
    ),
    Row::<Drawing>::new(
        "hints",
        "N",
        "The most hints that a page to play gives for a word; 0 is none [default: no limit]",
        Setter::Value(|drawing, text| {
            drawing.hints = Some(whole_number(text, "the number of hints")?);
            Ok(())
        }),
    )
    .form(Form::Whole),
    Row::<Drawing>::new(
        "pick",
        "N",
        "Use N of the words that the other flags leave, drawn by the seed",
        Setter::Value(|Drawing { selection, .. }, text| {
            selection.pick = Some(whole_number(text, "the number of words to pick")? as usize);
            Ok(())
        }),
    )
    .form(Form::Whole),
    Row::switch(
        "no-repeats",
        "Draw every word once before any is drawn again [default: unless there is a seed]",
        |drawing, on| drawing.no_repeats = on,
    ),
    Row::<Drawing>::new(
        "difficulty",
        "DIFFICULTY",
        "Use only the easiest, the middle or the hardest third of the words",
        Setter::Value(|drawing, text| {
            drawing.selection.difficulty = Some(parsed::<GuessDifficulty>(text)?.sieve());
            Ok(())
        }),
    )
    .one_of("GuessDifficulty", || vec!["easy", "medium", "hard"])
    .manual("See [a word's difficulty](rules.md#a-words-difficulty)"),
];

/// Every option of a dictionary.
pub fn dictionary_options() -> Vec<OptionInfo> {
    DICTIONARY.iter().map(Row::guess_info).collect()
}

impl Dictionary {
    /// Sets an option that chooses or draws its words, as
    /// [`Spec::set_option`](crate::Spec::set_option) does. A pick is drawn from the words that all
    /// the other options leave.
    ///
    /// # Errors
    /// If there is no such option, it cannot take `value`, or too few words would be left. The
    /// dictionary is then as it was.
    pub fn set_option(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<()> {
        self.set_options([(name, value.as_ref())])
    }

    /// Sets several at once, so that the words are chosen only once.
    #[doc(hidden)]
    pub fn set_options<'a, 'b>(
        &mut self,
        options: impl IntoIterator<Item = (&'a str, &'b OsStr)>,
    ) -> Result<()> {
        let mut drawing = Drawing {
            selection: self.selection().clone(),
            no_repeats: self.has_no_repeats(),
            is_in_order: self.is_in_order,
            hints: self.hints,
        };
        for (name, value) in options {
            set_by_name(DICTIONARY.iter(), &mut drawing, name, value)?;
        }
        self.select(drawing.selection)?;
        self.set_no_repeats(drawing.no_repeats);
        (self.is_in_order, self.hints) = (drawing.is_in_order, drawing.hints);
        Ok(())
    }
}
