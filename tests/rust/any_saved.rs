//! Crosswords, fill-ins and snakes as JSON: what opens, and what is refused.

use serde_json::{Value, json};
use wordgames::{AnyPuzzle, Cell, Format, Kind, Layout, Puzzle, Status};

use crate::support::{POND, assert_fails, clued_spec, code_of};

/// CAT across, and COW and TOE down from its ends.
pub fn crossword() -> Value {
    let word = |text, column, direction, number| {
        json!({"text": text, "row": 0, "column": column, "direction": direction, "length": 3,
               "number": number, "clue": format!("Clue {number}{direction}")})
    };
    json!({"format": "wordgames.crossword", "version": 1, "width": 3, "height": 3,
           "rows": [["C", "A", "T"], ["O", null, "O"], ["W", null, "E"]],
           "words": [word("cat", 0, "e", 1), word("cow", 0, "s", 1), word("toe", 2, "s", 2)]})
}

/// TEAM, and TEA, which can also be traced inside it.
pub fn snake() -> Value {
    json!({"format": "wordgames.snake", "version": 1, "width": 4, "height": 2,
           "directions": ["n", "e", "s", "w"],
           "rows": [["T", "E", "X", "T"], ["M", "A", "A", "E"]],
           "words": [{"text": "team", "clue": "A side", "cells": [[0, 0], [0, 1], [1, 1], [1, 0]]},
                     {"text": "tea", "cells": [[0, 3], [1, 3], [1, 2]]}]})
}

pub fn open(saved: &Value) -> wordgames::Result<AnyPuzzle> {
    AnyPuzzle::from_json(&saved.to_string())
}

/// `saved` with `value` at `pointer`, whose last part may be new.
pub fn changed(mut saved: Value, pointer: &str, value: Value) -> Value {
    match saved.pointer_mut(pointer) {
        Some(old) => *old = value,
        None => saved[&pointer[1..]] = value,
    }
    saved
}

#[test]
fn each_kind_opens_as_it_was_saved() {
    let scatter = "scatter-message";
    for (kind, message) in
        [("search", scatter), ("crossword", ""), ("fill-in", ""), ("snake", scatter)]
    {
        let options = format!("kind={kind} title=Pond note=Wet message=drop {message}");
        let puzzle = clued_spec(&POND, &options).make(3).unwrap();
        let opened = AnyPuzzle::from_json(&puzzle.to_json()).unwrap();
        assert_eq!((opened.kind().name(), opened.title(), opened.seed()), (kind, Some("Pond"), 3));
        assert_eq!(opened.to_json(), puzzle.to_json());
        assert_eq!(Vec::from_iter(opened.words().iter().map(|word| word.text)), POND);
        let spelled = opened.message_cells().iter().filter_map(|&cell| opened.letter(cell));
        assert_eq!(spelled.collect::<String>(), "DROP");
        let text = |puzzle: &AnyPuzzle| puzzle.render(Format::Text, &Layout::new()).unwrap();
        assert_eq!(text(&opened), text(&puzzle));
    }
}

#[test]
fn a_file_needs_only_the_fields_of_its_grid_and_words() {
    let puzzle = open(&crossword()).unwrap();
    assert_eq!(Vec::from_iter(puzzle.words().iter().map(|it| it.number)), [1, 1, 2].map(Some));
    assert_eq!(puzzle.letter(Cell { row: 1, column: 1 }), None);
    assert_eq!(open(&snake()).unwrap().kind(), Kind::Snake);
}

#[test]
fn a_crossword_that_contradicts_itself_is_refused() {
    let cases = [
        ("/rows/0/1", json!("U"), "does not have \"cat\""),
        ("/rows/1/1", json!("X"), "is no listed word"),
        ("/rows/2", json!(["W", null]), "row 2 has 2 cells"),
        ("/rows/0/1", json!("AB"), "not one letter"),
        ("/words/0/length", json!(u32::MAX), "does not have \"cat\""),
        ("/words/0/row", json!(u32::MAX), "does not have \"cat\""),
        ("/words/0/direction", json!("se"), "does not have \"cat\""),
        ("/words/2", crossword()["words"][1].clone(), "does not have \"cow\""),
        ("/words/2/number", json!(3), "order of reading"),
        ("/words/1/clue", json!(" "), "\"cow\" has no clue"),
        ("/words/1/clue", json!("\u{1b}[2J"), "control character"),
        ("/words", json!([]), "number of words"),
        ("/given", json!([[1, 1]]), "row 1, column 1 is outside"),
        ("/right_to_left", json!(true), "does not have \"cat\""),
        ("/message", json!({"text": "act", "cells": [[0, 0], [0, 1], [0, 2]]}), "do not spell"),
        ("/message", json!({"text": "cc", "cells": [[0, 0], [0, 0]]}), "do not spell"),
        ("/width", json!("3"), "invalid type"),
    ];
    for (pointer, value, cause) in cases {
        let result = open(&changed(crossword(), pointer, value));
        let error = assert_fails(result, &["the crossword is damaged", cause]);
        assert_eq!(error.status(), Status::InvalidData);
    }
}

#[test]
fn a_snake_that_contradicts_itself_is_refused() {
    let cases = [
        ("/rows/1/0", json!("N"), "does not have \"team\""),
        ("/directions", json!(["e", "s"]), "does not have \"team\""),
        ("/directions", json!([]), "at least one direction"),
        ("/words/1/cells", json!([[0, 0], [0, 1], [1, 1]]), "\"tea\" meets a path"),
        ("/words/1/cells", json!([[0, 3], [1, 3], [1, 1]]), "does not have \"tea\""),
        ("/words/1/cells", json!([[0, 3], [1, 3], [u32::MAX, 2]]), "does not have \"tea\""),
        ("/words/1/cells", json!([]), "does not have \"tea\""),
        ("/message", json!({"text": "m", "cells": [[1, 0]]}), "takes a word's cell"),
    ];
    for (pointer, value, cause) in cases {
        assert_fails(open(&changed(snake(), pointer, value)), &["the snake is damaged", cause]);
    }
    let crossed = json!({"format": "wordgames.snake", "version": 1, "width": 2, "height": 2,
        "directions": ["se", "sw"], "rows": [["O", "A"], ["T", "X"]],
        "words": [{"text": "ox", "cells": [[0, 0], [1, 1]]}, {"text": "at", "cells": [[0, 1], [1, 0]]}]});
    assert_fails(open(&crossed), &["\"at\" meets a path"]);
}

#[test]
fn a_file_that_is_cut_short_newer_or_vast_is_refused_as_that() {
    for saved in [crossword(), snake()] {
        let json = saved.to_string();
        for end in (20..json.len()).step_by(7) {
            assert_eq!(code_of(AnyPuzzle::from_json(&json[..end])), "damaged");
        }
        assert_eq!(code_of(open(&changed(saved.clone(), "/version", json!(2)))), "newer-version");
        assert_eq!(code_of(open(&changed(saved, "/width", json!(2_001)))), "past-limit");
        assert_eq!(code_of(Puzzle::from_json(&json)), "wrong-format");
    }
}

#[test]
fn ipuz_has_the_grid_the_numbers_and_the_clues_as_text() {
    let saved = changed(crossword(), "/words/0/clue", json!("<b> & co"));
    let saved = changed(saved, "/given", json!([[2, 0]]));
    let ipuz = open(&saved).unwrap().render(Format::Ipuz, &Layout::new()).unwrap();
    let ipuz: Value = serde_json::from_slice(&ipuz).unwrap();
    let given = json!({"cell": "0", "value": "W"});
    assert_eq!(ipuz["puzzle"], json!([[1, "0", 2], ["0", "#", "0"], [given, "#", "0"]]));
    assert_eq!(ipuz["solution"], json!([["C", "A", "T"], ["O", "#", "O"], ["W", "#", "E"]]));
    assert_eq!(ipuz["clues"]["Across"][0]["clue"], "&lt;b&gt; &amp; co");
    assert_eq!(ipuz["clues"]["Down"][1]["number"], 2);
}

#[test]
fn a_format_that_a_kind_lacks_is_refused() {
    let snake = open(&snake()).unwrap();
    assert_eq!(code_of(snake.render(Format::Ipuz, &Layout::new())), "wrong-kind");
}
