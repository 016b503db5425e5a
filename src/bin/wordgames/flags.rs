//! A flag for each of the library's options. Their values go to the library as they were typed.

use std::ffi::{OsStr, OsString};
use std::marker::PhantomData;
use std::path::Path;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint};
use wordgames::for_the_command::{
    OptionInfo, OptionKind, book_options, dictionary_options, guess_options, page_options,
    puzzle_options, reader_options,
};
use wordgames::{Format, Kind};

/// Some of the library's options.
pub trait Group {
    fn options() -> Vec<OptionInfo>;
}

pub struct Puzzle;

/// The options of a puzzle that solving uses too.
pub struct Letters;

/// The language and its tiles.
pub struct Tongue;

pub struct Page;

pub struct Reader;

/// The rules of Word Guess.
pub struct Rules;

/// Which of a dictionary's words Word Guess draws, and how.
pub struct Drawing;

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
        puzzle_options().into_iter().filter(|option| option.heading == Some("Letters")).collect()
    }
}

impl Group for Tongue {
    fn options() -> Vec<OptionInfo> {
        puzzle_options().into_iter().filter(|it| OF_THE_LANGUAGE.contains(&it.name)).collect()
    }
}

impl Group for Page {
    fn options() -> Vec<OptionInfo> {
        page_options()
    }
}

impl Group for Reader {
    fn options() -> Vec<OptionInfo> {
        without_language(reader_options())
    }
}

impl Group for Rules {
    fn options() -> Vec<OptionInfo> {
        guess_options()
    }
}

impl Group for Drawing {
    fn options() -> Vec<OptionInfo> {
        without_language(dictionary_options())
    }
}

/// A command has one flag for each of these, among those of its puzzle or its rules.
pub const OF_THE_LANGUAGE: [&str; 2] = ["language", "tiles"];

fn without_language(options: Vec<OptionInfo>) -> Vec<OptionInfo> {
    options.into_iter().filter(|option| !OF_THE_LANGUAGE.contains(&option.name)).collect()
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

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.given().map(|(name, _)| name)
    }

    /// The names of those that change none of `formats`.
    pub fn unused_in(&self, formats: &[Format]) -> impl Iterator<Item = &'static str> {
        let options = self.given.iter().map(|(option, _)| option);
        let is_used = |option: &OptionInfo| {
            option.formats.is_empty()
                || (formats.contains(&Format::Json) && (option.is_saved || option.is_short))
                || formats.iter().any(|format| option.formats.contains(format))
        };
        options.filter(move |option| !is_used(option)).map(|option| option.name)
    }

    /// The values that may name a file to read.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let files = self.given.iter().filter(|(option, _)| option.names_file());
        files.map(|(_, value)| Path::new(value))
    }
}

impl<G: Group> Args for Flags<G> {
    fn augment_args(command: Command) -> Command {
        // A kind's own command takes only the flags that suit it.
        let kind = Kind::ALL.iter().find(|kind| kind.name() == command.get_name());
        let suits = |option: &OptionInfo| kind.is_none_or(|kind| option.kinds.contains(kind));
        command.args(G::options().into_iter().filter(suits).map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<G: Group> FromArgMatches for Flags<G> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut typed = Vec::new();
        for option in G::options() {
            let is_taken = matches.try_contains_id(option.name).unwrap_or(false);
            if is_taken && matches.value_source(option.name) == Some(ValueSource::CommandLine) {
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
        .value_hint(if option.names_file() { ValueHint::FilePath } else { ValueHint::Other })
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

#[cfg(test)]
mod tests {
    use super::{Args, Command, Flags, FromArgMatches, Rules};

    #[test]
    fn a_kinds_command_has_no_flag_that_does_not_suit_it() {
        let command = |name| Flags::<Rules>::augment_args(Command::new(name));
        let typed = ["wordgames", "--whole-words"];
        assert!(command("guess").try_get_matches_from(typed).is_ok());
        assert!(command("search").try_get_matches_from(typed).is_err());
        let matches = command("search").get_matches_from(["wordgames"]);
        assert_eq!(Flags::<Rules>::from_arg_matches(&matches).unwrap().names().count(), 0);
    }
}
