//! A crossword, a fill-in or a snake, played a line at a time.

use wordgames::for_the_command::Phrases;
use wordgames::{AnyGame, Direction, Kind, Result};

use super::any_board::View;
use super::any_moves::{AnyMove, Target};
use super::moves::cell_name;
use super::panel::check_clues;
use crate::args::PlayArgs;
use crate::console::{BAD, BOLD, Console, GOOD, styled};
use crate::failure::Outcome;
use crate::streams;

pub fn run(mut game: AnyGame, args: &PlayArgs, console: &mut Console) -> Outcome {
    let is_snake = game.puzzle().kind() == Kind::Snake;
    if is_snake && args.clues && !args.saving.view {
        check_clues(
            game.puzzle().words().into_iter().map(|word| (word.text, word.clue.or(word.picture))),
        )?;
    }
    console.save(|| game.to_json())?;
    if args.saving.view {
        return streams::print(game.view(args.clues));
    }
    let phrases = game.phrases();
    let help = if is_snake { ["help-path", "help-reveal"] } else { ["help-enter", "help-check"] };
    let help = help.map(|name| phrases.get(name)).join("\n");
    let mut news = help.clone();
    loop {
        let view = View::of(&game, args.clues);
        console.say(view.draw(phrases, console))?;
        if game.is_complete() {
            break;
        }
        console.say_wrapped(&news)?;
        let Some(line) = next_move(&view, console)? else {
            return console.say_how_to_resume("play", phrases);
        };
        let played = AnyMove::parse(&line, is_snake).map(|it| play(&mut game, &view, it, phrases));
        news = match played.transpose() {
            Ok(news) => news.flatten().unwrap_or_else(|| help.clone()),
            Err(error) => format!("{error}."),
        };
        console.save(|| game.to_json())?;
    }
    console.say(styled(GOOD, phrases.get("solved")))?;
    match game.message() {
        Some(text) => console.say_wrapped(&phrases.with("hidden-message", &[&styled(BOLD, text)])),
        None => Ok(()),
    }
}

/// The next line that may be a move, or `None` if the player leaves.
fn next_move(view: &View, console: &mut Console) -> Outcome<Option<String>> {
    while let Some(line) = console.ask(">")? {
        match line.trim_start_matches('/').to_lowercase().as_str() {
            "quit" | "exit" | "q" => break,
            "words" | "clues" => console.say(view.list().across(console))?,
            _ => return Ok(Some(line)),
        }
    }
    Ok(None)
}

/// What came of a move, or `None` if it is none that this game has.
fn play(
    game: &mut AnyGame,
    view: &View,
    played: AnyMove,
    phrases: Phrases<'_>,
) -> Result<Option<String>> {
    let place = |number: u32, is_down: bool| {
        let mut places = view.places.iter();
        places.find(|it| it.number == number && (it.direction == Direction::S) == is_down)
    };
    match played {
        AnyMove::Enter(Target::Cell(cell), letter) => game.enter(cell, &letter)?,
        AnyMove::Enter(Target::Place { number, is_down }, word) => {
            let Some(place) = place(number, is_down) else { return Ok(None) };
            game.enter_word(place.start, place.direction, &word)?;
        }
        AnyMove::Reveal(Target::Cell(cell)) => game.reveal(cell)?,
        AnyMove::Reveal(Target::Place { number, is_down }) => {
            let Some(place) = place(number, is_down) else { return Ok(None) };
            place.cells().try_for_each(|cell| game.reveal(cell))?;
        }
        AnyMove::Reveal(Target::Word(number @ 1..)) if view.places.is_empty() => {
            game.reveal_word(number - 1)?;
        }
        AnyMove::Check => return check(game, phrases).map(Some),
        AnyMove::Claim(path) if path.len() > 1 => {
            return Ok(Some(match game.claim(&path)? {
                Some(at) => {
                    styled(GOOD, phrases.with("found-word", &[&game.puzzle().words()[at].text]))
                }
                None => styled(BAD, phrases.get("no-word")),
            }));
        }
        _ => return Ok(None),
    }
    Ok(Some(String::new()))
}

fn check(game: &mut AnyGame, phrases: Phrases<'_>) -> Result<String> {
    let names: Vec<String> = game.check()?.into_iter().map(cell_name).collect();
    Ok(if names.is_empty() {
        styled(GOOD, phrases.get("all-right"))
    } else {
        styled(BAD, phrases.with("wrong-letters", &[&names.join(" ")]))
    })
}
