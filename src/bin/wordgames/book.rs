//! `wordgames book`: a puzzle for each of many lists.

use wordgames::for_the_command::Subject;
use wordgames::{Collection, Format, WordList};

use crate::args::BookArgs;
use crate::failure::Outcome;
use crate::files::Inputs;
use crate::input::add_lists;
use crate::output::{Outputs, Target};
use crate::progress::Progress;
use crate::streams;

pub fn run(args: &BookArgs, inputs: &Inputs) -> Outcome {
    let target = Target::new(&args.output, args.format, Format::Pdf, None)?;
    let progress = Progress::start(args.puzzle.timeout, args.threads);
    let outputs = Outputs::new(target, &args.page, inputs)?;
    let mut spec = args.puzzle.options.spec()?;
    for (name, value) in args.front.given() {
        spec.set_option(name, value)?;
    }
    spec.set_layout(outputs.layout());
    let seed = args.puzzle.seed()?;
    let lists = collection(args)?;
    let book = spec.generate_book(&lists, seed, &progress.placing()?);
    let book = book.inspect_err(|_| streams::notices(&lists.notices()))?;
    streams::notices(book.notices());
    outputs.write(Subject::Many(&book), "", &progress.writing()?)?;
    outputs.announce(&format!("a book of {}", book.puzzle_count()), seed);
    Ok(())
}

fn collection(args: &BookArgs) -> Outcome<Collection> {
    let layout = args.lists.unwrap_or_default();
    let options = args.reader.options(args.puzzle.options.language().as_ref())?;
    let mut collection = Collection::new();
    for source in &args.sources {
        add_lists(&mut collection, source, layout, &options)?;
    }
    for name in &args.theme {
        let theme = WordList::theme_in(name, &options.language)?;
        collection.add_list(theme.title().unwrap_or(name), theme.clone())?;
    }
    Ok(collection)
}
