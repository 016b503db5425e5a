//! What a game of Word Guess gives a screen: keys, slots and a view; and words by day and by level.

use std::collections::BTreeSet;

use proptest::prelude::*;
use wordgames::{Dictionary, GuessDifficulty, GuessOutcome, GuessRules, KeyState, WordGuess};

use crate::support::{assert_fails, list, path, seeded, word_list};

fn game(word: &str, tag: &str) -> WordGuess {
    let mut rules = GuessRules::default();
    rules.language = tag.parse().unwrap();
    rules.max_strikes = 1_000;
    WordGuess::with_rules(word, rules).unwrap()
}

/// The game of a list's first word, which has the keys of the whole list.
fn game_among(words: &[&str], tag: &str) -> WordGuess {
    let mut dictionary = Dictionary::new(&word_list(words), 0).unwrap();
    dictionary.set_option("language", tag).unwrap();
    let mut games = (0..).map(|day| dictionary.game_for(day, 0).unwrap());
    games.find(|game| game.get_the_word() == words[0]).unwrap()
}

fn letters(game: &WordGuess) -> Vec<String> {
    game.keys().iter().map(|key| key.letter.into()).collect()
}

/// Each language that has wording, with the words of that wording.
fn words_by_language() -> Vec<(String, Vec<String>)> {
    let mut languages = Vec::new();
    for file in std::fs::read_dir(path("src/message/phrases")).unwrap() {
        let file = file.unwrap().path();
        let tag = file.file_stem().unwrap().to_str().unwrap().to_owned();
        let text = std::fs::read_to_string(file).unwrap();
        let phrases = text.lines().filter_map(|line| Some(line.split_once(" = ")?.1));
        let words = phrases.flat_map(|phrase| phrase.split([' ', '，', '。', '、']));
        let words: Vec<&str> = words.filter(|word| word.contains(char::is_alphabetic)).collect();
        let is_latin = |word: &&str| word.contains(|letter: char| letter.is_ascii_alphabetic());
        let in_latin = words.iter().copied().filter(is_latin).count() > words.len() / 2;
        let own = words.into_iter().filter(|word| in_latin || !is_latin(word));
        languages.push((tag, own.map(String::from).collect()));
    }
    languages.sort();
    languages
}

fn assert_won_by_keys(mut game: WordGuess, order: u64) {
    let mut keys = letters(&game);
    let turn = order as usize % keys.len();
    keys.rotate_left(turn);
    let mut misses = 0;
    for key in &keys {
        let is_hit = game.is_in_word(key).unwrap();
        if game.is_word_complete() || (!is_hit && misses == 4) {
            continue;
        }
        misses += usize::from(!is_hit);
        let outcome = if is_hit { GuessOutcome::Hit } else { GuessOutcome::Miss };
        assert_eq!(game.guess(key).unwrap(), outcome, "{key} in {}", game.get_the_word());
    }
    assert!(game.is_word_complete(), "{}", game.get_the_word());
    assert_eq!(game.keys().iter().filter(|key| key.state == KeyState::Miss).count(), misses);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn random_words_are_won_by_the_keys_alone_in_every_language(first: u64, second: u64) {
        let languages = words_by_language();
        prop_assert_eq!(languages.len(), 19);
        for (tag, words) in languages {
            let word = |number: u64| &words[number as usize % words.len()];
            let phrase = format!("{} {}", word(first), word(second));
            assert_won_by_keys(game_among(&[&phrase, word(first)], &tag), first);
        }
    }

    #[test]
    fn any_letters_at_all_can_be_won(word in "\\p{L}{1,6}", tag in "und|de|tr|hi", order: u64) {
        prop_assume!(WordGuess::new(&word).is_ok());
        assert_won_by_keys(game_among(&[&word, "another one"], &tag), order);
    }
}

#[test]
fn a_keyboard_is_the_languages_own_whatever_the_word() {
    let latin = "abcdefghijklmnopqrstuvwxyz";
    for (tag, words, keys) in [
        ("und", ["fetch", "naïve café"], latin),
        ("de", ["Haus", "Größe"], "abcdefghijklmnopqrsßtuvwxyz"),
        ("fr", ["table", "cœur"], "aæbcdefghijklmnoœpqrstuvwxyz"),
        ("es", ["casa", "año"], "abcdefghijklmnñopqrstuvwxyz"),
        ("tr", ["ev", "Işık"], "abcçdefgğhıijklmnoöpqrsştuüvwxyz"),
        ("el", ["γάτα", "ήλιος"], "αβγδεζηθικλμνξοπρστυφχψω"),
        ("he", ["בית", "שלום"], "אבגדהוזחטיכלמנסעפצקרשת"),
        ("ko", ["고양이", "뜀틀"], "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"),
    ] {
        for word in words {
            assert_eq!(letters(&game(word, tag)).concat(), keys, "{word}");
        }
    }
    for (tag, words) in words_by_language() {
        let keyboards = words.iter().step_by(25).map(|word| letters(&game(word, &tag)));
        let keyboards: BTreeSet<_> = keyboards.filter(|keys| !keys.is_empty()).collect();
        assert!(keyboards.len() == 1 || (keyboards.is_empty() && tag.starts_with("zh")), "{tag}");
    }
}

#[test]
fn a_foreign_letter_has_a_key_for_every_word_of_its_list_and_none_by_itself() {
    let keys = letters(&game_among(&["cœur", "table"], "en"));
    assert!(keys.contains(&"œ".into()), "{keys:?}");
    assert_eq!(letters(&game_among(&["table", "cœur"], "en")), keys);
    assert!(game("cœur", "en").keys().is_empty());
}

#[test]
fn a_view_has_what_shows_and_is_the_same_for_any_word_that_looks_the_same() {
    let played = |word| {
        let mut game = game(word, "de");
        game.guess("a").unwrap();
        game.guess("z").unwrap();
        game.hint().unwrap();
        game
    };
    let game = played("Bär-Ei 2");
    let shown = [Some("B"), Some("ä"), None, Some("-"), None, None, Some(" "), Some("2")];
    assert_eq!((game.slots(), game.hint_count()), (shown.into(), 1));
    let used: Vec<_> =
        game.keys().into_iter().filter(|key| key.state != KeyState::Unused).collect();
    let used: Vec<_> = used.iter().map(|key| (key.letter, key.state)).collect();
    assert_eq!(used, [("a", KeyState::Hit), ("b", KeyState::Hit), ("z", KeyState::Miss)]);
    assert_eq!(game.view(), played("Bäß-Ox 2").view());
}

#[test]
fn any_run_of_days_has_each_word_once() {
    let mut words = list("dictionary10000")[..256].to_vec();
    let mut dictionary = Dictionary::new(&word_list(&words), 5).unwrap();
    let days = |dictionary: &Dictionary, first: i64, seed| -> Vec<String> {
        (first..first + 256).map(|day| dictionary.word_for(day, seed).text().into()).collect()
    };
    for first in [0, -100, 739_975, 20_261_226] {
        assert_eq!(
            BTreeSet::from_iter(days(&dictionary, first, 0)),
            BTreeSet::from_iter(words.clone())
        );
    }
    let before = days(&dictionary, 0, 0);
    assert!(before != words && before != days(&dictionary, 0, 1));
    dictionary.get_word();
    assert_eq!(days(&dictionary, 0, 0), before);
    words.reverse();
    words.push(words[0].clone());
    assert_eq!(days(&Dictionary::new(&word_list(&words), 9).unwrap(), 0, 0), before);
    assert_eq!(dictionary.game_for(3, 0).unwrap().get_the_word(), before[3]);
}

#[test]
fn the_three_difficulties_share_the_words_out_by_how_a_player_fares() {
    let words = list("dictionary10000");
    let mut seen = BTreeSet::new();
    let mut strikes = Vec::new();
    for level in [GuessDifficulty::Easy, GuessDifficulty::Medium, GuessDifficulty::Hard] {
        let mut dictionary = Dictionary::new(&word_list(&words), 0).unwrap();
        dictionary.set_difficulty(Some(level)).unwrap();
        dictionary.set_length(5, Some(9)).unwrap();
        let own = (0..dictionary.word_count()).map(|nth| dictionary.word_for(nth as i64, 0).text());
        let own: Vec<String> = own.map(String::from).collect();
        // Another simple player, who knows only the order of a printer's type.
        let wrong = |word: &String| {
            let order = "etaoinshrdlucmfwypvbgkqjxz";
            let last = order.rfind(|letter| word.contains(letter)).unwrap();
            order[..last].matches(|letter| !word.contains(letter)).count()
        };
        strikes.push(own.iter().map(wrong).sum::<usize>() / own.len());
        assert!(own.into_iter().all(|word| seen.insert(word)));
    }
    assert_eq!(seen.len(), words.iter().filter(|word| (5..=9).contains(&word.len())).count());
    assert!(strikes[0] < strikes[1] && strikes[1] < strikes[2], "{strikes:?}");
    let ratings = ["entertain", "garden", "jazz"].map(|word| game(word, "en").rating());
    assert!(1.0 <= ratings[0] && ratings.is_sorted() && (4.0..=5.0).contains(&ratings[2]));

    let mut few = Dictionary::new(&word_list(&["cat", "dog"]), 0).unwrap();
    assert_fails(
        few.set_difficulty(Some(GuessDifficulty::Hard)),
        &["a third", "2 different words"],
    );
    assert_eq!(few.word_count(), 2);
}
