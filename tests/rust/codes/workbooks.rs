//! Reading lists from workbooks.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::calls::read;
use super::case::{Case, case};
use super::checks::check_all;

/// How the container begins in which Office keeps an encrypted file.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

const HEADER: &str = r#"<c t="inlineStr"><is><t>word</t></is></c>"#;
const OTTER: &str = r#"<c t="inlineStr"><is><t>otter</t></is></c>"#;
const ERROR: &str = r#"<c t="e"><v>#REF!</v></c>"#;
const DATE: &str = r#"<c s="1"><v>45000</v></c>"#;
const HIDDEN: &str = r#"</row><row hidden="1"><c><v>10</v></c>"#;
const FORMULA: &str = "<c><f>UPPER(A1)</f></c>";

pub fn cases() -> Vec<Case> {
    vec![
        case("no-such-sheet", |options| read(workbook(&[&[OTTER]]), options)).with("sheet", "Farm"),
        case("unclear-sheet", |options| read(workbook(&[&[OTTER], &[OTTER]]), options)),
        case("guessed-sheet", |options| read(workbook(&[&[OTTER], &[HEADER, OTTER]]), options)),
        case("skipped-formulas", |options| read(workbook(&[&[OTTER, FORMULA]]), options)),
        case("skipped-errors", |options| read(workbook(&[&[OTTER, ERROR]]), options)),
        case("skipped-hidden", |options| read(workbook(&[&[OTTER, HIDDEN]]), options)),
        case("local-dates", |options| read(workbook(&[&[OTTER, DATE]]), options)),
        case("damaged", |options| read(workbook(&[&["<c><v>"]]), options)),
        case("password", |options| read([COMPOUND_FILE, &[0; 8192]].concat(), options)),
    ]
}

#[test]
fn workbooks_raise_their_codes() {
    check_all(cases());
}

/// An xlsx file whose sheets each have one column of cells.
fn workbook(sheets: &[&[&str]]) -> Vec<u8> {
    const SCHEMA: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{SCHEMA}/{kind}" Target="{target}"/>"#)
    };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, xml: String| {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    };
    let mut names = String::new();
    let mut links = String::new();
    for (number, cells) in sheets.iter().enumerate() {
        let name = format!("sheet{number}");
        let part = format!("worksheets/{name}.xml");
        let rows: String = cells.iter().flat_map(|cell| ["<row>", cell, "</row>"]).collect();
        add(&format!("xl/{part}"), format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"));
        names += &format!(r#"<sheet name="{name}" r:id="{name}"/>"#);
        links += &link(&name, "worksheet", &part);
    }
    let formats = r#"<xf numFmtId="0"/><xf numFmtId="14"/>"#;
    add("xl/styles.xml", format!("<styleSheet><cellXfs>{formats}</cellXfs></styleSheet>"));
    let root = link("book", "officeDocument", "xl/workbook.xml");
    add("_rels/.rels", format!("<Relationships>{root}</Relationships>"));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
    add(
        "xl/workbook.xml",
        format!(r#"<workbook xmlns:r="{SCHEMA}"><sheets>{names}</sheets></workbook>"#),
    );
    zip.finish().unwrap().into_inner()
}
