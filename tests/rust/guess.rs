//! Word Guess: the specification's examples, the options, dictionaries and saved games.

use proptest::prelude::*;
use wordgames::GuessOutcome::{Hit, Miss, Repeat};
use wordgames::{Dictionary, GuessRules, Status, WordGuess, WordList};

use crate::support::{assert_fails, read, seeded, word_list};

fn played(word: &str, guesses: &str) -> WordGuess {
    let mut game = WordGuess::new(word).unwrap();
    guesses.chars().for_each(|letter| _ = game.guess(&letter.to_string()).unwrap());
    game
}

fn ruled(word: &str, set: impl FnOnce(&mut GuessRules)) -> WordGuess {
    let mut rules = GuessRules::default();
    set(&mut rules);
    WordGuess::with_rules(word, rules).unwrap()
}

fn spoken(word: &str, tag: &str) -> WordGuess {
    ruled(word, |rules| rules.language = tag.parse().unwrap())
}

#[test]
fn the_specifications_examples_hold() {
    assert_eq!(played("fox", "dbc").get_guesses(), "Strikes: 3\tGuesses: b c d");
    assert_eq!(played("fox", "dbc").get_strikes(), 3);
    assert_eq!(played("fetch", "fe").get_user_word(), "f e _ _ _");
    assert_eq!(played("fetch", "fe").get_the_word(), "fetch");
    assert_eq!(played("dog", "o").make_user_word(), "_ _ _");
    assert!(
        played("xylophone", "").is_in_word("x").unwrap()
            && !played("xylophone", "").is_in_word("z").unwrap()
    );
    let mut game = played("fetch", "bdet");
    assert_eq!(game.update_guesses("f").unwrap(), "Strikes: 2\tGuesses: b d e f t");
    assert_eq!(game.update_guesses("e").unwrap(), "Strikes: 3\tGuesses: b d e f t");
    assert_eq!(played("fetch", "f").update_user_word("e").unwrap(), "f e _ _ _");
}

#[test]
fn each_update_changes_only_its_own_part_even_after_the_end() {
    let mut game = played("dog", "abcefh");
    assert!(game.is_out() && !played("dog", "abcef").is_out());
    assert_eq!(game.guess("d").unwrap_err().status(), Status::InvalidState);
    assert_eq!(game.update_guesses("z").unwrap(), "Strikes: 7\tGuesses: a b c e f h z");
    game.update_guesses("d").unwrap();
    assert_eq!(game.update_user_word("o").unwrap(), "_ o _");
    assert!(game.is_out() && !game.get_guesses().contains('o'));
    assert_eq!(played("dog", "").get_guesses(), "Strikes: 0\tGuesses: ");
}

#[test]
fn a_repeat_is_a_strike_unless_repeats_are_free() {
    for (is_free, guesses) in
        [(false, "Strikes: 3\tGuesses: d z"), (true, "Strikes: 1\tGuesses: d z")]
    {
        let mut game = ruled("dog", |rules| rules.free_repeats = is_free);
        assert_eq!(
            ["z", "Z", "d", "d"].map(|it| game.guess(it).unwrap()),
            [Miss, Repeat, Hit, Repeat]
        );
        assert_eq!(game.get_guesses(), guesses);
    }
}

#[test]
fn case_never_matters_and_only_letters_are_hidden() {
    assert_eq!(
        [played("Alaska", "a").get_user_word(), played("Alaska", "A").get_user_word()],
        ["A _ a _ _ a"; 2]
    );
    assert_eq!(played("it’s x-ray", "").get_user_word(), "_ _ ’ _   _ - _ _ _");
    assert_eq!(played("Apollo 11", "").get_user_word(), "_ _ _ _ _ _   1 1");
    assert!(
        played("it’s x-ray", "itsxray").is_word_complete()
            && played("Apollo 11", "apol").is_word_complete()
    );
    assert_fails(WordGuess::new("1984!"), &["no letter"]);
}

#[test]
fn a_guess_that_is_no_letter_changes_nothing() {
    let mut game = played("Apollo 11", "a");
    let before = game.to_json();
    for guess in ["", "1", "?", " ", "ab", "\u{301}", "\n", "🙂"] {
        assert_eq!(game.guess(guess).unwrap_err().status(), Status::InvalidArgument, "{guess:?}");
        assert!(game.update_guesses(guess).is_err() && game.update_user_word(guess).is_err());
    }
    assert_eq!(game.to_json(), before);
}

#[test]
fn letters_match_as_their_language_says() {
    let cases = [
        ("été", "und", "e", "é _ é"),
        ("e\u{301}te\u{301}", "fr", "É", "é _ é"),
        ("año", "es", "n", "_ _ _"),
        ("año", "und", "n", "_ ñ _"),
        ("kilit", "tr", "i", "_ i _ i _"),
        ("ışık", "tr", "i", "_ _ _ _"),
        ("ışık", "tr", "I", "ı _ ı _"),
        ("σκύλος", "und", "σ", "σ _ _ _ _ ς"),
        ("σκύλος", "el", "υ", "_ _ ύ _ _ _"),
        ("לחם", "und", "מ", "_ _ ם"),
        ("क्षमा", "hi", "क्ष", "क्ष _"),
        ("क्षमा", "hi", "ष", "क्ष _"),
        ("किताब", "und", "क", "कि _ _"),
        ("किताब", "hi", "ता", "_ ता _"),
        ("หมู", "und", "ม", "_ มู"),
        ("பூனை", "ta", "ன", "_ னை"),
        ("lydeka", "lt", "i", "_ _ _ _ _ _"),
        ("müsli", "sv", "y", "_ _ _ _ _"),
    ];
    for (word, tag, guess, shown) in cases {
        let mut game = spoken(word, tag);
        let outcome = game.guess(guess).unwrap();
        assert_eq!(
            (game.get_user_word().as_str(), outcome == Miss),
            (shown, shown.chars().all(|it| "_ ".contains(it)))
        );
    }
}

#[test]
fn guesses_are_listed_in_the_languages_order() {
    for (tag, guesses, listed) in [
        ("es", ["o", "Ñ", "n"], "n ñ o"),
        ("sv", ["ä", "z", "a"], "a z ä"),
        ("de", ["z", "ä", "b"], "ä b z"),
    ] {
        let mut game = spoken("tree", tag);
        guesses.into_iter().for_each(|guess| _ = game.guess(guess).unwrap());
        assert_eq!(game.get_guesses(), format!("Strikes: 3\tGuesses: {listed}"));
    }
}

#[test]
fn a_whole_word_wins_or_strikes() {
    let mut game = ruled("Apollo 11", |rules| rules.whole_words = true);
    assert_eq!(
        ["apollo 13", "APOLLO-13", "apollo 11"].map(|it| game.guess(it).unwrap()),
        [Miss, Repeat, Hit]
    );
    assert!(game.is_word_complete() && game.get_strikes() == 2);
    assert_fails(ruled("dog", |rules| rules.whole_words = true).guess("??"), &["no letter"]);
}

#[test]
fn a_hint_reveals_a_letter_for_free_and_fixes_the_options() {
    let mut game = ruled("Banana", |rules| rules.max_strikes = 1);
    assert_eq!([game.hint().unwrap(), game.hint().unwrap()], ["b", "a"]);
    assert_eq!((game.get_user_word().as_str(), game.get_strikes()), ("B a _ a _ a", 0));
    assert_eq!(game.set_rules(GuessRules::default()).unwrap_err().status(), Status::InvalidState);
    game.guess("z").unwrap();
    assert!(game.is_out() && game.hint().is_err());
}

#[test]
fn a_dictionary_draws_as_java_does() {
    // The indices are those of java.util.Random(seed).nextInt(count).
    let cases = [
        (182, 123_456_789, [15, 28, 167]),
        (182, 0, [96, 44, 179]),
        (182, -1, [31, 125, 165]),
        (16, 42, [11, 0, 10]),
    ];
    for (count, seed, indices) in cases {
        let words: Vec<String> = (0..count).map(|index| format!("w{index}")).collect();
        let mut dictionary = Dictionary::new(&word_list(&words), seed).unwrap();
        assert_eq!(
            indices.map(|_| dictionary.get_word().text().to_owned()),
            indices.map(|index| format!("w{index}"))
        );
    }
}

#[test]
fn the_built_in_dictionary_begins_with_bookkeeper() {
    let list = WordList::builtin();
    assert!(list.entries().len() == 182 && list.entries().is_sorted_by_key(|entry| entry.text()));
    assert_eq!(Dictionary::new(&list, 123_456_789).unwrap().get_word().text(), "bookkeeper");
}

#[test]
fn a_dictionary_can_be_limited_and_drawn_without_repeats() {
    let mut dictionary =
        Dictionary::new(&word_list(&["a", "be", "cat", "x-ray", "Cat", "horse", "lion"]), 1)
            .unwrap();
    assert_fails(dictionary.set_length(6, None), &["no usable word"]);
    assert_eq!(dictionary.word_count(), 7);
    dictionary.set_no_repeats(true);
    dictionary.set_length(3, Some(4)).unwrap();
    for _ in 0..5 {
        let mut round = [(); 3].map(|()| dictionary.get_word().text().to_owned());
        round.sort();
        assert_eq!(round, ["cat", "lion", "x-ray"]);
    }
}

#[test]
fn a_drawn_game_has_its_clue_and_language() {
    let game = Dictionary::new(&read("word,clue\ncat,it purrs\n").unwrap(), 1)
        .unwrap()
        .new_game()
        .unwrap();
    assert_eq!(game.rules().clue.as_deref(), Some("it purrs"));
    let game =
        Dictionary::new(&WordList::theme("animales").unwrap(), 1).unwrap().new_game().unwrap();
    assert_eq!(game.rules().language.tag().as_deref(), Some("es"));
}

#[test]
fn a_damaged_inconsistent_or_newer_save_is_refused() {
    let json = played("fetch", "ez").to_json();
    assert_fails(WordGuess::from_json(&json[..json.len() / 2]), &["damaged"]);
    assert_fails(
        WordGuess::from_json(&json.replace("\"strikes\":1", "\"strikes\":0")),
        &["strikes do not follow"],
    );
    assert_fails(WordGuess::from_json(&json.replace("_ e _", "f e _")), &["user word"]);
    assert_fails(
        WordGuess::from_json(&json.replace("\"z\"", "\"7\"")),
        &["move 2", "not a letter"],
    );
    assert_fails(
        WordGuess::from_json(&json.replace("\"version\":1", "\"version\":2")),
        &["version 2", "newer"],
    );
    assert_fails(
        WordGuess::from_json(&json.replace("wordgames.guess", "wordgames.puzzle")),
        &["wordgames.puzzle"],
    );
}

/// Makes one move of any kind, and returns all that the caller could see of it.
fn step(game: &mut WordGuess, kind: u8, text: &str) -> String {
    let result = match kind {
        0 => game.hint(),
        1 => game.update_guesses(text),
        2 => game.update_user_word(text),
        3 => Ok(game.make_user_word()),
        _ => game.guess(text).map(|outcome| format!("{outcome:?}")),
    };
    format!(
        "{result:?} {} {} {} {}",
        game.get_guesses(),
        game.get_user_word(),
        game.is_out(),
        game.is_word_complete()
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_game_resumed_at_any_point_goes_on_as_an_unbroken_one(
        word in "[abnñ][aábnñN 1ıİß-]{0,5}", tag in "und|es|tr", max_strikes in 1..8_u32, free_repeats: bool, whole_words: bool,
        moves in prop::collection::vec((0..12_u8, "[aábnñxIİß1]{1,2}"), 0..14),
    ) {
        let mut unbroken = ruled(&word, |rules| {
            (rules.language, rules.max_strikes) = (tag.parse().unwrap(), max_strikes);
            (rules.free_repeats, rules.whole_words) = (free_repeats, whole_words);
        });
        let mut resumed = unbroken.clone();
        for (kind, text) in moves {
            resumed = WordGuess::from_json(&resumed.to_json()).unwrap();
            prop_assert_eq!(step(&mut resumed, kind, &text), step(&mut unbroken, kind, &text));
        }
    }
}
