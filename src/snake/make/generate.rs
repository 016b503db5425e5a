//! From a request and a seed to a snake, or to an error with a way out.

use super::pick::attempt;
use super::remedies::with_remedies;
use crate::message::{Error, Result};
use crate::snake::puzzle::Snake;
use crate::source::{Request, Run};
use crate::wordlist::WordList;

/// The snake with the words of `request` and of `list`. A pick is drawn from `list` alone.
pub(crate) fn make(request: &Request, list: &WordList, run: Run<'_>) -> Result<Snake> {
    check_full(request)?;
    match attempt(request, list, run, request.effort())? {
        Ok(snake) => Ok(snake),
        Err(failure) => {
            // The caller's work is over, however long it takes to find the way out.
            let run = Run { watch: run.watch.part(&|| 1.0), ..run };
            Err(with_remedies(failure, request, list, run)?)
        }
    }
}

/// Refuses the options that need filler, if there is to be none.
fn check_full(request: &Request) -> Result<()> {
    let has_message = request.message.is_some();
    let options = [
        ("filler", request.filler.is_some(), "no letters can be given for it"),
        ("pad_message", has_message && request.pad_message, "none can follow the message"),
        ("scatter_message", has_message && request.scatter_message, "no message can be among it"),
    ];
    match options.into_iter().find(|&(_, is_given, _)| request.is_full && is_given) {
        Some((option, _, so)) => {
            Err(Error::clash(&["full", option], format!("a full snake has no filler, so {so}")))
        }
        None => Ok(()),
    }
}
