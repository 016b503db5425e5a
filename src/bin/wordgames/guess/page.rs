//! `wordgames guess -o`: all the rounds as one web page.

use std::path::Path;

use wordgames::{Dictionary, Format, GuessRules};

use crate::args::GuessArgs;
use crate::failure::{Failure, Outcome};
use crate::files::Inputs;
use crate::input::given;
use crate::streams;

pub fn write(
    dictionary: &Dictionary,
    rules: &GuessRules,
    args: &GuessArgs,
    path: &Path,
    inputs: &Inputs,
) -> Outcome {
    if path.extension().is_some() && Format::of_path(path).ok() != Some(Format::Html) {
        return Err(Failure::Usage(
            "Word Guess is written as a web page; end its name in .html".into(),
        ));
    }
    inputs.check_output(path)?;
    let unused = args.rules.names().filter(|name| ["whole-words", "clue"].contains(name));
    let unused = unused.chain(given([("word-for", args.word_for.is_some())]));
    streams::ignored(unused, "a web page has no use for");
    let page = dictionary.to_html(rules, args.seed.unwrap_or(0) as u64)?;
    if streams::is_standard(path) {
        return streams::print(page);
    }
    Ok(wordgames::write_file(path, page.as_bytes())?)
}
