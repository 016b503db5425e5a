//! What a word search gives a screen: snapping, peeking, finds, undoing, bonus words and a view.

use proptest::prelude::*;
use serde_json::{Value, json};
use wordgames::{Cell, ClaimOutcome, Dictionary, Orientation, Puzzle, SearchGame, Status};

use crate::support::{assert_fails, fixture, seeded, sized, spec, with, word_list};

/// star, rats, sun, sunny and the secret noon, with a message. See the fixture for the grid.
fn game() -> SearchGame {
    SearchGame::new(Puzzle::from_json(&fixture("v1/puzzle.json")).unwrap())
}

fn with_bonus(mut game: SearchGame, words: &[impl AsRef<str>]) -> SearchGame {
    game.set_bonus(&Dictionary::new(&word_list(words), 0).unwrap()).unwrap();
    game
}

fn claim(game: &mut SearchGame, start: (u32, u32), end: (u32, u32)) -> (ClaimOutcome, String) {
    let verdict = game.claim_cells(start.into(), end.into()).unwrap();
    (verdict.outcome, verdict.word.unwrap_or_default())
}

fn view(game: &SearchGame, clues: bool) -> Value {
    serde_json::from_str(&game.view(clues)).unwrap()
}

#[test]
fn a_find_is_where_the_player_found_it() {
    let mut game = game();
    claim(&mut game, (2, 3), (2, 0));
    claim(&mut game, (2, 0), (0, 0));
    let finds: Vec<_> = game.finds().iter().map(|it| (&*it.word, it.placement.start())).collect();
    assert_eq!(finds, [("noon", (2, 0).into()), ("sun", (0, 0).into())]);
    assert_ne!(game.puzzle().word(2).unwrap().placement.start(), (0, 0).into());
}

#[test]
fn a_bonus_word_counts_once_and_never_in_place_of_a_listed_one() {
    let mut game = with_bonus(game(), &["Tar", "rat", "star", "zebra"]);
    assert_eq!(claim(&mut game, (0, 1), (0, 3)), (ClaimOutcome::BonusFound, "Tar".into()));
    assert_eq!(claim(&mut game, (0, 1), (0, 3)), (ClaimOutcome::AlreadyFound, "Tar".into()));
    assert_eq!(game.to_string(), game.puzzle().to_string());
    let mut game = SearchGame::from_json(&game.to_json()).unwrap();
    let rat = game.claim("RAT", (0, 3).into(), Orientation::Horizontal).unwrap();
    assert_eq!((rat.outcome, rat.index), (ClaimOutcome::BonusFound, None));
    assert_eq!(claim(&mut game, (0, 0), (0, 3)), (ClaimOutcome::Found, "star".into()));
    assert_eq!((game.finds().len(), game.words_found().count()), (3, 1));
    assert!(!game.to_json().contains("zebra"));
    let late = game.set_bonus(&Dictionary::new(&word_list(&["tar"]), 0).unwrap());
    assert_fails(late, &["first move"]);
}

#[test]
fn a_hint_can_be_for_a_chosen_word() {
    let mut game = game();
    let hints = ["SUNNY", "sun ny"].map(|word| game.hint_for(word).unwrap());
    assert_eq!(hints.map(|hint| (hint.word, hint.direction.is_some())), [(3, false), (3, true)]);
    assert_fails(game.hint_for("moon"), &["\"moon\" is not a word of the puzzle"]);
    claim(&mut game, (0, 0), (4, 0));
    assert_fails(game.hint_for("sunny"), &["found already"]);
}

#[test]
fn giving_up_ends_the_game_and_shows_the_answers() {
    let mut game = game();
    claim(&mut game, (0, 0), (0, 3));
    game.give_up();
    let mut game = SearchGame::from_json(&game.to_json()).unwrap();
    assert_eq!(game.hint().unwrap_err().status(), Status::InvalidState);
    assert_fails(game.select((0, 0).into(), (4, 0).into()), &["gave up"]);
    assert_eq!((game.is_complete(), game.message()), (false, Some("Hi, you!")));
    assert_eq!(view(&game, false)["missed"].as_array().unwrap().len(), 4);
    game.reset();
    assert_eq!(game.to_json(), self::game().to_json());
    assert!(!game.undo());
}

#[test]
fn a_view_holds_no_answer() {
    let mut spec =
        with(spec(&["heron"]), "secret=stickleback size=12 message=wellplayed pad-message");
    spec.add_word("otter", Some("It floats")).unwrap();
    let games = [1, 2].map(|seed| SearchGame::new(spec.generate(seed).unwrap()));
    let without_letters = |game: &SearchGame| {
        let mut view = view(game, false);
        view["rows"].take();
        view
    };
    assert_eq!(without_letters(&games[0]), without_letters(&games[1]));
    let [mut game, _] = games;
    assert!(!game.view(false).contains("stickleback") && !game.view(false).contains("wellplayed"));
    let start = game.hint_for("otter").unwrap().start;
    assert!(game.view(false).contains("otter") && !game.view(true).contains("otter"));
    let hint = json!([{"index": 1, "word": null, "start": start, "direction": null, "end": null}]);
    assert_eq!(view(&game, true)["hints"], hint);
}

#[test]
fn moves_that_the_rules_do_not_allow_are_refused_in_a_file() {
    let mut game = with_bonus(game(), &["tar"]);
    claim(&mut game, (0, 0), (0, 3));
    claim(&mut game, (0, 1), (0, 3));
    let saved: Value = serde_json::from_str(&game.to_json()).unwrap();
    let bonus = &saved["moves"][1];
    let vast = json!({"bonus": {"row": 0, "column": 0, "direction": "e", "length": u32::MAX}});
    for moves in [
        json!([]),
        json!([{"find": 0}, {"find": 0}]),
        json!([{"find": 0}, {"find": 99}]),
        json!([{"find": 0}, {"hint": 99}]),
        json!([{"find": 0}, {"hint": 1}]),
        json!([{"find": 0}, bonus, bonus]),
        json!(["give_up", {"find": 0}]),
        json!([{"find": 0}, vast]),
    ] {
        let mut edited = saved.clone();
        edited["moves"] = moves;
        assert_fails(SearchGame::from_json(&edited.to_string()), &["damaged"]);
    }
}

#[test]
fn snapping_finds_the_nearest_cell_in_line_and_forgives_overshoot() {
    let game = SearchGame::new(sized(&["cat"], 30, 30, "all").generate(1).unwrap());
    let start = Cell { row: 15, column: 15 };
    let offsets = || (-7..=7_i32).flat_map(|down| (-7..=7_i32).map(move |right| (down, right)));
    let is_in_line = |&(down, right): &(i32, i32)| down * right == 0 || down.abs() == right.abs();
    for (down, right) in offsets() {
        let distance = |(row, column): (i32, i32)| (row - down).pow(2) + (column - right).pow(2);
        let end = game.snap(start, f64::from(15 + down), f64::from(15 + right)).unwrap();
        let end = (end.row as i32 - 15, end.column as i32 - 15);
        assert!(is_in_line(&end));
        assert_eq!(Some(distance(end)), offsets().filter(is_in_line).map(distance).min());
    }
    assert_eq!(game.snap((28, 2).into(), 32.0, 6.4).unwrap(), (29, 3).into());
    assert_eq!(game.snap(start, 15.3, -1e300).unwrap(), (15, 0).into());
    assert_eq!(self::game().snap((0, 4).into(), 9.0, 4.0).unwrap(), (3, 4).into());
    assert_fails(game.snap(start, f64::NAN, 0.0), &["no point"]);
}

/// All that can be asked of a game.
fn state(game: &SearchGame) -> String {
    let cells = (0..6).flat_map(|row| (0..6).map(move |column| Cell { row, column }));
    let states: Vec<_> = cells.map(|cell| game.cell_state(cell).unwrap()).collect();
    let mut shown = [serde_json::from_str(&game.to_json()).unwrap(), view(game, false)];
    // An undo does not take back that a hint was seen.
    shown
        .iter_mut()
        .for_each(|it: &mut Value| _ = it.as_object_mut().unwrap().remove("hints_seen"));
    format!("{shown:?} {states:?} {:?}", game.finds())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn peeking_undoing_and_saving_agree_with_playing(
        words in prop::collection::btree_set("[abc]{3,4}", 1..4),
        bonus in prop::collection::vec("[abc]{2,3}", 1..20),
        seed: u64,
        moves in prop::collection::vec((0..12_u8, 0..6_u32, 0..6_u32, -3.0..9.0, -3.0..9.0), 1..40),
    ) {
        let words = Vec::from_iter(words);
        let spec = with(sized(&words, 6, 6, "all"), "filler=abc allow-repeats");
        let mut game = with_bonus(SearchGame::new(spec.generate(seed).unwrap()), &bonus);
        let mut resumed = game.clone();
        for (kind, row, column, point_row, point_column) in moves {
            let start = Cell { row, column };
            let end = game.snap(start, point_row, point_column).unwrap();
            let play = |game: &mut SearchGame| match kind {
                0 => format!("{:?}", game.hint()),
                1 => format!("{:?}", game.hint_for(&words[row as usize % words.len()])),
                2 | 3 => format!("{:?}", game.undo()),
                4 if row == 0 => format!("{:?}", game.give_up()),
                _ => format!("{:?}", game.claim_cells(start, end)),
            };
            let before = state(&game);
            let peeked = format!("{:?}", game.peek(start, end));
            prop_assert_eq!(&state(&game), &before);
            let answer = play(&mut game);
            if kind > 4 {
                prop_assert_eq!(&answer, &peeked);
            }
            if !matches!(kind, 2 | 3) && state(&game) != before {
                let mut undone = game.clone();
                prop_assert!(undone.undo());
                prop_assert_eq!(state(&undone), before);
            }
            resumed = SearchGame::from_json(&resumed.to_json()).unwrap();
            prop_assert_eq!(play(&mut resumed), answer);
            prop_assert_eq!(state(&resumed), state(&game));
            prop_assert_eq!(resumed.hints_seen(), game.hints_seen());
        }
    }
}
