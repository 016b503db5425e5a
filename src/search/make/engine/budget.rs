//! Effort, counted in steps and never by the clock, so that a seed always gives the same puzzle.

use crate::message::Error;
use crate::scan::Hit;
use crate::watch::Watch;

/// A step is about a nanosecond's work on a desktop processor.
const STEPS_PER_EFFORT: u64 = 2_000_000_000;

/// Lists of more letters than a page holds get effort in proportion, up to a cap that keeps a
/// hopeless request from running for minutes.
const PAGE_LETTERS: usize = 20_000;
const MOST_PAGES: u64 = 10;

const STEPS_PER_REPORT: u64 = 10_000_000;

/// Why there is no layout.
#[derive(Debug)]
pub(crate) enum Stop {
    /// The effort ran out.
    GaveUp(Nearest),
    /// The caller cancelled, or the time-out passed.
    Interrupted(Error),
}

/// How near a search came before it gave up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Nearest {
    /// The fewest cells that all the words ever took, if they ever all fitted.
    pub fewest_cells: Option<usize>,
    /// If they did, the last second copy or blocked word that stood in the way.
    pub fault: Option<Hit>,
}

pub(crate) struct Budget<'a> {
    watch: Watch<'a>,
    allowed: u64,
    spent: u64,
    next_report: u64,
    last_fault: Option<Hit>,
    /// Set for work outside the caller's effort, which reports the share that had been reached.
    fixed_share: Option<f64>,
}

impl<'a> Budget<'a> {
    pub fn new(effort: f64, letter_count: usize, watch: Watch<'a>) -> Self {
        let per_effort =
            STEPS_PER_EFFORT * (letter_count.div_ceil(PAGE_LETTERS) as u64).min(MOST_PAGES);
        let allowed = (per_effort as f64 * effort) as u64;
        Self {
            watch,
            allowed,
            spent: 0,
            next_report: STEPS_PER_REPORT,
            last_fault: None,
            fixed_share: None,
        }
    }

    /// A further budget of `allowed` steps, whatever is left of this one.
    pub fn extra(&self, allowed: u64) -> Self {
        Self {
            allowed,
            spent: 0,
            next_report: STEPS_PER_REPORT,
            fixed_share: Some(self.share()),
            ..*self
        }
    }

    /// Keeps `fault` as the one to report if the budget runs out.
    pub fn note_fault(&mut self, fault: Hit) {
        self.last_fault = Some(fault);
    }

    fn share(&self) -> f64 {
        self.fixed_share.unwrap_or(self.spent as f64 / self.allowed as f64)
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.spent += steps as u64;
        if self.spent >= self.next_report {
            self.next_report = self.spent + STEPS_PER_REPORT;
            self.watch.report(self.share()).map_err(Stop::Interrupted)?;
        }
        if self.spent > self.allowed {
            return Err(Stop::GaveUp(Nearest { fewest_cells: None, fault: self.last_fault }));
        }
        Ok(())
    }
}
