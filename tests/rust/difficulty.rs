//! The levels of difficulty, decoys, and the rating.

use wordgames::{Direction, Orientation, Puzzle, Spec};

use crate::looks::{crossing, false_starts, near_misses};
use crate::oracle::{self, assert_sound};
use crate::support::{assert_fails, from_themes, spec, texts, themed, with};

fn level(name: &str) -> Vec<Puzzle> {
    from_themes(&format!("pick=18 size=16 difficulty={name}"))
}

fn directions(puzzle: &Puzzle) -> Vec<&str> {
    puzzle.directions().iter().map(Direction::name).collect()
}

/// The share of words with a false start, and the mean number for a word.
fn misled(puzzles: &[Puzzle]) -> (f64, f64) {
    let counts: Vec<usize> = puzzles.iter().flat_map(false_starts).collect();
    let mean = |sum: usize| sum as f64 / counts.len() as f64;
    (mean(counts.iter().filter(|&&count| count > 0).count()), mean(counts.iter().sum()))
}

#[test]
fn easy_runs_right_and_down_with_no_shared_cell_and_medium_weaves_forwards() {
    let (easy, medium) = (level("easy"), level("medium"));
    assert_eq!((directions(&easy[0]), crossing(&easy)), (vec!["e", "s"], 0.0));
    assert_eq!(directions(&medium[0]), ["ne", "e", "se", "s"]);
    assert!(crossing(&medium) > 0.75 && misled(&medium).0 < 0.5);
}

#[test]
fn hard_has_false_starts_in_all_directions() {
    let hard = level("hard");
    assert_eq!(directions(&hard[0]).len(), 8);
    assert!(misled(&hard).0 >= 0.75, "{:?}", misled(&hard));
}

#[test]
fn expert_is_awkward_and_full_of_near_misses_made_of_its_own_letters() {
    let expert = level("expert");
    let (share, mean) = misled(&expert);
    assert!(share >= 0.95 && mean >= 2.0, "{share} {mean}");
    assert!(expert[..10].iter().map(near_misses).sum::<usize>() >= 20);
    let ways: Vec<_> =
        expert.iter().flat_map(Puzzle::words).map(|it| it.placement.direction).collect();
    let diagonal = ways.iter().filter(|it| it.orientation() == Orientation::Diagonal).count();
    let backwards = ways.iter().filter(|it| ["n", "w", "nw", "sw"].contains(&it.name())).count();
    assert!(10 * diagonal.min(backwards) > 6 * ways.len(), "{diagonal} {backwards}");
    for puzzle in &expert {
        let own = texts(puzzle).concat().to_uppercase();
        assert!(oracle::leftover(puzzle).iter().all(|letter| own.contains(letter)), "{puzzle}");
    }
}

#[test]
fn an_option_overrides_its_part_of_a_level_in_any_order() {
    let options = "directions=e,se decoys=none";
    let before = from_themes(&format!("pick=18 size=16 {options} difficulty=hard"));
    let after = from_themes(&format!("pick=18 size=16 difficulty=hard {options}"));
    assert_eq!(before[0].to_json(), after[0].to_json());
    assert!(directions(&before[0]) == ["e", "se"] && misled(&before).0 < 0.5);
    assert!(crossing(&from_themes("pick=12 difficulty=easy crossings=some")) > 0.5);
}

#[test]
fn forwards_is_leftwards_in_a_script_that_runs_that_way() {
    let hebrew = ["שלום", "ספר", "ילדה", "מחשב"];
    let made = |level: &str| {
        with(spec(&hebrew), &format!("size=9 difficulty={level}")).generate(1).unwrap()
    };
    assert_eq!(directions(&made("medium")), ["s", "sw", "w", "nw"]);
    assert!(made("easy").rating() < 1.5);
}

#[test]
fn a_harder_level_takes_a_larger_grid() {
    let width = |level: &str| {
        themed(0, &format!("pick=20 difficulty={level}")).generate(1).unwrap().width()
    };
    assert!(width("easy") < width("expert"));
}

#[test]
fn decoys_use_only_the_fillers_letters_and_spell_no_listed_or_blocked_word() {
    let words = ["assembly", "teapot", "tea", "cat", "catalog", "titan"];
    for seed in 0..200 {
        let puzzle =
            with(spec(&words), "size=10 directions=all decoys=many").generate(seed).unwrap();
        assert_sound(&puzzle, &words);
        let puzzle = with(spec(&words), "size=10 decoys=many filler=xyz").generate(seed).unwrap();
        assert!(oracle::leftover(&puzzle).iter().all(|letter| "XYZ".contains(letter)), "{puzzle}");
    }
}

#[test]
fn mending_spares_the_decoys() {
    // Blocking common pairs of letters makes much of the filler need mending.
    let mut spec = with(spec(&["volcano", "quartz", "fjords", "glacier"]), "size=14 decoys=many");
    spec.set_option("block", "ee,et,es,ei,en,at,as,an,ot,it,is,in").unwrap();
    for puzzle in (0..50).map(|seed| spec.generate(seed).unwrap()) {
        assert!(false_starts(&puzzle).iter().all(|&count| count >= 2), "{puzzle}");
    }
}

#[test]
fn a_message_that_leaves_decoys_no_room_gives_a_notice() {
    let puzzle =
        themed(0, "pick=12 difficulty=hard message=CongratulationsToYou").generate(1).unwrap();
    let notices: Vec<String> = puzzle.notices().iter().map(ToString::to_string).collect();
    assert!(notices.iter().any(|it| it.contains("decoys") && it.contains("pad_message")));
}

#[test]
fn the_middle_ratings_of_one_level_never_reach_the_next() {
    let middle = |name: &str| {
        let mut ratings: Vec<f64> = level(name).iter().map(Puzzle::rating).collect();
        ratings.sort_by(f64::total_cmp);
        [ratings[10], ratings[89]]
    };
    let bounds = ["easy", "medium", "hard", "expert"].map(middle);
    assert!(bounds.windows(2).all(|pair| pair[0][1] < pair[1][0]), "{bounds:?}");
}

#[test]
fn a_rating_is_from_one_to_five_and_the_solver_agrees_with_it() {
    let rating = |size: &str| with(spec(&["cat"]), size).generate(1).unwrap().rating();
    assert_eq!((rating("size=3"), rating("size=300")), (1.0, 5.0));
    for puzzle in from_themes("pick=10 difficulty=hard shape=heart") {
        let solution = spec(&texts(&puzzle)).solve(puzzle.to_json().as_bytes()).unwrap();
        assert_eq!(solution.rating, Some(puzzle.rating()));
    }
    assert_eq!(spec(&["dog"]).solve(b"CAT\nXYZ").unwrap().rating, None);
}

#[test]
fn a_backward_word_and_false_starts_each_raise_a_grids_rating() {
    let rating = |rows: [&str; 3]| {
        let grid = [&rows[..], &["XXXXXXXXXXXXXXXXXX"; 15]].concat().join("\n");
        spec(&["planet"]).solve(grid.as_bytes()).unwrap().rating.unwrap()
    };
    let blank = "XXXXXXXXXXXXXXXXXX";
    let plain = rating(["XXPLANETXXXXXXXXXX", blank, blank]);
    assert!(rating(["XXTENALPXXXXXXXXXX", blank, blank]) > plain);
    assert!(rating(["XXPLANETXXXXXXXXXX", blank, "PLANXXPLAXXXXXXXXX"]) > plain);
}

#[test]
fn the_difficulty_and_the_rating_are_saved() {
    let puzzle = themed(0, "pick=8 difficulty=expert").generate(1).unwrap();
    let saved: serde_json::Value = serde_json::from_str(&puzzle.to_json()).unwrap();
    assert_eq!(
        (saved["difficulty"].as_str(), saved["rating"].as_f64()),
        (Some("expert"), Some(puzzle.rating()))
    );
    assert_eq!(Puzzle::from_json(&puzzle.to_json()).unwrap().difficulty(), Some("expert"));
    assert_fails(Spec::new().set_option("difficulty", "tough"), &["tough", "expert"]);
    assert_fails(Spec::new().set_option("decoys", "lots"), &["decoys", "many"]);
}

#[test]
fn ten_thousand_puzzles_across_the_options_are_sound() {
    let choices: [&[&str]; 7] = [
        &["", "difficulty=easy", "difficulty=medium", "difficulty=hard", "difficulty=expert"],
        &["", "", "", "", "crossings=none", "crossings=some", "crossings=many"],
        &["", "decoys=some", "decoys=many"],
        &["pick=4", "pick=7 max-length=5", "pick=8 min-length=5", "pick=9"],
        &["", "", "size=13", "size=17 shape=heart", "shape=ring"],
        &["", "", "message=Bravo scatter-message", "message=Bravo pad-message"],
        &["", "", "secret=otter"],
    ];
    for seed in 0..10_000 {
        // The digits of a number that steps by a prime, so that the choices all meet.
        let mut digits = seed as usize * 7_919;
        let mut options = String::new();
        for choice in choices {
            options = format!("{options} {}", choice[digits % choice.len()]);
            digits /= choice.len();
        }
        let puzzle = themed(seed / 7, &options)
            .generate(seed)
            .unwrap_or_else(|error| panic!("{options}: {error}"));
        assert_sound(&puzzle, &texts(&puzzle));
        let is_easy = options.contains("easy") && !options.contains("crossings");
        if is_easy || options.contains("crossings=none") {
            assert_eq!(crossing(&[puzzle]), 0.0, "{options}");
        }
    }
}
