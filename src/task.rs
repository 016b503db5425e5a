//! What belongs to one long call: progress, cancelling, a time-out and the thread count.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::error::{Error, Result, Status};
use crate::limits;

type Progress = Box<dyn FnMut(f64) -> bool + Send>;

/// Watches and stops long work. It never changes which puzzle is made.
#[derive(Default)]
pub struct Task {
    cancelled: AtomicBool,
    timeout: Option<Duration>,
    threads: usize,
    progress: Option<Mutex<Progress>>,
}

impl Task {
    /// A task with no callback and no time-out, which uses all cores.
    pub fn new() -> Self {
        Self::default()
    }

    /// Calls `progress` now and then with the share of the work done, from 0 to 1. It returns
    /// whether to go on. Calls may come from worker threads, but never two at once.
    pub fn set_progress(&mut self, progress: impl FnMut(f64) -> bool + Send + 'static) {
        self.progress = Some(Mutex::new(Box::new(progress)));
    }

    /// Fails any call that takes longer than `timeout`.
    pub fn set_timeout(&mut self, timeout: Option<Duration>) {
        self.timeout = timeout;
    }

    /// How many threads make a book or class set; 0 means one for each core.
    pub fn set_threads(&mut self, threads: usize) -> Result<()> {
        limits::THREADS.check(threads)?;
        self.threads = threads;
        Ok(())
    }

    /// Stops the work, from any thread. The task stays cancelled.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub(crate) fn threads(&self) -> usize {
        match self.threads {
            0 => std::thread::available_parallelism().map_or(1, usize::from),
            threads => threads,
        }
    }

    /// Starts the clock for one call.
    pub(crate) fn watch(&self) -> Watch<'_> {
        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Watch { task: self, deadline, fixed_share: None }
    }
}

/// A task during one call.
#[derive(Clone, Copy)]
pub(crate) struct Watch<'a> {
    task: &'a Task,
    deadline: Option<Instant>,
    fixed_share: Option<&'a (dyn Fn() -> f64 + Sync)>,
}

impl<'a> Watch<'a> {
    /// A watch for a part of the work, which reports `share()` in place of the part's own.
    pub fn part(self, share: &'a (dyn Fn() -> f64 + Sync)) -> Self {
        Self { fixed_share: self.fixed_share.or(Some(share)), ..self }
    }

    /// Tells the caller how far the work is, and fails if it should stop.
    pub fn report(&self, share: f64) -> Result<()> {
        if let Some(Ok(mut progress)) = self.task.progress.as_ref().map(Mutex::lock) {
            let share = self.fixed_share.map_or(share, |share| share());
            if !self.task.cancelled.load(Ordering::Relaxed) && !progress(share.clamp(0.0, 1.0)) {
                self.task.cancel();
            }
        }
        if self.task.cancelled.load(Ordering::Relaxed) {
            return Err(Error::new(Status::Cancelled, "cancelled"));
        }
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(Error::new(
                Status::TimedOut,
                "the time-out passed before the work was done",
            )
            .option("timeout", "to allow longer"));
        }
        Ok(())
    }
}
