//! Reads files up to a limit, and writes them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::error::{Error, Result, Status, printable};
use crate::limits::Limit;

pub(super) fn name_of(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub(super) fn io_error(verb: &str, path: &Path, cause: &io::Error) -> Error {
    let words = cause.to_string();
    let words = words.split(" (os error").next().unwrap_or_default();
    Error::new(Status::Io, format!("cannot {verb} {}: {}", name_of(path), printable(words)))
}

/// Gives the file's bytes to `parse`, and puts the file's name on any error.
pub(super) fn read_with<T>(
    path: &Path,
    limit: &Limit,
    parse: impl FnOnce(Vec<u8>) -> Result<T>,
) -> Result<T> {
    if path.is_dir() {
        return Err(Error::new(Status::Io, format!("{} is a folder, not a file", name_of(path))));
    }
    let (failed, named) =
        (|cause| io_error("read", path, &cause), |error: Error| error.about(&name_of(path)));
    let file = File::open(path).map_err(failed)?;
    let size = file.metadata().map_err(failed)?.len();
    limit.check(size.try_into().unwrap_or(usize::MAX)).map_err(named)?;
    // A pipe or a device has no size to go by.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(limit.most as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    limit.check(bytes.len()).and_then(|()| parse(bytes)).map_err(named)
}

/// Writes `bytes` to `path` whole or not at all: after a failure, an earlier file is as it was.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).map_err(|cause| io_error("write", path, &cause))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let earlier = fs::metadata(path).ok();
    if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
        // A device or a pipe is written to, never replaced.
        return File::options().write(true).open(path)?.write_all(bytes);
    }
    if earlier.as_ref().is_some_and(|earlier| earlier.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    // Beside the target, since a rename is atomic only within one file system.
    let name = format!(".wordgames-{}", crate::random_seed().map_err(io::Error::other)?);
    let draft = target.with_file_name(name);
    let written =
        fill(File::create_new(&draft)?, bytes, earlier).and_then(|()| fs::rename(&draft, target));
    if written.is_err() {
        let _ = fs::remove_file(draft);
    }
    written
}

fn fill(mut file: File, bytes: &[u8], earlier: Option<fs::Metadata>) -> io::Result<()> {
    earlier.map_or(Ok(()), |earlier| file.set_permissions(earlier.permissions()))?;
    file.write_all(bytes)?;
    file.sync_all()
}
