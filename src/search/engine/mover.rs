//! One move of the annealer: lifts a word, and draws its new place by Boltzmann weight.

use super::CellGoal;
use super::blame::Blame;
use super::survey::View;
use super::tangle::Tangle;
use crate::random::Random;
use crate::search::frame::Spot;

/// The weight of the cheapest place. One that would weigh less than the second is never drawn, and
/// so need not be priced exactly.
const FULL_WEIGHT: f64 = 1e6;
const LEAST_WEIGHT: u64 = 3_000;

const STEPS_PER_MOVE: usize = 300;
const STEPS_PER_SUM: usize = 2;
const STEPS_PER_PRICED_LETTER: usize = 4;

pub(super) struct Mover {
    pub goal: Option<CellGoal>,
    /// The weight of a place, by how much more it costs than the cheapest.
    weights: Vec<u64>,
    /// The places in the running, with their prices. Kept to save allocating it for each move.
    shortlist: Vec<(Spot, usize)>,
}

impl Mover {
    pub fn new(goal: Option<CellGoal>) -> Self {
        Self { goal, weights: Vec::new(), shortlist: Vec::new() }
    }

    /// The platform's own `exp` would give other puzzles on other platforms; `libm` does not.
    pub fn set_temperature(&mut self, temperature: f64) {
        let weight = |extra: u32| (libm::exp(-f64::from(extra) / temperature) * FULL_WEIGHT) as u64;
        self.weights = (0..).map(weight).take_while(|&weight| weight >= LEAST_WEIGHT).collect();
    }

    /// Draws a place for `word` in one of its `directions`. That may be its old place, unless it
    /// `must_leave`. Returns the steps that this took.
    pub fn relocate(
        &mut self,
        tangle: &mut Tangle<'_>,
        blame: &Blame,
        (word, directions): (usize, u8),
        must_leave: bool,
        random: &mut Random,
    ) -> usize {
        let (old, length) = (tangle.lift(word), tangle.problem.lexicon.words.length(word));
        // How many empty cells the word should take, to leave a message just the cells it needs.
        let wanted =
            self.goal.map_or(0, |goal| goal.cells.saturating_sub(tangle.taken)).min(length);
        let (is_exact, empty) =
            (self.goal.is_some_and(|goal| goal.is_exact), usize::from(tangle.prices.empty));
        let price = |spot| {
            let toll = tangle.toll(word, spot)?;
            let misfit = if is_exact {
                toll.empty_cells.abs_diff(wanted)
            } else {
                toll.empty_cells.saturating_sub(wanted)
            };
            Some((
                spot,
                toll.conflict
                    + misfit * empty
                    + blame.count(tangle, word, spot) * usize::from(tangle.prices.clash),
            ))
        };
        self.shortlist.clear();
        self.shortlist.extend(old.filter(|_| !must_leave).and_then(price));
        let mut least = self.shortlist.first().map_or(usize::MAX, |&(_, price)| price);
        let slack = self.weights.len() - 1 + wanted * empty;
        let bar = |least: usize| least.saturating_add(slack).min(u8::MAX.into()) as u8;
        let mut priced = 0;
        let summed =
            View::new(tangle, old, random).survey(tangle, word, directions, bar(least), |spot| {
                priced += 1;
                if let Some(priced) = Some(spot).filter(|&spot| Some(spot) != old).and_then(price) {
                    least = least.min(priced.1);
                    self.shortlist.push(priced);
                }
                bar(least)
            });
        self.draw(least, random).or(old).into_iter().for_each(|spot| tangle.place(word, spot));
        STEPS_PER_MOVE + summed * STEPS_PER_SUM + priced * length * STEPS_PER_PRICED_LETTER
    }

    fn draw(&self, least: usize, random: &mut Random) -> Option<Spot> {
        let weight =
            |&(_, price): &(Spot, usize)| self.weights.get(price - least).copied().unwrap_or(0);
        let mut left = random.scaled(self.shortlist.iter().map(weight).sum());
        let is_drawn = |place: &&(Spot, usize)| {
            left.checked_sub(weight(place)).map(|rest| left = rest).is_none()
        };
        self.shortlist.iter().find(is_drawn).map(|&(spot, _)| spot)
    }
}
