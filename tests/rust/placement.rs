//! The five guarantees, density, and what happens when words do not fit.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use proptest::prelude::*;
use wordgames::{Direction, Directions, Size, Spec, Status, Task};

use crate::oracle::{self, Grid, assert_sound, letters};
use crate::support::{assert_fails, fixture, list, path, read, seeded, sized, spec, with};

#[test]
fn the_specifications_example_is_sound_on_a_thousand_seeds() {
    let (spec, words) = (Spec::read(path("examples/input.txt")).unwrap(), list("cafe12"));
    for puzzle in (0..1_000).map(|seed| spec.generate(seed).unwrap()) {
        assert_sound(&puzzle, &words);
        assert_eq!(
            puzzle.directions().iter().collect::<Vec<_>>(),
            [Direction::E, Direction::SE, Direction::S]
        );
        assert_eq!((puzzle.width(), puzzle.height(), puzzle.notices()), (20, 20, vec![]));
        assert!(words.iter().all(|word| Grid::of(&puzzle).copies(&letters(word)).len() == 1));
    }
}

#[test]
fn a_seed_gives_the_pinned_grid() {
    let puzzle = Spec::read(path("examples/input.txt")).unwrap().generate(42).unwrap();
    assert_eq!(puzzle.to_string(), fixture("input-seed-42.txt"));
}

/// A tight grid goes through packing, and a decoy grid through the rest of the engine.
#[test]
fn a_seed_gives_the_pinned_tight_grid_and_decoy_grid() {
    for (name, options, pinned) in [
        ("states50", "size=20 directions=all", "states-tight-seed-1.txt"),
        ("everyday30", "difficulty=expert", "everyday-decoys-seed-1.txt"),
    ] {
        let puzzle = with(spec(&list(name)), options).generate(1).unwrap();
        assert_eq!(puzzle.to_string(), fixture(pinned));
    }
}

#[test]
fn the_size_line_is_width_then_height() {
    let mut spec = Spec::new();
    spec.add_list(&read("12 9\ncat\ndog\n").unwrap()).unwrap();
    let text = spec.generate(1).unwrap().to_string();
    assert_eq!(text.lines().map(|row| row.split(' ').count()).collect::<Vec<_>>(), [12; 9]);
    assert!(
        text.ends_with('\n')
            && text.chars().all(|it| it.is_ascii_uppercase() || " \n".contains(it))
    );
}

#[test]
fn a_word_that_is_part_of_another_runs_parallel_to_it() {
    let words = [&["teapot".to_owned()], &list("cafe12")[..]].concat();
    for (side, seeds) in [(20, 300), (10, 30)] {
        let spec = sized(&words, side, side, "classic");
        for puzzle in (0..seeds).map(|seed| spec.generate(seed).unwrap()) {
            let way =
                |text| puzzle.words().find(|word| word.text == text).unwrap().placement.direction;
            assert_eq!(way("tea"), way("teapot"), "{puzzle}");
            assert_sound(&puzzle, &words);
        }
    }
}

#[test]
fn mixing_comes_before_running_parallel() {
    let words = ["tea", "teapot", "cat"];
    for puzzle in (0..50).map(|seed| sized(&words, 9, 9, "classic").generate(seed).unwrap()) {
        assert_sound(&puzzle, &words);
        assert_eq!(puzzle.notices(), []);
    }
}

#[test]
fn ten_thousand_cafe_puzzles_are_sound_even_and_crossed() {
    let (words, seeds) = (list("cafe12"), 10_000);
    let (spec, mut directions, mut crossing, mut quarters) =
        (sized(&words, 20, 20, "all"), HashMap::new(), 0, [0; 4]);
    for puzzle in (0..seeds).map(|seed| spec.generate(seed).unwrap()) {
        assert_sound(&puzzle, &words);
        puzzle
            .words()
            .for_each(|word| *directions.entry(word.placement.direction).or_insert(0) += 1);
        let runs = oracle::runs(&puzzle);
        let crosses = |run: &&oracle::Run| {
            runs.iter().filter(|other| other.iter().any(|it| run.contains(it))).count() > 1
        };
        crossing += runs.iter().filter(crosses).count() as u64;
        runs.iter()
            .flatten()
            .for_each(|(row, column)| quarters[(row / 10 * 2 + column / 10) as usize] += 1);
    }
    let even = 12 * seeds / 8;
    assert!(
        directions.len() == 8
            && directions.values().all(|&count: &u64| count.abs_diff(even) <= even / 4),
        "{directions:?}"
    );
    assert!(crossing >= 12 * seeds / 4, "{crossing}");
    assert!(
        10 * quarters.iter().min().unwrap() > 9 * quarters.iter().max().unwrap(),
        "{quarters:?}"
    );
}

#[test]
fn ten_thousand_puzzles_of_short_words_are_sound() {
    let (words, spec) = (list("short20"), sized(&list("short20"), 15, 15, "all"));
    (0..10_000).for_each(|seed| assert_sound(&spec.generate(seed).unwrap(), &words));
}

#[test]
fn tight_grids_are_packed_at_the_default_effort() {
    for (name, side) in
        [("mathematicians27", 13), ("everyday30", 13), ("states50", 20), ("elements118", 29)]
    {
        let (words, spec) = (list(name), sized(&list(name), side, side, "all"));
        (0..3).for_each(|seed| assert_sound(&spec.generate(seed).unwrap(), &words));
    }
}

#[test]
fn a_large_list_is_sound_in_a_large_grid() {
    let words = &list("dictionary10000")[..2_500];
    assert_sound(&sized(words, 180, 180, "all").generate(1).unwrap(), words);
}

#[test]
fn a_large_list_is_packed_into_a_tight_grid() {
    let words = list("dictionary10000");
    assert_eq!(sized(&words, 330, 330, "all").generate(1).unwrap().word_count(), words.len());
}

#[test]
fn a_blocked_word_whose_every_letter_is_a_crossing_is_mended() {
    // That is rare, but blocking a common pair of letters brings it about.
    let words = &list("dictionary10000")[..2_500];
    let mut spec = sized(words, 200, 200, "all");
    spec.add_blocked_word("es").unwrap();
    for puzzle in (0..4).map(|seed| spec.generate(seed).unwrap()) {
        assert!(spec.solve(puzzle.to_string().as_bytes()).unwrap().blocked.is_empty());
    }
}

#[test]
fn a_large_list_of_short_and_long_words_that_turn_up_by_chance_is_sound() {
    // With six letters, filler spells words of five letters and of seven many times over.
    let spelled = |number: u32, length: u32| -> String {
        let digit = |place| (number * 7_919 / 6_u32.pow(place) % 6) as usize;
        (0..length).map(|place| char::from(b"bdgklm"[digit(place)])).collect()
    };
    let long = (1..1_500).map(|number| spelled(number, 7 + number % 3));
    let words: Vec<String> = (1..20).map(|number| spelled(number, 5)).chain(long).collect();
    let mut spec = sized(&words, 250, 250, "all");
    spec.set_filler("bdgklm").unwrap();
    assert_sound(&spec.generate(1).unwrap(), &words);
}

#[test]
fn awkward_lists_are_placed_on_every_seed() {
    let cases: [(&[&str], u32, u32, &str); 8] = [
        (&["cat", "dog", "pig"], 3, 3, "e"),
        (&["planets"], 7, 3, "classic"),
        (&["planet"], 6, 6, "classic"),
        (&["sun", "sunflower", "star", "rats"], 10, 10, "all"),
        (&["noon", "level"], 6, 6, "all"),
        (&["grape", "class", "massachusetts"], 13, 13, "all"),
        (&["polar bear", "it’s", "x-ray", "R2D2"], 9, 9, "all"),
        (&["ab"], 1, 2, "all"),
    ];
    for (words, width, height, directions) in cases {
        let spec = sized(words, width, height, directions);
        (0..100).for_each(|seed| assert_sound(&spec.generate(seed).unwrap(), words));
    }
    let spec = sized(&list("elements118"), 60, 60, "all");
    (0..50).for_each(|seed| assert_sound(&spec.generate(seed).unwrap(), &list("elements118")));
}

#[test]
fn an_unmixed_layout_carries_a_notice() {
    let puzzle = sized(&["cat", "dog", "pig"], 3, 3, "classic").generate(1).unwrap();
    assert!(puzzle.notices()[0].to_string().contains("diagonal"));
}

#[test]
fn filler_of_a_words_own_letters_spells_no_second_copy() {
    let mut spec = sized(&["cat"], 6, 6, "classic");
    spec.set_filler("cat").unwrap();
    for puzzle in (0..300).map(|seed| spec.generate(seed).unwrap()) {
        assert_sound(&puzzle, &["cat"]);
        assert!(puzzle.to_string().chars().all(|it| "CAT \n".contains(it)));
    }
}

#[test]
fn an_added_blocked_word_cannot_be_read() {
    let mut spec = sized(&["cup"], 6, 6, "classic");
    spec.set_filler("ABD").unwrap();
    spec.set_blocklist(false);
    let has_bad = |spec: &Spec, seed| {
        !Grid::of(&spec.generate(seed).unwrap()).copies(&letters("bad")).is_empty()
    };
    assert!((0..20).any(|seed| has_bad(&spec, seed)));
    spec.add_blocked_word("bad").unwrap();
    assert!(!(0..300).any(|seed| has_bad(&spec, seed)));
}

#[test]
fn the_blocklist_can_be_switched_off_and_repeats_allowed() {
    let mut spec = sized(&["ex"], 12, 12, "all");
    spec.set_filler("sex").unwrap();
    spec.set_blocklist(false);
    spec.set_allow_repeats(true);
    let grid = Grid::of(&spec.generate(1).unwrap());
    assert!(grid.copies(&letters("ex")).len() > 1 && !grid.copies(&letters("sex")).is_empty());
}

#[test]
fn the_blocklist_has_the_common_words_that_its_source_lacks() {
    for word in ["damn", "crap", "piss", "retard", "nazi"] {
        assert!(oracle::ENGLISH_BLOCKED.contains(&letters(word)), "{word}");
    }
}

#[test]
fn repeated_words_are_merged_with_a_notice() {
    let puzzle = spec(&["fox", "Fox", "FOX "]).generate(1).unwrap();
    assert_sound(&puzzle, &["fox"]);
    assert!(puzzle.notices()[0].to_string().contains("\"FOX\" repeats \"fox\""));
}

#[test]
fn a_word_that_is_too_long_is_named_with_a_size_that_works() {
    let error = assert_fails(
        sized(&["elephant"], 5, 5, "classic").generate(1),
        &["\"elephant\" has 8 letters", "5x5", "8x8"],
    );
    assert_eq!((error.status(), error.suggested_size()), (Status::Impossible, Some((8, 8))));
    assert_fails(sized(&["planets"], 3, 7, "e").generate(1), &["allowed directions"]);
}

#[test]
fn a_failure_tells_impossible_from_gave_up_and_its_size_works() {
    let cases = [
        (vec!["abc".into(), "def".into(), "ghi".into(), "jkl".into()], 3, Status::Impossible),
        (list("states50"), 15, Status::GaveUp),
    ];
    for (words, side, status) in cases {
        let error = sized(&words, side, side, "all").generate(5).unwrap_err();
        assert_eq!(error.status(), status);
        let (width, height) = error.suggested_size().unwrap();
        assert_sound(&sized(&words, width, height, "all").generate(5).unwrap(), &words);
    }
}

#[test]
fn filler_that_must_repeat_a_word_is_named_as_the_cause() {
    let mut spec = sized(&["aa"], 5, 5, "all");
    spec.set_filler("a").unwrap();
    assert_fails(spec.generate(1), &["twice", "filler", "allow_repeats"]);
}

#[test]
fn a_one_letter_word_is_refused_with_its_line() {
    let mut spec = Spec::new();
    spec.add_list(&read("cat\n\na\n").unwrap()).unwrap();
    assert_fails(spec.generate(1), &["\"a\" (line 3)", "one letter"]);
    assert_fails(Spec::new().generate(1), &["no words"]);
    assert_fails(Spec::new().set_size(Size::Fixed(0, 5)), &["width is 0"]);
}

#[test]
fn the_smallest_size_is_the_puzzle_of_that_size() {
    let (words, mut spec) = (list("cafe12"), spec(&list("cafe12")));
    spec.set_size(Size::Smallest).unwrap();
    let puzzle = spec.generate(3).unwrap();
    assert_eq!(puzzle.to_string(), sized(&words, 9, 9, "classic").generate(3).unwrap().to_string());
}

#[test]
fn the_order_of_setters_never_matters() {
    let (mut first, mut second) = (spec(&["año", "árbol"]), Spec::new());
    first.generate(1).unwrap();
    second.set_fold_accents(true);
    second.set_language("es".parse().unwrap());
    ["año", "árbol"].into_iter().for_each(|word| second.add_word(word, None).unwrap());
    first.set_language("es".parse().unwrap());
    first.set_fold_accents(true);
    assert_eq!(first.generate(1).unwrap().to_json(), second.generate(1).unwrap().to_json());
}

#[test]
fn a_task_watches_and_stops_work_but_never_changes_the_puzzle() {
    let (shares, mut task) = (Arc::new(Mutex::new(Vec::new())), Task::new());
    let seen = shares.clone();
    task.set_progress(move |share| {
        seen.lock().unwrap().push(share);
        share < 0.02
    });
    let hopeless = sized(&list("states50"), 15, 15, "all");
    assert_eq!(hopeless.generate_with(1, &task).unwrap_err().status(), Status::Cancelled);
    assert!(shares.lock().unwrap().len() > 2 && shares.lock().unwrap().is_sorted());
    let mut task = Task::new();
    task.set_timeout(Some(Duration::from_millis(1)));
    assert_eq!(hopeless.generate_with(1, &task).unwrap_err().status(), Status::TimedOut);
    task.set_timeout(Some(Duration::from_secs(600)));
    let mut tight = sized(&list("states50"), 20, 20, "all");
    let plain = tight.generate(1).unwrap().to_json();
    tight.set_effort(9).unwrap();
    assert_eq!(tight.generate_with(1, &task).unwrap().to_json(), plain);
}

fn check_random(words: Vec<String>, size: (u32, u32), bits: u8, seed: u64) {
    let mut spec = sized(&words, size.0, size.1, "all");
    spec.set_directions(
        Directions::of(Direction::ALL.into_iter().filter(|it| bits >> *it as u8 & 1 == 1)).unwrap(),
    );
    // A hopeless case would use its whole effort, so the search is cut short, by steps.
    let (mut task, mut reports) = (Task::new(), 0);
    task.set_progress(move |_| {
        reports += 1;
        reports < 4
    });
    match spec.generate_with(seed, &task) {
        Ok(puzzle) => assert_sound(&puzzle, &words),
        Err(error) => {
            let (letters, is_roomy) = (words.concat().len() as u32, size.0.min(size.1) >= 8);
            assert!(matches!(error.status(), Status::Impossible | Status::Cancelled), "{error}");
            assert!(!is_roomy || 4 * letters > size.0 * size.1, "{error}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn random_lists_give_sound_puzzles(
        words in prop::collection::btree_set("[a-z]{2,7}", 1..14), size in (2..15_u32, 2..15_u32), bits in 1..=255_u8, seed: u64,
    ) {
        check_random(words.into_iter().collect(), size, bits, seed);
    }

    #[test]
    fn two_letter_alphabets_give_sound_puzzles(
        words in prop::collection::btree_set("[ab]{2,6}", 1..7), size in (3..12_u32, 3..12_u32), bits in 1..=255_u8, seed: u64,
    ) {
        check_random(words.into_iter().collect(), size, bits, seed);
    }
}
