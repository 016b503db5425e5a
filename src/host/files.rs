//! Reads files up to a limit.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::links::real_path;
use crate::limits::{FILE_BYTES, Limit};
use crate::message::{Code, Error, Result, printable};

thread_local! {
    /// The files that lists and texts have named, once a caller has asked for them.
    static NAMED: RefCell<Option<Vec<PathBuf>>> = const { RefCell::new(None) };
}

/// The pictures and shapes that this thread has read for lists and texts since it first called this.
/// The command must not write over them, and cannot tell them from its arguments.
pub fn named_files() -> Vec<PathBuf> {
    NAMED.with_borrow_mut(|named| named.get_or_insert_default().clone())
}

pub(crate) fn name_of(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The extension of `path` in lower case, or "" if it has none.
pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn read_error(path: &Path, cause: &io::Error) -> Error {
    Error::io(
        Code::CannotRead,
        format!("cannot read {}: {cause}", name_of(path)),
        cause.raw_os_error(),
    )
    .with("file", name_of(path))
}

/// Gives the file's bytes to `parse`, and puts the file's name on any error.
pub(super) fn read_with<T>(
    path: &Path,
    limit: &Limit,
    parse: impl FnOnce(Vec<u8>) -> Result<T>,
) -> Result<T> {
    if path.is_dir() {
        let os_error = std::fs::read(path).err().and_then(|cause| cause.raw_os_error());
        return Err(Error::io(
            Code::CannotRead,
            format!("{} is a folder, not a file", name_of(path)),
            os_error,
        )
        .with("file", name_of(path)));
    }
    let unreadable = |cause| read_error(path, &cause);
    let named = |error: Error| error.about_file(name_of(path));
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    limit.check(size.try_into().unwrap_or(usize::MAX)).map_err(named)?;
    // A pipe or a device has no size to go by.
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize).map_err(|cause| unreadable(cause.into()))?;
    file.take(limit.most as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    limit.check(bytes.len()).map_err(named)?;
    parse(bytes).map_err(named)
}

/// The file called `name` in `folder` or below it. A list may come from anyone, so it cannot have
/// a picture from elsewhere put into a puzzle.
pub(super) fn read_inside(folder: &Path, name: &str) -> Result<Vec<u8>> {
    let real = |path: &Path| real_path(path).map_err(|cause| read_error(path, &cause));
    let path = folder.join(name.replace('\\', "/"));
    if !(real(&path)?.starts_with(real(folder)?) && path.is_file()) {
        let text =
            format!("{} is no file in the folder of what names it; copy it there", printable(name));
        return Err(Error::new(Code::BadPicture, text));
    }
    NAMED.with_borrow_mut(|named| named.iter_mut().for_each(|named| named.push(path.clone())));
    read_with(&path, &FILE_BYTES, Ok)
}
