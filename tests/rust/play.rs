//! Playing a word search.

use proptest::prelude::*;
use wordgames::ClaimOutcome::{self, AlreadyFound, Found, NoWord, SecretFound};
use wordgames::{Cell, CellState, Direction, Orientation, Puzzle, SearchGame, Status, Verdict};

use crate::support::{assert_fails, fixture, seeded, spec};

/// star, rats, sun, sunny and the secret noon, with a message. See the fixture for the grid.
fn game() -> SearchGame {
    SearchGame::new(Puzzle::from_json(&fixture("v1/puzzle.json")).unwrap())
}

fn select(game: &mut SearchGame, start: (u32, u32), end: (u32, u32)) -> Answer {
    answer(game.claim_cells(start.into(), end.into()).unwrap())
}

type Answer = (ClaimOutcome, Option<usize>);

fn answer(verdict: Verdict) -> Answer {
    (verdict.outcome, verdict.index)
}

#[test]
fn a_claim_tells_found_already_found_secret_and_no_word() {
    let mut game = game();
    assert_eq!(select(&mut game, (4, 0), (0, 0)), (Found, Some(3)));
    assert_eq!(select(&mut game, (0, 0), (4, 0)), (AlreadyFound, Some(3)));
    assert_eq!(select(&mut game, (2, 3), (2, 0)), (SecretFound, Some(4)));
    for (start, end) in [((0, 0), (0, 0)), ((0, 0), (1, 2)), ((0, 0), (0, 2))] {
        assert_eq!(select(&mut game, start, end), (NoWord, None));
    }
    assert_fails(
        game.select((0, 0).into(), (5, 0).into()),
        &["row 5, column 0 is outside the 5x5 grid"],
    );
    assert_fails(game.select((4, 4).into(), (0, 0).into()), &["outside the shape"]);
    assert_eq!(
        (game.words_found().collect(), game.words_left().collect()),
        (vec![3, 4], vec![0, 1, 2])
    );
}

#[test]
fn any_true_occurrence_counts_and_the_word_placed_there_comes_first() {
    let mut game = game();
    assert_eq!(select(&mut game, (0, 0), (2, 0)), (Found, Some(2)));
    assert_eq!(
        [(); 3].map(|()| select(&mut game, (0, 3), (0, 0))),
        [(Found, Some(0)), (Found, Some(1)), (AlreadyFound, Some(0))]
    );
    assert_eq!(select(&mut self::game(), (3, 4), (3, 1)), (Found, Some(1)));
}

#[test]
fn a_word_is_claimed_by_its_start_and_orientation() {
    let claim =
        |word, start: (u32, u32), way| answer(game().claim(word, start.into(), way).unwrap());
    assert_eq!(claim("Star", (0, 0), Orientation::Horizontal), (Found, Some(0)));
    assert_eq!(claim("rats", (0, 3), Orientation::Horizontal), (Found, Some(1)));
    assert_eq!(claim("sunny", (0, 0), Orientation::Vertical), (Found, Some(3)));
    for (word, start) in
        [("sunny", (0, 0)), ("star", (0, 1)), ("sta", (0, 0)), ("", (0, 0)), ("zebra", (0, 0))]
    {
        assert_eq!(claim(word, start, Orientation::Horizontal), (NoWord, None), "{word}");
    }
}

#[test]
fn found_letters_become_stars_unless_another_word_needs_them() {
    let mut game = game();
    select(&mut game, (0, 0), (0, 3));
    assert!(game.to_string().starts_with("S * * * H\n"));
    let states = [(0, 0), (0, 1), (1, 0), (4, 4)].map(|cell| game.cell_state(cell.into()).unwrap());
    assert_eq!(states, [CellState::Shared, CellState::Found, CellState::Open, CellState::Outside]);
    select(&mut game, (0, 0), (4, 0));
    assert!(game.to_string().starts_with("* * * * H\n"));
}

#[test]
fn hints_tell_more_each_time_and_the_message_comes_at_the_end() {
    let (mut game, end) = (game(), Some(Cell { row: 0, column: 3 }));
    let hints =
        [(); 4].map(|()| game.hint().map(|hint| (hint.word, hint.direction, hint.end)).unwrap());
    assert_eq!(
        hints,
        [
            (0, None, None),
            (0, Some(Direction::E), None),
            (0, Some(Direction::E), end),
            (0, Some(Direction::E), end)
        ]
    );
    while let Ok(hint) = game.hint() {
        assert_eq!(game.message(), None);
        if let Some(end) = hint.end {
            assert_eq!(
                answer(game.claim_cells(hint.start, end).unwrap()),
                (Found, Some(hint.word))
            );
        }
    }
    assert_eq!(
        (game.is_complete(), game.message(), game.hint_count()),
        (true, Some("Hi, you!"), 12)
    );
    assert_eq!(game.hint().unwrap_err().status(), Status::InvalidState);
}

#[test]
fn a_damaged_inconsistent_or_newer_save_is_refused() {
    let json = fixture("v1/search-game.json");
    let edited = |from: &str, to: &str| SearchGame::from_json(&json.replacen(from, to, 1));
    assert_fails(SearchGame::from_json(&json[..200]), &["damaged"]);
    assert_fails(edited("\"version\":1", "\"version\":7"), &["search-game version 7"]);
    assert_fails(edited("\"found\":[{\"row\":0", "\"found\":[{\"row\":1"), &["word 0 is not at"]);
    assert_fails(edited("\"hints\":[", "\"hints\":[0,"), &["number of words"]);
    assert_fails(edited("\"T\"", "\"X\""), &["does not have \"star\""]);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn claiming_the_key_from_either_end_completes_a_game_however_it_is_resumed(
        words in prop::collection::btree_set("[abc]{2,5}", 1..8), seed: u64, ends: u8,
        noise in prop::collection::vec((0..7_u32, 0..7_u32, 0..7_u32, 0..7_u32, any::<bool>()), 0..20),
    ) {
        let mut spec = spec(&Vec::from_iter(words));
        spec.set_directions("all".parse().unwrap());
        let puzzle = spec.generate(seed).unwrap();
        let (mut unbroken, mut resumed) = (SearchGame::new(puzzle.clone()), SearchGame::new(puzzle.clone()));
        let noise = noise.into_iter().map(|(a, b, c, d, wants_hint)| ((a, b).into(), (c, d).into(), wants_hint));
        let key = puzzle.words().enumerate().map(|(at, word)| match (ends >> at & 1, word.placement) {
            (0, run) => (run.start(), run.end(), false),
            (_, run) => (run.end(), run.start(), false),
        });
        for (start, end, wants_hint) in noise.chain(key) {
            resumed = SearchGame::from_json(&resumed.to_json()).unwrap();
            let play = |game: &mut SearchGame| format!("{:?} {:?} {game}", game.select(start, end), wants_hint.then(|| game.hint()));
            prop_assert_eq!(play(&mut resumed), play(&mut unbroken));
        }
        prop_assert!(unbroken.is_complete() && resumed.is_complete());
    }
}
