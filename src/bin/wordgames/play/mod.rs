//! `wordgames play`: a puzzle of any kind in the terminal.

mod any;
mod any_board;
mod any_moves;
mod board;
mod moves;
mod panel;
mod search;
mod search_board;
mod turn;

use wordgames::{AnyGame, AnyPuzzle, Language, SearchGame, Theme, WordList};

use crate::args::PlayArgs;
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::files::Inputs;
use crate::input::{given, saved_format};
use crate::progress::Progress;
use crate::streams;

/// How many words of a theme make a puzzle that fits a small terminal.
const THEME_WORDS: usize = 10;

pub fn run(args: &PlayArgs, inputs: &Inputs) -> Outcome {
    let console = &mut Console::new(&args.saving, &args.source, inputs)?;
    if let Some(path) = &args.saving.resume {
        if args.source.is_given() {
            return Err(Failure::Usage("--resume brings its own words".into()));
        }
        say_what_is_ignored(args);
        return match saved_format(path).as_deref() {
            Some("wordgames.game") => any::run(AnyGame::read(path)?, args, console),
            _ => search::run(SearchGame::read(path)?, args, console),
        };
    }
    let puzzle = puzzle(args)?;
    if let Some(search) = puzzle.as_search() {
        return search::run(search::new_game(search.clone(), args)?, args, console);
    }
    let unused = given([("bonus", args.bonus.is_some())]);
    streams::ignored(unused, &format!("a {} has no use for", puzzle.kind()));
    any::run(AnyGame::new(&puzzle)?, args, console)
}

fn say_what_is_ignored(args: &PlayArgs) {
    let flags = args.puzzle.given().chain(args.source.choices());
    streams::ignored(flags, "a saved puzzle is played as it is, and has no use for");
}

fn puzzle(args: &PlayArgs) -> Outcome<AnyPuzzle> {
    if let Some(file) = args.source.file.as_deref().filter(|file| saved_format(file).is_some()) {
        say_what_is_ignored(args);
        return Ok(AnyPuzzle::read(file)?);
    }
    let mut spec = args.puzzle.options.spec()?;
    let seed = args.puzzle.seed()?;
    let language = args.puzzle.options.language();
    let list = if args.source.is_given() || args.puzzle.given().any(|name| name == "passage") {
        args.source.list(language.as_ref(), WordList::new)?
    } else {
        if args.puzzle.given().all(|name| name != "pick") {
            spec.set_option("pick", THEME_WORDS.to_string())?;
        }
        any_theme(language.as_ref(), seed)?
    };
    spec.add_list(&list)?;
    let puzzle = spec.make_with(seed, &Progress::start(args.puzzle.timeout, None).placing()?)?;
    streams::notices(&puzzle.notices());
    Ok(puzzle)
}

/// A theme that the seed chooses, in the language that was given.
fn any_theme(language: Option<&Language>, seed: u64) -> Outcome<WordList> {
    let tag = language.and_then(Language::tag).unwrap_or("en".into());
    let is_in_language = |theme: &&Theme| tag.split('-').next() == Some(theme.language());
    let themes: Vec<&Theme> = wordgames::themes().iter().filter(is_in_language).collect();
    if themes.is_empty() {
        let text = format!("there are no built-in words in {tag}; give a list, or use --words");
        return Err(Failure::Other(text));
    }
    Ok(WordList::theme(themes[(seed % themes.len() as u64) as usize].name())?)
}
