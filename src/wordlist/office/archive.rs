//! The zip files that xlsx, ods and docx files are.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use quick_xml::events::BytesStart;
use zip::ZipArchive;

use crate::limits;
use crate::message::{Code, Error, Result, printable};

/// The error for a file that users call a `kind`, such as "workbook".
pub(super) fn damaged(kind: &str, cause: impl Display) -> Error {
    Error::new(
        Code::Damaged,
        format!("this is {kind}, and it is damaged: {}", printable(&cause.to_string())),
    )
}

/// The sizes that a zip file declares refuse most bombs at once; unpacking refuses those that lie.
pub(super) fn check_unpacked_size(bytes: &[u8], kind: &str) -> Result<()> {
    let limit = &limits::UNPACKED_BYTES;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damaged(kind, cause))?;
    let declared = archive.decompressed_size().unwrap_or(0);
    limit.check(declared.try_into().unwrap_or(usize::MAX))?;
    let mut total = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|cause| damaged(kind, cause))?;
        let mut part = part.take((limit.most - total + 1) as u64);
        total +=
            io::copy(&mut part, &mut io::sink()).map_err(|cause| damaged(kind, cause))? as usize;
        limit.check(total)?;
    }
    Ok(())
}

/// The text of the part called `name`, in a file whose size has been checked.
pub(super) fn part(bytes: &[u8], name: &str, kind: &str) -> Result<String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damaged(kind, cause))?;
    let part = archive.by_name(name).map_err(|cause| damaged(kind, cause))?;
    io::read_to_string(part).map_err(|cause| damaged(kind, cause))
}

/// The value of an XML element's attribute, or "" if it has none of that name.
pub(super) fn attribute(element: &BytesStart<'_>, name: &str) -> String {
    match element.try_get_attribute(name) {
        Ok(Some(attribute)) => attribute.value.into_owned(),
        _ => String::new(),
    }
}
