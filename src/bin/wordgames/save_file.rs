//! The file that a game is saved in. It never replaces what this game did not put there.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use same_file::is_same_file;
use wordgames::{AnyGame, SearchGame, WordGuess};

use crate::args::SavingArgs;
use crate::failure::{Failure, Outcome};
use crate::files::Inputs;
use crate::streams::quoted_path;

pub struct SaveFile {
    pub path: PathBuf,
    /// What the file held when this game last read or wrote it.
    content: Option<Vec<u8>>,
}

impl SaveFile {
    /// The file that the flags name, if any. Call it before the game is read.
    pub fn new(saving: &SavingArgs, inputs: &Inputs) -> Outcome<Option<Self>> {
        let Some(path) = saving.save.as_ref().or(saving.resume.as_ref()) else { return Ok(None) };
        inputs.check_output(path)?;
        let is_resumed =
            |resumed: &PathBuf| resumed == path || is_same_file(resumed, path).unwrap_or(false);
        if !saving.resume.as_ref().is_some_and(is_resumed) && !is_spent(path) {
            return Err(Failure::Other(format!(
                "{} is there already, and is no finished game; use --resume to go on with a \
                 game in it, or choose another name",
                quoted_path(path)
            )));
        }
        Ok(Some(Self { path: path.clone(), content: content_of(path) }))
    }

    /// Saves the game, unless something else has written to the file since this game did.
    pub fn write(&mut self, json: String) -> Outcome {
        let _turn = lock_folder(&self.path);
        let content = content_of(&self.path);
        if content.is_some() && content != self.content {
            return Err(Failure::Other(format!(
                "{:?} was changed by another game meanwhile, so this move was not saved; use \
                 --resume to go on from there",
                self.path
            )));
        }
        if content.as_deref() != Some(json.as_bytes()) {
            wordgames::write_file(&self.path, json.as_bytes())?;
            self.content = Some(json.into());
        }
        Ok(())
    }
}

/// Whether nothing is lost if `path` is written: it is no file, is empty, or is a finished game.
fn is_spent(path: &Path) -> bool {
    !path.is_file()
        || path.metadata().is_ok_and(|file| file.len() == 0)
        || WordGuess::read(path).is_ok_and(|game| game.is_over())
        || SearchGame::read(path).is_ok_and(|game| game.is_complete() || game.has_given_up())
        || AnyGame::read(path).is_ok_and(|game| game.is_complete())
}

/// A pipe or a device holds nothing that could be lost, and must not be read. Nor is a file that is
/// too large to be a game.
fn content_of(path: &Path) -> Option<Vec<u8>> {
    const LARGEST_GAME: u64 = 128 << 20;
    let is_readable =
        path.metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST_GAME);
    is_readable.then(|| fs::read(path).ok())?
}

/// Keeps two games from comparing and writing at the same instant, where the system can do that.
/// The file itself will not do, since each save replaces it.
fn lock_folder(path: &Path) -> Option<File> {
    let folder = File::open(fs::canonicalize(path).ok()?.parent()?).ok()?;
    folder.lock().ok()?;
    Some(folder)
}
