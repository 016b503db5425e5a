//! What belongs to one long call: progress, cancelling, a time-out and the threads.

use std::panic::resume_unwind;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use super::clock;
use crate::limits;
use crate::message::{Code, Error, Result};
use crate::watch::{Share, Supervisor, Watch};

type Progress = Box<dyn FnMut(f64) -> bool + Send>;

/// Watches and stops long work. It never changes which puzzle is made.
///
/// ```
/// use wordgames::{Spec, Status, Task};
///
/// let mut spec = Spec::new();
/// spec.add_word("otter", None)?;
/// let mut task = Task::new();
/// task.set_progress(|share| share < 0.5);
/// let error = spec.generate_copies(100, 1, &task).unwrap_err();
/// assert_eq!(error.status(), Status::Cancelled);
/// # Ok::<(), wordgames::Error>(())
/// ```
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
    ///
    /// # Errors
    /// Past 256 threads.
    pub fn set_threads(&mut self, threads: usize) -> Result<()> {
        limits::THREADS.check(threads)?;
        self.threads = threads;
        Ok(())
    }

    /// Stops the work, from any thread. The task stays cancelled.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Starts the clock, and does `work` unless the task is already cancelled.
    pub(crate) fn run<T>(&self, work: impl FnOnce(Watch<'_>) -> Result<T>) -> Result<T> {
        let deadline = self.timeout.and_then(|timeout| clock::now().checked_add(timeout));
        let call = Call { task: self, deadline };
        let watch = Watch::new(&call);
        watch.report(0.0)?;
        work(watch)
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    fn thread_count(&self) -> usize {
        match self.threads {
            0 => thread::available_parallelism().map_or(1, usize::from),
            threads => threads,
        }
    }
}

/// A task during one call.
struct Call<'a> {
    task: &'a Task,
    deadline: Option<Duration>,
}

impl Supervisor for Call<'_> {
    fn report(&self, share: Share<'_>) -> Result<()> {
        // The share is read under the lock, so that the callback never sees it fall.
        if let Some(progress) = &self.task.progress
            && let Ok(mut progress) = progress.lock()
            && !self.task.is_cancelled()
            && !progress(share().clamp(0.0, 1.0))
        {
            self.task.cancel();
        }
        if self.task.is_cancelled() {
            return Err(Error::new(Code::Cancelled, "cancelled"));
        }
        if self.deadline.is_some_and(|deadline| clock::now() >= deadline) {
            let text = "the time-out passed before the work was done";
            return Err(Error::new(Code::TimedOut, text).option("timeout", "to allow longer"));
        }
        Ok(())
    }

    /// Nothing outlasts the call. A pool such as rayon's would leave threads in the host program.
    fn on_threads(&self, most: usize, work: &(dyn Fn() + Sync)) {
        let count = self.task.thread_count().min(most);
        if count <= 1 {
            return work();
        }
        thread::scope(|scope| {
            // If the system gives fewer threads, the work only takes longer.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..count).map_while(spawn).collect();
            work();
            for helper in helpers {
                if let Err(panic) = helper.join() {
                    resume_unwind(panic);
                }
            }
        });
    }
}
