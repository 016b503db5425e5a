//! What a release promised. The files in tests/fixtures/v* never change.

use serde_json::Value;
use wordgames::{AnyGame, AnyPuzzle, Batch, GuessOutcome, Puzzle, SearchGame, WordGuess};

use crate::support::{fixture, path};

type Resave = fn(&str) -> String;

/// Nothing of a saved file may be lost in opening it and saving it again. It gains only a rating.
#[track_caller]
fn assert_keeps(saved_again: &str, original: &str) {
    assert_eq!(unrated(saved_again), unrated(original));
}

fn unrated(json: &str) -> Value {
    fn strip(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields.remove("rating");
                fields.values_mut().for_each(strip);
            }
            Value::Array(items) => items.iter_mut().for_each(strip),
            _ => {}
        }
    }
    let mut value = serde_json::from_str(json).unwrap();
    strip(&mut value);
    value
}

#[test]
fn a_version_1_puzzle_opens_whole() {
    let json = fixture("v1/puzzle.json");
    let puzzle = Puzzle::from_json(&json).unwrap();
    assert_eq!(
        (puzzle.title(), puzzle.word(0).unwrap().clue, puzzle.message_cells().len()),
        (Some("Sky"), Some("It twinkles"), 5)
    );
    assert_keeps(&puzzle.to_json(), &json);
}

#[test]
fn a_version_1_book_opens_whole() {
    let json = fixture("v1/batch.json");
    let book = Batch::from_json(&json).unwrap();
    let titles: Vec<_> = book.puzzles().iter().map(Puzzle::title).collect();
    assert_eq!(titles, [Some("Pets"), Some("Farm")]);
    assert_keeps(&book.to_json(), &json);
}

#[test]
fn a_version_1_search_game_opens_whole() {
    let json = fixture("v1/search-game.json");
    let game = SearchGame::from_json(&json).unwrap();
    assert_eq!((game.words_found().collect(), game.hint_count()), (vec![0, 2], 2));
    assert_keeps(&game.to_json(), &json);
}

#[test]
fn a_version_1_guess_game_opens_whole() {
    let json = fixture("v1/guess.json");
    let mut game = WordGuess::from_json(&json).unwrap();
    assert_keeps(&game.to_json(), &json);
    assert_eq!(
        (game.get_user_word().as_str(), game.get_guesses().as_str()),
        ("_ a _ a _ a", "Strikes: 2\tGuesses: a m z")
    );
    assert_eq!(game.guess("mañana").unwrap(), GuessOutcome::Hit);
}

#[test]
fn a_guess_game_of_release_1_0_keeps_its_rules_for_letters() {
    for (language, user_word, guesses) in [
        ("hindi", "_ ता ब", "Strikes: 2\tGuesses: क ता ब"),
        ("thai", "ห _", "Strikes: 1\tGuesses: ม ห"),
        ("japanese", "パ ン _", "Strikes: 1\tGuesses: こ は ん"),
        ("lithuanian", "_ y _ _ _ a", "Strikes: 2\tGuesses: a i z"),
        ("german", "_ _ ö ß _", "Strikes: 2\tGuesses: o ß"),
    ] {
        let json = fixture(&format!("v1-letters/guess-{language}.json"));
        let game = WordGuess::from_json(&json).unwrap();
        assert_eq!([game.get_user_word(), game.get_guesses()], [user_word, guesses]);
        assert_keeps(&game.to_json(), &json);
    }
}

#[test]
fn a_search_game_of_release_1_0_keeps_its_letters_and_can_be_finished() {
    for language in ["hindi", "thai", "japanese", "lithuanian", "german"] {
        let json = fixture(&format!("v1-letters/search-{language}.json"));
        let mut game = SearchGame::from_json(&json).unwrap();
        assert_keeps(&game.to_json(), &json);
        for word in game.puzzle().clone().words() {
            let place = word.placement;
            game.claim(word.text, place.start(), place.direction.orientation()).unwrap();
        }
        assert!(game.is_complete(), "{language}");
    }
}

#[test]
fn the_committed_header_is_the_generated_one() {
    let committed = std::fs::read_to_string(path("include/wordgames.h")).unwrap();
    assert!(
        committed == include_str!(concat!(env!("OUT_DIR"), "/wordgames.h")),
        "run `make header`"
    );
}

#[test]
fn the_files_of_release_1_1_open_whole() {
    let formats: [(&str, Resave); 5] = [
        ("list", |json| wordgames::WordList::from_json(json).unwrap().to_json()),
        ("puzzle", |json| Puzzle::from_json(json).unwrap().to_json()),
        ("batch", |json| Batch::from_json(json).unwrap().to_json()),
        ("search-game", |json| SearchGame::from_json(json).unwrap().to_json()),
        ("guess", |json| WordGuess::from_json(json).unwrap().to_json()),
    ];
    for (name, resave) in formats {
        let json = fixture(&format!("v1.1/{name}.json"));
        assert_keeps(&resave(&json), &json);
    }
    let mut game = SearchGame::from_json(&fixture("v1.1/search-game.json")).unwrap();
    let finds: Vec<&str> = game.finds().iter().map(|find| find.word.as_str()).collect();
    assert_eq!(finds, ["flow", "bee"]);
    assert!(game.has_given_up() && game.undo() && game.hint_count() == 1);
}

#[test]
fn what_release_1_1_made_of_brackets_signs_and_merged_words_opens_whole() {
    for name in ["brackets", "signs", "merged", "passage", "message", "german"] {
        let json = fixture(&format!("v1.1-letters/puzzle-{name}.json"));
        let puzzle = Puzzle::from_json(&json).unwrap();
        assert_keeps(&puzzle.to_json(), &json);
        let mut game = SearchGame::new(puzzle.clone());
        for word in puzzle.words() {
            let place = word.placement;
            game.claim(word.text, place.start(), place.direction.orientation()).unwrap();
        }
        assert_eq!(game.words_found().count(), puzzle.word_count(), "{name}");
    }
    let json = fixture("v1.1-letters/batch.json");
    assert_keeps(&Batch::from_json(&json).unwrap().to_json(), &json);
}

#[test]
fn a_game_of_release_1_1_keeps_the_bonus_words_that_it_found() {
    let json = fixture("v1.1-letters/search-game.json");
    let game = SearchGame::from_json(&json).unwrap();
    assert_eq!(game.finds().iter().filter(|find| find.index.is_none()).count(), 3);
    assert_keeps(&game.to_json(), &json);
}

#[test]
fn a_guess_game_of_release_1_1_keeps_its_strikes() {
    for (name, guesses) in
        [("korean", "Strikes: 1\tGuesses: ㅅ ㅏ"), ("brackets", "Strikes: 1\tGuesses: e")]
    {
        let game =
            WordGuess::from_json(&fixture(&format!("v1.1-letters/guess-{name}.json"))).unwrap();
        let again = WordGuess::from_json(&game.to_json()).unwrap();
        assert_eq!([game.get_guesses(), again.get_guesses()], [guesses; 2]);
    }
}

#[test]
fn the_files_of_release_2_0_open_whole() {
    let puzzles = ["puzzle", "crossword", "fill-in", "snake", "scramble", "match", "bingo"];
    let formats: [(&[&str], Resave); 6] = [
        (&puzzles, |json| AnyPuzzle::from_json(json).unwrap().to_json()),
        (&["batch", "class-set"], |json| Batch::from_json(json).unwrap().to_json()),
        (&["game", "snake-game"], |json| AnyGame::from_json(json).unwrap().to_json()),
        (&["search-game"], |json| SearchGame::from_json(json).unwrap().to_json()),
        (&["guess"], |json| WordGuess::from_json(json).unwrap().to_json()),
        (&["list"], |json| wordgames::WordList::from_json(json).unwrap().to_json()),
    ];
    for (names, resave) in formats {
        for name in names {
            let json = fixture(&format!("v2/{name}.json"));
            assert_keeps(&resave(&json), &json);
        }
    }
}
