//! From arguments to the library's lists, specs, layouts and tasks.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use wordgames::{Language, Layout, ReadOptions, Spec, Task, WordList};

use crate::args::{PuzzleArgs, SourceArgs};
use crate::failure::Outcome;
use crate::flags::{Flags, Page};
use crate::streams::{PAST_EVERY_LIMIT, is_standard, notices, standard_input};

/// Work that is over sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(300);
const PROGRESS_STEPS: u64 = 1_000;

pub fn read_list(path: &Path, options: &ReadOptions) -> Outcome<WordList> {
    Ok(if is_standard(path) {
        WordList::from_bytes(&standard_input()?, options)?
    } else {
        WordList::read(path, options)?
    })
}

/// Which of our saved formats `file` claims to be, if it is JSON that claims one.
pub fn saved_format(file: &Path) -> Option<String> {
    #[derive(serde::Deserialize)]
    struct Claimed {
        format: String,
    }
    // A pipe can be read only once, so it is left for the reader proper.
    if !file.is_file() {
        return None;
    }
    let reader = BufReader::new(File::open(file).ok()?);
    let claimed: Claimed = serde_json::from_reader(reader.take(PAST_EVERY_LIMIT)).ok()?;
    Some(claimed.format).filter(|format| format.starts_with("wordgames."))
}

impl SourceArgs {
    pub fn is_given(&self) -> bool {
        self.file.is_some() || self.theme.is_some() || !self.words.is_empty()
    }

    /// The words asked for, or else `default`.
    pub fn list(
        &self,
        language: Option<&Language>,
        seed: u64,
        default: fn() -> WordList,
    ) -> Outcome<WordList> {
        let mut list = match (&self.file, &self.theme) {
            (Some(file), _) => read_list(file, &self.reader.options(language))?,
            (_, Some(theme)) => WordList::theme(theme)?,
            _ if self.is_given() => WordList::new(),
            _ => default(),
        };
        // A stray comma is no word.
        for word in self.words.iter().filter(|word| !word.trim().is_empty()) {
            list.add(word, None)?;
        }
        Ok(if let Some(count) = self.pick { list.pick(count, seed)? } else { list })
    }
}

impl<G> Flags<G> {
    /// A spec with these options, and no listed words yet.
    pub fn spec(&self) -> Outcome<Spec> {
        let mut spec = Spec::new();
        for (name, value) in self.given() {
            if name == "block-file" && is_standard(value.as_ref()) {
                let list = read_list(value.as_ref(), &ReadOptions::default())?;
                notices(list.notices());
                for entry in list.entries() {
                    spec.add_blocked_word(entry.text())?;
                }
            } else {
                spec.set_option(name, value)?;
            }
        }
        Ok(spec)
    }

    /// The language, which the reader needs too. It is [`Flags::spec`] that refuses a wrong one.
    pub fn language(&self) -> Option<Language> {
        let (_, tag) = self.given().find(|&(name, _)| name == "language")?;
        tag.to_str()?.parse().ok()
    }
}

impl Flags<Page> {
    pub fn layout(&self) -> Outcome<Layout> {
        let mut layout = Layout::new();
        for (name, value) in self.given() {
            layout.set_option(name, value)?;
        }
        Ok(layout)
    }
}

impl PuzzleArgs {
    pub fn seed(&self) -> Outcome<u64> {
        Ok(self.seed.map_or_else(wordgames::random_seed, Ok)?)
    }

    /// A task that shows progress on a terminal once the work turns out long, until it is dropped.
    pub fn task(&self, threads: Option<usize>) -> Outcome<Task> {
        let mut task = Task::new();
        let start = Instant::now();
        let mut bar = None;
        task.set_timeout(self.timeout);
        task.set_threads(threads.unwrap_or(0))?;
        task.set_progress(move |share| {
            if start.elapsed() > PATIENCE {
                bar.get_or_insert_with(progress_bar)
                    .set_position((share * PROGRESS_STEPS as f64) as u64);
            }
            true
        });
        Ok(task)
    }
}

fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("Placing words {bar:30} {percent}% (Ctrl-C stops)");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(PROGRESS_STEPS).with_style(style).with_finish(ProgressFinish::AndClear)
}
