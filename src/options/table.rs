//! What a row of a table of options is, and how one is found and set.

use std::ffi::OsStr;
use std::path::Path;
use std::str::FromStr;

use super::info::{Form, OptionInfo, OptionKind};
use crate::book::Kind;
use crate::message::{Code, Error, Result, quoted};
use crate::named::{by_name, nearest};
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

/// The kinds of an option that only a word search has.
pub(super) const SEARCH: &[Kind] = &[Kind::Search];

/// The kinds whose words are hidden among letters.
pub(super) const HIDDEN: &[Kind] = &[Kind::Search, Kind::Snake];

/// The kinds whose words cross.
pub(super) const CROSSED: &[Kind] = &[Kind::Search, Kind::Crossword, Kind::FillIn];

/// The kinds whose words are written in by the solver.
pub(super) const WRITTEN: &[Kind] = &[Kind::Crossword, Kind::FillIn];

/// The kinds that have a grid to search for.
pub(super) const GRIDDED: &[Kind] = &[Kind::Search, Kind::Crossword, Kind::FillIn, Kind::Snake];

/// The kinds that have a cell for each letter.
pub(super) const LETTERED: &[Kind] =
    &[Kind::Search, Kind::Crossword, Kind::FillIn, Kind::Snake, Kind::Scramble];

/// The kinds that have a width and a height.
pub(super) const SIZED: &[Kind] =
    &[Kind::Search, Kind::Crossword, Kind::FillIn, Kind::Snake, Kind::Bingo];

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
    Short(Short<T>),
}

/// A switch that only expands to another `option` and a `value`.
pub(super) struct Short<T> {
    pub option: &'static str,
    pub value: &'static str,
    /// Switching it off takes back only itself: where this holds, the option becomes `usual`.
    pub is_on: fn(&T) -> bool,
    pub usual: &'static str,
}

/// An option of a `T`.
pub(super) struct Row<T> {
    pub name: &'static str,
    alias: Option<&'static str>,
    value_name: &'static str,
    choices: fn() -> Vec<&'static str>,
    form: Form,
    kinds: &'static [Kind],
    is_set: fn(&T) -> bool,
    formats: &'static [Format],
    pub is_saved: bool,
    help: &'static str,
    manual: &'static str,
    setter: Setter<T>,
    /// For an option that names a file: sets it from the file's bytes.
    bytes_setter: Option<BytesSetter<T>>,
}

type BytesSetter<T> = fn(&mut T, &[u8]) -> Result<()>;

impl<T> Row<T> {
    pub const fn new(
        name: &'static str,
        value_name: &'static str,
        help: &'static str,
        setter: Setter<T>,
    ) -> Self {
        let form = match setter {
            Setter::Switch(_) | Setter::Short(_) => Form::Switch,
            Setter::Value(_) | Setter::Text(_) | Setter::Repeated(_) => Form::Text,
            Setter::Words(_) => Form::Words,
            Setter::Path(_) | Setter::Paths(_) => Form::File,
        };
        Self {
            name,
            alias: None,
            value_name,
            choices: Vec::new,
            form,
            kinds: Kind::ALL,
            is_set: |_| false,
            formats: &[],
            is_saved: true,
            help,
            manual: "",
            setter,
            bytes_setter: None,
        }
    }

    pub const fn switch(name: &'static str, help: &'static str, set: fn(&mut T, bool)) -> Self {
        Self::new(name, "", help, Setter::Switch(set))
    }

    pub const fn short(name: &'static str, help: &'static str, short: Short<T>) -> Self {
        Self::new(name, "", help, Setter::Short(short)).unsaved()
    }

    pub const fn alias(mut self, alias: &'static str) -> Self {
        self.alias = Some(alias);
        self
    }

    /// Some of its values, for help to list.
    pub const fn choices(mut self, choices: fn() -> Vec<&'static str>) -> Self {
        self.choices = choices;
        self
    }

    /// All of its values, and the name of their type in the bindings.
    pub const fn one_of(self, type_name: &'static str, choices: fn() -> Vec<&'static str>) -> Self {
        self.choices(choices).form(Form::Choice(type_name))
    }

    /// For a value that is more than its setter says.
    pub const fn form(mut self, form: Form) -> Self {
        self.form = form;
        self
    }

    /// For an option that names a file, which a program may give as bytes too.
    pub const fn or_bytes(mut self, set: BytesSetter<T>) -> Self {
        self.bytes_setter = Some(set);
        let is_repeated = matches!(self.setter, Setter::Paths(_));
        self.form(if is_repeated { Form::FilesOrBytes } else { Form::FileOrBytes })
    }

    pub fn set_bytes(&self, target: &mut T, bytes: &[u8]) -> Result<()> {
        let name = self.name;
        let set = self.bytes_setter.ok_or_else(|| {
            Error::new(
                Code::UnknownOption,
                format!("{name} names no file, so it takes text and no bytes"),
            )
            .with("option", name)
        })?;
        set(target, bytes)
    }

    /// For an option that does not suit every kind of puzzle.
    pub const fn kinds(mut self, kinds: &'static [Kind]) -> Self {
        self.kinds = kinds;
        self
    }

    /// As [`Row::kinds`], for an option that is not passed over in silence where `is_set` holds.
    pub const fn only_for(mut self, kinds: &'static [Kind], is_set: fn(&T) -> bool) -> Self {
        self.is_set = is_set;
        self.kinds(kinds)
    }

    /// Whether `target` has it set, though it does not suit `kind`.
    pub fn is_unsuited(&self, target: &T, kind: Kind) -> bool {
        !self.kinds.contains(&kind) && (self.is_set)(target)
    }

    /// What the manual adds to the help, such as a link.
    pub const fn manual(mut self, markdown: &'static str) -> Self {
        self.manual = markdown;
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
            Setter::Switch(_) | Setter::Short(_) => OptionKind::Switch,
            Setter::Value(_) | Setter::Path(_) => OptionKind::Value,
            Setter::Text(_) => OptionKind::Text,
            Setter::Repeated(_) | Setter::Words(_) | Setter::Paths(_) => OptionKind::Repeated,
        };
        OptionInfo {
            name: self.name,
            alias: self.alias,
            is_short: matches!(self.setter, Setter::Short(_)),
            kind,
            form: self.form,
            value_name: self.value_name,
            choices: self.choices,
            kinds: self.kinds,
            formats: self.formats,
            is_saved: self.is_saved,
            help: self.help,
            manual: self.manual,
            heading: Some(heading),
        }
    }

    /// As [`Row::info`] for Word Guess, which is no printed kind and has a command of its own.
    pub fn guess_info(&self) -> OptionInfo {
        OptionInfo { kinds: &[], heading: None, ..self.info("") }
    }

    fn names(&self) -> impl Iterator<Item = &'static str> + Clone {
        [self.name].into_iter().chain(self.alias)
    }

    fn text<'a>(&self, value: &'a OsStr) -> Result<&'a str> {
        value.to_str().ok_or_else(|| {
            Error::new(Code::NotUtf8, format!("{} is not valid UTF-8", self.name))
                .with("name", self.name)
                .malformed()
        })
    }

    fn is_on(&self, value: &OsStr) -> Result<bool> {
        let kind = format!("setting of {}", self.name);
        by_name(&kind, &[("true", true), ("false", false)], self.text(value)?)
    }

    /// Sets it, or for a short one gives the option and the value to set in its place, if any.
    pub fn set(
        &self,
        target: &mut T,
        value: &OsStr,
    ) -> Result<Option<(&'static str, &'static str)>> {
        match &self.setter {
            Setter::Switch(set) => set(target, self.is_on(value)?),
            Setter::Value(set) | Setter::Text(set) | Setter::Repeated(set) => {
                set(target, self.text(value)?)?;
            }
            Setter::Words(add) => {
                // A stray comma is no word.
                let words = self.text(value)?.split(',').map(str::trim);
                add(target, &words.filter(|word| !word.is_empty()).collect::<Vec<_>>())?;
            }
            Setter::Path(set) | Setter::Paths(set) => set(target, Path::new(value))?,
            Setter::Short(short) if self.is_on(value)? => {
                return Ok(Some((short.option, short.value)));
            }
            Setter::Short(short) => {
                return Ok((short.is_on)(target).then_some((short.option, short.usual)));
            }
        }
        Ok(None)
    }
}

/// Sets the option called `name`, which is one of `rows`.
pub(super) fn set_by_name<'a, T: 'a>(
    rows: impl Iterator<Item = &'a Row<T>> + Clone,
    target: &mut T,
    name: &str,
    value: &OsStr,
) -> Result<()> {
    match find_row(rows.clone(), name)?.set(target, value)? {
        Some((option, value)) => set_by_name(rows, target, option, value.as_ref()),
        None => Ok(()),
    }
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
