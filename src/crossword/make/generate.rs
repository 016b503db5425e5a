//! From a request and a seed to a crossword or a fill-in.

use crate::crossword::puzzle::Crossword;
use crate::message::{Code, Error, Result};
use crate::source::{Request, Run};
use crate::wordlist::WordList;

/// The puzzle with the words of `request` and of `list`. A pick is drawn from `list` alone.
pub(crate) fn make(_: &Request, _: &WordList, _: bool, _: Run<'_>) -> Result<Crossword> {
    Err(Error::new(Code::NotInThisBuild, "this build cannot make a crossword"))
}
