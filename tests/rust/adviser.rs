//! The Word Guess adviser, against a plain restatement of what it should do.

use wordgames::{Dictionary, GuessOutcome, GuessRules, WordGuess};

use crate::support::{list, word_list};

fn dictionary(words: &[impl AsRef<str>]) -> Dictionary {
    Dictionary::new(&word_list(words), 0).unwrap()
}

/// The words that would look as `secret` does after `tried`.
fn alike<'a>(words: &'a [String], secret: &str, tried: &str) -> Vec<&'a str> {
    let agrees = |(own, hidden): (char, char)| {
        own == hidden || !(tried.contains(own) || tried.contains(hidden))
    };
    words
        .iter()
        .map(String::as_str)
        .filter(|word| word.len() == secret.len() && word.chars().zip(secret.chars()).all(agrees))
        .collect()
}

fn wins(secret: &str, mut choose: impl FnMut(&WordGuess, &str) -> String) -> bool {
    let (mut game, mut tried) = (WordGuess::new(secret).unwrap(), String::new());
    while !game.is_out() && !game.is_word_complete() {
        let letter = choose(&game, &tried);
        assert_ne!(game.guess(&letter).unwrap(), GuessOutcome::Repeat);
        tried += &letter;
    }
    game.is_word_complete()
}

#[test]
fn candidates_are_the_words_that_agree_with_what_shows() {
    let words = list("dictionary10000");
    let dictionary = dictionary(&words);
    for secret in words.iter().step_by(400) {
        assert!(wins(secret, |game, tried| {
            assert_eq!(game.candidates(&dictionary).unwrap(), alike(&words, secret, tried));
            game.suggest(&dictionary).unwrap()
        }));
    }
}

#[test]
fn looking_ahead_beats_the_commonest_letter() {
    let rhymes = ["at", "ad", "ap", "ot", "op", "ug", "un", "ill", "ell", "ack", "ock"];
    let words: Vec<String> = rhymes
        .iter()
        .enumerate()
        .flat_map(|(at, end)| {
            "bcdfghjklmnprstw"
                .chars()
                .enumerate()
                .filter(move |(nth, _)| (nth * 7 + at * 5) % 11 < 6)
                .map(move |(_, first)| format!("{first}{end}"))
        })
        .collect();
    let dictionary = dictionary(&words);
    let commonest = |secret: &str, tried: &str| {
        let left = alike(&words, secret, tried);
        let count = |letter: &char| left.iter().filter(|word| word.contains(*letter)).count();
        ('a'..='z').filter(|letter| !tried.contains(*letter)).max_by_key(count).unwrap().to_string()
    };
    let plain =
        words.iter().filter(|secret| wins(secret, |_, tried| commonest(secret, tried))).count();
    let advised = words
        .iter()
        .filter(|secret| wins(secret, |game, _| game.suggest(&dictionary).unwrap()))
        .count();
    assert!(advised > plain, "{advised} against {plain}");
}

#[test]
fn advice_depends_only_on_what_the_player_sees() {
    let dictionary = dictionary(&["batch", "catch", "hatch", "latch", "match", "patch", "watch"]);
    let advice = ["batch", "watch", "natch"].map(|secret| {
        let mut game = WordGuess::new(secret).unwrap();
        game.guess("a").unwrap();
        game.guess("t").unwrap();
        (game.suggest(&dictionary).unwrap(), game.candidates(&dictionary).unwrap().len())
    });
    assert!(advice.iter().all(|it| *it == advice[0]) && advice[0].1 == 7);
}

#[test]
fn a_word_outside_the_dictionary_is_still_won_given_strikes_enough() {
    let dictionary = dictionary(&["cat", "dog", "horse"]);
    for (secret, tag) in [("quizzes", "und"), ("ёжик", "ru"), ("año", "es"), ("x-ray 7", "und")]
    {
        let mut rules = GuessRules::default();
        (rules.max_strikes, rules.language) = (60, tag.parse().unwrap());
        let mut game = WordGuess::with_rules(secret, rules).unwrap();
        while !game.is_word_complete() {
            assert_ne!(
                game.guess(&game.suggest(&dictionary).unwrap()).unwrap(),
                GuessOutcome::Repeat
            );
        }
    }
}

#[test]
fn candidates_follow_the_games_language() {
    let dictionary = dictionary(&["año", "ano", "amo", "é-o"]);
    for (tag, left) in [("es", &["año", "amo"][..]), ("fr", &["amo"])] {
        let mut rules = GuessRules::default();
        rules.language = tag.parse().unwrap();
        let mut game = WordGuess::with_rules("amo", rules).unwrap();
        game.guess("n").unwrap();
        assert_eq!(game.candidates(&dictionary).unwrap(), left);
    }
}

#[test]
fn words_that_the_dictionary_lacks_are_won_by_how_its_own_are_spelled() {
    let words = list("dictionary10000");
    let (unseen, known): (Vec<_>, Vec<_>) = (0..).zip(&words).partition(|(at, _)| at % 20 == 0);
    let known: Vec<&String> = known.into_iter().map(|(_, word)| word).collect();
    // The same words in Greek letters, about which the library can know nothing.
    let greek: Vec<char> = "αβγδεζηθικλμνξοπρστυφχψωϙϡ".chars().collect();
    let in_greek = |word: &str| word.bytes().map(|it| greek[usize::from(it - b'a')]).collect();
    for spell in [&|word: &str| word.to_owned(), &in_greek as &dyn Fn(&str) -> String] {
        let dictionary = dictionary(&known.iter().map(|word| spell(word)).collect::<Vec<_>>());
        let is_won = |word: &str| wins(&spell(word), |game, _| game.suggest(&dictionary).unwrap());
        let won = unseen.iter().filter(|(_, word)| is_won(word)).count();
        assert!(won * 100 > unseen.len() * 58, "{won} of {}", unseen.len());
    }
}

#[test]
fn a_stem_carries_over_to_a_new_word_and_into_a_phrase() {
    let dictionary = dictionary(&["confront", "rational", "nation", "contrast", "table", "mess"]);
    for secret in ["confrontational", "no confrontation"] {
        let mut game = WordGuess::new(secret).unwrap();
        for letter in ["c", "o", "n", "r", "t", "a", "i", "l"] {
            game.guess(letter).unwrap();
        }
        assert_eq!(game.suggest(&dictionary).unwrap(), "f");
    }
}

#[test]
fn a_korean_consonant_rules_out_its_syllables() {
    let dictionary = dictionary(&["하늘", "바다", "호수"]);
    let mut game = WordGuess::new("바다").unwrap();
    assert_eq!(game.guess("ㅎ").unwrap(), GuessOutcome::Miss);
    assert_eq!(game.candidates(&dictionary).unwrap(), ["바다"]);
}
