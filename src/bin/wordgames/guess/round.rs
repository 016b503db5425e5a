//! One round: a guess or a command at a time.

use wordgames::for_the_command::Phrases;
use wordgames::{Dictionary, GuessOutcome, WordGuess};

use super::picture;
use crate::console::{BAD, Console, GOOD, NOTE, styled};
use crate::failure::Outcome;

/// How a round ended.
pub enum Ending {
    Won,
    Lost,
    /// The player left in the middle of it.
    Left,
}

pub fn play(
    game: &mut WordGuess,
    dictionary: &Dictionary,
    console: &mut Console,
) -> Outcome<Ending> {
    let phrases = game.phrases();
    let help = phrases.get("guess-help");
    console.say(picture::draw(game, phrases, console.screen()))?;
    while !game.is_over() {
        let Some(line) = console.ask(phrases.get("guess-prompt"))? else { return Ok(Ending::Left) };
        // Bare words are commands too, unless they could be a guess of the word.
        let command = line
            .strip_prefix('/')
            .or((!game.rules().whole_words).then_some(&line))
            .map(str::to_lowercase);
        let news = match (line.as_str(), command.as_deref()) {
            ("", _) => continue,
            ("/q", _) | (_, Some("quit" | "exit")) => return Ok(Ending::Left),
            (_, Some("giveup" | "give up" | "give-up")) => {
                game.give_up();
                console.save(|| game.to_json())?;
                break;
            }
            ("?", _) | (_, Some("hint")) => {
                game.hint().map(|letter| styled(NOTE, format!("{}: {letter}", phrases.get("hint"))))
            }
            (_, Some("suggest")) => {
                let advice = advice(game, dictionary, phrases);
                console.say(advice.unwrap_or_else(|error| error.to_string()))?;
                continue;
            }
            (_, Some("help")) => Ok(help.into()),
            _ if line.starts_with('/') && line.len() > 1 => Ok(help.into()),
            _ => guess(game, &line, phrases),
        };
        console.save(|| game.to_json())?;
        match news {
            Ok(news) => {
                console.say_wrapped(&news)?;
                console.say(picture::draw(game, phrases, console.screen()))?;
            }
            Err(error) => console.say_wrapped(&phrases.with("no-letter", &[&error]))?,
        }
    }
    Ok(if game.is_word_complete() { Ending::Won } else { Ending::Lost })
}

fn guess(game: &mut WordGuess, guess: &str, phrases: Phrases<'_>) -> wordgames::Result<String> {
    let (style, phrase) = match game.guess(guess)? {
        GuessOutcome::Hit => (GOOD, "hit"),
        GuessOutcome::Miss => (BAD, "miss"),
        GuessOutcome::Repeat if game.rules().free_repeats => (NOTE, "repeat"),
        GuessOutcome::Repeat => (BAD, "repeat-strike"),
    };
    Ok(styled(style, phrases.get(phrase)))
}

fn advice(
    game: &WordGuess,
    dictionary: &Dictionary,
    phrases: Phrases<'_>,
) -> wordgames::Result<String> {
    let letter = styled(NOTE, game.suggest(dictionary)?);
    Ok(phrases.with("advice", &[&letter, &game.candidates(dictionary)?.len()]))
}
