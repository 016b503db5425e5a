//! The options that one list of a book may have, and the columns of a table that give them.

use std::sync::Arc;

use super::named_files::read_named;
use super::prose::without_zero_decimals;
use super::read_options::ReadOptions;
use super::roles::same_name;
use super::table::Row;
use crate::message::{Code, Error, Result, quoted};
use crate::named::by_name;

const NAMES: [&str; 10] = [
    "kind",
    "chapter",
    "size",
    "shape",
    "difficulty",
    "directions",
    "message",
    "secret",
    "note",
    "passage",
];

/// Names with their values. They are parsed when the book is made, as all options are.
#[derive(Clone, Debug, Default)]
pub(crate) struct ListOptions(pub Vec<(&'static str, String)>);

impl ListOptions {
    /// Sets an option, in place of any value that it had.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let name = by_name("option of one list", &NAMES.map(|name| (name, name)), name)?;
        self.replace(name, value.into());
        Ok(())
    }

    /// As [`ListOptions::set`], for any option of a spec.
    pub fn replace(&mut self, name: &'static str, value: String) {
        self.0.retain(|(known, _)| *known != name);
        self.0.push((name, value));
    }

    /// The bytes of the shape's file, if the shape is no bare name.
    pub(super) fn shape_file(&self, options: &ReadOptions) -> Result<Option<Arc<[u8]>>> {
        let file = self.0.iter().find(|(name, value)| *name == "shape" && value.contains('.'));
        file.map(|(_, name)| Ok(read_named(options.folder.as_ref(), name)?.into())).transpose()
    }

    /// Takes in the `values` of one row. A value may be repeated, but not contradicted.
    pub(super) fn add(&mut self, values: Vec<(&'static str, String)>) -> Result<()> {
        for (name, value) in values {
            match self.0.iter().find(|(known, _)| *known == name) {
                None => self.0.push((name, value)),
                Some((_, known)) if same_name(known, &value) => {}
                Some((_, known)) => {
                    let (known, value) = (quoted(known), quoted(&value));
                    return Err(Error::new(
                        Code::ColumnClash,
                        format!("its {name} column has both {known} and {value}"),
                    )
                    .with("column", name));
                }
            }
        }
        Ok(())
    }
}

/// The columns of a table that hold options, by their names.
pub(super) struct OptionColumns(Vec<(u32, &'static str)>);

impl OptionColumns {
    /// Takes them out of `header`. Those that were chosen for the words or the clues stay.
    pub fn take(header: &mut Row, options: &ReadOptions) -> Self {
        let chosen = [&options.column, &options.clue_column];
        let mut columns = Vec::new();
        for cell in &header.cells {
            let is_chosen = chosen.into_iter().flatten().any(|name| same_name(name, &cell.text));
            let is_named = |name: &&str| {
                same_name(name, &cell.text) || same_name(&format!("{name}s"), &cell.text)
            };
            if let Some(name) = NAMES.into_iter().find(is_named).filter(|_| !is_chosen) {
                columns.push((cell.column, name));
            }
        }
        let columns = Self(columns);
        columns.take_values(header);
        columns
    }

    /// Takes their cells out of `row`.
    pub fn take_values(&self, row: &mut Row) -> Vec<(&'static str, String)> {
        let mut values = Vec::new();
        for &(column, name) in &self.0 {
            if let Some(at) = row.cells.iter().position(|cell| cell.column == column) {
                let value = row.cells.remove(at).text;
                values.push((
                    name,
                    if name == "size" { without_zero_decimals(&value).into() } else { value },
                ));
            }
        }
        values
    }
}
