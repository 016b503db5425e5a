//! Using only some of a list's words: by length, and by a draw that suits the grid.

use std::collections::BTreeSet;

use wordgames::{Collection, Spec, Status, Task, WordList};

use crate::oracle::{self, assert_sound};
use crate::support::{assert_fails, list, spec, texts, themed, with, word_list};

#[test]
fn every_level_of_a_game_whose_grids_start_small_is_made() {
    for level in 0..200 {
        let (side, count) = (5 + level / 20, 4 + level / 15);
        let puzzle = themed(level, &format!("size={side} pick={count}")).generate(level).unwrap();
        assert_eq!(puzzle.word_count() as u64, count);
        assert_sound(&puzzle, &texts(&puzzle));
    }
}

#[test]
fn a_draw_fits_the_shape_and_the_length_limits() {
    let pool = spec(&list("dictionary10000"));
    let spec = with(pool, "pick=4 size=11 shape=ring directions=e min-length=5 max-length=9");
    let mut seen = BTreeSet::new();
    for puzzle in (0..20).map(|seed| spec.generate(seed).unwrap()) {
        assert!(puzzle.words().all(|word| (5..=9).contains(&word.placement.length)));
        seen.extend(puzzle.words().map(|word| word.text.to_owned()));
    }
    assert!(seen.len() > 70);
}

#[test]
fn a_word_inside_another_is_drawn_only_if_there_is_no_other() {
    let pool = spec(&["sun", "sunflower", "rats", "starfish", "moon"]);
    for seed in 0..50 {
        let puzzle = with(pool.clone(), "pick=3").generate(seed).unwrap();
        assert!(texts(&puzzle).contains(&"moon"), "{:?}", texts(&puzzle));
    }
    assert_eq!(with(pool, "pick=5").generate(1).unwrap().word_count(), 5);
}

#[test]
fn a_draw_that_cannot_be_made_says_why() {
    let pool = spec(&["cat", "Cat", "otter", "heron", "elephant"]);
    let failure = |options| with(pool.clone(), options).generate(1);
    assert_fails(failure("pick=5"), &["cannot pick 5", "4 different words"]);
    assert_fails(failure("pick=3 min-length=6"), &["1 different word with at least 6 letters"]);
    let error = assert_fails(failure("pick=2 size=4"), &["5 letters", "4x4"]);
    assert_eq!((error.status(), error.suggested_size()), (Status::Impossible, Some((5, 5))));
    assert_fails(Spec::new().set_option("pick", "0"), &["at least 1"]);
}

#[test]
fn a_class_set_shares_one_draw_and_a_book_keeps_its_own_words() {
    let set = themed(0, "pick=8 size=9").generate_copies(10, 1, &Task::new()).unwrap();
    assert!(set.puzzles().iter().all(|puzzle| texts(puzzle) == texts(&set.puzzles()[0])));
    let mut lists = Collection::new();
    lists.add_list("Space", WordList::theme("space").unwrap()).unwrap();
    let book =
        with(spec(&["bonus"]), "pick=5 size=7").generate_book(&lists, 1, &Task::new()).unwrap();
    assert_eq!((book.puzzles()[0].word_count(), texts(&book.puzzles()[0])[0]), (6, "bonus"));
}

#[test]
fn a_list_to_pick_from_may_be_longer_than_a_puzzle() {
    let vast = word_list(&(0..200_001).map(|number| format!("w{number:06}")).collect::<Vec<_>>());
    let mut spec = with(Spec::new(), "pick=5");
    spec.add_list(&vast).unwrap();
    assert_eq!(spec.generate(1).unwrap().word_count(), 5);
    assert_fails(with(spec, "pick=200001").generate(1), &["200,000"]);
}

#[test]
fn length_limits_count_cells_and_name_what_they_leave_out() {
    let words = spec(&["ox", "polar bear", "otter", "x-ray"]);
    let puzzle = with(words.clone(), "min-length=4 max-length=5 secret=emu").generate(1).unwrap();
    assert_eq!(texts(&puzzle), ["otter", "x-ray", "emu"]);
    let notice = puzzle.notices()[0].to_string();
    assert!(notice.contains("\"ox\"") && notice.contains("\"polar bear\""), "{notice}");
    assert_fails(with(words.clone(), "min-length=10").generate(1), &["no word with at least 10"]);
    assert_fails(with(words, "min-length=6 max-length=5").generate(1), &["6", "more than", "5"]);
}

#[test]
fn short_messages_get_a_size_and_words_that_suit_them() {
    let cases = [
        ("sports", "Good job", "pick=8", 289),
        ("home", "Have a great summer", "pick=12 shape=diamond directions=easy", 132),
        ("ocean", "Well done", "pick=10 difficulty=easy", 1),
        ("space", "Bravo", "pick=12 shape=heart", 2),
    ];
    for (theme, message, options, seed) in cases {
        let mut spec = with(Spec::new(), options);
        spec.add_list(&WordList::theme(theme).unwrap()).unwrap();
        spec.set_message(message).unwrap();
        let puzzle = spec.generate(seed).unwrap();
        assert_sound(&puzzle, &texts(&puzzle));
        assert_eq!(oracle::leftover(&puzzle).concat(), message.to_uppercase().replace(' ', ""));
    }
}
