//! The likeliest ways to fill a word's blanks, by a beam search through the model of letters.

use super::model::{BOUNDARY, ContextId, Model, NO_CONTEXT, Symbol};

/// How many beginnings are followed past a blank.
const BEAM_WIDTH: usize = 200;

/// A beginning with less than this share of the chance of them all is dropped.
const LEAST_SHARE: f64 = 0.0005;

/// What the model makes of a pattern.
pub(super) struct Completions {
    /// The chance that a word fits the pattern at all.
    pub chance: f64,
    /// For each symbol, the chance that it is behind a blank of a word that fits.
    pub shares: Vec<f64>,
}

/// One way to fill the blanks that have been read so far.
#[derive(Clone, Copy)]
struct Beginning {
    share: f64,
    context: ContextId,
    /// The place in [`Beam::fills`] of what it has in its last blank.
    last_fill: Option<usize>,
}

/// A symbol in a blank, and the place of what fills the blank before.
struct Fill(Symbol, Option<usize>);

struct Beam<'a> {
    model: &'a Model,
    may_hide: &'a [bool],
    beginnings: Vec<Beginning>,
    fills: Vec<Fill>,
}

/// Fills each `None` of `pattern` with the symbols that `may_hide` there.
pub(super) fn complete(
    model: &Model,
    pattern: impl Iterator<Item = Option<Symbol>>,
    may_hide: &[bool],
) -> Completions {
    let first = Beginning { share: 1.0, context: model.start, last_fill: None };
    let mut beam = Beam { model, may_hide, beginnings: vec![first], fills: Vec::new() };
    let mut chance = 1.0;
    for slot in pattern.chain([Some(BOUNDARY)]) {
        match slot {
            Some(symbol) => beam.read(symbol),
            None => beam.fill_blank(),
        }
        chance *= beam.rescale();
    }
    Completions { chance, shares: beam.shares() }
}

impl Beam<'_> {
    fn read(&mut self, symbol: Symbol) {
        for beginning in &mut self.beginnings {
            match self.model.step(beginning.context, symbol) {
                Some(step) => {
                    beginning.share *= f64::from(step.chance);
                    beginning.context = step.next;
                }
                None => beginning.context = NO_CONTEXT,
            }
        }
    }

    fn fill_blank(&mut self) {
        let mut beginnings = std::mem::take(&mut self.beginnings);
        // The sort is stable, so that every platform keeps the same ones.
        beginnings.sort_by(|one, other| other.share.total_cmp(&one.share));
        let mut last_tried_by = vec![usize::MAX; self.may_hide.len()];
        for (nth, beginning) in beginnings.iter().take(BEAM_WIDTH).enumerate() {
            for (worth, steps) in self.model.steps_from(beginning.context) {
                for step in steps.iter().filter(|step| step.symbol != BOUNDARY) {
                    let share = beginning.share * f64::from(worth * step.chance);
                    // One way to go on is kept however unlikely it is.
                    if share < LEAST_SHARE && !self.beginnings.is_empty() {
                        break;
                    }
                    let symbol = usize::from(step.symbol);
                    if self.may_hide[symbol] && last_tried_by[symbol] != nth {
                        last_tried_by[symbol] = nth;
                        let last_fill = Some(self.fills.len());
                        self.fills.push(Fill(step.symbol, beginning.last_fill));
                        self.beginnings.push(Beginning { share, context: step.next, last_fill });
                    }
                }
            }
        }
    }

    /// Makes the shares add up to 1, and returns what they added up to.
    fn rescale(&mut self) -> f64 {
        let total: f64 = self.beginnings.iter().map(|beginning| beginning.share).sum();
        for beginning in &mut self.beginnings {
            beginning.share /= total;
        }
        total
    }

    fn shares(&self) -> Vec<f64> {
        let mut shares = vec![0.0; self.may_hide.len()];
        let mut last_counted_for = vec![usize::MAX; self.may_hide.len()];
        for (nth, beginning) in self.beginnings.iter().enumerate() {
            let mut place = beginning.last_fill;
            while let Some(&Fill(symbol, before)) = place.map(|place| &self.fills[place]) {
                if last_counted_for[usize::from(symbol)] != nth {
                    last_counted_for[usize::from(symbol)] = nth;
                    shares[usize::from(symbol)] += beginning.share;
                }
                place = before;
            }
        }
        shares
    }
}
