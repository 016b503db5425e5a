//! Which directions each word may take, so that a layout comes out mixed and nested words parallel.

use super::problem::Problem;
use crate::grid::{Orientation, Spot};
use crate::random::Random;
use crate::search::make::lexicon::FEWEST_WORDS_TO_MIX;

/// How many words are tried for an orientation, since each try searches the families.
const MOST_CHOICES: usize = 50;

/// What a layout must do beyond placing every word. Each level includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strictness {
    /// Each allowed orientation that has room for a word is used.
    Mixed,
    /// Words that are part of one another share an orientation, if mixing leaves room for that.
    Parallel,
}

impl Strictness {
    pub fn is_met(self, problem: Problem<'_>, spots: &[Spot]) -> bool {
        let orientation = |word: &usize| spots[*word].direction().orientation();
        let is_parallel = |family: &Vec<usize>| {
            family.iter().all(|word| orientation(word) == orientation(&family[0]))
        };
        let is_mixed = unused_orientations(problem, spots).all(|unused| !has_room(problem, unused));
        match self {
            Self::Mixed => is_mixed,
            Self::Parallel => is_mixed && families(problem).iter().all(is_parallel),
        }
    }
}

fn allowed(problem: Problem<'_>, orientation: Orientation) -> u8 {
    problem.lexicon.basis.directions.bits() & orientation.bits()
}

/// The orientations that a puzzle is to use.
fn wanted(problem: Problem<'_>) -> impl Iterator<Item = Orientation> {
    let must_mix = problem.word_count() >= FEWEST_WORDS_TO_MIX;
    Orientation::ALL
        .into_iter()
        .filter(move |&orientation| must_mix && allowed(problem, orientation) != 0)
}

/// The orientations that a puzzle is to use and `spots` do not.
pub(crate) fn unused_orientations<'a>(
    problem: Problem<'a>,
    spots: &'a [Spot],
) -> impl Iterator<Item = Orientation> {
    let mixed = move || spots.iter().zip(&problem.lexicon.is_mixed).filter(|(_, counts)| **counts);
    wanted(problem)
        .filter(move |&wanted| !mixed().any(|(spot, _)| spot.direction().orientation() == wanted))
}

fn room(problem: Problem<'_>, orientation: Orientation) -> usize {
    problem.frame.longest_in(allowed(problem, orientation))
}

fn has_room(problem: Problem<'_>, orientation: Orientation) -> bool {
    let shortest = problem.lexicon.by_length.iter().rfind(|&&word| problem.lexicon.is_mixed[word]);
    shortest.is_some_and(|&word| problem.length(word) <= room(problem, orientation))
}

/// The families of nested words, or none if keeping them parallel leaves too few to mix.
fn families<'a>(problem: Problem<'a>) -> &'a [Vec<usize>] {
    let families = &problem.lexicon.families;
    let bound: usize = families.iter().map(|family| family.len() - 1).sum();
    let can_mix = bound == 0 || problem.word_count() - bound >= wanted(problem).count();
    if can_mix { families } else { &[] }
}

/// For each word, the bits of the directions that it may take.
pub(super) struct Plan(Vec<u8>);

impl Plan {
    /// Any word may take any allowed direction.
    pub fn free(problem: Problem<'_>) -> Self {
        Self(vec![problem.lexicon.basis.directions.bits(); problem.word_count()])
    }

    /// A plan at random, under which a layout meets `strictness`.
    pub fn new(problem: Problem<'_>, strictness: Strictness, random: &mut Random) -> Self {
        let mut plan = Self::free(problem);
        let families = if strictness == Strictness::Parallel { families(problem) } else { &[] };
        let mut is_pinned = vec![false; problem.word_count()];
        // The tightest goes first, since the fewest words fit it.
        let mut orientations: Vec<Orientation> = wanted(problem).collect();
        orientations.sort_by_key(|&orientation| room(problem, orientation));
        for orientation in orientations {
            let room = room(problem, orientation);
            let fits = |word: usize| !is_pinned[word] && problem.length(word) <= room;
            for word in any_family(problem, families, fits, random) {
                plan.0[word] = allowed(problem, orientation);
                is_pinned[word] = true;
            }
        }
        for family in families.iter().filter(|family| !is_pinned[family[0]]) {
            plan.align(problem, family, random);
        }
        plan
    }

    /// A plan that `spots` meet, and under which a layout is as mixed and as parallel as they are.
    pub fn keeping(problem: Problem<'_>, spots: &[Spot]) -> Self {
        let mut plan = Self::free(problem);
        let orientation = |word: usize| spots[word].direction().orientation();
        let shortest_in = |wanted: Orientation| {
            let is_one =
                |&&word: &&usize| problem.lexicon.is_mixed[word] && orientation(word) == wanted;
            problem.lexicon.by_length.iter().rfind(is_one)
        };
        let nested = problem.lexicon.families.iter().flatten();
        for &word in Orientation::ALL.into_iter().filter_map(shortest_in).chain(nested) {
            plan.0[word] = allowed(problem, orientation(word));
        }
        plan
    }

    /// Gives all of `family` one orientation that has room for each of them.
    fn align(&mut self, problem: Problem<'_>, family: &[usize], random: &mut Random) {
        let longest = family.iter().map(|&word| problem.length(word)).max().unwrap_or(0);
        let mut roomy = Orientation::ALL.to_vec();
        roomy.retain(|&orientation| room(problem, orientation) >= longest);
        if !roomy.is_empty() {
            let bits = allowed(problem, random.pick(&roomy));
            for &word in family {
                self.0[word] = bits;
            }
        }
    }

    #[inline]
    pub fn directions(&self, word: usize) -> u8 {
        self.0[word]
    }
}

/// A random word that counts for the mix, and the rest of its family if it has one. Each of them
/// `fits`; if no such words are found, there are none.
fn any_family(
    problem: Problem<'_>,
    families: &[Vec<usize>],
    fits: impl Fn(usize) -> bool,
    random: &mut Random,
) -> Vec<usize> {
    let first = random.below(problem.word_count());
    let words = (first..problem.word_count()).chain(0..first);
    for word in
        words.filter(|&word| problem.lexicon.is_mixed[word] && fits(word)).take(MOST_CHOICES)
    {
        match families.iter().find(|family| family.contains(&word)) {
            None => return vec![word],
            Some(family) if family.iter().all(|&member| fits(member)) => return family.clone(),
            Some(_) => {}
        }
    }
    Vec::new()
}
