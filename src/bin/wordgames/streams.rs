//! Standard input, output and error.

use std::io::{self, Read, Write};
use std::path::Path;

use wordgames::Message;
use wordgames::for_the_command::printable;

use crate::failure::{Failure, Outcome};

/// More bytes than a list or a saved puzzle may have.
const PAST_A_GRIDS_LIMIT: u64 = (128 << 20) + 1;

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// Standard input, up to a length that the library is sure to refuse.
pub fn standard_input() -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    io::stdin().take(PAST_A_GRIDS_LIMIT).read_to_end(&mut bytes).map_err(Failure::reading)?;
    Ok(bytes)
}

pub fn print(bytes: impl AsRef<[u8]>) -> Outcome {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()).map_err(Failure::writing)
}

/// Says something on standard error. If that is closed, nobody is there to be told.
pub fn remark(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn notices(notices: &[Message]) {
    for notice in notices {
        remark(&format!("notice: {}", notice.with_flags()));
    }
}

/// Gives notice of flags that were given and have no effect. `why` leads up to their names.
pub fn ignored<'a>(flags: impl IntoIterator<Item = &'a str>, why: &str) {
    let mut flags: Vec<String> = flags.into_iter().map(|name| format!("--{name}")).collect();
    flags.dedup();
    if !flags.is_empty() {
        remark(&format!("notice: {why} {}", flags.join(", ")));
    }
}

/// `path` in quotes, for a message. Rust's own quoting would double each backslash on Windows.
pub fn quoted_path(path: &Path) -> String {
    format!("\"{}\"", printable(&path.to_string_lossy()))
}
