//! From arguments to the library's lists, specs and tasks.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use wordgames::{Language, ReadOptions, Shape, Spec, Task, WordList};

use crate::args::{LetterArgs, PuzzleArgs, SourceArgs};
use crate::failure::{Failure, Outcome};

/// Work that is over sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(300);
const PROGRESS_STEPS: u64 = 1_000;

/// More bytes than the library takes in any file.
const PAST_EVERY_LIMIT: u64 = (128 << 20) + 1;

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// Standard input, up to a length that the library is sure to refuse.
pub fn standard_input() -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    io::stdin().take(PAST_EVERY_LIMIT).read_to_end(&mut bytes).map_err(Failure::reading)?;
    Ok(bytes)
}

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
    let reader = BufReader::new(file.is_file().then(|| File::open(file))?.ok()?);
    let claimed: Claimed = serde_json::from_reader(reader.take(PAST_EVERY_LIMIT)).ok()?;
    Some(claimed.format).filter(|format| format.starts_with("wordgames."))
}

/// The words of a comma-separated argument, which may have a stray comma.
fn typed(words: &[String]) -> impl Iterator<Item = &str> {
    words.iter().map(|word| word.trim()).filter(|word| !word.is_empty())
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
        typed(&self.words).try_for_each(|word| list.add(word, None))?;
        Ok(if let Some(count) = self.pick { list.pick(count, seed)? } else { list })
    }
}

pub fn spec_with_letters(args: &LetterArgs) -> Outcome<Spec> {
    let mut spec = Spec::new();
    args.language.iter().for_each(|language| spec.set_language(language.clone()));
    spec.set_fold_accents(args.fold_accents);
    spec.set_blocklist(!args.no_blocklist);
    typed(&args.block).try_for_each(|word| spec.add_blocked_word(word))?;
    if let Some(file) = &args.block_file {
        let list = read_list(file, &ReadOptions::default())?;
        crate::output::notices(list.notices());
        list.entries().iter().try_for_each(|entry| spec.add_blocked_word(entry.text()))?;
    }
    Ok(spec)
}

impl PuzzleArgs {
    pub fn seed(&self) -> Outcome<u64> {
        Ok(self.seed.map_or_else(wordgames::random_seed, Ok)?)
    }

    /// A spec with every option, and no listed words yet.
    pub fn spec(&self) -> Outcome<Spec> {
        let mut spec = spec_with_letters(&self.letters)?;
        spec.set_directions(self.directions);
        spec.set_effort(self.effort)?;
        spec.set_allow_repeats(self.allow_repeats);
        spec.set_lowercase(self.lowercase);
        spec.set_pad_message(self.pad_message);
        self.size.iter().try_for_each(|&size| spec.set_size(size))?;
        self.shape
            .iter()
            .try_for_each(|shape| Shape::find(shape).map(|shape| spec.set_shape(shape)))?;
        self.message.iter().try_for_each(|message| spec.set_message(message))?;
        self.title.iter().try_for_each(|title| spec.set_title(title))?;
        self.filler.iter().try_for_each(|letters| spec.set_filler(letters))?;
        typed(&self.secret).try_for_each(|word| spec.add_secret_word(word))?;
        Ok(spec)
    }

    /// A task that shows progress on a terminal once the work turns out long, until it is dropped.
    pub fn task(&self, threads: Option<usize>) -> Outcome<Task> {
        let (mut task, start, mut bar) = (Task::new(), Instant::now(), None);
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

    /// The files, besides the words, that the puzzle is made from.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.shape.as_deref().map(Path::new).into_iter().chain(self.letters.block_file.as_deref())
    }
}

fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("Placing words {bar:30} {percent}% (Ctrl-C stops)");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(PROGRESS_STEPS).with_style(style).with_finish(ProgressFinish::AndClear)
}
