//! Which directions each word may take, so that a layout comes out mixed and nested words parallel.

use super::{Problem, Spots};
use crate::order::sorted_by_key;
use crate::random::Random;
use crate::search::Orientation;

/// With fewer words than this, a puzzle need not use each orientation.
const FEWEST_WORDS_TO_MIX: usize = 3;

/// What a layout must do beyond placing every word. Each level includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strictness {
    Free,
    /// Each allowed orientation that has room for a word is used.
    Mixed,
    /// Words that are part of one another share an orientation, if mixing leaves room for that.
    Parallel,
}

impl Strictness {
    pub fn is_met(self, problem: Problem<'_>, spots: &Spots) -> bool {
        let orientation = |word: &usize| spots[*word].map(|spot| spot.direction().orientation());
        let is_parallel = |family: &Vec<usize>| {
            family.iter().all(|word| orientation(word) == orientation(&family[0]))
        };
        let is_mixed = unused_orientations(problem, spots).all(|unused| !has_room(problem, unused));
        match self {
            Self::Free => true,
            Self::Mixed => is_mixed,
            Self::Parallel => is_mixed && families(problem).iter().all(is_parallel),
        }
    }
}

fn allowed(problem: Problem<'_>, orientation: Orientation) -> u8 {
    problem.lexicon.content.directions.bits() & orientation.bits()
}

/// The orientations that a puzzle is to use.
fn wanted(problem: Problem<'_>) -> impl Iterator<Item = Orientation> {
    let must_mix = problem.lexicon.words.count() >= FEWEST_WORDS_TO_MIX;
    Orientation::ALL
        .into_iter()
        .filter(move |&orientation| must_mix && allowed(problem, orientation) != 0)
}

/// The orientations that a puzzle is to use and `spots` do not.
pub(crate) fn unused_orientations<'a>(
    problem: Problem<'a>,
    spots: &'a Spots,
) -> impl Iterator<Item = Orientation> {
    wanted(problem).filter(|&wanted| {
        !spots.iter().flatten().any(|spot| spot.direction().orientation() == wanted)
    })
}

fn room(problem: Problem<'_>, orientation: Orientation) -> usize {
    problem.frame.longest_in(allowed(problem, orientation))
}

fn has_room(problem: Problem<'_>, orientation: Orientation) -> bool {
    let shortest = problem.lexicon.by_length.last();
    shortest.is_some_and(|&word| problem.lexicon.words.length(word) <= room(problem, orientation))
}

/// The families of nested words, or none if keeping them parallel leaves too few to mix.
fn families<'a>(problem: Problem<'a>) -> &'a [Vec<usize>] {
    let families = &problem.lexicon.families;
    let bound: usize = families.iter().map(|family| family.len() - 1).sum();
    let can_mix = bound == 0 || problem.lexicon.words.count() - bound >= wanted(problem).count();
    if can_mix { families } else { &[] }
}

/// For each word, the bits of the directions that it may take.
pub(super) struct Plan(Vec<u8>);

impl Plan {
    pub fn new(problem: Problem<'_>, strictness: Strictness, random: &mut Random) -> Self {
        let words = &problem.lexicon.words;
        let mut plan = Self(vec![problem.lexicon.content.directions.bits(); words.count()]);
        if strictness == Strictness::Free {
            return plan;
        }
        let families = if strictness == Strictness::Parallel { families(problem) } else { &[] };
        let mut is_pinned = vec![false; words.count()];
        let wanted: Vec<Orientation> = wanted(problem).collect();
        // The tightest goes first, since the fewest words fit it.
        for orientation in sorted_by_key(&wanted, |&orientation| room(problem, orientation)) {
            let (first, room) = (random.below(words.count()), room(problem, orientation));
            let fits = |word: &usize| !is_pinned[*word] && words.length(*word) <= room;
            let kin = |word: usize| {
                families.iter().find(|it| it.contains(&word)).cloned().unwrap_or_else(|| vec![word])
            };
            let mut choices =
                (first..words.count()).chain(0..first).filter(fits).take(MOST_CHOICES).map(kin);
            for word in choices.find(|kin| kin.iter().all(fits)).unwrap_or_default() {
                (plan.0[word], is_pinned[word]) = (allowed(problem, orientation), true);
            }
        }
        families
            .iter()
            .filter(|family| !is_pinned[family[0]])
            .for_each(|family| plan.align(problem, family, random));
        plan
    }

    /// Gives all of `family` one orientation that has room for each of them.
    fn align(&mut self, problem: Problem<'_>, family: &[usize], random: &mut Random) {
        let longest =
            family.iter().map(|&word| problem.lexicon.words.length(word)).max().unwrap_or(0);
        let roomy: Vec<_> =
            Orientation::ALL.into_iter().filter(|&it| room(problem, it) >= longest).collect();
        if !roomy.is_empty() {
            let bits = allowed(problem, random.pick(&roomy));
            family.iter().for_each(|&word| self.0[word] = bits);
        }
    }

    #[inline]
    pub fn directions(&self, word: usize) -> u8 {
        self.0[word]
    }
}

/// How many words are tried for an orientation, since each try searches the families.
const MOST_CHOICES: usize = 50;
