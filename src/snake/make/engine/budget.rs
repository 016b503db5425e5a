//! Effort, counted in units of work and never by the clock, so that a seed always gives the same
//! puzzle.

use super::tracer::Cause;
use crate::message::Error;
use crate::watch::Watch;

/// A unit is about a nanosecond's work on a desktop processor.
const WORK_PER_EFFORT: f64 = 2e9;

/// More cells than this get effort in proportion.
const PAGE_CELLS: usize = 500;

const WORK_PER_REPORT: u64 = 5_000_000;

/// Why there is no layout.
#[derive(Debug)]
pub(crate) enum Stop {
    /// The effort ran out. If the words ever had their paths, this was the last fault in the way.
    GaveUp(Option<Cause>),
    /// The caller cancelled, the time-out passed, or the last check failed.
    Failed(Error),
}

pub(crate) struct Budget<'a> {
    watch: Watch<'a>,
    allowed: u64,
    spent: u64,
    next_report: u64,
    pub(super) last_fault: Option<Cause>,
}

impl<'a> Budget<'a> {
    pub fn new(effort: f64, cell_count: usize, watch: Watch<'a>) -> Self {
        let pages = cell_count.div_ceil(PAGE_CELLS);
        let allowed = (WORK_PER_EFFORT * effort * pages as f64) as u64;
        Self { watch, allowed, spent: 0, next_report: 0, last_fault: None }
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.spent += work as u64;
        if self.spent > self.allowed {
            return Err(Stop::GaveUp(self.last_fault));
        }
        if self.spent >= self.next_report {
            self.next_report = self.spent + WORK_PER_REPORT;
            self.watch.report(self.spent as f64 / self.allowed as f64).map_err(Stop::Failed)?;
        }
        Ok(())
    }
}
