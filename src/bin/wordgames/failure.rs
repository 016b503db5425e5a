//! How the command ends when something goes wrong.

use std::io::{self, Write};
use std::process::ExitCode;

use wordgames::Message;

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    Library(wordgames::Error),
    /// Arguments that make no sense together.
    Usage(String),
    Other(String),
    /// Whoever was reading the output has stopped, as `head` does. That is no error.
    ClosedPipe,
}

impl From<wordgames::Error> for Failure {
    fn from(error: wordgames::Error) -> Self {
        Self::Library(error)
    }
}

impl Failure {
    pub fn writing(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(format!("cannot write to standard output: {cause}")),
        }
    }

    pub fn reading(cause: io::Error) -> Self {
        Self::Other(format!("cannot read standard input: {cause}"))
    }

    /// Prints the failure, and returns the exit status: 1 for a failure, 2 for wrong usage.
    pub fn report(self) -> ExitCode {
        let (text, status) = match self {
            Self::Library(error) => {
                let lines: Vec<String> = error.messages().iter().map(Message::with_flags).collect();
                (lines.join("\n  "), if error.is_malformed() { 2 } else { 1 })
            }
            Self::Usage(text) => (text, 2),
            Self::Other(text) => (text, 1),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        // With standard error gone too, the status is all that is left to tell.
        let _ = writeln!(io::stderr(), "error: {text}");
        ExitCode::from(status)
    }
}
