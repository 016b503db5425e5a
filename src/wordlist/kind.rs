//! Names a file that is no plain text, so that an error can say what it is.

use infer::{Infer, MatcherType};

/// A zip file lists the names of its parts uncompressed, and they tell what made it.
fn has_zip_part(bytes: &[u8], name: &str) -> bool {
    infer::archive::is_zip(bytes) && memchr::memmem::find(bytes, name.as_bytes()).is_some()
}

pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    has_zip_part(bytes, "xl/workbook.xml")
}

/// What users call a file with these bytes, if it is of a known kind.
pub(super) fn name_of_kind(bytes: &[u8]) -> Option<String> {
    if has_zip_part(bytes, "word/document.xml") {
        return Some("a Word document".into());
    }
    let mut kinds = Infer::new();
    kinds.add("image/svg", "svg", |bytes| bytes.starts_with(b"<svg"));
    let kind = kinds.get(bytes)?;
    let name = match (kind.matcher_type(), kind.extension()) {
        (_, "pdf") => "a PDF",
        (_, "doc" | "docx" | "rtf") => "a Word document",
        (_, "xls" | "xlsx" | "ods") => "a workbook",
        (_, "msi") => "an old or password-protected Word or Excel file",
        (_, "html") => "a web page",
        (_, "svg") => "an SVG picture",
        (_, "jpg") => "a JPEG picture",
        (MatcherType::Image, other) => return Some(format!("a {} picture", other.to_uppercase())),
        (_, other) => return Some(format!("a file of the kind .{other}")),
    };
    Some(name.into())
}
