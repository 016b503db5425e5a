//! One move of the annealer: lifts a word, and draws its new place by Boltzmann weight.

use super::draft::Draft;
use super::faults::FaultMemory;
use super::problem::CellGoal;
use super::window::Window;
use crate::random::Random;
use crate::search::grid::Spot;

/// The weight of the cheapest place. One that would weigh less than the second is never drawn, and
/// so need not be priced exactly.
const FULL_WEIGHT: f64 = 1e6;
const LEAST_WEIGHT: u64 = 3_000;

const STEPS_PER_MOVE: usize = 300;
const STEPS_PER_SUM: usize = 2;
const STEPS_PER_PRICED_LETTER: usize = 4;

/// A word to move.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub word: usize,
    /// The bits of the directions that it may take.
    pub directions: u8,
    /// Whether its old place is ruled out, unless it has no other.
    pub must_leave: bool,
}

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

    /// Lifts the word and draws a place for it. Returns the steps that this took.
    pub fn relocate(
        &mut self,
        draft: &mut Draft<'_>,
        faults: &FaultMemory,
        Move { word, directions, must_leave }: Move,
        random: &mut Random,
    ) -> usize {
        let old = draft.lift(word);
        let length = draft.problem.length(word);
        // How many empty cells the word should take, to leave a message just the cells it needs.
        let wanted = self.goal.map_or(0, |goal| goal.cells.saturating_sub(draft.taken)).min(length);
        let is_exact = self.goal.is_some_and(|goal| goal.is_exact);
        let empty_price = usize::from(draft.prices.empty);
        let price_of = |spot| {
            let cost = draft.cost(word, spot)?;
            let misfit = if is_exact {
                cost.empty_cells.abs_diff(wanted)
            } else {
                cost.empty_cells.saturating_sub(wanted)
            };
            let penalty = faults.count(draft, word, spot) * usize::from(draft.prices.clash);
            Some(cost.conflict + misfit * empty_price + penalty)
        };

        self.shortlist.clear();
        let mut least = usize::MAX;
        if let Some(spot) = old
            && !must_leave
            && let Some(price) = price_of(spot)
        {
            self.shortlist.push((spot, price));
            least = price;
        }
        // A place whose rough score is above the bar has no chance of being drawn.
        let slack = self.weights.len() - 1 + wanted * empty_price;
        let bar = |least: usize| least.saturating_add(slack).min(u8::MAX.into()) as u8;
        let mut priced = 0;
        let window = Window::new(draft, old, random);
        let summed = window.survey(draft, word, directions, bar(least), |spot| {
            priced += 1;
            if Some(spot) != old
                && let Some(price) = price_of(spot)
            {
                least = least.min(price);
                self.shortlist.push((spot, price));
            }
            bar(least)
        });

        if let Some(spot) = self.draw(least, random).or(old) {
            draft.place(word, spot);
        }
        STEPS_PER_MOVE + summed * STEPS_PER_SUM + priced * length * STEPS_PER_PRICED_LETTER
    }

    fn draw(&self, least: usize, random: &mut Random) -> Option<Spot> {
        let weight = |price: usize| self.weights.get(price - least).copied().unwrap_or(0);
        let mut left = random.scaled(self.shortlist.iter().map(|&(_, price)| weight(price)).sum());
        for &(spot, price) in &self.shortlist {
            if left < weight(price) {
                return Some(spot);
            }
            left -= weight(price);
        }
        None
    }
}
