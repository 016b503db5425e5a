//! Playing crosswords, fill-ins and snakes.

use serde_json::{Value, json};
use wordgames::{AnyGame, Cell, Direction};

use crate::any_saved::{changed, crossword, open, snake};
use crate::support::{POND, assert_fails, clued_spec, code_of};

fn game(saved: &Value) -> AnyGame {
    AnyGame::new(&open(saved).unwrap()).unwrap()
}

fn at(row: u32, column: u32) -> Cell {
    Cell { row, column }
}

fn view(game: &AnyGame, clues: bool) -> Value {
    serde_json::from_str(&game.view(clues)).unwrap()
}

fn made(options: &str, seed: u64) -> AnyGame {
    AnyGame::new(&clued_spec(&POND, options).make(seed).unwrap()).unwrap()
}

#[test]
fn a_wrong_letter_is_marked_only_by_a_check_and_until_it_changes() {
    let mut game = game(&crossword());
    game.enter_word(at(0, 0), Direction::E, "Cup").unwrap();
    assert_eq!(
        view(&game, false)["rows"],
        json!([["C", "U", "P"], ["", null, ""], ["", null, ""]])
    );
    assert_eq!(view(&game, false)["wrong"], json!([]));
    assert_eq!(game.check().unwrap(), [at(0, 1), at(0, 2)]);
    game.enter(at(0, 1), "o").unwrap();
    game.enter(at(0, 2), "p").unwrap();
    assert_eq!(view(&game, false)["wrong"], json!([[0, 2]]));
    game.enter(at(0, 2), " ").unwrap();
    assert_eq!((game.letter(at(0, 2)), game.letter(at(1, 1))), (Some(""), None));
}

#[test]
fn a_crossword_is_complete_when_every_cell_is_right_and_then_shows_its_message() {
    let message = json!({"text": "We!", "cells": [[2, 0], [2, 2]], "circled": true});
    let mut game = game(&changed(crossword(), "/message", message));
    game.enter_word(at(0, 0), Direction::S, "cow").unwrap();
    game.reveal_word(2).unwrap();
    game.enter(at(0, 1), "u").unwrap();
    assert_eq!((game.is_complete(), game.message()), (false, None));
    game.reveal(at(0, 1)).unwrap();
    assert_eq!((game.is_complete(), game.message()), (true, Some("We!")));
    assert_eq!(view(&game, false)["revealed"], json!([[0, 1], [0, 2], [1, 2], [2, 2]]));
}

#[test]
fn a_move_that_is_refused_changes_nothing() {
    let mut game = game(&changed(crossword(), "/given", json!([[0, 2]])));
    let before = game.to_json();
    assert_eq!(code_of(game.enter_word(at(0, 0), Direction::E, "cup")), "letter-fixed");
    assert_eq!(code_of(game.enter(at(0, 2), "")), "letter-fixed");
    assert_eq!(code_of(game.enter_word(at(0, 0), Direction::E, "cart")), "wrong-length");
    assert_eq!(code_of(game.enter_word(at(0, 1), Direction::E, "at")), "no-such-place");
    assert_eq!(code_of(game.enter(at(0, 0), "ca")), "not-a-letter");
    assert_eq!(code_of(game.enter(at(0, 0), "?")), "not-a-letter");
    assert_eq!(code_of(game.enter(at(1, 1), "a")), "outside-grid");
    assert_eq!(code_of(game.reveal(at(9, 0))), "outside-grid");
    assert_eq!(code_of(game.reveal_word(3)), "out-of-range");
    assert_eq!(code_of(game.claim(&[at(0, 0)])), "wrong-kind");
    assert_eq!(game.to_json(), before);
    game.enter_word(at(0, 0), Direction::E, "cat").unwrap();
}

#[test]
fn letters_are_typed_as_their_grid_spells_them() {
    let lists = [
        (&["año", "café", "cañón"][..], "language=es fold-accents"),
        (&["ırmak", "iki", "kırk"], "language=tr"),
        (&["שלום", "חלון", "ילד"], ""),
        (&["किताब", "ताला", "बल"], ""),
        (&["-12", "2.5", "1/2"], "lowercase"),
    ];
    for (words, options) in lists {
        let puzzle = clued_spec(words, &format!("kind=crossword {options}")).make(1).unwrap();
        let mut by_words = AnyGame::new(&puzzle).unwrap();
        let mut by_cells = by_words.clone();
        for word in puzzle.words() {
            by_words.enter_word(word.cells[0], word.direction.unwrap(), word.text).unwrap();
            for cell in word.cells {
                by_cells.enter(cell, puzzle.letter(cell).unwrap()).unwrap();
            }
        }
        assert!(by_words.is_complete() && by_cells.is_complete(), "{words:?}");
        assert!(AnyGame::from_json(&by_cells.to_json()).unwrap().is_complete());
    }
}

#[test]
fn a_path_is_claimed_from_either_end_and_once() {
    let mut game = game(&snake());
    let team = [at(1, 0), at(1, 1), at(0, 1), at(0, 0)];
    assert_eq!(game.claim(&[at(0, 0), at(0, 1), at(1, 2)]).unwrap(), None);
    assert_eq!(game.claim(&[]).unwrap(), None);
    assert_eq!(code_of(game.claim(&[at(0, 0), at(0, 4)])), "outside-grid");
    assert_eq!(code_of(game.check()), "wrong-kind");
    assert_eq!(game.claim(&team).unwrap(), Some(0));
    assert_eq!(game.claim(&team).unwrap(), None);
    assert!(!game.is_complete());
}

#[test]
fn a_word_traced_inside_another_is_found_and_shown_in_its_own_place() {
    let mut game = game(&snake());
    assert_eq!(game.claim(&[at(0, 0), at(0, 1), at(1, 1)]).unwrap(), Some(1));
    assert_eq!(view(&game, false)["words"][1]["cells"], json!([[0, 3], [1, 3], [1, 2]]));
    game.reveal_word(0).unwrap();
    assert_eq!(view(&game, false)["words"][0]["state"], "revealed");
    assert!(game.is_complete());
}

/// Two puzzles that a player cannot tell apart must have the same view.
#[test]
fn a_crosswords_view_does_not_depend_on_its_answers() {
    let other =
        changed(changed(crossword(), "/rows/0/1", json!("U")), "/words/0/text", json!("cut"));
    let other = changed(other, "/seed", json!(99));
    assert_eq!(game(&other).view(false), game(&crossword()).view(false));
}

#[test]
fn a_fill_ins_view_does_not_tie_a_word_to_its_place() {
    let view = view(&made("kind=fill-in", 1), false);
    for place in view["places"].as_array().unwrap() {
        let fields = Vec::from_iter(place.as_object().unwrap().keys());
        assert_eq!(fields, ["direction", "length", "number", "start"]);
    }
    let words = view["words"].as_array().unwrap().iter().map(|word| &word["word"]);
    assert_eq!(Vec::from_iter(words)[..4], ["newt", "reed", "heron", "otter"]);
}

#[test]
fn a_snakes_view_has_no_path_or_message_and_with_clues_no_word() {
    let game = made("kind=snake message=splash pad-message", 1);
    let text = game.view(true);
    assert!(POND.iter().chain(&["splash", "seed"]).all(|secret| !text.contains(secret)), "{text}");
    let view = view(&game, false);
    assert_eq!((&view["words"][0]["word"], &view["circled"]), (&json!("otter"), &json!([])));
    assert!(view["words"].as_array().unwrap().iter().all(|word| word["cells"].is_null()));
}

#[test]
fn a_saved_game_goes_on_where_it_was() {
    let mut crossword = game(&crossword());
    crossword.enter_word(at(0, 0), Direction::E, "cup").unwrap();
    crossword.check().unwrap();
    crossword.reveal(at(2, 2)).unwrap();
    let mut snake = game(&snake());
    snake.reveal_word(1).unwrap();
    for game in [crossword, snake] {
        let opened = AnyGame::from_json(&game.to_json()).unwrap();
        assert_eq!((opened.view(false), opened.to_json()), (game.view(false), game.to_json()));
    }
}

#[test]
fn a_saved_game_that_contradicts_itself_is_refused() {
    let cases = [
        (crossword(), "/progress/entered", json!([[[1, 1], "A"]]), "outside"),
        (crossword(), "/progress/entered", json!([[[0, 0], "AB"]]), "not one letter"),
        (crossword(), "/progress/wrong", json!([[0, 0]]), "marked wrong"),
        (crossword(), "/progress", json!(["found"]), "invalid type"),
        (crossword(), "/puzzle/rows/0/0", json!("B"), "does not have"),
        (snake(), "/progress", json!(["found"]), "number of words"),
    ];
    for (puzzle, pointer, value, cause) in cases {
        let saved =
            changed(serde_json::from_str(&game(&puzzle).to_json()).unwrap(), pointer, value);
        assert_fails(AnyGame::from_json(&saved.to_string()), &["is damaged", cause]);
    }
}
