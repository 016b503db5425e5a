//! Reads files up to a limit, and writes them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::error::{Error, Result, Status, printable};
use crate::limits::Limit;

pub(super) fn name_of(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The extension of `path` in lower case, or "" if it has none.
pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn io_error(verb: &str, path: &Path, cause: &io::Error) -> Error {
    Error::new(Status::Io, format!("cannot {verb} {}: {cause}", name_of(path)))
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
    let unreadable = |cause| io_error("read", path, &cause);
    let named = |error: Error| error.about(&name_of(path));
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    limit.check(size.try_into().unwrap_or(usize::MAX)).map_err(named)?;
    // A pipe or a device has no size to go by.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(limit.most as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    limit.check(bytes.len()).map_err(named)?;
    parse(bytes).map_err(named)
}

/// Writes `bytes` to `path` whole or not at all: after a failure, an earlier file is as it was.
///
/// # Errors
/// With [`Status::Io`], if the file is read-only or cannot be written.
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
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // Beside the target, since a rename is atomic only within one file system.
    let folder = target.parent().unwrap_or(&target);
    let mut draft = tempfile::Builder::new()
        .prefix(".wordgames-")
        .make_in(folder, |name| File::create_new(name))?;
    let file = draft.as_file_mut();
    if let Some(earlier) = earlier {
        file.set_permissions(earlier.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    draft.persist(target)?;
    Ok(())
}
