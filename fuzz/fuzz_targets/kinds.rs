//! Any text as a saved puzzle of any kind, or a game of one. What opens must be written, play to its
//! end if it can be played, and save to what opens again.

#![no_main]

use wordgames::{AnyGame, AnyPuzzle, Format, Kind, Layout};

libfuzzer_sys::fuzz_target!(|json: &str| {
    if let Ok(game) = AnyGame::from_json(json) {
        write(game.puzzle());
        play(game);
    } else if let Ok(puzzle) = AnyPuzzle::from_json(json) {
        write(&puzzle);
        AnyGame::new(&puzzle).into_iter().for_each(play);
    }
});

fn write(puzzle: &AnyPuzzle) {
    assert_eq!(AnyPuzzle::from_json(&puzzle.to_json()).unwrap().key(), puzzle.key());
    for format in [Format::Text, Format::Csv, Format::Ipuz, Format::Html, Format::Svg] {
        // Its saved page options may be damaged, or make no sense for it.
        _ = puzzle.render(format, &Layout::new());
    }
}

fn play(mut game: AnyGame) {
    assert_eq!(AnyGame::from_json(&game.to_json()).unwrap().view(true), game.view(true));
    let puzzle = game.puzzle().clone();
    for word in puzzle.words() {
        if puzzle.kind() == Kind::Snake {
            game.claim(&word.cells).unwrap();
        } else {
            game.enter_word(word.cells[0], word.direction.unwrap(), word.text).unwrap();
        }
    }
    assert!(game.is_complete());
}
