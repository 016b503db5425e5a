//! Reads the tables of docs/messages.md.

use std::sync::LazyLock;

use crate::support::path;

/// The values that say where something is, which any message may have.
pub const PLACES: [&str; 7] = ["file", "list", "copy", "puzzle", "line", "cell", "item"];

pub static MANUAL: LazyLock<String> =
    LazyLock::new(|| std::fs::read_to_string(path("docs/messages.md")).unwrap());

pub struct Row {
    pub code: &'static str,
    pub is_notice: bool,
    pub values: Vec<&'static str>,
    /// The values that are marked with `?`.
    pub optional_values: Vec<&'static str>,
}

pub fn rows() -> Vec<Row> {
    let (_, tables) = MANUAL.split_once("\n## Errors\n").unwrap();
    let (errors, notices) = tables.split_once("\n## Notices\n").unwrap();
    let errors = errors.lines().filter_map(|line| row(line, false));
    errors.chain(notices.lines().filter_map(|line| row(line, true))).collect()
}

fn row(line: &'static str, is_notice: bool) -> Option<Row> {
    let (code, rest) = line.strip_prefix("| `")?.split_once("` |")?;
    let (_meaning, values) = rest.split_once('|')?;
    let names = values.split('`').skip(1).step_by(2);
    Some(Row {
        code,
        is_notice,
        values: names.clone().filter(|name| !name.ends_with('?')).collect(),
        optional_values: names.filter_map(|name| name.strip_suffix('?')).collect(),
    })
}
