//! Scrambles, matches and bingo cards: what each proves, their saved form, and their errors.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use serde_json::{Value, json};
use wordgames::{AnyGame, AnyPuzzle, Cell, Format, Layout, Spec, Task};

use crate::support::{POND, assert_fails, clued_spec, code_of, seeded, spec, themed, with};

const KINDS: [&str; 3] = ["scramble", "match", "bingo"];

/// Words of so few letters that many are shuffles of one another.
fn close_words(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<String>> {
    prop::collection::btree_set("[EKLMO]{2,5}", count).prop_map(Vec::from_iter)
}

fn sorted(text: &str) -> Vec<char> {
    let mut letters: Vec<char> = text.chars().collect();
    letters.sort_unstable();
    letters
}

fn made(words: &[impl AsRef<str>], options: &str, seed: u64) -> AnyPuzzle {
    clued_spec(words, options).make(seed).unwrap()
}

fn written(puzzle: &AnyPuzzle, format: Format, key: &str) -> String {
    let mut layout = Layout::new();
    layout.set_option("key", key).unwrap();
    String::from_utf8(puzzle.render(format, &layout).unwrap()).unwrap()
}

/// The sets of words that win on a card by a row or a column.
fn winning_lines(card: &AnyPuzzle) -> BTreeSet<BTreeSet<String>> {
    let words = card.words();
    let line = |is_on: &dyn Fn(&Cell) -> bool| {
        words.iter().filter(|it| it.cells.iter().any(is_on)).map(|it| it.text.into()).collect()
    };
    let rows = (0..card.height()).map(|row| line(&|cell| cell.row == row));
    rows.chain((0..card.width()).map(|column| line(&|cell| cell.column == column))).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_line_of_a_scramble_has_one_answer(words in close_words(1..25), seed: u64) {
        let puzzle = made(&words, "kind=scramble block=MOL", seed);
        for word in puzzle.words() {
            let shown = word.shown.unwrap();
            let given = |other: &&String| {
                let mut given = word.cells.iter().filter(|cell| puzzle.given_cells().contains(cell));
                given.all(|cell| other.as_bytes()[cell.column as usize] == word.text.as_bytes()[cell.column as usize])
            };
            let same_letters = words.iter().filter(|other| sorted(other) == sorted(word.text));
            prop_assert_eq!(same_letters.filter(given).collect::<Vec<_>>(), [word.text]);
            if shown.contains(['_', ' ']) {
                // It has gaps, which only a word with few shuffles needs.
                prop_assert!(BTreeSet::from_iter(word.text.chars()).len() < 4);
            } else {
                prop_assert_eq!(sorted(shown), sorted(word.text));
                prop_assert!(!words.iter().any(|other| other == shown), "{shown} is listed");
                prop_assert_ne!(shown, "MOL");
            }
        }
    }

    #[test]
    fn no_word_of_a_match_is_level_with_its_clue(words in close_words(2..45), seed: u64) {
        let puzzle = made(&words, "kind=match", seed);
        let mut places = HashSet::new();
        for word in puzzle.words() {
            let [own, clue] = word.cells[..] else { panic!("a word and a clue") };
            prop_assert_ne!(own.row, clue.row);
            prop_assert!(own.row.abs_diff(clue.row) < 10);
            places.extend([own, clue]);
        }
        prop_assert_eq!(places.len(), 2 * words.len());
        prop_assert!(places.iter().all(|cell| (cell.row as usize) < words.len()));
    }

    #[test]
    fn no_two_bingo_cards_win_by_the_same_lines(words in close_words(8..40), seed: u64) {
        let set = clued_spec(&words, "kind=bingo").generate_copies(30, seed, &Task::new()).unwrap();
        let cards: HashSet<_> = set.any_puzzles().iter().map(winning_lines).collect();
        prop_assert_eq!(cards.len(), 30);
        for card in set.any_puzzles() {
            let squares: Vec<Cell> = card.words().into_iter().flat_map(|it| it.cells).collect();
            prop_assert_eq!(squares.len(), HashSet::<&Cell>::from_iter(&squares).len());
            prop_assert!((card.width() * card.height()) as usize - squares.len() <= 1);
        }
    }
}

#[test]
fn a_shuffle_is_never_a_rude_word() {
    for seed in 0..300 {
        let puzzle = made(&["this", "hits"], "kind=scramble", seed);
        assert!(puzzle.words().iter().all(|word| word.shown != Some("SHIT")));
    }
}

#[test]
fn the_circled_boxes_of_a_scramble_spell_its_message() {
    for seed in 0..20 {
        let puzzle = themed(seed, "kind=scramble pick=10 message=Great").make(seed).unwrap();
        let cells = puzzle.message_cells();
        assert_eq!(cells.iter().filter_map(|&it| puzzle.letter(it)).collect::<String>(), "GREAT");
        assert_eq!(HashSet::<&Cell>::from_iter(cells).len(), 5);
    }
    let lacking = clued_spec(&POND, "kind=scramble message=quiz").make(1);
    assert_eq!(code_of(lacking), "message-letters-missing");
}

#[test]
fn only_the_key_of_a_scramble_has_its_words() {
    let puzzle = made(&POND, "kind=scramble", 1);
    for format in [Format::Text, Format::Csv] {
        let sheet = written(&puzzle, format, "none").to_lowercase();
        assert!(sheet.contains("clue 8"), "{sheet}");
        assert!(POND.iter().all(|word| !sheet.contains(word)), "{sheet}");
        let key = written(&puzzle, format, "only").to_lowercase();
        assert!(POND.iter().all(|word| key.contains(word)), "{key}");
    }
}

#[test]
fn a_card_is_as_large_as_its_words_allow() {
    for (count, side, filled) in [(8, 3, 8), (9, 3, 9), (15, 3, 9), (16, 4, 16), (30, 5, 24)] {
        let card = themed(0, &format!("kind=bingo pick={count}")).make(1).unwrap();
        assert_eq!((card.width(), card.height()), (side, side));
        assert_eq!(card.words().iter().filter(|word| !word.cells.is_empty()).count(), filled);
    }
}

#[test]
fn more_cards_than_can_differ_are_refused() {
    let cards = clued_spec(&POND[..4], "kind=bingo size=2").generate_copies(4, 1, &Task::new());
    assert_fails(cards, &["different"]);
}

#[test]
fn errors_name_the_way_out() {
    let fails = |spec: Spec, parts: &[&str]| assert_fails(spec.make(1), parts);
    fails(clued_spec(&POND, "kind=bingo size=5"), &["5x5 needs 24 words", "has 8 words", "3x3"]);
    fails(clued_spec(&POND, "kind=bingo size=15"), &["2 to 7 squares", "3x3"]);
    fails(
        with(spec(&POND), "kind=match"),
        &["a clue or a picture for each word", "otter", "scramble"],
    );
    fails(clued_spec(&["otter"], "kind=match"), &["needs 2 words"]);
    fails(clued_spec(&POND, "kind=scramble shape=heart"), &["shape"]);
    let many: Vec<String> = (0..501).map(|number| format!("word{number}")).collect();
    fails(clued_spec(&many, "kind=scramble"), &["500", "pick"]);
}

#[test]
fn they_are_not_played() {
    for kind in KINDS {
        assert_eq!(code_of(AnyGame::new(&made(&POND, &format!("kind={kind}"), 1))), "wrong-kind");
    }
}

#[test]
fn each_opens_as_it_was_saved() {
    for kind in KINDS {
        for words in [&POND[..], &["בית", "ספר", "ילד", "מים", "שמש", "ירח", "עץ", "כלב"]]
        {
            let puzzle = made(words, &format!("kind={kind} title=Pond note=Quietly"), 3);
            let opened = AnyPuzzle::from_json(&puzzle.to_json()).unwrap();
            assert_eq!(opened.kind().name(), kind);
            assert_eq!(opened.to_json(), puzzle.to_json());
            assert_eq!(
                written(&opened, Format::Text, "page"),
                written(&puzzle, Format::Text, "page")
            );
        }
    }
}

#[test]
fn a_saved_one_that_breaks_its_rule_is_damaged() {
    let assert_damaged = |kind: &str, harm: fn(&mut Value), cause: &str| {
        let json = made(&POND, &format!("kind={kind}"), 1).to_json();
        let mut saved: Value = serde_json::from_str(&json).unwrap();
        harm(&mut saved);
        assert_fails(AnyPuzzle::from_json(&saved.to_string()), &["damaged", cause]);
    };
    assert_damaged("scramble", |it| it["words"][0]["shown"] = json!("XYZ"), "no shuffle");
    assert_damaged("scramble", |it| it["words"] = json!([]), "number of words");
    assert_damaged(
        "match",
        |it| it["words"][0]["clue_row"] = it["words"][0]["row"].clone(),
        "level",
    );
    assert_damaged("match", |it| it["words"][0]["row"] = json!(99), "lacks its word");
    assert_damaged(
        "bingo",
        |it| it["words"][0]["cell"] = it["words"][1]["cell"].clone(),
        "squares",
    );
    assert_damaged("bingo", |it| it["width"] = json!(4_000_000_000_u32), "2 to 7");
}

#[cfg(feature = "pdf")]
#[test]
fn the_key_of_a_match_draws_a_line_for_each_pair() {
    let puzzle = made(&POND, "kind=match", 1);
    let lines = |key| written(&puzzle, Format::Svg, key).matches("<path").count();
    assert_eq!(lines("only") - lines("none"), POND.len());
}
