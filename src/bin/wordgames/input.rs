//! From arguments to the library's lists, specs and layouts.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use wordgames::{
    Collection, GuessRules, Language, Layout, ListLayout, ReadOptions, Spec, WordList,
};

use crate::args::{PuzzleArgs, SourceArgs};
use crate::failure::Outcome;
use crate::flags::{Flags, Page, Reader, Rules};
use crate::streams::{ignored, is_standard, standard_input};

/// More bytes than the library takes in any file.
const PAST_EVERY_LIMIT: u64 = (512 << 20) + 1;

pub fn read_list(path: &Path, options: &ReadOptions) -> Outcome<WordList> {
    Ok(if is_standard(path) {
        WordList::from_bytes(&standard_input()?, options)?
    } else {
        WordList::read(path, options)?
    })
}

pub fn add_lists(
    collection: &mut Collection,
    path: &Path,
    layout: ListLayout,
    options: &ReadOptions,
) -> Outcome {
    if is_standard(path) {
        collection.add_bytes("Word Search", &standard_input()?, layout, options)?;
    } else {
        collection.add_path(path, layout, options)?;
    }
    Ok(())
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

/// Whether `file` is for [`wordgames::Batch::read`], whose limit is the highest.
pub fn is_batch(file: &Path) -> bool {
    file.metadata().is_ok_and(|file| file.len() >= PAST_EVERY_LIMIT)
        || saved_format(file).is_some_and(|format| format == "wordgames.batch")
}

/// The names that are paired with true.
pub fn given<const N: usize>(
    flags: [(&'static str, bool); N],
) -> impl Iterator<Item = &'static str> {
    flags.into_iter().filter(|&(_, is_given)| is_given).map(|(name, _)| name)
}

impl Flags<Reader> {
    pub fn options(&self, language: Option<&Language>) -> Outcome<ReadOptions> {
        let mut options = ReadOptions::default();
        options.language = language.cloned().unwrap_or_default();
        for (name, value) in self.given() {
            options.set_option(name, value)?;
        }
        Ok(options)
    }
}

impl Flags<Rules> {
    /// `rules`, with these in place of their own.
    pub fn over(&self, mut rules: GuessRules) -> Outcome<GuessRules> {
        for (name, value) in self.given() {
            rules.set_option(name, value)?;
        }
        Ok(rules)
    }
}

impl SourceArgs {
    /// The flags that were given to choose among a file's words, or to add to them.
    pub fn choices(&self) -> impl Iterator<Item = &'static str> {
        given([("words", !self.words.is_empty())]).chain(self.reader.names())
    }

    /// The files that its flags name.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.file.as_deref().into_iter().chain(self.reader.files())
    }

    pub fn is_given(&self) -> bool {
        self.file.is_some() || self.theme.is_some() || !self.words.is_empty()
    }

    /// The words asked for, or else `default`.
    pub fn list(
        &self,
        language: Option<&Language>,
        default: fn() -> WordList,
    ) -> Outcome<WordList> {
        if self.file.is_none() {
            ignored(self.reader.names(), "with no file there is no use for");
        }
        let mut list = match (&self.file, &self.theme) {
            (Some(file), _) => read_list(file, &self.reader.options(language)?)?,
            (_, Some(theme)) => WordList::theme_in(theme, &language.cloned().unwrap_or_default())?,
            _ if self.is_given() => WordList::new(),
            _ => default(),
        };
        // A stray comma is no word.
        for word in self.words.iter().filter(|word| !word.trim().is_empty()) {
            list.add(word, None)?;
        }
        Ok(list)
    }
}

impl<G> Flags<G> {
    /// A spec with these options, and no listed words yet.
    pub fn spec(&self) -> Outcome<Spec> {
        let mut spec = Spec::new();
        for (name, value) in self.given() {
            if name == "block-file" && is_standard(value.as_ref()) {
                spec.add_blocked_list(&read_list(value.as_ref(), &ReadOptions::default())?)?;
            } else {
                spec.set_option(name, value)?;
            }
        }
        Ok(spec)
    }

    /// The language, which the reader needs too. A wrong one is refused with its group.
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
    pub fn given(&self) -> impl Iterator<Item = &'static str> {
        let own = given([("seed", self.seed.is_some()), ("timeout", self.timeout.is_some())]);
        self.options.names().chain(own)
    }

    pub fn seed(&self) -> Outcome<u64> {
        Ok(self.seed.map_or_else(wordgames::random_seed, Ok)?)
    }
}
