//! Tells what a file is from its first bytes, so that a wrong file is refused by name.

use crate::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Text,
    Workbook,
    Png,
    /// Something that is never read here, by the name that users know it by.
    Other(&'static str),
}

const SIGNATURES: &[(&[u8], Content)] = &[
    (b"%PDF-", Content::Other("a PDF")),
    (b"\x89PNG", Content::Png),
    (b"\xff\xd8\xff", Content::Other("a JPEG picture")),
    (b"GIF87a", Content::Other("a GIF picture")),
    (b"GIF89a", Content::Other("a GIF picture")),
    (b"II*\0", Content::Other("a TIFF picture")),
    (b"MM\0*", Content::Other("a TIFF picture")),
    (b"<svg", Content::Other("an SVG picture")),
    (b"{\\rtf", Content::Other("a Word (RTF) document")),
    (b"\xd0\xcf\x11\xe0", Content::Other("an old or password-protected Word or Excel file")),
    (b"\x1f\x8b", Content::Other("a gzip archive")),
    (b"<?xml", Content::Other("an XML file")),
    (b"<!DOCTYPE", Content::Other("a web page")),
    (b"<!doctype", Content::Other("a web page")),
    (b"<html", Content::Other("a web page")),
    (b"\xff\xfe\0\0", Content::Other("UTF-32 text")),
    (b"\0\0\xfe\xff", Content::Other("UTF-32 text")),
];

/// A zip file lists the names of its parts uncompressed, and they tell what made it.
const ZIP_PARTS: &[(&[u8], Content)] = &[
    (b"word/document.xml", Content::Other("a Word document")),
    (b"ppt/presentation.xml", Content::Other("a PowerPoint file")),
    (b"xl/workbook.xml", Content::Workbook),
    (b"opendocument.spreadsheet", Content::Other("an OpenDocument spreadsheet")),
    (b"opendocument", Content::Other("an OpenDocument file")),
];

pub(crate) fn sniff(bytes: &[u8]) -> Content {
    if bytes.starts_with(b"PK\x03\x04") {
        let has = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
        let found = ZIP_PARTS.iter().find(|(part, _)| has(part));
        return found.map_or(Content::Other("a zip archive"), |(_, content)| *content);
    }
    let is_bitmap = bytes.starts_with(b"BM") && bytes.get(6..10) == Some(&[0; 4]);
    if is_bitmap || matches!(bytes.get(8..12), Some(b"WEBP")) || bytes.get(4..10) == Some(b"ftyphe")
    {
        return Content::Other("a picture");
    }
    let found = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature));
    found.map_or(Content::Text, |(_, content)| *content)
}

impl Content {
    /// The error for a file of this kind where `wanted` was expected.
    pub fn refusal(self, wanted: &str) -> Error {
        let name = match self {
            Self::Text => "a text file",
            Self::Workbook => "a workbook",
            Self::Png => "a PNG picture",
            Self::Other(name) => name,
        };
        Error::data(format!("this is {name}, not {wanted}"))
    }
}
