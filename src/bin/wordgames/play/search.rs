//! A word search, played a line at a time.

use wordgames::for_the_command::Phrases;
use wordgames::{Dictionary, Puzzle, ReadOptions, SearchGame, WordList};

use super::moves::Move;
use super::panel::check_clues;
use super::search_board as board;
use super::turn::{self, News};
use crate::args::PlayArgs;
use crate::console::{BOLD, Console, GOOD, styled};
use crate::failure::Outcome;
use crate::streams;

/// What can be typed besides a claim, `hint` and `quit`.
const COMMANDS: &str = "hint WORD, words, undo, restart, give up";

/// Into a pipe, a larger board is written only when it is asked for. After each of a thousand finds,
/// it would be most of the work.
const LARGEST_REDRAWN_SIDE: u32 = 30;

pub fn new_game(puzzle: Puzzle, args: &PlayArgs) -> Outcome<SearchGame> {
    let mut game = SearchGame::new(puzzle);
    if let Some(file) = &args.bonus {
        let list = WordList::read(file, &ReadOptions::default())?;
        streams::notices(list.notices());
        let mut bonus = Dictionary::new(&list, 0)?;
        bonus.set_option("no-proper-names", args.no_proper_names.to_string())?;
        game.set_bonus(&bonus)?;
    }
    Ok(game)
}

pub fn run(mut game: SearchGame, args: &PlayArgs, console: &mut Console) -> Outcome {
    if args.clues && !args.saving.view {
        let listed = game.puzzle().words().filter(|word| !word.is_secret);
        check_clues(listed.map(|word| (word.text, word.clues().next())))?;
    }
    console.save(|| game.to_json())?;
    if args.saving.view {
        return streams::print(game.view(args.clues));
    }
    let phrases = game.puzzle().phrases();
    console.say(board::draw(&game, args.clues, console))?;
    if !play_on(&mut game, args.clues, console)? {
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
                console.say(board::list(game, clues).across(console))?;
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
