//! Every file that a run reads, so that nothing that it writes can replace one of them.

use std::path::{Path, PathBuf};

use same_file::Handle;
use wordgames::Format;
use wordgames::for_the_command::{End, follow, named_files};

use crate::args::Command;
use crate::failure::{Failure, Outcome};
use crate::streams::{is_standard, quoted_path};

/// The files that a run reads. `-` is standard input, which may well be a file too.
pub struct Inputs(Vec<PathBuf>);

impl Inputs {
    pub fn of(command: &Command) -> Self {
        // The games read their moves there. A game that is resumed is not listed, since saving it
        // again in its place is the point.
        let moves = Path::new("-");
        let mut paths: Vec<&Path> = Vec::new();
        match command {
            Command::Search(args)
            | Command::Crossword(args)
            | Command::FillIn(args)
            | Command::Snake(args)
            | Command::Scramble(args)
            | Command::Match(args)
            | Command::Bingo(args)
            | Command::Pack(args) => {
                paths.extend(args.source.files().chain(args.names.as_deref()));
                paths.extend(args.puzzle.options.files().chain(args.page.options.files()));
            }
            Command::Book(args) => {
                paths.extend(args.sources.iter().map(PathBuf::as_path).chain(args.front.files()));
                paths.extend(args.reader.files());
                paths.extend(args.puzzle.options.files().chain(args.page.options.files()));
            }
            Command::Render(args) => {
                paths.extend(args.files.iter().map(PathBuf::as_path).chain(args.front.files()));
                paths.extend(args.page.options.files());
            }
            Command::Play(args) => {
                paths.extend(args.source.files().chain(args.bonus.as_deref()));
                paths.extend(args.puzzle.options.files().chain([moves]));
            }
            Command::Guess(args) => {
                paths.extend(args.source.files().chain([moves]));
                paths.extend(args.rules.files().chain(args.drawing.files()));
            }
            // These write no file.
            Command::Solve(_)
            | Command::List(_)
            | Command::Blocked(_)
            | Command::Themes { .. }
            | Command::Completions { .. } => {}
        }
        // From here on, the library notes the pictures and shapes that it reads.
        named_files();
        Self(paths.into_iter().flat_map(files_at).collect())
    }

    /// Refuses an `output` that would replace one of these files, under whatever name.
    pub fn check_output(&self, output: &Path) -> Outcome {
        self.guard()(output)
    }

    /// As [`Inputs::check_output`] for many outputs. The files that lists have named count too.
    pub fn guard(&self) -> impl Fn(&Path) -> Outcome {
        let inputs = [self.0.clone(), named_files()].concat();
        move |output| {
            let is_replaced = !is_standard(output) && matches!(follow(output), Ok(End::Path(_)));
            if is_replaced
                && let Some(file) = regular_file(output)
                && inputs.iter().any(|input| regular_file(input).as_ref() == Some(&file))
            {
                let text = format!(
                    "{} is an input too, and would be overwritten; choose another name",
                    quoted_path(output)
                );
                return Err(Failure::Other(text));
            }
            Ok(())
        }
    }
}

/// `path`, or the files in it if it is a folder. A book that was made earlier may be replaced,
/// though it lies among its lists.
fn files_at(path: &Path) -> Vec<PathBuf> {
    let Ok(folder) = path.read_dir() else { return vec![path.into()] };
    let files = folder.flatten().map(|entry| entry.path());
    files.filter(|file| Format::of_path(file).ok() != Some(Format::Pdf)).collect()
}

/// What tells the file at `path` from all others. Opening a pipe to ask would wait for ever.
fn regular_file(path: &Path) -> Option<Handle> {
    if is_standard(path) {
        Handle::stdin().ok()
    } else if path.is_file() {
        Handle::from_path(path).ok()
    } else {
        None
    }
}
