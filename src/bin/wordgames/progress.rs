//! The tasks of one run: a progress bar for each long part, and one time-out for all of them.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use wordgames::Task;

use crate::failure::Outcome;

/// Work that is over sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(300);
const PROGRESS_STEPS: u64 = 1_000;

#[derive(Clone, Copy)]
pub struct Progress {
    start: Instant,
    timeout: Option<Duration>,
    threads: Option<usize>,
}

impl Progress {
    pub fn start(timeout: Option<Duration>, threads: Option<usize>) -> Self {
        Self { start: Instant::now(), timeout, threads }
    }

    pub fn placing(self) -> Outcome<Task> {
        self.task("Placing words")
    }

    pub fn writing(self) -> Outcome<Task> {
        self.task("Writing")
    }

    /// A task that shows progress on a terminal once the work turns out long, until it is dropped.
    fn task(self, label: &'static str) -> Outcome<Task> {
        let mut task = Task::new();
        task.set_timeout(self.timeout.map(|timeout| timeout.saturating_sub(self.start.elapsed())));
        task.set_threads(self.threads.unwrap_or(0))?;
        let begun = Instant::now();
        let mut bar = None;
        task.set_progress(move |share| {
            if begun.elapsed() > PATIENCE {
                let bar = bar.get_or_insert_with(|| progress_bar(label));
                bar.set_position((share * PROGRESS_STEPS as f64) as u64);
            }
            true
        });
        Ok(task)
    }
}

fn progress_bar(label: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(&format!("{label} {{bar:30}} {{percent}}% (Ctrl-C stops)"));
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(PROGRESS_STEPS).with_style(style).with_finish(ProgressFinish::AndClear)
}
