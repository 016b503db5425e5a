//! One move of the annealer: lifts a word, and draws its new place by Boltzmann weight.

use super::crowding::Crowding;
use super::draft::Draft;
use super::faults::FaultMemory;
use super::looks::{Blemishes, direction_prices};
use super::noise::noise;
use super::problem::CellGoal;
use super::stage::Stage;
use super::survey::{Aim, Survey, Terms};
use crate::grid::{AXES, Cell, Spot};
use crate::random::Random;

/// No word is asked for more crossings than this, so that their price fits a rough score.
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
    /// Whether its old place is ruled out, unless it has no other.
    pub must_leave: bool,
}

pub(super) struct Mover {
    stage: Stage,
    goal: Option<CellGoal>,
    crowding: Crowding,
    survey: Survey,
}

impl Mover {
    /// A mover for the words of `draft`, which from then on only it may move.
    pub fn new(draft: &Draft<'_>, stage: Stage, goal: Option<CellGoal>) -> Self {
        let mut crowding = Crowding::new(draft.problem, stage.prices.crowding);
        for (word, &spot) in draft.spots.iter().enumerate() {
            if let Some(spot) = spot {
                crowding.add(draft.problem, word, spot);
            }
        }
        Self { stage, goal, crowding, survey: Survey::default() }
    }

    /// Whether a setter would want `word`, which is at `spot`, somewhere else.
    pub fn is_unsightly(&self, draft: &Draft<'_>, word: usize, spot: Spot) -> bool {
        draft.crossings(word, spot) < self.stage.crossings
            || Blemishes::of(draft, word, spot) != Blemishes::default()
    }

    /// Lifts the word and draws a place for it. Returns the steps that this took.
    pub fn relocate(
        &mut self,
        draft: &mut Draft<'_>,
        faults: &FaultMemory,
        request: Move,
        random: &mut Random,
    ) -> usize {
        let is_clashing = draft.spots[request.word].is_some() && draft.is_in_conflict(request.word);
        let old = draft.lift(request.word);
        if let Some(spot) = old {
            self.crowding.remove(draft.problem, request.word, spot);
        }
        let mut prices = direction_prices(draft, &self.stage.prices, request.directions);
        if self.stage.is_weaving() && !is_clashing {
            keep_two_axes(&mut prices, old, random);
        }
        let (drawn, steps) = self.draw(draft, faults, request, prices, old, random);
        if let Some(spot) = drawn.or(old) {
            draft.place(request.word, spot);
            self.crowding.add(draft.problem, request.word, spot);
        }
        steps
    }

    /// The cheapest place for the lifted word once noise is added, and the steps that it took.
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
        let aim = self.aim(draft, word);
        let centre = self.centre(draft, old, random);
        let terms = Terms { word, aim, direction_prices: by_direction, centre };
        let summed = self.survey.score(draft, &self.crowding, &terms, random);

        let price_of = |spot: Spot, noise: u8| {
            let cost = draft.cost(word, spot)?;
            let soundness =
                cost.conflict + faults.count(draft, word, spot) * usize::from(prices.clash);
            let spread = self.crowding.price(draft.problem, word, spot)
                + by_direction[spot.direction() as usize]?;
            let price = soundness + aim.price_of(cost.crossings) + spread + usize::from(noise);
            if prices.beside == 0 {
                return Some(price);
            }
            Some(price + Blemishes::of(draft, word, spot).price(prices))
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
    fn aim(&self, draft: &Draft<'_>, word: usize) -> Aim {
        let length = draft.problem.length(word);
        let exact = self.goal.filter(|goal| goal.is_exact && draft.may_cross);
        let crossings = match exact {
            Some(goal) => length.saturating_sub(goal.cells.saturating_sub(draft.taken)),
            None => self.stage.crossings.min(length),
        };
        Aim {
            crossings: crossings.min(MOST_CROSSINGS),
            is_exact: exact.is_some(),
            price: self.stage.prices.crossing,
        }
    }

    /// Where to look on a large grid: anywhere, or else near the word's `old` place when packing,
    /// and near another word, which it could cross, when weaving.
    fn centre(&self, draft: &Draft<'_>, old: Option<Spot>, random: &mut Random) -> Cell {
        let frame = draft.problem.frame;
        let near = if self.stage.is_weaving() { random.pick(&draft.spots) } else { old };
        match near {
            Some(spot) if random.chance(NEARBY_PERCENT) => frame.cell(spot.low),
            _ => Cell {
                row: random.below(frame.height) as u32,
                column: random.below(frame.width) as u32,
            },
        }
    }
}

/// Leaves out all but two axes: that of the `old` place, and those with the cheapest directions.
/// That halves the work of a move, and where there is room it finds as good a place.
fn keep_two_axes(prices: &mut [Option<usize>; 8], old: Option<Spot>, random: &mut Random) {
    let mut axes = AXES.map(|along| [along as usize, along.reversed() as usize]);
    random.shuffle(&mut axes);
    let own = old.map(|spot| spot.direction() as usize);
    let price =
        |way: usize| if Some(way) == own { 0 } else { prices[way].map_or(usize::MAX, |it| it + 1) };
    axes.sort_by_key(|ways| price(ways[0]).min(price(ways[1])));
    for &way in axes[2..].as_flattened() {
        prices[way] = None;
    }
}

/// The cheapest of the places on offer. Prices are small numbers and often tie, so a tie is settled
/// by lot; otherwise words would drift towards the corner where a survey begins.
struct Cheapest {
    spot: Option<Spot>,
    price: usize,
    ties: usize,
    lots: Random,
}

impl Cheapest {
    fn new(seed: u64) -> Self {
        Self { spot: None, price: usize::MAX, ties: 0, lots: Random::new(seed) }
    }

    #[inline]
    fn offer(&mut self, spot: Spot, price: Option<usize>) {
        let Some(price) = price.filter(|&price| price <= self.price) else { return };
        self.ties = if price == self.price { self.ties + 1 } else { 1 };
        self.price = price;
        if self.lots.below(self.ties) == 0 {
            self.spot = Some(spot);
        }
    }
}
