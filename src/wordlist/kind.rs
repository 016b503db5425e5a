//! The kinds of file that are no plain text: those that have a reader, and the names of the rest.

use file_format::{FileFormat, Kind};

use crate::message::{Code, Error, Result};

/// What a file's name says that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NamedAs {
    Anything,
    /// `.csv` or `.tsv`.
    Table,
    /// `.dic`.
    SpellingDictionary,
    /// `.jpz`, which may be a zip file like any other.
    Jpz,
}

#[derive(Clone, Copy)]
pub(super) enum OfficeKind {
    Workbook(WorkbookKind),
    Document(DocumentKind),
}

#[derive(Clone, Copy)]
pub(super) enum WorkbookKind {
    Xlsx,
    Ods,
    Xls,
}

#[derive(Clone, Copy)]
pub(super) enum DocumentKind {
    Docx,
    Odt,
}

pub(super) fn office_kind(format: FileFormat) -> Option<OfficeKind> {
    use OfficeKind::{Document, Workbook};
    match format {
        FileFormat::OfficeOpenXmlSpreadsheet => Some(Workbook(WorkbookKind::Xlsx)),
        FileFormat::OpendocumentSpreadsheet => Some(Workbook(WorkbookKind::Ods)),
        // Not every program that writes xls marks the file as Excel's.
        FileFormat::MicrosoftExcelSpreadsheet | FileFormat::CompoundFileBinary => {
            Some(Workbook(WorkbookKind::Xls))
        }
        FileFormat::OfficeOpenXmlDocument => Some(Document(DocumentKind::Docx)),
        FileFormat::OpendocumentText => Some(Document(DocumentKind::Odt)),
        _ => None,
    }
}

/// Refuses the files of other crossword programs, which can save a form that is read.
pub(super) fn check_is_no_crossword(
    bytes: &[u8],
    format: FileFormat,
    named_as: NamedAs,
) -> Result<()> {
    /// Their signatures are within this many bytes of the start.
    const HEAD: usize = 512;
    let has = |signature: &str| {
        memchr::memmem::find(&bytes[..bytes.len().min(HEAD)], signature.as_bytes()).is_some()
    };
    let is_zipped_jpz = format == FileFormat::Zip && (named_as == NamedAs::Jpz || has(".jpz"));
    let kind = if has("ACROSS&DOWN\0") {
        "an Across Lite crossword (.puz)"
    } else if is_zipped_jpz || has("<crossword-compiler") {
        "a Crossword Compiler puzzle (.jpz)"
    } else {
        return Ok(());
    };
    let text =
        format!("this is {kind}, which cannot be read; save it as ipuz, or its words as text");
    Err(Error::new(Code::WrongFileType, text).with("found", kind))
}

/// Whether such a file may decode without a fault, though it is not plain text.
pub(super) fn passes_for_text(format: FileFormat) -> bool {
    matches!(
        format,
        FileFormat::HypertextMarkupLanguage
            | FileFormat::ExtensibleMarkupLanguage
            | FileFormat::ScalableVectorGraphics
            | FileFormat::PortableDocumentFormat
            | FileFormat::RichTextFormat
    )
}

/// What users call such a file, if it is of a known kind.
pub(super) fn name_of_kind(format: FileFormat) -> Option<String> {
    let short_name = format.short_name().unwrap_or(format.name());
    let name = match format {
        FileFormat::ArbitraryBinaryData | FileFormat::Empty => return None,
        FileFormat::OfficeOpenXmlDocument => "a Word document",
        FileFormat::PortableDocumentFormat => "a PDF",
        FileFormat::RichTextFormat => "a Word (RTF) document",
        FileFormat::MicrosoftWordDocument => "an old Word document",
        FileFormat::HypertextMarkupLanguage => "a web page",
        FileFormat::ScalableVectorGraphics => "an SVG picture",
        FileFormat::OpendocumentText => "a text document (odt)",
        _ if office_kind(format).is_some() => "a workbook",
        _ if format.kind() == Kind::Image => return Some(format!("a {short_name} picture")),
        _ => return Some(format!("a file of the kind .{}", format.extension())),
    };
    Some(name.into())
}
