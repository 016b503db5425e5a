//! What a row of a table of options is, and how one is found and set.

use std::ffi::OsStr;
use std::path::Path;
use std::str::FromStr;

use crate::message::{Code, Error, Result, quoted};
use crate::named::by_name;
use crate::render::Format;

/// The command has these flags among its options, but a program gives them elsewhere.
const OF_A_CALL: [(&str, &str); 8] = [
    ("seed", "a seed is an argument of the call that generates, such as ws_generate"),
    ("copies", "it is an argument of the call that makes a class set, such as ws_generate_copies"),
    ("timeout", "it is set on a task, as by wordgames_task_set_timeout"),
    ("threads", "it is set on a task, as by wordgames_task_set_threads"),
    ("key-file", "write a second file, with the option key set to only"),
    ("cover", "write a second file, in the format cover"),
    ("words", "add each word or a list, as by ws_spec_add_word"),
    ("theme", "add the theme as a list, such as that of wordgames_list_theme"),
];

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

/// An option as users see it.
#[derive(Clone, Copy, Debug)]
pub struct OptionInfo {
    /// The flag without its dashes.
    pub name: &'static str,
    /// A second name for it.
    pub alias: Option<&'static str>,
    /// What it takes.
    pub kind: OptionKind,
    /// What help calls its value. It ends in `FILE` if the value may name a file to read.
    pub value_name: &'static str,
    /// The values that help lists and a shell completes.
    pub choices: fn() -> Vec<&'static str>,
    /// The formats that it changes. With none, it changes all.
    pub formats: &'static [Format],
    /// Whether JSON keeps it, as it does most options of a page.
    pub is_saved: bool,
    /// What it does.
    pub help: &'static str,
    /// The heading that help puts it under.
    pub heading: &'static str,
}

/// Parses a value, checks it, and puts it in a `T`, which after an error is as it was.
pub(super) enum Setter<T> {
    Switch(fn(&mut T, bool)),
    Value(fn(&mut T, &str) -> Result<()>),
    /// As `Value`, for text that is the user's own.
    Text(fn(&mut T, &str) -> Result<()>),
    /// As `Value`, where each call adds to the last.
    Repeated(fn(&mut T, &str) -> Result<()>),
    /// Adds the words of a value, which has commas between them.
    Words(fn(&mut T, &[&str]) -> Result<()>),
    Path(fn(&mut T, &Path) -> Result<()>),
    /// As `Path`, where each call adds to the last.
    Paths(fn(&mut T, &Path) -> Result<()>),
}

/// An option of a `T`.
pub(super) struct Row<T> {
    pub name: &'static str,
    alias: Option<&'static str>,
    value_name: &'static str,
    choices: fn() -> Vec<&'static str>,
    formats: &'static [Format],
    pub is_saved: bool,
    help: &'static str,
    setter: Setter<T>,
}

impl<T> Row<T> {
    pub const fn new(
        name: &'static str,
        value_name: &'static str,
        help: &'static str,
        setter: Setter<T>,
    ) -> Self {
        Self {
            name,
            alias: None,
            value_name,
            choices: Vec::new,
            formats: &[],
            is_saved: true,
            help,
            setter,
        }
    }

    pub const fn switch(name: &'static str, help: &'static str, set: fn(&mut T, bool)) -> Self {
        Self::new(name, "", help, Setter::Switch(set))
    }

    pub const fn alias(mut self, alias: &'static str) -> Self {
        self.alias = Some(alias);
        self
    }

    pub const fn choices(mut self, choices: fn() -> Vec<&'static str>) -> Self {
        self.choices = choices;
        self
    }

    pub const fn only_in(mut self, formats: &'static [Format]) -> Self {
        self.formats = formats;
        self
    }

    /// For an option of a page that belongs to one output, names a file, or only expands to another.
    pub const fn unsaved(mut self) -> Self {
        self.is_saved = false;
        self
    }

    pub fn info(&self, heading: &'static str) -> OptionInfo {
        let kind = match self.setter {
            Setter::Switch(_) => OptionKind::Switch,
            Setter::Value(_) | Setter::Path(_) => OptionKind::Value,
            Setter::Text(_) => OptionKind::Text,
            Setter::Repeated(_) | Setter::Words(_) | Setter::Paths(_) => OptionKind::Repeated,
        };
        let Self { name, alias, value_name, choices, formats, is_saved, help, .. } = *self;
        OptionInfo { name, alias, kind, value_name, choices, formats, is_saved, help, heading }
    }

    fn names(&self) -> impl Iterator<Item = &'static str> + Clone {
        [self.name].into_iter().chain(self.alias)
    }

    pub fn set(&self, target: &mut T, value: &OsStr) -> Result<()> {
        let text = || {
            let unreadable = || {
                Error::new(Code::NotUtf8, format!("{} is not valid UTF-8", self.name))
                    .with("name", self.name)
            };
            value.to_str().ok_or_else(|| unreadable().malformed())
        };
        match self.setter {
            Setter::Switch(set) => {
                let kind = format!("setting of {}", self.name);
                set(target, by_name(&kind, &[("true", true), ("false", false)], text()?)?);
                Ok(())
            }
            Setter::Value(set) | Setter::Text(set) | Setter::Repeated(set) => set(target, text()?),
            Setter::Words(add) => {
                // A stray comma is no word.
                let words = text()?.split(',').map(str::trim).filter(|word| !word.is_empty());
                add(target, &words.collect::<Vec<_>>())
            }
            Setter::Path(set) | Setter::Paths(set) => set(target, Path::new(value)),
        }
    }
}

/// Sets the option called `name`, which is one of `rows`.
pub(super) fn set_by_name<'a, T: 'a>(
    rows: impl Iterator<Item = &'a Row<T>> + Clone,
    target: &mut T,
    name: &str,
    value: &OsStr,
) -> Result<()> {
    find_row(rows, name)?.set(target, value)
}

/// The one of `rows` that is called `name`.
pub(super) fn find_row<'a, T: 'a>(
    rows: impl Iterator<Item = &'a Row<T>> + Clone,
    name: &str,
) -> Result<&'a Row<T>> {
    let flag = flag_of(name);
    let row = rows.clone().find(|row| row.names().any(|known| known == flag));
    row.ok_or_else(|| unknown_option(name, &flag, rows.flat_map(Row::names)))
}

fn flag_of(name: &str) -> String {
    name.trim().to_ascii_lowercase().replace('_', "-")
}

/// Whether `name` is nearer to one of `rows` than to any of `others`, as it is if it is theirs.
pub(super) fn is_nearest_to<'a, T, U: 'a>(
    rows: &[Row<T>],
    others: impl Iterator<Item = &'a Row<U>> + Clone,
    name: &str,
) -> bool {
    let flag = flag_of(name);
    let known = rows.iter().flat_map(Row::names).chain(others.flat_map(Row::names));
    let exact = known.clone().find(|&known| known == flag);
    let nearest = exact.unwrap_or_else(|| nearest(&flag, known));
    rows.iter().flat_map(Row::names).any(|known| known == nearest)
}

fn unknown_option<'a>(name: &str, flag: &str, known: impl Iterator<Item = &'a str>) -> Error {
    if let Some((_, place)) = OF_A_CALL.iter().find(|(own, _)| *own == flag) {
        return Error::new(Code::UnknownOption, format!("{flag} is not set by name: {place}"))
            .with("option", name);
    }
    let nearest = nearest(flag, known);
    Error::new(
        Code::UnknownOption,
        format!("there is no option {}; the nearest is {nearest}", quoted(name)),
    )
    .with("option", name)
    .with("nearest", nearest)
}

fn nearest<'a>(flag: &str, known: impl Iterator<Item = &'a str>) -> &'a str {
    /// No name is as long as this, and comparing a vast one would take long.
    const COMPARED_CHARACTERS: usize = 64;
    let flag: String = flag.chars().take(COMPARED_CHARACTERS).collect();
    let likeness = |known: &str| strsim::jaro_winkler(&flag, known);
    known.max_by(|left, right| likeness(left).total_cmp(&likeness(right))).unwrap_or_default()
}

/// A value that the library knows how to parse.
pub(super) fn parsed<T: FromStr<Err = Error>>(text: &str) -> Result<T> {
    text.parse().map_err(Error::malformed)
}

/// One of the values in `table`, which an error calls a `kind`.
pub(super) fn one_of<T: Copy>(kind: &str, table: &[(&str, T)], text: &str) -> Result<T> {
    by_name(kind, table, text).map_err(Error::malformed)
}

/// A whole number, which an error calls `name`.
pub(super) fn whole_number(typed: &str, name: &str) -> Result<u32> {
    typed.trim().parse().map_err(|_| {
        let text =
            format!("{name} must be a whole number up to {}, not {}", u32::MAX, quoted(typed));
        Error::new(Code::BadNumber, text).with("name", name).with("value", typed).malformed()
    })
}
