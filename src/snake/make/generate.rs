//! From a request and a seed to a snake.

use crate::message::{Code, Error, Result};
use crate::snake::puzzle::Snake;
use crate::source::{Request, Run};
use crate::wordlist::WordList;

/// The puzzle with the words of `request` and of `list`. A pick is drawn from `list` alone.
pub(crate) fn make(_: &Request, _: &WordList, _: Run<'_>) -> Result<Snake> {
    Err(Error::new(Code::NotInThisBuild, "this build cannot make a snake"))
}
