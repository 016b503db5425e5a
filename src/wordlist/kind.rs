//! The kinds of file that are no plain text: those that have a reader, and the names of the rest.

use file_format::{FileFormat, Kind};

#[derive(Clone, Copy)]
pub(super) enum WorkbookKind {
    Xlsx,
    Ods,
    Xls,
}

pub(super) fn workbook_kind(format: FileFormat) -> Option<WorkbookKind> {
    match format {
        FileFormat::OfficeOpenXmlSpreadsheet => Some(WorkbookKind::Xlsx),
        FileFormat::OpendocumentSpreadsheet => Some(WorkbookKind::Ods),
        // Not every program that writes xls marks the file as Excel's.
        FileFormat::MicrosoftExcelSpreadsheet | FileFormat::CompoundFileBinary => {
            Some(WorkbookKind::Xls)
        }
        _ => None,
    }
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
        _ if workbook_kind(format).is_some() => "a workbook",
        _ if format.kind() == Kind::Image => return Some(format!("a {short_name} picture")),
        _ => return Some(format!("a file of the kind .{}", format.extension())),
    };
    Some(name.into())
}
