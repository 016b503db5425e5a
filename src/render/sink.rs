//! Where the bytes of an output go.

use crate::message::Result;
use crate::watch::Watch;

/// Takes the bytes of an output, a part at a time.
pub type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<()>;

/// Gives `sink` each of about `count` parts, and reports after each.
pub(crate) fn write_parts(
    parts: impl Iterator<Item = Result<String>>,
    count: usize,
    watch: Watch<'_>,
    sink: Sink<'_>,
) -> Result<()> {
    for (part, done) in parts.zip(1..) {
        sink(part?.as_bytes())?;
        watch.report(f64::from(done) / count as f64)?;
    }
    Ok(())
}
