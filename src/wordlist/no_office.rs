//! What stands in for the readers of office files in a build that has none.

use super::kind::{DocumentKind, WorkbookKind};
use super::read_options::ReadOptions;
use super::sheets::Sheets;
use super::table::Table;
use crate::message::{Code, Error, Result};

fn unsupported(kind: &str) -> Error {
    let text =
        format!("{kind} is unsupported in this build, which lacks the xlsx feature; save as CSV");
    Error::new(Code::NotInThisBuild, text).with("feature", "xlsx")
}

pub(super) fn read_workbook(_: &[u8], _: WorkbookKind, _: &ReadOptions) -> Result<Sheets> {
    Err(unsupported("a workbook"))
}

pub(super) fn read_document(_: &[u8], _: DocumentKind, _: &ReadOptions) -> Result<Table> {
    Err(unsupported("a document"))
}
