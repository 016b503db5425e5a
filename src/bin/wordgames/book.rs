//! `wordgames book`: a puzzle for each of many lists.

use std::path::Path;

use wordgames::{Collection, Format, WordList};

use crate::args::BookArgs;
use crate::failure::Outcome;
use crate::output::{Outputs, Target};
use crate::streams::{self, is_standard, standard_input};

pub fn run(args: &BookArgs) -> Outcome {
    let target = Target::new(&args.output, args.format, Format::Pdf)?;
    let in_folders =
        args.sources.iter().filter_map(|source| source.read_dir().ok()).flatten().flatten();
    // A book that was made earlier may be replaced, though it lies among its lists.
    let lists_in_folders: Vec<_> = in_folders
        .map(|entry| entry.path())
        .filter(|path| Format::of_path(path).ok() != Some(Format::Pdf))
        .collect();
    let inputs: Vec<&Path> = args
        .sources
        .iter()
        .chain(&lists_in_folders)
        .map(AsRef::as_ref)
        .chain(args.puzzle.options.files())
        .collect();
    let outputs = Outputs::new(target, &args.page, &inputs)?;
    let spec = args.puzzle.options.spec()?;
    let seed = args.puzzle.seed()?;
    let book = spec.generate_book(&collection(args)?, seed, &args.puzzle.task(args.threads)?)?;
    streams::notices(book.notices());
    outputs.write(|format, layout| book.render(format, layout))?;
    outputs.announce(&format!("a book of {}", book.puzzles().len()), seed);
    Ok(())
}

fn collection(args: &BookArgs) -> Outcome<Collection> {
    let layout = args.lists.unwrap_or_default();
    let options = args.reader.options(args.puzzle.options.language().as_ref());
    let mut collection = Collection::new();
    for source in &args.sources {
        if is_standard(source) {
            collection.add_bytes("Word Search", &standard_input()?, layout, &options)?;
        } else {
            collection.add_path(source, layout, &options)?;
        }
    }
    for name in &args.theme {
        let theme = WordList::theme(name)?;
        collection.add_list(theme.title().unwrap_or(name), theme.clone())?;
    }
    if let Some(count) = args.pick {
        collection.set_pick(count)?;
    }
    Ok(collection)
}
