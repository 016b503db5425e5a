//! Any text as a saved list, puzzle or game. What opens must play, and save to what opens again.

#![no_main]

use wordgames::{Batch, Format, Layout, Puzzle, SearchGame, WordGuess, WordList};

libfuzzer_sys::fuzz_target!(|json: &str| {
    if let Ok(list) = WordList::from_json(json) {
        assert_eq!(WordList::from_json(&list.to_json()).unwrap().to_json(), list.to_json());
    }
    if let Ok(batch) = Batch::from_json(json) {
        assert_eq!(Batch::from_json(&batch.to_json()).unwrap().to_json(), batch.to_json());
    }
    if let Ok(mut game) = WordGuess::from_json(json) {
        while game.hint().is_ok() {}
        assert_eq!(WordGuess::from_json(&game.to_json()).unwrap().to_json(), game.to_json());
    }
    if let Ok(mut game) =
        SearchGame::from_json(json).or_else(|_| Puzzle::from_json(json).map(SearchGame::new))
    {
        for format in [Format::Text, Format::Csv, Format::Html] {
            // Its saved page options may be damaged, or make no sense for it.
            _ = game.puzzle().render(format, &Layout::new());
        }
        while let Ok(hint) = game.hint() {
            hint.end.into_iter().for_each(|end| _ = game.select(hint.start, end).unwrap());
        }
        assert_eq!(SearchGame::from_json(&game.to_json()).unwrap().to_string(), game.to_string());
        game.view(true);
        game.reset();
        assert_eq!(game.to_string(), game.puzzle().to_string());
    }
});
