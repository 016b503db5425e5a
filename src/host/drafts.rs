//! Writes several files so that all of them appear, whole, or none does.
//!
//! A file is written as a draft beside its place, and renamed once all drafts are complete. What is
//! meant for a pipe or a device is held back until then.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::{NamedTempFile, SpooledTempFile, TempPath};

use super::files::name_of;
use super::links::{End, follow, is_windows_device};
use crate::message::{Code, Error, Result};
use crate::render::Sink;

/// What is held back for a stream goes to a temporary file past this many bytes.
const HELD_IN_MEMORY: usize = 16 << 20;

/// The drafts of this process that are on disk, for [`abandon_drafts`].
static ON_DISK: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn on_disk() -> MutexGuard<'static, Vec<PathBuf>> {
    ON_DISK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes all drafts, and calls `exit` before any other can be begun or put in its place.
pub fn abandon_drafts(exit: impl FnOnce()) {
    let drafts = on_disk();
    for draft in drafts.iter() {
        let _ = fs::remove_file(draft);
    }
    exit();
}

/// Writes `bytes` to `path` whole or not at all: after a failure, an earlier file is as it was.
///
/// # Errors
/// With [`Status::Io`](crate::Status::Io), if the file is read-only or cannot be written.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut drafts = Drafts::default();
    drafts.add(Some(path), |sink| sink(bytes))?;
    drafts.commit()
}

/// Outputs that are ready but not yet in their places. Dropping them changes nothing.
#[derive(Default)]
pub struct Drafts {
    files: Vec<Draft>,
    streams: Vec<Held>,
}

impl Drafts {
    /// Has `write` make the output for `path`, or for standard output if there is none.
    ///
    /// # Errors
    /// If `write` fails, or the draft cannot be written.
    pub fn add(
        &mut self,
        path: Option<&Path>,
        write: impl FnOnce(Sink<'_>) -> Result<()>,
    ) -> Result<()> {
        let failed = |cause: io::Error| write_error(path, &cause);
        match place_of(path).map_err(failed)? {
            Place::File(target) => {
                let path = path.unwrap_or(Path::new(""));
                if self.files.iter().any(|draft| draft.target == target) {
                    let text = format!("two of the files would both be {}", name_of(path));
                    return Err(Error::new(Code::SameFile, text));
                }
                let (draft, mut file) = Draft::new(target, path)?;
                write(&mut |bytes| file.write_all(bytes).map_err(failed))?;
                file.sync_all().map_err(failed)?;
                self.files.push(draft);
            }
            Place::Stream(stream) => {
                let mut content = SpooledTempFile::new(HELD_IN_MEMORY);
                write(&mut |bytes| content.write_all(bytes).map_err(failed))?;
                self.streams.push(Held { path: path.map(PathBuf::from), stream, content });
            }
        }
        Ok(())
    }

    /// Puts every output in its place. Streams go first, since they cannot be taken back.
    ///
    /// # Errors
    /// If one cannot be written. Every file is then as it was.
    pub fn commit(mut self) -> Result<()> {
        for held in &mut self.streams {
            held.release()?;
        }
        let _no_signal_between = on_disk();
        let mut replaced = Vec::new();
        for draft in &self.files {
            let earlier = if self.files.len() > 1 { draft.link_earlier() } else { None };
            if let Err(cause) = fs::rename(&draft.file, &draft.target) {
                for (target, earlier) in replaced {
                    put_back(target, earlier);
                }
                return Err(write_error(Some(&draft.path), &cause));
            }
            replaced.push((draft.target.as_path(), earlier));
        }
        Ok(())
    }
}

fn put_back(target: &Path, earlier: Option<NamedTempFile<()>>) {
    // If this fails too, the first failure is the one to report.
    let _ = match earlier {
        Some(earlier) => fs::rename(earlier.path(), target),
        None => fs::remove_file(target),
    };
}

fn write_error(path: Option<&Path>, cause: &io::Error) -> Error {
    let name = path.map_or("to standard output".into(), name_of);
    // These are what Windows says of a file that a viewer has open.
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let may_be_open =
        cfg!(windows) && matches!(cause.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION));
    let advice = if may_be_open { "; if another program has it open, close it there" } else { "" };
    let text = format!("cannot write {name}: {cause}{advice}");
    Error::io(Code::CannotWrite, text, cause.raw_os_error()).with("file", path.map(name_of))
}

enum Place {
    /// A file to replace, or to make, with all links followed.
    File(PathBuf),
    /// What is written to and never replaced: a device, a pipe or an open descriptor.
    Stream(Box<dyn Write>),
}

fn place_of(path: Option<&Path>) -> io::Result<Place> {
    let Some(path) = path else { return Ok(Place::Stream(Box::new(io::stdout()))) };
    Ok(match follow(path)? {
        End::Descriptor(descriptor) => Place::Stream(Box::new(descriptor.open()?)),
        End::Path(target)
            if is_windows_device(&target) || (target.exists() && !target.is_file()) =>
        {
            Place::Stream(Box::new(File::options().write(true).open(target)?))
        }
        End::Path(target) => Place::File(target),
    })
}

struct Held {
    path: Option<PathBuf>,
    stream: Box<dyn Write>,
    content: SpooledTempFile,
}

impl Held {
    fn release(&mut self) -> Result<()> {
        let mut copy = || {
            self.content.rewind()?;
            io::copy(&mut self.content, &mut self.stream)?;
            self.stream.flush()
        };
        match copy() {
            // Whoever reads standard output may stop early, as `head` does.
            Err(cause) if self.path.is_none() && cause.kind() == io::ErrorKind::BrokenPipe => {
                Ok(())
            }
            result => result.map_err(|cause| write_error(self.path.as_deref(), &cause)),
        }
    }
}

struct Draft {
    /// As the user named it.
    path: PathBuf,
    target: PathBuf,
    /// It is closed once it is written, since a book may have thousands.
    file: TempPath,
}

impl Draft {
    fn new(target: PathBuf, path: &Path) -> Result<(Self, File)> {
        let failed = |cause: io::Error| write_error(Some(path), &cause);
        let earlier = fs::metadata(&target).ok();
        if earlier.as_ref().is_some_and(|earlier| earlier.permissions().readonly()) {
            return Err(failed(io::Error::new(
                io::ErrorKind::PermissionDenied,
                "the file is read-only",
            )));
        }
        if earlier.is_some() {
            // A rename asks only the folder, and would replace a file that is not ours to write.
            File::options().write(true).open(&target).map_err(failed)?;
        }
        let mut on_disk = on_disk();
        let file = beside(&target, |name| File::create_new(name));
        let file = file.map_err(|cause| {
            let folder = name_of(target.parent().unwrap_or(&target));
            let text = format!(
                "cannot write {}: no file can be made in the folder {folder}",
                name_of(path)
            );
            Error::io(Code::CannotWrite, format!("{text}: {cause}"), cause.raw_os_error())
                .with("file", name_of(path))
        })?;
        on_disk.push(file.path().into());
        drop(on_disk);
        let (file, name) = file.into_parts();
        let draft = Self { path: path.into(), target, file: name };
        if let Some(earlier) = earlier {
            keep_owner(&file, &earlier);
            file.set_permissions(earlier.permissions()).map_err(failed)?;
        }
        Ok((draft, file))
    }

    /// A second name for the file that is about to be replaced, by which it can be put back.
    fn link_earlier(&self) -> Option<NamedTempFile<()>> {
        let link = |name: &Path| {
            fs::hard_link(&self.target, name).or_else(|_| fs::copy(&self.target, name).map(drop))
        };
        beside(&self.target, link).ok()
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        on_disk().retain(|draft| *draft != *self.file);
    }
}

/// A temporary file in the folder of `target`, since a rename is atomic only within a file system.
fn beside<F>(
    target: &Path,
    make: impl FnMut(&Path) -> io::Result<F>,
) -> io::Result<NamedTempFile<F>> {
    tempfile::Builder::new().prefix(".wordgames-").make_in(target.parent().unwrap_or(target), make)
}

/// Only root may give a file away, and anyone else keeps what they can: the group.
#[cfg(unix)]
fn keep_owner(draft: &File, earlier: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(draft, Some(earlier.uid()), Some(earlier.gid()))
        .or_else(|_| fchown(draft, None, Some(earlier.gid())));
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &Metadata) {}
