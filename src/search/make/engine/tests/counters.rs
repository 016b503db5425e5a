//! What is kept up to date move by move must equal a recount from the placed words.

use std::collections::BTreeSet;

use super::support::{frames, lexicon, place_anywhere, spots_in};
use crate::grid::{AXES, Axis, Code, EMPTY, Spot, WALL};
use crate::random::Random;
use crate::scan::{Hit, byte_of};
use crate::search::make::engine::crowding::Crowding;
use crate::search::make::engine::draft::Draft;
use crate::search::make::engine::faults::FaultMemory;
use crate::search::make::engine::mover::{Move, Mover};
use crate::search::make::engine::problem::Problem;
use crate::search::make::engine::stage::stages;
use crate::source::Amount;

const MOVES: usize = 300;

/// Runs `check` on each grid, with and without crossings.
fn for_each_problem(check: impl Fn(Problem<'_>)) {
    for crossings in [Amount::Some, Amount::None] {
        let mut lexicon = lexicon(crossings);
        // As if it were secret, so that the count of directions has a word to leave out.
        lexicon.is_mixed[0] = false;
        for frame in &frames() {
            check(Problem { lexicon: &lexicon, frame, ignores_looks: false });
        }
    }
}

fn placed(draft: &Draft<'_>) -> Vec<(usize, Spot)> {
    draft.spots.iter().enumerate().filter_map(|(word, spot)| Some((word, (*spot)?))).collect()
}

/// What the placed words put on one cell.
#[derive(Clone, Default)]
struct Recount {
    words: Vec<usize>,
    /// Where words may not cross, each word's letter counts as a different one.
    letters: Vec<Code>,
    /// The axis of each word that goes on to a further cell.
    links: Vec<Axis>,
}

impl Recount {
    fn of_each_cell(draft: &Draft<'_>) -> Vec<Self> {
        let problem = draft.problem;
        let mut cells = vec![Self::default(); problem.frame.blank.len()];
        for (word, spot) in placed(draft) {
            let letters = problem.letters(word, spot);
            for (offset, index) in problem.run(word, spot).enumerate() {
                let cell = &mut cells[index];
                cell.words.push(word);
                if !problem.lexicon.style.may_cross() || !cell.letters.contains(&letters[offset]) {
                    cell.letters.push(letters[offset]);
                }
                if offset + 1 < letters.len() {
                    cell.links.push(spot.axis);
                }
            }
        }
        cells
    }

    fn clashes(&self) -> usize {
        self.letters.len().saturating_sub(1)
    }

    fn overlaps(&self) -> usize {
        self.links.len() - BTreeSet::from_iter(&self.links).len()
    }
}

fn assert_matches_recount(draft: &Draft<'_>) {
    let cells = Recount::of_each_cell(draft);
    assert_totals(draft, &cells);
    for index in draft.problem.frame.indices() {
        assert_cell(draft, index, &cells[index]);
    }
    for (word, spot) in placed(draft) {
        assert_word(draft, word, spot, &cells);
    }
}

fn assert_totals(draft: &Draft<'_>, cells: &[Recount]) {
    let lifted = draft.spots.iter().filter(|spot| spot.is_none()).count();
    let on_cells: usize = cells.iter().map(|cell| cell.clashes() + cell.overlaps()).sum();
    assert_eq!(draft.conflicts, lifted + on_cells);
    assert_eq!(draft.taken, cells.iter().filter(|cell| !cell.words.is_empty()).count());

    let mut by_direction = [0; 8];
    for (word, spot) in placed(draft) {
        if draft.problem.lexicon.is_mixed[word] {
            by_direction[spot.direction() as usize] += 1;
        }
    }
    assert_eq!(draft.words_by_direction, by_direction);
}

fn assert_cell(draft: &Draft<'_>, index: usize, cell: &Recount) {
    assert_eq!(draft.words_on(index), cell.words.len());
    assert_eq!(draft.sole_word(index), (cell.words.len() == 1).then(|| cell.words[0]));
    assert_eq!(draft.cells[index], if cell.letters.len() == 1 { cell.letters[0] } else { EMPTY });
    if cell.letters.is_empty() {
        assert_eq!(draft.bytes[index], 0);
    } else {
        assert!(cell.letters.iter().any(|&letter| byte_of(letter) == draft.bytes[index]));
    }
    for axis in 0..AXES.len() {
        assert_eq!(draft.is_linked(index, axis), cell.links.contains(&axis));
    }
}

fn assert_word(draft: &Draft<'_>, word: usize, spot: Spot, cells: &[Recount]) {
    let own: Vec<&Recount> = draft.problem.run(word, spot).map(|index| &cells[index]).collect();
    let crossings = own.iter().filter(|cell| cell.words.len() > 1).count();
    assert_eq!(draft.crossings(word, spot), crossings);

    let clashes = own.iter().any(|cell| cell.clashes() > 0);
    let shares_both = |pair: &[&Recount]| {
        pair[0].words.iter().any(|other| *other != word && pair[1].words.contains(other))
    };
    assert_eq!(draft.is_in_conflict(word), clashes || own.windows(2).any(shares_both));
}

/// Each word's ends and middle add `price` to their own cell, and less with each cell of distance.
fn recounted_crowding(draft: &Draft<'_>, price: u8, index: usize) -> u8 {
    let problem = draft.problem;
    let reach = (problem.frame.cell_count / problem.word_count()).isqrt() as u32;
    let here = problem.frame.cell(index);
    let mut sum = 0;
    for (word, spot) in placed(draft) {
        let run: Vec<usize> = problem.run(word, spot).collect();
        for landmark in [run[0], run[run.len() / 2], run[run.len() - 1]] {
            let there = problem.frame.cell(landmark);
            let down = f64::from(here.row.abs_diff(there.row));
            let across = f64::from(here.column.abs_diff(there.column));
            let nearness = 1.0 - down.hypot(across) / f64::from(reach + 1);
            sum += (f64::from(price) * nearness.max(0.0)).round() as u8;
        }
    }
    sum
}

fn assert_crowding(draft: &Draft<'_>, crowding: &Crowding, price: u8) {
    let frame = draft.problem.frame;
    for index in frame.indices() {
        assert_eq!(crowding.plane[index], recounted_crowding(draft, price, index));
    }
}

/// Lifts a word, and mostly places it again, so that there are often a few lifted words.
fn lift_and_maybe_place(draft: &mut Draft<'_>, random: &mut Random) {
    let word = random.below(draft.spots.len());
    draft.lift(word);
    let stays_lifted = random.chance(20);
    if !stays_lifted {
        place_anywhere(draft, word, random);
    }
}

#[test]
fn the_counters_match_a_recount_as_words_are_lifted_and_placed_anywhere() {
    for_each_problem(|problem| {
        let mut random = Random::new(1);
        let mut draft = Draft::new(problem, 18);
        for _ in 0..MOVES {
            lift_and_maybe_place(&mut draft, &mut random);
            assert_matches_recount(&draft);
        }
    });
}

#[test]
fn the_counters_and_the_crowding_match_a_recount_as_words_are_moved_at_each_stage() {
    for_each_problem(|problem| {
        let mut random = Random::new(2);
        let mut draft = Draft::new(problem, 0);
        let faults = FaultMemory::new(problem.word_count());
        for stage in stages(problem) {
            draft.set_base_price(stage.prices.clash);
            let mut mover = Mover::new(&draft, stage, None);
            for _ in 0..MOVES / 5 {
                let word = random.below(problem.word_count());
                let next = Move { word, directions: u8::MAX, must_leave: random.chance(50) };
                mover.move_word(&mut draft, &faults, next, &mut random);
                assert_matches_recount(&draft);
                assert_crowding(&draft, &mover.crowding, stage.prices.crowding);
            }
        }
    });
}

#[test]
fn the_price_of_a_cell_rises_while_it_clashes_and_then_falls_back() {
    const MOST_RISE: u8 = 40;
    for_each_problem(|problem| {
        let mut random = Random::new(3);
        let mut base_price = 18;
        let mut draft = Draft::new(problem, base_price);
        let mut rises = vec![0_u8; problem.frame.blank.len()];
        for nth in 0..MOVES {
            lift_and_maybe_place(&mut draft, &mut random);
            if nth == MOVES / 2 {
                base_price = 56;
                draft.set_base_price(base_price);
            }
            let cells = Recount::of_each_cell(&draft);
            for falls in [false, false, true] {
                draft.reprice(falls);
                for (cell, rise) in cells.iter().zip(&mut rises) {
                    if cell.clashes() > 0 {
                        *rise = MOST_RISE.min(*rise + 1);
                    } else if falls {
                        *rise = rise.saturating_sub(1);
                    }
                }
            }
            for (index, cell) in cells.iter().enumerate() {
                let expected = match problem.frame.blank[index] {
                    WALL => u8::MAX,
                    _ if cell.words.is_empty() => 0,
                    _ => base_price + rises[index],
                };
                assert_eq!(draft.clash_prices[index], expected);
            }
        }
    });
}

#[test]
fn a_run_is_inside_a_word_only_if_one_word_has_all_its_cells() {
    for_each_problem(|problem| {
        let mut random = Random::new(4);
        let mut draft = Draft::new(problem, 18);
        let mut checked = 0;
        for _ in 0..MOVES {
            lift_and_maybe_place(&mut draft, &mut random);
            let cells = Recount::of_each_cell(&draft);
            // The draft promises no answer while words overlap.
            if cells.iter().any(|cell| cell.overlaps() > 0) {
                continue;
            }
            for spot in spots_in(problem.frame) {
                let has_all = |word: &usize| {
                    let mut run = problem.frame.run(spot, 3);
                    run.all(|index| cells.get(index).is_some_and(|it| it.words.contains(word)))
                };
                let expected = cells[spot.low].words.iter().any(has_all);
                let hit = Hit { set: 0, word: 0, spot, length: 3 };
                assert_eq!(draft.is_inside_a_word(hit), expected);
            }
            checked += 1;
        }
        assert!(checked > 0);
    });
}
