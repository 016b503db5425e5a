//! `wordgames solve`: finds words in any grid.

use std::io::{self, IsTerminal};

use wordgames::Format;

use crate::args::SolveArgs;
use crate::failure::{Failure, Outcome};
use crate::input::read_list;
use crate::streams::{self, is_standard, standard_input};

pub fn run(args: &SolveArgs) -> Outcome {
    let mut spec = args.letters.spec()?;
    if is_standard(&args.grid) && args.words.as_deref().is_some_and(is_standard) {
        return Err(Failure::Usage("only one of GRID and WORDS can be standard input".into()));
    }
    let options = args.reader.options(args.letters.language().as_ref())?;
    match &args.words {
        Some(words) => spec.add_list(&read_list(words, &options)?)?,
        None => streams::ignored(args.reader.names(), "with no WORDS there is no use for"),
    }
    let solution = if is_standard(&args.grid) {
        spec.solve(&standard_input()?)?
    } else {
        spec.solve_file(&args.grid)?
    };
    streams::notices(&solution.notices);
    let report =
        if args.format == Format::Json { solution.to_json() } else { solution.to_string() };
    streams::print(report)?;
    // Programs read the text report line by line, so only a person is told more.
    if let Some(rating) = solution.rating.filter(|_| io::stderr().is_terminal()) {
        streams::remark(&format!("Rated {rating:.1} of 5"));
    }
    let missing = solution.missing().count();
    if missing > 0 {
        let text = format!("missing from the grid: {missing} of {}", solution.words.len());
        return Err(Failure::Other(text));
    }
    Ok(())
}
