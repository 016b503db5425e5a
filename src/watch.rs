//! How long work reports its progress, learns that it must stop, and gets more threads.
//!
//! Clocks and threads need an operating system, so the work sees them only through [`Supervisor`].

use crate::message::Result;

/// Gives the share of the work that is done, from 0 to 1.
pub(crate) type Share<'a> = &'a (dyn Fn() -> f64 + Sync);

/// Whoever started the work.
pub(crate) trait Supervisor: Sync {
    /// Passes the share on to the caller, and fails if the work should stop. Once it has failed,
    /// it always does.
    fn report(&self, share: Share<'_>) -> Result<()>;

    /// Runs `work` on up to `most` threads at once, and returns when all of them have ended.
    fn on_threads(&self, most: usize, work: &(dyn Fn() + Sync));
}

/// Lets the work run to its end, on one thread.
struct Nobody;

impl Supervisor for Nobody {
    fn report(&self, _: Share<'_>) -> Result<()> {
        Ok(())
    }

    fn on_threads(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }
}

/// A supervisor, as one part of the work sees it.
#[derive(Clone, Copy)]
pub(crate) struct Watch<'a> {
    supervisor: &'a dyn Supervisor,
    /// The share of the whole work, if this is only a part of it.
    share_of_whole: Option<Share<'a>>,
}

impl<'a> Watch<'a> {
    pub fn new(supervisor: &'a dyn Supervisor) -> Self {
        Self { supervisor, share_of_whole: None }
    }

    /// A watch for work that is too brief to report on.
    pub fn unattended() -> Self {
        Self::new(&Nobody)
    }

    /// A watch for a part of the work, which reports `share()` in place of the part's own share.
    pub fn part(self, share: Share<'a>) -> Self {
        Self { share_of_whole: self.share_of_whole.or(Some(share)), ..self }
    }

    /// Tells the caller how far the work is, and fails if it should stop.
    pub fn report(&self, share: f64) -> Result<()> {
        self.supervisor.report(self.share_of_whole.unwrap_or(&|| share))
    }

    /// See [`Supervisor::on_threads`].
    pub fn on_threads(&self, most: usize, work: &(dyn Fn() + Sync)) {
        self.supervisor.on_threads(most, work);
    }
}
