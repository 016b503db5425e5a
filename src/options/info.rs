//! An option as users see it. The command's flags, the bindings' types and the manual's tables are
//! all made from this.

use crate::book::Kind;
use crate::render::Format;

/// What an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    /// `true` or `false`. As a flag, it takes nothing.
    Switch,
    /// One value.
    Value,
    /// Free text, which may begin with a dash.
    Text,
    /// A value that adds to those that were given before.
    Repeated,
}

/// What an option's value is, which decides its type in Python and TypeScript.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// True or false.
    Switch,
    /// Yes or no, where leaving it out is neither.
    YesOrNo,
    /// Any text.
    Text,
    /// A whole number.
    Whole,
    /// Any number.
    Real,
    /// One of its choices and nothing else. The bindings give that type this name.
    Choice(&'static str),
    /// A name, or a number from 1.
    NameOrNumber,
    /// A width and a height.
    Size,
    /// Some of the directions.
    Directions,
    /// Words.
    Words,
    /// The names of phrases, with their texts.
    Phrases,
    /// The path of a file.
    File,
    /// A file that C also takes as bytes, or one of its choices.
    FileOrBytes,
    /// Any number of files that C also takes as bytes.
    FilesOrBytes,
    /// A file of words.
    WordFile,
}

/// An option as users see it.
#[derive(Clone, Copy, Debug)]
pub struct OptionInfo {
    /// The flag without its dashes.
    pub name: &'static str,
    /// A second name for it.
    pub alias: Option<&'static str>,
    /// Whether it only expands to another option and a value.
    pub is_short: bool,
    /// What it takes.
    pub kind: OptionKind,
    /// What its value is.
    pub form: Form,
    /// What help calls its value.
    pub value_name: &'static str,
    /// The values that help lists and a shell completes.
    pub choices: fn() -> Vec<&'static str>,
    /// The kinds of printed puzzle that it suits.
    pub kinds: &'static [Kind],
    /// The formats that it changes. With none, it changes all.
    pub formats: &'static [Format],
    /// Whether JSON keeps it, as it does most options of a page.
    pub is_saved: bool,
    /// What it does.
    pub help: &'static str,
    /// What the manual adds to the help, in Markdown.
    pub manual: &'static str,
    /// The heading that help puts it under, unless it is among the command's own flags.
    pub heading: Option<&'static str>,
}

impl OptionInfo {
    /// Whether its value may name a file to read.
    pub fn names_file(&self) -> bool {
        matches!(self.form, Form::File | Form::FileOrBytes | Form::FilesOrBytes | Form::WordFile)
    }
}
