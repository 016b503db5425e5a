//! `wordgames play`: a word search in the terminal.

mod board;
mod moves;
mod panel;
mod turn;

use wordgames::for_the_command::Phrases;
use wordgames::{Dictionary, Language, Puzzle, ReadOptions, SearchGame, Theme, WordList};

use crate::args::PlayArgs;
use crate::console::{BOLD, Console, GOOD, styled};
use crate::failure::{Failure, Outcome};
use crate::files::Inputs;
use crate::input::saved_format;
use crate::progress::Progress;
use crate::streams;
use moves::Move;
use turn::News;

/// What can be typed besides a claim, `hint` and `quit`.
const COMMANDS: &str = "hint WORD, words, undo, restart, give up";

/// How many words of a theme make a puzzle that fits a small terminal.
const THEME_WORDS: usize = 10;

/// Into a pipe, a larger board is written only when it is asked for. After each of a thousand finds,
/// it would be most of the work.
const LARGEST_REDRAWN_SIDE: u32 = 30;

pub fn run(args: &PlayArgs, inputs: &Inputs) -> Outcome {
    let mut console = Console::new(&args.saving, &args.source, inputs)?;
    let mut game = match &args.saving.resume {
        Some(_) if args.source.is_given() => {
            return Err(Failure::Usage("--resume brings its own words".into()));
        }
        Some(path) => {
            say_what_is_ignored(args);
            SearchGame::read(path)?
        }
        None => new_game(args)?,
    };
    if args.clues && !args.saving.view {
        check_clues(game.puzzle())?;
    }
    console.save(|| game.to_json())?;
    if args.saving.view {
        return streams::print(game.view(args.clues));
    }
    let phrases = game.puzzle().phrases();
    console.say(board::draw(&game, args.clues, &console))?;
    if !play_on(&mut game, args.clues, &mut console)? {
        return console.say_how_to_resume("play", phrases);
    }
    if game.is_complete() {
        console.say(styled(GOOD, phrases.get("complete")))?;
    }
    if let Some(message) = game.message() {
        console.say_wrapped(&phrases.with("hidden-message", &[&styled(BOLD, message)]))?;
    }
    Ok(())
}

/// A word with no clue would have to be listed as its own.
fn check_clues(puzzle: &Puzzle) -> Outcome {
    match puzzle.words().find(|word| word.clue.is_none() && !word.is_secret) {
        Some(word) => Err(Failure::Other(format!(
            "clues were asked for, but there is none for {:?}; give it one, or leave out --clues",
            word.text
        ))),
        None => Ok(()),
    }
}

/// Plays until the game is over. False if the player left before that.
fn play_on(game: &mut SearchGame, clues: bool, console: &mut Console) -> Outcome<bool> {
    let phrases = game.puzzle().phrases();
    // A terminal shows the board again after every line, so that it never scrolls out of view.
    let is_on_screen = console.screen().is_some();
    let help = help(phrases, is_on_screen);
    let is_small = game.puzzle().width().max(game.puzzle().height()) <= LARGEST_REDRAWN_SIDE;
    if !game.has_given_up() {
        console.say(&help)?;
    }
    while !game.is_complete() && !game.has_given_up() {
        let Some(line) = console.ask(">")? else { return Ok(false) };
        let said = |text: String| News { text, is_changed: false };
        let is_look = line.is_empty();
        let news = match (line.trim_start_matches('/').to_lowercase().as_str(), Move::parse(&line))
        {
            ("quit" | "exit" | "q", _) => return Ok(false),
            ("words", _) => {
                console.say(board::words(game, clues, console))?;
                continue;
            }
            ("help", _) => {
                console.say(self::help(phrases, false))?;
                continue;
            }
            (_, None) => said(help.clone()),
            (_, Some(Move::Restart)) if !console.agrees("sure", phrases)? => said(String::new()),
            (_, Some(played)) => {
                turn::play(game, &played, clues).unwrap_or_else(|error| said(format!("{error}.")))
            }
        };
        console.save(|| game.to_json())?;
        if is_on_screen || is_look || (news.is_changed && (is_small || game.has_given_up())) {
            console.say(board::draw(game, clues, console))?;
        }
        console.say_wrapped(&news.text)?;
    }
    Ok(true)
}

fn help(phrases: Phrases<'_>, is_brief: bool) -> String {
    let mut lines = vec![phrases.get("help-ends").into()];
    if !is_brief {
        lines.push(phrases.get("help-word").into());
    }
    lines.push(phrases.with("help-commands", &[&COMMANDS]));
    lines.join("\n")
}

fn new_game(args: &PlayArgs) -> Outcome<SearchGame> {
    let mut game = SearchGame::new(puzzle(args)?);
    if let Some(file) = &args.bonus {
        let list = WordList::read(file, &ReadOptions::default())?;
        streams::notices(list.notices());
        let mut bonus = Dictionary::new(&list, 0)?;
        bonus.set_option("no-names", args.no_names.to_string())?;
        game.set_bonus(&bonus)?;
    }
    Ok(game)
}

fn say_what_is_ignored(args: &PlayArgs) {
    let flags = args.puzzle.given().chain(args.source.choices());
    streams::ignored(flags, "a saved puzzle is played as it is, and has no use for");
}

fn puzzle(args: &PlayArgs) -> Outcome<Puzzle> {
    if let Some(file) = args.source.file.as_deref().filter(|file| saved_format(file).is_some()) {
        say_what_is_ignored(args);
        return Ok(Puzzle::read(file)?);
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
    let puzzle =
        spec.generate_with(seed, &Progress::start(args.puzzle.timeout, None).placing()?)?;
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
