//! Workbooks and documents as tables, read as they look on the screen.

mod blocks;
mod document;
mod docx;
mod docx_styles;
mod numbers;
mod ods;
mod odt;
mod package;
mod read;
mod sheet;
mod xls;
mod xlsx;
mod xml;

pub(super) use read::{read_document, read_workbook};
