//! The account of a reading: what the reader chose, what it left out, and what it doubts.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::message::{Code, Mention, Message};

/// Why something in a file gave no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(feature = "xlsx"), allow(dead_code))]
pub(super) enum Reason {
    BelowTitle,
    AboveHeadings,
    SheetName,
    RepeatedHeader,
    CrosswordHeading,
    Heading,
    Comment,
    Form,
    NoWord,
    NoWordInColumn,
    Sentence,
    Numbering,
    UnusedColumn,
    UntitledColumn,
    UnusedField,
    Hidden,
    HiddenSheet,
    Formula,
    ErrorValue,
}

impl Reason {
    pub fn why(self) -> &'static str {
        match self {
            Self::BelowTitle => "it stands between the title and the list",
            Self::AboveHeadings => "it stands above the first heading",
            Self::SheetName => "it is the sheet's name",
            Self::RepeatedHeader => "it repeats the header",
            Self::Heading | Self::CrosswordHeading => "it is a heading",
            Self::Comment => "it is a comment",
            Self::NoWord => "it holds no word",
            Self::Sentence => "it is a sentence among words",
            Self::Form => "it is a line to fill in",
            Self::Numbering => "its column numbers the rows",
            Self::UnusedColumn => "its column is neither the words nor the clues",
            Self::UntitledColumn => "its column has no title",
            Self::NoWordInColumn => "the column of words is empty there",
            Self::UnusedField => "this field is neither the words nor the clues",
            Self::Hidden => "it is hidden",
            Self::HiddenSheet => "it is a hidden sheet",
            Self::Formula => "it is a formula with no stored value",
            Self::ErrorValue => "it is an error",
        }
    }

    /// The notice of `items`, unless nobody could miss them or another notice names them.
    fn notice(self, items: &[Mention]) -> Option<Message> {
        let listing = |code, heading| Message::listing(code, heading, items);
        match self {
            Self::BelowTitle
            | Self::RepeatedHeader
            | Self::CrosswordHeading
            | Self::HiddenSheet
            | Self::SheetName
            | Self::Numbering
            | Self::Form => None,
            Self::AboveHeadings => listing(Code::SkippedNoWord, "skipped what is under no heading"),
            Self::Heading => listing(Code::SkippedHeadings, "skipped headings"),
            Self::Comment => listing(Code::SkippedComments, "skipped comments, which start with #"),
            Self::NoWord => listing(Code::SkippedNoWord, "skipped what is no word"),
            Self::Sentence => listing(Code::SkippedSentences, "skipped sentences among the words")
                .map(|notice| notice.value_for("column", "line", "to keep them")),
            Self::UnusedColumn => listing(Code::UnusedColumns, "left columns unused")
                .map(|notice| notice.option("clue_column", "to take the clues from one")),
            Self::NoWordInColumn => {
                listing(Code::SkippedNoWord, "skipped what has nothing in the column of words")
            }
            Self::UntitledColumn => {
                listing(Code::UnusedColumns, "left out the columns with no title, which begin with")
            }
            Self::UnusedField => listing(Code::UnusedColumns, "left fields unused"),
            Self::Hidden => listing(Code::SkippedHidden, "left out what is hidden"),
            Self::Formula => listing(
                Code::SkippedFormulas,
                "skipped formulas with no stored value; open and save the file to store them",
            ),
            Self::ErrorValue => listing(Code::SkippedErrors, "skipped cells that show an error"),
        }
    }
}

/// One thing that the reader settled, and the option that settles it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Choice {
    pub option: &'static str,
    pub text: String,
    /// The option's next likeliest value, if there is one.
    pub other: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Account {
    pub(super) choices: Vec<Choice>,
    pub(super) left_out: BTreeMap<Reason, Vec<Mention>>,
    notices: Vec<Message>,
    /// The options, with their values, that would settle what is in doubt.
    settling: Vec<(&'static str, String)>,
}

impl Account {
    pub(super) fn choose(&mut self, option: &'static str, text: String, other: Option<String>) {
        let choice = Choice { option, text, other };
        if !self.choices.contains(&choice) {
            self.choices.push(choice);
        }
    }

    pub(super) fn leave_out(&mut self, reason: Reason, item: Mention) {
        self.left_out.entry(reason).or_default().push(item);
    }

    pub(crate) fn note(&mut self, notices: impl IntoIterator<Item = Message>) {
        self.notices.extend(notices);
    }

    /// Notes that the reading looks wrong, and that the first way out of `notice` is likelier.
    pub(super) fn doubt(&mut self, notice: Message) {
        let together = notice.remedies().chunk_by(|_, next| next.with_previous).next();
        for remedy in together.unwrap_or_default() {
            self.settling.extend(remedy.value.clone().map(|value| (remedy.option, value)));
        }
        self.notices.push(notice);
    }

    pub(super) fn append(&mut self, other: Self) {
        for Choice { option, text, other } in other.choices {
            self.choose(option, text, other);
        }
        for (reason, items) in other.left_out {
            self.left_out.entry(reason).or_default().extend(items);
        }
        self.notices.extend(other.notices);
        self.settling.extend(other.settling);
    }

    pub(super) fn notices(&self) -> Vec<Message> {
        let of_left_out = self.left_out.iter().filter_map(|(reason, items)| reason.notice(items));
        self.notices.iter().cloned().chain(of_left_out).collect()
    }

    /// The options for the other likely reading: those that settle the doubts, or else the other
    /// side of the last choice that has one.
    pub(super) fn other_reading(&self) -> BTreeMap<&'static str, &str> {
        if !self.settling.is_empty() {
            return self.settling.iter().map(|(option, value)| (*option, value.as_str())).collect();
        }
        let others = self.choices.iter().filter_map(|it| Some((it.option, it.other.as_deref()?)));
        others.rev().take(1).collect()
    }
}
