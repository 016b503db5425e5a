//! Workbooks and Word documents, as tables.

mod archive;
mod docx;
mod ods;
mod workbook;

pub(super) use docx::read_document;
pub(super) use workbook::read_workbook;
