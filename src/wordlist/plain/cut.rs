//! Chooses how the lines of a text are cut into cells. What splits most lines is a separator.

use super::delimited::{self, DELIMITERS};
use super::glossary::{self, MIXED, Marks};
use super::halves::{split_after_lengths, split_at_marks, split_at_separator};
use super::head::labelled_head;
use super::parted::{self, Split};
use super::sample::Sample;
use super::{gaps, hunspell, pairs};
use crate::message::{Code, Message, Result, quoted};
use crate::wordlist::kind::NamedAs;
use crate::wordlist::prose::most;
use crate::wordlist::read_options::ReadOptions;
use crate::wordlist::table::{Source, Table};

/// A way to cut lines into cells.
#[derive(Clone, Copy)]
enum Cut<'a> {
    Whole,
    /// At every space.
    Words,
    /// At runs of spaces.
    Gaps,
    /// As CSV.
    Fields(char),
    Glossary(Marks),
    /// After the lengths that end a crossword's clue.
    Lengths,
    /// At a separator that the user named.
    Named(&'a str),
    /// Two lines are one row.
    Pairs,
}

pub(crate) fn read_table(text: &str, options: &ReadOptions, named_as: NamedAs) -> Result<Table> {
    let column = options.column.as_deref();
    let is_named_table = named_as == NamedAs::Table && column != Some("line");
    let mut table = Table::new(if is_named_table { Source::Csv } else { Source::Plain });
    if column.is_none() && hunspell::is_dictionary(text, named_as == NamedAs::SpellingDictionary) {
        hunspell::add_words(&mut table, text)?;
    } else {
        add_text(&mut table, text, options)?;
    }
    Ok(table)
}

/// Adds the lines of `text` to a table that has no rows yet.
pub(crate) fn add_text(table: &mut Table, text: &str, options: &ReadOptions) -> Result<()> {
    // Labelled lines are kept whole, and have no say in how the rest is cut.
    let (head, body) = text.split_at(labelled_head(text));
    add_whole_lines(table, head)?;
    let body = "\n".repeat(head.lines().count()) + &without_wrapping(body);
    let declared = delimited::declared_delimiter(&body);
    let text = declared.map_or(body.as_str(), |(_, rest)| rest);
    let sample = Sample::of(text);
    let cut = if let Some(cut) = Cut::asked(text, options) {
        if !matches!(cut, Cut::Whole | Cut::Words) {
            table.source = Source::Separated;
        }
        cut
    } else if let Some((delimiter, _)) = declared {
        table.source = Source::Csv;
        Cut::Fields(delimiter)
    } else {
        Cut::guess(table, &sample, options)
    };
    table.account.choose("separator", cut.description(), None);
    cut.add_lines(table, text, &sample, options)
}

/// Whether the one column of a workbook, whose cells are the lines of `text`, is to be cut further.
#[cfg(feature = "xlsx")]
pub(crate) fn cuts_cells(text: &str, options: &ReadOptions) -> bool {
    let sample = Sample::of(text);
    Cut::asked(text, options).is_some()
        || pairs::are_labelled(&sample.lines)
        || glossary::marks_of(&sample).is_some_and(|marks| marks[0].ends_with(' '))
}

/// `text` without the fence that a chat puts around a list, and with plain spaces for those that a
/// web page or a word processor puts around dashes and colons.
fn without_wrapping(text: &str) -> String {
    let text =
        if text.is_ascii() { text.into() } else { text.replace(['\u{a0}', '\u{202f}'], " ") };
    if !text.contains("```") {
        return text;
    }
    text.lines().flat_map(|line| [if line.starts_with("```") { "" } else { line }, "\n"]).collect()
}

impl<'a> Cut<'a> {
    fn asked(text: &str, options: &'a ReadOptions) -> Option<Self> {
        let separator = match (options.column.as_deref(), options.separator.as_deref()) {
            (Some("line"), _) => return Some(Self::Whole),
            (Some("spaces"), _) => return Some(Self::Words),
            (_, Some("line")) => return Some(Self::Pairs),
            (_, Some("space")) => return Some(Self::Named("space")),
            (_, separator) => separator.filter(|separator| !separator.is_empty())?,
        };
        if let Some(delimiter) = separator.parse().ok().filter(|mark| DELIMITERS.contains(mark)) {
            return text.contains(delimiter).then_some(Self::Fields(delimiter));
        }
        // In a table, the separator is only part of a cell.
        let is_table = text.contains('\t') || text.lines().any(|line| line.starts_with('"'));
        let is_there = || text.lines().any(|line| split_at_separator(line, separator).is_some());
        (!is_table && is_there()).then_some(Self::Named(separator))
    }

    fn guess(table: &mut Table, sample: &Sample<'_>, options: &ReadOptions) -> Self {
        if pairs::are_labelled(&sample.lines) {
            table.source = Source::Separated;
            let notice =
                Message::new(Code::TookPairs, "read each two lines as a word and its clue");
            table.account.note([notice.value_for("separator", "line", "to say so")]);
            return Self::Pairs;
        }
        if sample.is_crossword && most(&sample.wordy, |line| split_after_lengths(line).is_some()) {
            table.source = Source::Glossary;
            return Self::Lengths;
        }
        if let Some(marks) = glossary::marks_of(sample) {
            table.source = Source::Glossary;
            return Self::Glossary(marks);
        }
        if gaps::are_columns(&sample.lines) {
            table.source = Source::Spaced;
            return Self::Gaps;
        }
        let must_be_table = options.names_columns() || table.source == Source::Csv;
        match delimited::delimiter_of(&sample.lines) {
            Some(',') if !must_be_table && delimited::commas_are_punctuation(&sample.lines) => {
                Self::Whole
            }
            delimiter => delimiter.map_or(Self::Whole, Self::Fields),
        }
    }

    fn description(self) -> String {
        let mark = match self {
            Self::Whole => return "each line is read whole".into(),
            Self::Pairs => return "each two lines are one row".into(),
            Self::Words => "every space".into(),
            Self::Gaps => "runs of spaces".into(),
            Self::Fields('\t') => "tabs".into(),
            Self::Fields(delimiter) => quoted(&delimiter.to_string()),
            Self::Lengths => "the lengths in brackets".into(),
            Self::Glossary(MIXED) => "a dash, a colon, an equals sign or a tab".into(),
            Self::Glossary([" ("]) => "brackets".into(),
            Self::Glossary(marks) => quoted(marks[0].trim()),
            Self::Named("space") => "the first space".into(),
            Self::Named(separator) => quoted(separator),
        };
        format!("lines are cut at {mark}")
    }

    fn add_lines(
        self,
        table: &mut Table,
        text: &str,
        sample: &Sample<'_>,
        options: &ReadOptions,
    ) -> Result<()> {
        let split: Split<'_> = match self {
            Self::Whole => return add_whole_lines(table, text),
            Self::Words => return gaps::add_words(table, text),
            Self::Gaps => return gaps::add_columns(table, text, &sample.lines),
            Self::Fields(delimiter) => return delimited::add_fields(table, text, delimiter),
            Self::Pairs => return pairs::add_pairs(table, text),
            Self::Named("space") => return parted::add_at_first_space(table, text),
            Self::Named(separator) => &move |line| split_at_separator(line, separator),
            Self::Glossary(marks) => &move |line| split_at_marks(line, marks),
            Self::Lengths => &split_after_lengths,
        };
        parted::add_lines(table, text, split, parted::width(sample, split, options.names_columns()))
    }
}

fn add_whole_lines(table: &mut Table, text: &str) -> Result<()> {
    for (line, number) in text.lines().zip(1..) {
        let inner = line.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        match inner.filter(|inner| !inner.replace("\"\"", "").contains('"')) {
            Some(inner) => table.add(number, 0, &inner.replace("\"\"", "\""))?,
            None => table.add(number, 0, line)?,
        }
    }
    Ok(())
}
