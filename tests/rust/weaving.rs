//! How words lie together: woven by default, and more or less so on request.

use wordgames::{Collection, ListLayout, Puzzle, ReadOptions, Spec, Status, Task};

use crate::looks::{crossing, largest_gap, on_the_border, side_by_side, taken};
use crate::oracle::assert_sound;
use crate::support::{assert_fails, from_themes, list, path, spec, texts, with};

#[track_caller]
fn assert_woven(puzzles: &[Puzzle], most_beside: f64, least_crossing: f64, most_border: f64) {
    let figures = (side_by_side(puzzles), crossing(puzzles), on_the_border(puzzles));
    assert!(
        figures.0 <= most_beside && figures.1 >= least_crossing && figures.2 <= most_border,
        "{figures:?}"
    );
}

fn book(options: &str) -> Vec<Puzzle> {
    let mut lists = Collection::new();
    let file = path("tests/lists/book100.csv");
    lists.add_path(file, ListLayout::default(), &ReadOptions::default()).unwrap();
    with(Spec::new(), options).generate_book(&lists, 1, &Task::new()).unwrap().puzzles().into()
}

#[test]
fn the_measures_see_a_bundle_on_the_border() {
    let stacked = with(spec(&["cat", "dog"]), "size=3x2 directions=e").generate(1).unwrap();
    let puzzles = [stacked];
    assert_eq!(
        (side_by_side(&puzzles), crossing(&puzzles), on_the_border(&puzzles)),
        (1.0, 0.0, 1.0)
    );
    let lone = with(spec(&["cat"]), "size=3x3 directions=se").generate(1).unwrap();
    assert_eq!((largest_gap(&puzzles[0]), largest_gap(&lone)), (0, 1));
}

#[test]
fn a_worksheets_words_cross_and_keep_apart_and_off_the_border() {
    assert_woven(&from_themes("pick=18 size=15"), 0.03, 0.75, 0.06);
    assert_woven(&from_themes("pick=18 size=15 directions=all"), 0.03, 0.75, 0.06);
}

#[test]
fn few_words_in_a_large_grid_leave_no_wide_gap() {
    let puzzles = from_themes("pick=12 size=20");
    assert_woven(&puzzles, 0.01, 0.35, 0.03);
    assert!(puzzles.iter().map(largest_gap).sum::<u32>() <= 630);
}

#[test]
fn a_tight_book_is_woven_as_far_as_room_allows() {
    assert_woven(&book("size=17 directions=all"), 0.12, 0.85, 0.12);
    assert_woven(&book("size=15 directions=all"), 0.5, 0.75, 0.19);
}

#[test]
fn a_large_grid_is_woven_too() {
    let words = &list("dictionary10000")[..500];
    let puzzle = with(spec(words), "directions=all").generate(1).unwrap();
    assert_woven(&[puzzle], 0.03, 0.75, 0.03);
}

#[test]
fn more_crossings_are_made_on_request_and_none_is_a_guarantee() {
    let shared_cells = |amount: &str| -> usize {
        let puzzles = from_themes(&format!("pick=18 size=16 crossings={amount}"));
        let letters = |puzzle: &Puzzle| puzzle.words().map(|it| it.placement.length).sum::<u32>();
        puzzles.iter().map(|puzzle| letters(puzzle) as usize - taken(puzzle).len()).sum()
    };
    assert_eq!(shared_cells("none"), 0);
    assert!(10 * shared_cells("many") > 13 * shared_cells("some"));
}

#[test]
fn words_that_may_not_cross_tile_a_full_grid_or_are_impossible() {
    let words = ["tent", "test", "text", "tilt"];
    let puzzle = with(spec(&words), "size=4 crossings=none").generate(1).unwrap();
    assert_sound(&puzzle, &words);
    assert_eq!(taken(&puzzle).len(), 16);
    let crowded = with(spec(&texts(&puzzle)), "size=5x3 crossings=none").generate(1);
    let error = assert_fails(crowded, &["16 cells", "5x3", "crossings"]);
    assert_eq!(error.status(), Status::Impossible);
}
