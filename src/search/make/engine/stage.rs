//! The stages of a search, from the one that cares most for looks to the one that only packs.

use super::problem::Problem;
use crate::source::Amount;

/// How many crossings a word is to have, where many are asked for.
pub(super) const MANY_CROSSINGS: usize = 4;

/// What a word pays at a spot. A spot whose price is 5 above another's is drawn a tenth as often.
#[derive(Clone, Copy)]
pub(super) struct Prices {
    /// For each crossing that it is short of.
    pub crossing: u8,
    /// For each cell that holds another letter.
    pub clash: u8,
    /// For each word that it lies beside.
    pub beside: u8,
    pub border: u8,
    /// For each word by which its direction is ahead of the least used.
    pub direction: u8,
    /// For joining an axis that has all the words that it should.
    pub stripe: u8,
    /// For lying near other words.
    pub crowding: u8,
}

impl Prices {
    /// With no care for looks.
    const fn plain(crossing: u8, clash: u8) -> Self {
        Self { crossing, clash, beside: 0, border: 0, direction: 0, stripe: 0, crowding: 0 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub prices: Prices,
    /// How many crossings each word is to have.
    pub crossings: usize,
    /// This many sweeps at the start also move each ugly word, and accept no layout.
    pub sweeps_for_looks: usize,
    /// The share of words that a sweep moves though nothing is wrong with them, to open up room.
    pub stir_percent: usize,
    /// It ends after this many sweeps.
    pub sweeps: usize,
}

impl Stage {
    pub fn is_weaving(&self) -> bool {
        self.prices.crowding > 0
    }
}

/// A roomy grid needs no ugliness at all, and these prices all but rule it out. The price of crowding
/// is low enough that most words still cross, and high enough to leave no wide gap.
const WEAVING: Prices = Prices {
    crossing: 14,
    clash: 56,
    beside: 40,
    border: 20,
    direction: 4,
    stripe: 0,
    crowding: 4,
};

/// A missing crossing has a third of the price of a clash. Much more, and clashes never clear; much
/// less, and words seldom cross. To leave room for a message, words must cross more often.
const PACKING: Prices = Prices::plain(6, 18);
const PACKING_FOR_MESSAGE: Prices = Prices::plain(8, 20);

/// A short, exact message asks the words to tile nearly the whole grid. That takes lower prices, which
/// leave more to the noise, and the lowest where the words may hardly cross.
const TILING: Prices = Prices::plain(3, 12);
const UNCROSSED_TILING: Prices = Prices::plain(2, 8);
const TILING_PERCENT: usize = 88;

/// A word that makes the grid striped has the price of this many clashes. At one, twice as many
/// circles with a message come out striped; beyond four there is no gain.
const CLASHES_PER_STRIPE: u8 = 4;

/// Packing stirs this share of the words. A longer list is not stirred, since that would make new
/// clashes faster than the old ones clear.
const STIR_PERCENT: usize = 35;
const MOST_WORDS_TO_STIR: usize = 400;

/// Between weaving and plain packing: the price of lying beside a word in each stage, in percent of
/// that of a clash. The other prices for looks follow from it.
const LOOKS_PERCENT: [usize; 4] = [90, 55, 30, 10];

/// Each of those stages ends once its sweeps have visited this many words, so that it takes about
/// as long for a long list as for a short one.
const VISITS_PER_STAGE: usize = 8_000;
const MOST_SWEEPS_PER_STAGE: usize = 300;
const FEWEST_SWEEPS: usize = 6;

/// A long list needs more sweeps to be woven, since the last of its clashes must clear too.
const WORDS_PER_WEAVING_SWEEP: usize = 10;
const MOST_WEAVING_SWEEPS: usize = 100;

/// The stages for `problem`, in order. The last has no end.
pub(super) fn stages(problem: Problem<'_>) -> Vec<Stage> {
    let packing = packing(problem);
    if problem.ignores_looks {
        return vec![Stage { crossings: 0, sweeps: FEWEST_SWEEPS, ..packing }, packing];
    }
    let for_looks = |percent: usize, visits: usize| {
        let beside = (usize::from(packing.prices.clash) * percent / 100) as u8;
        let prices =
            Prices { beside, border: beside - beside / 4, direction: beside / 8, ..packing.prices };
        let sweeps = (visits / problem.word_count()).clamp(FEWEST_SWEEPS, MOST_SWEEPS_PER_STAGE);
        Stage { prices, sweeps, ..packing }
    };
    // An exact message settles how many crossings there are, and leaves little choice of looks. The
    // mix of directions is the last thing to be given up.
    if problem.has_exact_message() {
        let against_stripes = |stage: Stage| {
            let stripe = CLASHES_PER_STRIPE * stage.prices.clash;
            Stage { prices: Prices { stripe, ..stage.prices }, ..stage }
        };
        let first = for_looks(LOOKS_PERCENT[1], VISITS_PER_STAGE / 8);
        return vec![
            against_stripes(first),
            against_stripes(for_looks(0, VISITS_PER_STAGE / 2)),
            packing,
        ];
    }
    let mut stages = vec![weaving(problem)];
    stages.extend(LOOKS_PERCENT.map(|percent| for_looks(percent, VISITS_PER_STAGE)));
    stages.push(packing);
    stages
}

fn weaving(problem: Problem<'_>) -> Stage {
    let (crossings, sweeps_for_looks) = match problem.lexicon.style.crossings {
        Amount::None => (0, 2),
        Amount::Some => (1, 2),
        Amount::Many => (MANY_CROSSINGS, 4),
    };
    let more = (problem.word_count() / WORDS_PER_WEAVING_SWEEP).min(MOST_WEAVING_SWEEPS);
    let sweeps = sweeps_for_looks + FEWEST_SWEEPS + more;
    Stage { prices: WEAVING, crossings, sweeps_for_looks, stir_percent: 0, sweeps }
}

/// The stage that cares only that the words fit.
pub(super) fn packing(problem: Problem<'_>) -> Stage {
    Stage {
        prices: packing_prices(problem),
        crossings: if problem.lexicon.style.may_cross() { usize::MAX } else { 0 },
        sweeps_for_looks: 0,
        stir_percent: if problem.word_count() <= MOST_WORDS_TO_STIR { STIR_PERCENT } else { 0 },
        sweeps: usize::MAX,
    }
}

fn packing_prices(problem: Problem<'_>) -> Prices {
    let Some(goal) = problem.cell_goal() else { return PACKING };
    let words = &problem.lexicon.words;
    let is_tiling = goal.is_exact && 100 * goal.cells > TILING_PERCENT * problem.frame.cell_count;
    match words.all_letters().len().saturating_sub(goal.cells) {
        crossings if is_tiling && 2 * crossings <= words.count() => UNCROSSED_TILING,
        crossings if is_tiling && crossings <= words.count() => TILING,
        _ => PACKING_FOR_MESSAGE,
    }
}
