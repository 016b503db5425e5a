//! A flag for each of the library's options. Their values go to the library as they were typed.

use std::ffi::{OsStr, OsString};
use std::marker::PhantomData;
use std::path::Path;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint};
use wordgames::Format;
use wordgames::for_the_command::{
    OptionInfo, OptionKind, book_options, page_options, puzzle_options,
};

/// Some of the library's options.
pub trait Group {
    fn options() -> Vec<OptionInfo>;
}

pub struct Puzzle;

/// The options of a puzzle that solving uses too.
pub struct Letters;

pub struct Page;

/// A book's front matter. `HAS_TITLE` is for a command that has no puzzle's options to give one.
pub struct Front<const HAS_TITLE: bool>;

impl<const HAS_TITLE: bool> Group for Front<HAS_TITLE> {
    fn options() -> Vec<OptionInfo> {
        book_options(HAS_TITLE)
    }
}

impl Group for Puzzle {
    fn options() -> Vec<OptionInfo> {
        puzzle_options()
    }
}

impl Group for Letters {
    fn options() -> Vec<OptionInfo> {
        puzzle_options().into_iter().filter(|option| option.heading == "Letters").collect()
    }
}

impl Group for Page {
    fn options() -> Vec<OptionInfo> {
        page_options()
    }
}

/// The flags of a group that were given, each with its value.
pub struct Flags<G> {
    given: Vec<(OptionInfo, OsString)>,
    group: PhantomData<G>,
}

impl<G> Flags<G> {
    pub fn given(&self) -> impl Iterator<Item = (&'static str, &OsStr)> {
        self.given.iter().map(|(option, value)| (option.name, value.as_os_str()))
    }

    /// The names of those that change none of `formats`.
    pub fn unused_in(&self, formats: &[Format]) -> impl Iterator<Item = &'static str> {
        let options = self.given.iter().map(|(option, _)| option);
        let is_used = |option: &OptionInfo| {
            option.formats.is_empty()
                || (formats.contains(&Format::Json) && (option.is_saved || option.name == "clues"))
                || formats.iter().any(|format| option.formats.contains(format))
        };
        options.filter(move |option| !is_used(option)).map(|option| option.name)
    }

    /// The values that may name a file to read.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let files = self.given.iter().filter(|(option, _)| may_be_file(option));
        files.map(|(_, value)| Path::new(value))
    }
}

fn may_be_file(option: &OptionInfo) -> bool {
    option.value_name.ends_with("FILE")
}

impl<G: Group> Args for Flags<G> {
    fn augment_args(command: Command) -> Command {
        command.args(G::options().into_iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<G: Group> FromArgMatches for Flags<G> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut typed = Vec::new();
        for option in G::options() {
            if matches.value_source(option.name) == Some(ValueSource::CommandLine) {
                let places = matches.indices_of(option.name).into_iter().flatten();
                let values = matches.get_raw(option.name).into_iter().flatten();
                typed.extend(places.zip(values).map(|(place, value)| (place, option, value)));
            }
        }
        // Of two flags for one thing the later wins, so that advice can be added to a command.
        typed.sort_by_key(|&(place, ..)| place);
        let given = typed.into_iter().map(|(_, option, value)| (option, value.into())).collect();
        Ok(Self { given, group: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn flag(option: OptionInfo) -> Arg {
    let flag = Arg::new(option.name)
        .long(option.name)
        .visible_aliases(option.alias)
        .help(option.help)
        .help_heading(option.heading);
    if option.kind == OptionKind::Switch {
        return flag.action(ArgAction::SetTrue);
    }
    let repeats = option.kind == OptionKind::Repeated;
    flag.action(if repeats { ArgAction::Append } else { ArgAction::Set })
        .value_name(option.value_name)
        .value_parser(AnyValue(option))
        .value_hint(if may_be_file(&option) { ValueHint::FilePath } else { ValueHint::Other })
        .allow_hyphen_values(option.kind == OptionKind::Text)
}

/// Lets a switch of the page take `=false`, to override one that a saved file has on.
pub fn page_switch_with_off(flag: Arg) -> Arg {
    if flag.get_help_heading() != Some("Page") || flag.get_action().takes_values() {
        return flag;
    }
    flag.action(ArgAction::Set)
        .value_name("false")
        .num_args(0..=1)
        .require_equals(true)
        .default_missing_value("true")
}

/// Takes any value, since the library checks it, but lists the choices for help and completion.
#[derive(Clone)]
struct AnyValue(OptionInfo);

impl TypedValueParser for AnyValue {
    type Value = OsString;

    fn parse_ref(
        &self,
        _: &Command,
        _: Option<&Arg>,
        value: &OsStr,
    ) -> Result<OsString, clap::Error> {
        Ok(value.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let choices = (self.0.choices)();
        if choices.is_empty() {
            return None;
        }
        Some(Box::new(choices.into_iter().map(PossibleValue::new)))
    }
}
