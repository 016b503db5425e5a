//! Tells the files that are no plain text: those that have a reader, and the names of the rest.

use infer::{Infer, MatcherType};

/// A zip file lists the names of its parts uncompressed, and they tell what made it.
fn has_zip_part(bytes: &[u8], name: &str) -> bool {
    infer::archive::is_zip(bytes) && memchr::memmem::find(bytes, name.as_bytes()).is_some()
}

#[derive(Clone, Copy)]
pub(super) enum WorkbookKind {
    Xlsx,
    Ods,
    Xls,
}

pub(super) fn workbook_kind(bytes: &[u8]) -> Option<WorkbookKind> {
    /// An xls file is a container whose index names, in UTF-16, a stream "Workbook" or "Book".
    const CONTAINER: &[u8] = b"\xd0\xcf\x11\xe0";
    const STREAM_ENDING: &[u8] = b"o\0o\0k\0\0\0";
    if is_document(bytes) {
        // Its charts may hold workbooks.
        None
    } else if has_zip_part(bytes, "xl/workbook.xml") {
        Some(WorkbookKind::Xlsx)
    } else if has_zip_part(bytes, "opendocument.spreadsheet") {
        Some(WorkbookKind::Ods)
    } else if bytes.starts_with(CONTAINER) && memchr::memmem::find(bytes, STREAM_ENDING).is_some() {
        Some(WorkbookKind::Xls)
    } else {
        None
    }
}

pub(super) fn is_document(bytes: &[u8]) -> bool {
    has_zip_part(bytes, "word/document.xml")
}

/// What users call a file with these bytes, if it is of a known kind.
pub(super) fn name_of_kind(bytes: &[u8]) -> Option<String> {
    if is_document(bytes) {
        return Some("a Word document".into());
    }
    if workbook_kind(bytes).is_some() {
        return Some("a workbook".into());
    }
    let mut kinds = Infer::new();
    kinds.add("image/svg", "svg", |bytes| bytes.starts_with(b"<svg"));
    kinds.add("text/plain", "utf-32", |bytes| {
        matches!(bytes, [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..])
    });
    let kind = kinds.get(bytes)?;
    let name = match (kind.matcher_type(), kind.extension()) {
        (_, "pdf") => "a PDF",
        (_, "rtf") => "a Word (RTF) document",
        (_, "doc" | "xls" | "msi") => "an old or password-protected Word or Excel file",
        (_, "utf-32") => "UTF-32 text",
        (_, "html") => "a web page",
        (_, "svg") => "an SVG picture",
        (_, "jpg") => "a JPEG picture",
        (MatcherType::Image, other) => return Some(format!("a {} picture", other.to_uppercase())),
        (_, other) => return Some(format!("a file of the kind .{other}")),
    };
    Some(name.into())
}
