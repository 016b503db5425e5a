//! Any text as a saved crossword, fill-in or snake, or a game of one. What opens must be written,
//! play to its end, and save to what opens again.

#![no_main]

use wordgames::{AnyGame, AnyPuzzle, Format, Kind, Layout};

libfuzzer_sys::fuzz_target!(|json: &str| {
    let new_game = |_| AnyGame::new(&AnyPuzzle::from_json(json)?);
    let Ok(mut game) = AnyGame::from_json(json).or_else(new_game) else { return };
    assert_eq!(AnyGame::from_json(&game.to_json()).unwrap().view(true), game.view(true));

    let puzzle = game.puzzle().clone();
    for format in [Format::Text, Format::Csv, Format::Ipuz] {
        // Its saved page options may be damaged, or make no sense for it.
        _ = puzzle.render(format, &Layout::new());
    }
    for word in puzzle.words() {
        if puzzle.kind() == Kind::Snake {
            game.claim(&word.cells).unwrap();
        } else {
            game.enter_word(word.cells[0], word.direction.unwrap(), word.text).unwrap();
        }
    }
    assert!(game.is_complete());
});
