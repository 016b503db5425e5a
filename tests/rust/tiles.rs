//! Letters of two or three characters, in grids and in Word Guess.

use serde_json::Value;
use wordgames::{
    AnyGame, AnyPuzzle, Cell, Dictionary, GuessOutcome, GuessRules, Puzzle, Spec, WordGuess,
};

use crate::support::{assert_fails, cells_of, clued_spec, spec, with, word_list};

const DUTCH: [&str; 6] = ["ijsje", "bijen", "rijst", "stijl", "tijger", "konijn"];

fn spelled(word: &str, options: &str) -> String {
    cells_of(&with(spec(&[word]), options).generate(1).unwrap(), 0).join(" ")
}

fn dutch_game(word: &str) -> WordGuess {
    let mut rules = GuessRules::default();
    rules.set_option("tiles", "ij").unwrap();
    rules.set_option("language", "nl").unwrap();
    WordGuess::with_rules(word, rules).unwrap()
}

#[test]
fn a_tile_takes_one_cell_and_the_longest_wins() {
    let cases = [
        ("ijs", "language=nl", "I J S"),
        ("ijs", "language=nl tiles=ij", "IJ S"),
        ("IJs", "tiles=IJ language=nl", "IJ S"),
        ("IJs", "tiles=ij lowercase", "ij s"),
        ("bi-jou", "tiles=ij", "B I J O U"),
        ("mooi jaar", "tiles=ij", "M O O I J A A R"),
        ("dzsungel", "tiles=dz,dzs,zs", "DZS U N G E L"),
        ("džep", "language=hr tiles=dž,lj,nj fold-accents", "DŽ E P"),
        ("llall (2)", "tiles=ll", "LL A LL"),
    ];
    for (word, options, cells) in cases {
        assert_eq!(spelled(word, options), cells, "{options}");
    }
}

#[test]
fn a_tile_is_two_or_three_letters() {
    for tile in ["i", "abcd", "a1", "i-j"] {
        assert_fails(Spec::new().set_option("tiles", tile), &[tile, "two or three letters"]);
    }
    assert_fails(Spec::new().set_option("tiles", "ij,".repeat(101)), &["100", "tiles"]);
}

#[test]
fn filler_has_tiles_too_so_that_they_give_nothing_away() {
    let puzzle = with(spec(&DUTCH), "tiles=ij size=14").generate(1).unwrap();
    assert!(puzzle.to_json().matches("\"IJ\"").count() > DUTCH.len());
}

#[test]
fn each_kind_keeps_its_tiles_when_it_is_saved() {
    for kind in ["search", "crossword", "fill-in", "snake"] {
        let spec = clued_spec(&DUTCH, &format!("kind={kind} tiles=ij"));
        let json = spec.make(1).unwrap().to_json();
        let mut saved: Value = serde_json::from_str(&json).unwrap();
        assert!(saved["rows"].to_string().contains("\"IJ\""), "{kind}");
        assert_eq!(AnyPuzzle::from_json(&json).unwrap().to_json(), json);
        saved.as_object_mut().unwrap().remove("tiles").unwrap();
        assert_fails(AnyPuzzle::from_json(&saved.to_string()), &["IJ", "not one letter"]);
    }
}

#[test]
fn a_tile_is_typed_into_one_cell_of_a_crossword() {
    let puzzle = clued_spec(&["ijs"], "kind=crossword tiles=ij").make(1).unwrap();
    let mut game = AnyGame::new(&puzzle).unwrap();
    let first = Cell { row: 0, column: 0 };
    game.enter(first, "ij").unwrap();
    assert_eq!(game.letter(first), Some("IJ"));
    assert_eq!(game.check().unwrap(), []);
}

#[test]
fn a_grid_with_tiles_prints_in_straight_columns_and_is_solved_from_that() {
    for shape in ["size=9", "size=13 shape=circle"] {
        let spec = with(spec(&DUTCH), &format!("tiles=ij {shape}"));
        let puzzle: Puzzle = spec.generate(1).unwrap();
        let text = puzzle.to_string();
        assert!(text.lines().all(|line| line.chars().skip(2).step_by(3).all(|it| it == ' ')));
        let solution = spec.solve(text.as_bytes()).unwrap();
        for (found, placed) in solution.words.iter().zip(puzzle.words()) {
            assert_eq!(found.occurrences, [placed.placement], "{text}");
        }
    }
}

#[test]
fn a_german_grid_is_solved_with_its_umlauts_written_either_way() {
    let spec = with(spec(&["Köln"]), "language=de fold-accents");
    for grid in ["K Ö L N\nA B C D", "K O E L N\nA B C D F"] {
        assert_eq!(spec.solve(grid.as_bytes()).unwrap().missing().count(), 0, "{grid}");
    }
}

#[test]
fn a_tile_has_a_key_of_its_own_in_word_guess() {
    let mut game = dutch_game("ijsje");
    assert!(game.keys().iter().any(|key| key.letter == "ij"));
    assert_eq!(game.guess("i").unwrap(), GuessOutcome::Miss);
    assert_eq!(game.guess("IJ").unwrap(), GuessOutcome::Hit);
    assert_eq!(game.get_user_word().replace(' ', ""), "ij___");
    let mut resumed = WordGuess::from_json(&game.to_json()).unwrap();
    for letter in ["s", "j", "e"] {
        assert_eq!(resumed.guess(letter).unwrap(), GuessOutcome::Hit);
    }
    assert!(resumed.is_word_complete());
}

#[test]
fn a_dictionary_counts_a_tile_once_and_gives_it_to_its_games() {
    let mut dictionary = Dictionary::new(&word_list(&["ijsje", "konijn"]), 0).unwrap();
    dictionary.set_options([("tiles", "ij".as_ref()), ("max-length", "4".as_ref())]).unwrap();
    let mut game = dictionary.game_for(0, 0).unwrap();
    assert_eq!((dictionary.word_count(), game.get_the_word()), (1, "ijsje"));
    assert_eq!(game.guess("ij").unwrap(), GuessOutcome::Hit);
}
