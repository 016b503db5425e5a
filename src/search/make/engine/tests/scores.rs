//! A survey's scores, which are summed in vectors of bytes, must equal plain sums for each spot.

use std::collections::BTreeMap;

use super::support::{frames, has_room, lexicon, place_anywhere, spots_in};
use crate::grid::{Axis, Frame, Spot};
use crate::random::Random;
use crate::scan::byte_of;
use crate::search::make::engine::crowding::Crowding;
use crate::search::make::engine::draft::Draft;
use crate::search::make::engine::problem::Problem;
use crate::search::make::engine::survey::{CrossingGoal, Survey, Terms};
use crate::source::Amount;

const SURVEYS_PER_GRID: u64 = 40;
const MOST_SCORE: usize = 255;

/// A draft with one word lifted, and the survey of that word's spots.
struct Case<'a> {
    draft: Draft<'a>,
    crowding: Crowding,
    terms: Terms,
    survey: Survey,
}

impl<'a> Case<'a> {
    fn new(problem: Problem<'a>, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let terms = random_terms(problem, &mut random);
        // At the highest of these, two clashes overflow a byte.
        let mut draft = Draft::new(problem, random.pick(&[18, 56, 150]));
        let mut crowding = Crowding::new(problem, 4);
        for word in (0..problem.word_count()).filter(|&word| word != terms.word) {
            let spot = place_anywhere(&mut draft, word, &mut random);
            crowding.add(problem, word, spot);
            draft.reprice(false);
        }
        let mut survey = Survey::default();
        survey.score(&draft, &crowding, &terms, &mut random);
        Self { draft, crowding, terms, survey }
    }

    /// The spots with a score of at most `limit`, each with its noise.
    fn shortlist(&self, limit: usize) -> Vec<(Spot, u8)> {
        let mut listed = Vec::new();
        self.survey.shortlist(limit, |spot, noise| {
            listed.push((spot, noise));
            limit
        });
        listed
    }

    /// The score of each spot, which is the lowest limit at which the survey lists it.
    fn scores(&self) -> BTreeMap<Key, usize> {
        let mut scores = BTreeMap::new();
        for limit in 0..=MOST_SCORE {
            for (spot, _) in self.shortlist(limit) {
                scores.entry(key(spot)).or_insert(limit);
            }
        }
        scores
    }

    fn has_room(&self, spot: Spot) -> bool {
        has_room(self.draft.problem, self.terms.word, spot)
    }

    /// The score of a `spot` that has room, one cell at a time and with no bound.
    fn plain_sum(&self, spot: Spot, noise: u8) -> usize {
        let Self { draft, crowding, terms, .. } = self;
        let run: Vec<usize> = draft.problem.run(terms.word, spot).collect();
        let mut sum = terms.direction_prices[spot.direction() as usize].unwrap();
        for (&index, &letter) in run.iter().zip(draft.problem.letters(terms.word, spot)) {
            if !draft.may_cross || draft.bytes[index] != byte_of(letter) {
                sum += usize::from(draft.clash_prices[index]);
            }
        }
        let goal = terms.crossing_goal;
        let crossings = run.iter().filter(|&&index| draft.words_on(index) > 0).count();
        if goal.is_exact || crossings < goal.crossings {
            sum += crossings.abs_diff(goal.crossings) * usize::from(goal.price);
        }
        for index in [run[0], run[run.len() / 2], run[run.len() - 1]] {
            sum += usize::from(crowding.plane[index]);
        }
        sum + usize::from(noise)
    }
}

type Key = (usize, Axis, bool);

fn key(spot: Spot) -> Key {
    (spot.low, spot.axis, spot.backwards)
}

fn random_terms(problem: Problem<'_>, random: &mut Random) -> Terms {
    let cells: Vec<usize> = problem.frame.indices().collect();
    let prices = [None, Some(0), Some(3), Some(16), Some(80), Some(300)];
    Terms {
        word: random.below(problem.word_count()),
        crossing_goal: CrossingGoal {
            crossings: random.below(5),
            is_exact: random.chance(50),
            price: random.pick(&[2, 6, 14]),
        },
        direction_prices: std::array::from_fn(|_| random.pick(&prices)),
        centre: problem.frame.cell(random.pick(&cells)),
    }
}

fn for_each_case(frames: &[Frame], crossings: &[Amount], mut check: impl FnMut(&Case<'_>)) {
    for &crossings in crossings {
        let lexicon = lexicon(crossings);
        for frame in frames {
            for seed in 0..SURVEYS_PER_GRID {
                check(&Case::new(Problem { lexicon: &lexicon, frame, ignores_looks: false }, seed));
            }
        }
    }
}

fn assert_scores_are_plain_sums(frames: &[Frame]) {
    let mut sums = Vec::new();
    for_each_case(frames, &[Amount::Some, Amount::None], |case| {
        let scores = case.scores();
        for (spot, noise) in case.shortlist(MOST_SCORE) {
            if case.has_room(spot) {
                let sum = case.plain_sum(spot, noise);
                assert_eq!(scores[&key(spot)], sum.min(MOST_SCORE), "{spot:?}");
                sums.push(sum);
            }
        }
    });
    assert!(sums.iter().any(|&sum| sum < MOST_SCORE) && sums.iter().any(|&sum| sum > MOST_SCORE));
}

#[test]
fn each_score_is_a_plain_sum_that_stops_at_255() {
    assert_scores_are_plain_sums(&frames());
}

#[test]
fn each_score_in_a_window_on_a_large_grid_is_a_plain_sum_too() {
    assert_scores_are_plain_sums(&[Frame::rectangle(50, 36)]);
}

#[test]
fn a_small_grid_has_one_score_for_each_spot_with_room_in_an_allowed_direction() {
    for_each_case(&frames(), &[Amount::Some, Amount::None], |case| {
        let is_allowed =
            |spot: Spot| case.terms.direction_prices[spot.direction() as usize].is_some();
        let mut expected = spots_in(case.draft.problem.frame);
        expected.retain(|&spot| is_allowed(spot) && case.has_room(spot));

        let mut listed: Vec<Spot> = case.shortlist(MOST_SCORE).iter().map(|it| it.0).collect();
        listed.retain(|&spot| case.has_room(spot));
        listed.sort_by_key(|&spot| key(spot));
        assert_eq!(listed, expected);
    });
}

#[test]
fn where_words_may_cross_a_spot_that_meets_a_wall_has_the_worst_score() {
    for_each_case(&frames(), &[Amount::Some], |case| {
        let mut better = case.shortlist(MOST_SCORE - 1);
        better.retain(|&(spot, _)| !case.has_room(spot));
        assert_eq!(better, []);
    });
}
