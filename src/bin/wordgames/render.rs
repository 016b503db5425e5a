//! `wordgames render`: a saved puzzle, class set or book in another format.

use wordgames::for_the_command::Subject;
use wordgames::{Batch, Format, Puzzle};

use crate::args::RenderArgs;
use crate::failure::{Failure, Outcome};
use crate::files::Inputs;
use crate::input::saved_format;
use crate::output::{Outputs, Target};
use crate::progress::Progress;
use crate::streams::is_standard;

pub fn run(args: &RenderArgs, inputs: &Inputs) -> Outcome {
    if is_standard(&args.file) {
        return Err(Failure::Usage("render reads a file, not standard input".into()));
    }
    let target = Target::new(&args.output, args.format, Format::Text)?;
    let outputs = Outputs::new(target, &args.page, inputs)?;
    let progress = Progress::start(args.timeout, None);
    if saved_format(&args.file).is_some_and(|format| format == "wordgames.batch") {
        let batch = Batch::read(&args.file)?;
        return outputs.write(Subject::Many(&batch), "", &progress.writing()?);
    }
    let puzzle = Puzzle::read(&args.file)?;
    outputs.write(Subject::One(&puzzle), "", &progress.writing()?)
}
