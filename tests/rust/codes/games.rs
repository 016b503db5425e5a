//! Playing Word Guess and word searches, and choosing a dictionary's words.

use wordgames::{Dictionary, GuessRules, SearchGame, WordGuess, WordList};

use super::calls::{POND, list, puzzle};
use super::case::{Case, Options, Outcome, case, outcome, said};
use super::checks::check_all;

pub fn cases() -> Vec<Case> {
    vec![
        case("no-letter", |_| outcome(WordGuess::new("?!"))),
        case("not-a-letter", |_| outcome(WordGuess::new("otter")?.guess("?"))),
        case("game-over", guess_after_giving_up),
        case("game-begun", change_rules_after_a_guess),
        case("no-advice", ask_advice_after_the_alphabet),
        case("no-builtin-list", ask_for_english_words_in_spanish),
        case("no-usable-word", |options| dictionary("Paris\nRome", options))
            .with("no_proper_names", true),
        case("too-few-words", |options| dictionary(POND, options))
            .with("pick", 5)
            .helped_by(&["pick"]),
        // Single letters are never picked, so no number helps.
        case("too-few-words", |options| dictionary("a\nb", options)).with("pick", 1),
        case("blocked-may-be-drawn", |options| dictionary("otter\nshit", options))
            .helped_by(&["blocklist"]),
        // The blocklist would leave no word.
        case("blocked-may-be-drawn", |options| dictionary("shit", options)),
        case("no-such-word", |options| outcome(search_game(options)?.hint_for("zebra"))),
        case("out-of-range", |options| outcome(search_game(options)?.hint_at(99))),
        case("outside-grid", |options| outcome(search_game(options)?.cell_state((99, 0).into()))),
        case("outside-grid", |options| {
            outcome(search_game(options)?.snap((0, 0).into(), f64::NAN, 0.0))
        }),
        case("found-already", ask_a_hint_for_a_found_word),
    ]
}

#[test]
fn games_raise_their_codes() {
    check_all(cases());
}

fn dictionary(file: &str, options: &Options) -> Outcome {
    let mut dictionary = Dictionary::new(&list(file, options)?, 1)?;
    for (name, value) in options {
        dictionary.set_option(name, value)?;
    }
    Ok(said(dictionary.notices()))
}

fn guess_after_giving_up(_: &Options) -> Outcome {
    let mut game = WordGuess::new("otter")?;
    game.give_up();
    outcome(game.guess("e"))
}

fn change_rules_after_a_guess(_: &Options) -> Outcome {
    let mut game = WordGuess::new("otter")?;
    game.guess("e")?;
    outcome(game.set_rules(GuessRules::default()))
}

/// The word has a letter that neither the dictionary nor English has.
fn ask_advice_after_the_alphabet(options: &Options) -> Outcome {
    let mut rules = GuessRules::default();
    rules.max_strikes = 99;
    let mut game = WordGuess::with_rules("þorn", rules)?;
    for letter in 'a'..='z' {
        game.guess(&letter.to_string())?;
    }
    outcome(game.suggest(&Dictionary::new(&list(POND, options)?, 1)?))
}

fn ask_for_english_words_in_spanish(_: &Options) -> Outcome {
    outcome(Dictionary::new(&WordList::builtin(), 1)?.set_option("language", "es"))
}

fn search_game(options: &Options) -> wordgames::Result<SearchGame> {
    puzzle(POND, options).map(SearchGame::new)
}

fn ask_a_hint_for_a_found_word(options: &Options) -> Outcome {
    let mut game = search_game(options)?;
    let place = game.puzzle().word(0).unwrap().placement;
    game.select(place.start(), place.end())?;
    outcome(game.hint_at(0))
}
