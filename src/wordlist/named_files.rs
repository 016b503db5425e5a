//! The pictures and shapes that a list names, which are files beside it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::picture::Picture;
use crate::limits;
use crate::message::{Code, Error, Result, quoted};

/// The folder of a list's file, and how a file in it is read.
#[derive(Clone, Debug)]
pub(crate) struct Folder {
    pub path: PathBuf,
    pub read: fn(&Path, &str) -> Result<Vec<u8>>,
}

pub(crate) fn read_named(folder: Option<&Folder>, name: &str) -> Result<Vec<u8>> {
    let Some(Folder { path, read }) = folder else {
        let text = format!(
            "{} names a file, which can be found only if what names it is read from its own file",
            quoted(name)
        );
        return Err(Error::new(Code::BadPicture, text));
    };
    read(path, name)
}

pub(super) fn names_image(text: &str) -> bool {
    const EXTENSIONS: [&str; 7] = ["png", "jpg", "jpeg", "gif", "webp", "heic", "svg"];
    let extension = text.rsplit_once('.').map_or("", |(_, extension)| extension);
    EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
}

/// Reads the pictures of one file, each of them once.
#[derive(Default)]
pub(super) struct Pictures {
    known: HashMap<String, Picture>,
    bytes: usize,
}

impl Pictures {
    /// The picture for a cell that holds emoji, a file's name or a `data:` URL.
    pub fn get(&mut self, cell: &str, folder: Option<&Folder>) -> Result<Picture> {
        let picture = match self.known.get(cell) {
            Some(known) => known.clone(),
            None if names_image(cell) => {
                let picture = Picture::of_file(&read_named(folder, cell)?)
                    .map_err(|error| error.about(quoted(cell)))?;
                self.known.entry(cell.into()).or_insert(picture).clone()
            }
            None => Picture::from_text(cell)?,
        };
        self.bytes += picture.as_str().len();
        limits::PICTURE_BYTES.check(self.bytes)?;
        Ok(picture)
    }
}
