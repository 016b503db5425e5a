//! `wordgames play`: a word search in the terminal.

mod board;
mod moves;

use wordgames::{Claim, Hint, Language, Puzzle, SearchGame, Theme, WordList};

use crate::args::PlayArgs;
use crate::console::{BAD, BOLD, Console, GOOD, NOTE, styled};
use crate::failure::{Failure, Outcome};
use crate::files::Inputs;
use crate::input::saved_format;
use crate::progress::Progress;
use crate::streams;
use moves::{Move, cell_name};

const HELP: &str = "Name a word's two ends, as in: b2 f2\n\
    Or give the word, its row, its column and h, v or d, as in: cat 2 b h\n\
    hint helps, and quit leaves.";

/// How many words of a theme make a puzzle that fits a small terminal.
const THEME_WORDS: usize = 10;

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
        None => SearchGame::new(puzzle(args)?),
    };
    console.save(|| game.to_json())?;
    console.say(board::draw(&game, args.clues, console.has_colour()))?;
    console.say(HELP)?;
    while !game.is_complete() {
        let Some(line) = console.ask(">")? else { return console.say_how_to_resume("play") };
        let claim = match Move::parse(&line) {
            Some(Move::Quit) => return console.say_how_to_resume("play"),
            Some(Move::Hint) => {
                game.hint().map(|hint| (describe_hint(&game, hint, args.clues), false))
            }
            Some(Move::Show) => Ok((String::new(), true)),
            Some(Move::Select(start, end)) => {
                game.select(start, end).map(|claim| describe_claim(&game, claim))
            }
            Some(Move::Claim(word, start, way)) => {
                game.claim(&word, start, way).map(|claim| describe_claim(&game, claim))
            }
            None => Ok((HELP.into(), false)),
        };
        let (news, is_changed) = claim.unwrap_or_else(|error| (format!("{error}."), false));
        console.save(|| game.to_json())?;
        if is_changed {
            console.say(board::draw(&game, args.clues, console.has_colour()))?;
        }
        console.say(news)?;
    }
    console.say(styled(GOOD, "You found them all!"))?;
    if let Some(message) = game.message() {
        console.say(format!("The hidden message: {}", styled(BOLD, message)))?;
    }
    Ok(())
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

/// A theme that the seed chooses, in the language if it has themes.
fn any_theme(language: Option<&Language>, seed: u64) -> Outcome<WordList> {
    let in_language = |code: &str| -> Vec<&Theme> {
        wordgames::themes().iter().filter(|theme| theme.language() == code).collect()
    };
    let tag = language.and_then(Language::tag).unwrap_or_default();
    let mut themes = in_language(tag.split('-').next().unwrap_or_default());
    if themes.is_empty() {
        themes = in_language("en");
    }
    Ok(WordList::theme(themes[(seed % themes.len() as u64) as usize].name())?)
}

/// What to tell the player, and whether the board has changed.
fn describe_claim(game: &SearchGame, claim: Claim) -> (String, bool) {
    let word = claim.word().and_then(|word| game.puzzle().word(word)).map_or("", |word| word.text);
    match claim {
        Claim::NoWord => (styled(BAD, "No word there."), false),
        Claim::AlreadyFound(_) => (format!("You found {word} already."), false),
        Claim::Found(_) => (styled(GOOD, format!("Found {word}!")), true),
        Claim::SecretFound(_) => (styled(NOTE, format!("Found a secret word: {word}!")), true),
    }
}

fn describe_hint(game: &SearchGame, hint: Hint, clues: bool) -> String {
    let word = game.puzzle().word(hint.word).filter(|word| !word.is_secret);
    let name = word.map_or("A secret word".into(), |word| board::prompt(word, clues));
    let mut text = format!("{name} starts at {}", cell_name(hint.start));
    if let Some(direction) = hint.direction {
        text += &format!(" and runs {}", direction.in_words());
    }
    if let Some(end) = hint.end {
        text += &format!(" to {}", cell_name(end));
    }
    styled(NOTE, text + ".")
}
