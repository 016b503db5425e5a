//! Any lines as a dictionary. A game of it must be won by the keys, and by the adviser.

#![no_main]

use wordgames::{Dictionary, GuessDifficulty, GuessOutcome, GuessRules, WordList};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut list = WordList::new();
    for line in text.lines() {
        let _ = list.add(line, None);
    }
    // A list of one word has no keys of its own, since they would give that word away.
    list.add("otter", None).unwrap();
    list.add("heron", None).unwrap();
    let Ok(mut dictionary) = Dictionary::new(&list, 1) else { return };
    let mut rules = GuessRules::default();
    rules.language = ["und", "de", "tr", "el", "hi", "ko", "ar"][text.len() % 7].parse().unwrap();
    rules.max_strikes = 20;
    dictionary.to_html(&rules, 1).unwrap();
    let mut game = dictionary.game_for(0, 0).unwrap();
    game.set_rules(rules).unwrap();
    assert!((1.0..=5.0).contains(&game.rating()));

    let mut by_keys = game.clone();
    for key in game.keys().iter().filter(|key| game.is_in_word(key.letter).unwrap()) {
        if !by_keys.is_word_complete() {
            assert_eq!(by_keys.guess(key.letter).unwrap(), GuessOutcome::Hit);
        }
    }
    assert!(by_keys.is_word_complete());

    let _ = dictionary.set_difficulty(Some(GuessDifficulty::Hard));
    let mut advised = game;
    while let Ok(letter) = advised.suggest(&dictionary) {
        assert_ne!(advised.guess(&letter).unwrap(), GuessOutcome::Repeat);
    }
});
