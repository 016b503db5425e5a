//! Where a path leads, even if nothing is there yet.

use std::fs::{self, File};
use std::io;
use std::path::{self, Component, Path, PathBuf, Prefix};

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// What is at the end of a path's symbolic links.
#[derive(Debug, PartialEq, Eq)]
pub enum End {
    /// A place in a folder that exists.
    Path(PathBuf),
    /// A file that this process has open, as `/dev/stdout` is.
    Descriptor(Descriptor),
}

/// The number of an open file.
#[derive(Debug, PartialEq, Eq)]
pub struct Descriptor(pub i32);

/// Follows the links of `path`, including a last one that leads to no file.
///
/// # Errors
/// If a folder on the way is missing, or the links form a ring.
pub fn follow(path: &Path) -> io::Result<End> {
    if path.to_string_lossy().ends_with(path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let descriptors = fs::canonicalize("/dev/fd").ok();
    let mut path = path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
            return Ok(End::Path(path));
        };
        let folder = real_path(folder)?;
        if Some(&folder) == descriptors.as_ref()
            && let Ok(number) = name.to_string_lossy().parse()
        {
            return Ok(End::Descriptor(Descriptor(number)));
        }
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) => return Ok(End::Path(folder.join(name))),
        }
    }
    Err(io::Error::other("its links form a ring"))
}

/// `path` with all links followed. Windows cannot do that on some RAM and cloud drives, and there the
/// path is taken as it is.
pub(super) fn real_path(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|cause| {
        if cfg!(windows) && path.exists() { path::absolute(path) } else { Err(cause) }
    })
}

/// Whether `path`, which is absolute, is one of Windows's devices, such as NUL. No file is found there.
pub(super) fn is_windows_device(path: &Path) -> bool {
    let first = path.components().next();
    matches!(first, Some(Component::Prefix(prefix)) if matches!(prefix.kind(), Prefix::DeviceNS(_)))
        && path.file_name().is_none()
}

impl Descriptor {
    /// A copy, which writes where the original would. Opening its path would start at the top.
    #[cfg(unix)]
    #[allow(unsafe_code)]
    pub(super) fn open(&self) -> io::Result<File> {
        use std::os::fd::FromRawFd;
        // SAFETY: fcntl takes any number, and a descriptor that it returns has no other owner.
        match unsafe { libc::fcntl(self.0, libc::F_DUPFD_CLOEXEC, 0) } {
            -1 => Err(io::Error::last_os_error()),
            copy => Ok(unsafe { File::from_raw_fd(copy) }),
        }
    }

    #[cfg(not(unix))]
    pub(super) fn open(&self) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
