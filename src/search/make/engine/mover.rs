//! One move of the annealer: lifts a word, and draws its new spot by Boltzmann weight.

use super::crowding::Crowding;
use super::draft::Draft;
use super::faults::FaultMemory;
use super::looks::{WordUgliness, direction_prices};
use super::noise::noise;
use super::problem::CellGoal;
use super::stage::Stage;
use super::survey::{CrossingGoal, Survey, Terms};
use crate::grid::{AXES, Cell, Spot};
use crate::random::Random;

/// No word is asked for more crossings than this, so that their price fits a score.
const MOST_CROSSINGS: usize = 12;

/// How often a window is put around a word, and not anywhere.
const NEARBY_PERCENT: usize = 50;

const STEPS_PER_MOVE: usize = 300;
const STEPS_PER_SUM: usize = 5;
const STEPS_PER_PRICED_LETTER: usize = 4;

/// A word to move.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub word: usize,
    /// The bits of the directions that it may take.
    pub directions: u8,
    /// Whether its old spot is ruled out, unless it has no other.
    pub must_leave: bool,
}

pub(super) struct Mover {
    stage: Stage,
    goal: Option<CellGoal>,
    pub crowding: Crowding,
    survey: Survey,
}

impl Mover {
    /// A mover for the words of `draft`. If anything else moves one, its crowding is out of date,
    /// and a new mover is needed.
    pub fn new(draft: &Draft<'_>, stage: Stage, goal: Option<CellGoal>) -> Self {
        let mut crowding = Crowding::new(draft.problem, stage.prices.crowding);
        for (word, &spot) in draft.spots.iter().enumerate() {
            if let Some(spot) = spot {
                crowding.add(draft.problem, word, spot);
            }
        }
        Self { stage, goal, crowding, survey: Survey::default() }
    }

    /// Whether `word`, which is at `spot`, is short of crossings or has any [`WordUgliness`].
    pub fn is_ugly(&self, draft: &Draft<'_>, word: usize, spot: Spot) -> bool {
        draft.crossings(word, spot) < self.stage.crossings
            || WordUgliness::of(draft, word, spot).is_any()
    }

    /// Lifts the word and draws a spot for it. Returns the steps that this took.
    pub fn move_word(
        &mut self,
        draft: &mut Draft<'_>,
        faults: &FaultMemory,
        next: Move,
        random: &mut Random,
    ) -> usize {
        let is_in_conflict = draft.spots[next.word].is_some() && draft.is_in_conflict(next.word);
        let old = draft.lift(next.word);
        if let Some(spot) = old {
            self.crowding.remove(draft.problem, next.word, spot);
        }
        let mut prices = direction_prices(draft, &self.stage.prices, next.directions);
        if self.stage.is_weaving() && !is_in_conflict {
            keep_two_axes(&mut prices, old, random);
        }
        let (drawn, steps) = self.draw(draft, faults, next, prices, old, random);
        if let Some(spot) = drawn.or(old) {
            draft.place(next.word, spot);
            self.crowding.add(draft.problem, next.word, spot);
        }
        steps
    }

    /// The cheapest spot for the lifted word once noise is added, and the steps that it took.
    fn draw(
        &mut self,
        draft: &Draft<'_>,
        faults: &FaultMemory,
        Move { word, must_leave, .. }: Move,
        by_direction: [Option<usize>; 8],
        old: Option<Spot>,
        random: &mut Random,
    ) -> (Option<Spot>, usize) {
        let prices = &self.stage.prices;
        let crossing_goal = self.crossing_goal(draft, word);
        let centre = self.centre(draft, old, random);
        let terms = Terms { word, crossing_goal, direction_prices: by_direction, centre };
        let summed = self.survey.score(draft, &self.crowding, &terms, random);

        let price_of = |spot: Spot, noise: u8| {
            let contact = draft.contact(word, spot)?;
            let price = contact.conflict_price
                + faults.count(draft, word, spot) * usize::from(prices.clash)
                + self.crowding.price(draft.problem, word, spot)
                + by_direction[spot.direction() as usize]?
                + crossing_goal.price_of(contact.crossings)
                + usize::from(noise);
            if prices.beside == 0 {
                return Some(price);
            }
            Some(price + WordUgliness::of(draft, word, spot).price(prices))
        };

        let mut best = Cheapest::new(random.bits());
        if let Some(spot) = old.filter(|_| !must_leave) {
            best.offer(spot, price_of(spot, noise(random)[0]));
        }
        let mut priced = 0;
        self.survey.shortlist(best.price, |spot, noise| {
            if Some(spot) != old {
                priced += 1;
                best.offer(spot, price_of(spot, noise));
            }
            best.price
        });
        let priced_letters = priced * draft.problem.length(word);
        (
            best.spot,
            STEPS_PER_MOVE + summed * STEPS_PER_SUM + priced_letters * STEPS_PER_PRICED_LETTER,
        )
    }

    /// With an exact message, a word is to cross just enough to leave the message its cells.
    fn crossing_goal(&self, draft: &Draft<'_>, word: usize) -> CrossingGoal {
        let length = draft.problem.length(word);
        let exact = self.goal.filter(|goal| goal.is_exact && draft.may_cross);
        let crossings = match exact {
            Some(goal) => length.saturating_sub(goal.cells.saturating_sub(draft.taken)),
            None => self.stage.crossings.min(length),
        };
        CrossingGoal {
            crossings: crossings.min(MOST_CROSSINGS),
            is_exact: exact.is_some(),
            price: self.stage.prices.crossing,
        }
    }

    /// Where to look on a large grid. Half of the time that is anywhere. Otherwise packing looks near
    /// the word's `old` spot, and weaving near another word, which it could cross.
    fn centre(&self, draft: &Draft<'_>, old: Option<Spot>, random: &mut Random) -> Cell {
        let frame = draft.problem.frame;
        let near = if self.stage.is_weaving() { random.pick(&draft.spots) } else { old };
        if let Some(spot) = near {
            let looks_nearby = random.chance(NEARBY_PERCENT);
            if looks_nearby {
                return frame.cell(spot.low);
            }
        }
        Cell { row: random.below(frame.height) as u32, column: random.below(frame.width) as u32 }
    }
}

/// Leaves out all but two axes: that of the `old` spot, and those with the cheapest directions.
/// That halves the work of a move, and where there is room it finds as good a spot.
fn keep_two_axes(prices: &mut [Option<usize>; 8], old: Option<Spot>, random: &mut Random) {
    let mut axes = AXES.map(|along| [along as usize, along.reversed() as usize]);
    random.shuffle(&mut axes);
    let own = old.map(|spot| spot.direction() as usize);
    let price = |direction: usize| {
        if Some(direction) == own { 0 } else { prices[direction].map_or(usize::MAX, |it| it + 1) }
    };
    axes.sort_by_key(|directions| price(directions[0]).min(price(directions[1])));
    for &direction in axes[2..].as_flattened() {
        prices[direction] = None;
    }
}

/// The cheapest of the spots on offer. Prices are small numbers and often tie, so a tie is settled
/// at random; otherwise words would drift towards the corner where a survey begins.
struct Cheapest {
    spot: Option<Spot>,
    price: usize,
    ties: usize,
    random: Random,
}

impl Cheapest {
    fn new(seed: u64) -> Self {
        Self { spot: None, price: usize::MAX, ties: 0, random: Random::new(seed) }
    }

    #[inline]
    fn offer(&mut self, spot: Spot, price: Option<usize>) {
        let Some(price) = price.filter(|&price| price <= self.price) else { return };
        self.ties = if price == self.price { self.ties + 1 } else { 1 };
        self.price = price;
        let drawn = self.random.below(self.ties);
        if drawn == 0 {
            self.spot = Some(spot);
        }
    }
}
