//! `wordgames render`: a saved puzzle, class set or book in another format, or several as a book.

use std::path::Path;

use wordgames::for_the_command::Subject;
use wordgames::{AnyPuzzle, Batch, Format};

use crate::args::RenderArgs;
use crate::failure::{Failure, Outcome};
use crate::files::Inputs;
use crate::input::is_batch;
use crate::output::{Outputs, Target};
use crate::progress::Progress;
use crate::streams::{self, is_standard};

pub fn run(args: &RenderArgs, inputs: &Inputs) -> Outcome {
    if args.files.iter().any(|file| is_standard(file)) {
        return Err(Failure::Usage("render reads a file, not standard input".into()));
    }
    let target = Target::new(&args.output, args.format, Format::Text, None)?;
    let outputs = Outputs::new(target, &args.page, inputs)?;
    let progress = Progress::start(args.timeout, None);
    let first = &args.files[0];
    if args.files.len() == 1 && !is_batch(first) && args.front.given().next().is_none() {
        return outputs.write(Subject::One(&AnyPuzzle::read(first)?), "", &progress.writing()?);
    }
    let mut batch = read_batch(first)?;
    for file in &args.files[1..] {
        batch = batch.join(&read_batch(file)?)?;
    }
    for (name, value) in args.front.given() {
        batch.set_option(name, value)?;
    }
    if args.page.cover.is_some() && args.files.len() > 1 {
        batch.make_book()?;
    }
    streams::notices(batch.notices());
    outputs.write(Subject::Many(&batch), "", &progress.writing()?)
}

fn read_batch(file: &Path) -> Outcome<Batch> {
    Ok(if is_batch(file) { Batch::read(file)? } else { AnyPuzzle::read(file)?.into() })
}
