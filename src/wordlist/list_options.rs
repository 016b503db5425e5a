//! The options that one list of a book may have, and the columns of a table that give them.

use std::sync::Arc;

use super::named_files::read_named;
use super::prose::without_zero_decimals;
use super::read_options::ReadOptions;
use super::roles::same_name;
use super::table::{Row, Table};
use crate::message::{Code, Error, Phrases, Result, phrase_languages, quoted};
use crate::named::by_name;

/// Each option's name, and then what else its column may be called, without accents.
const HEADERS: [&[&str]; 11] = [
    &["kind"],
    &["chapter", "capitulo", "chapitre", "kapitel", "capitolo", "hoofdstuk", "глава"],
    &["size", "tamano", "tamanho", "taille", "große", "grosse", "dimensione", "размер"],
    &["shape", "forma", "forme", "vorm", "форма"],
    &[
        "difficulty",
        "dificultad",
        "dificuldade",
        "difficulte",
        "schwierigkeit",
        "difficolta",
        "moeilijkheid",
        "сложность",
    ],
    &["directions", "direcciones", "direcoes", "richtungen", "direzioni", "richtingen"],
    &["message", "mensaje", "mensagem", "botschaft", "messaggio", "boodschap"],
    &["secret", "secreta", "secreto", "geheim", "segreta"],
    &["note", "nota", "notiz", "anmerkung", "notitie", "примечание"],
    &["passage", "pasaje", "passagem", "brano"],
    &["seed", "semilla", "semente", "graine", "seme"],
];

/// The option whose column is called `header`.
pub(super) fn option_called(header: &str) -> Option<&'static str> {
    let is_called = |name: &&str| same_name(name, header) || same_name(&format!("{name}s"), header);
    HEADERS.into_iter().find(|names| names.iter().any(is_called)).map(|names| names[0])
}

/// Names with their values. They are parsed when the book is made, as all options are.
#[derive(Clone, Debug, Default)]
pub(crate) struct ListOptions(pub Vec<(&'static str, String)>);

impl ListOptions {
    /// Sets an option, in place of any value that it had.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let name = by_name("option of one list", &HEADERS.map(|names| (names[0], names[0])), name)?;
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
            if let Some(name) = option_called(&cell.text).filter(|_| !is_chosen) {
                columns.push((cell.column, name));
            }
        }
        let columns = Self(columns);
        columns.take_values(header);
        columns
    }

    /// Gives the cells of passages their line ends back.
    pub fn keep_paragraphs(&self, table: &mut Table) {
        for &(column, _) in self.0.iter().filter(|(_, name)| *name == "passage") {
            for at in 0..table.rows.len() {
                let row = &table.rows[at];
                let Some(place) = row.cells.iter().position(|cell| cell.column == column) else {
                    continue;
                };
                table.rows[at].cells[place].text = table.typed(row, &row.cells[place]).into();
            }
        }
    }

    /// Takes their cells out of `row`.
    pub fn take_values(&self, row: &mut Row) -> Vec<(&'static str, String)> {
        let mut values = Vec::new();
        for &(column, name) in &self.0 {
            if let Some(at) = row.cells.iter().position(|cell| cell.column == column) {
                let value = row.cells.remove(at).text;
                let value = match name {
                    "size" | "seed" => without_zero_decimals(&value).into(),
                    "difficulty" => level_called(&value).map_or(value, String::from),
                    _ => value,
                };
                values.push((name, value));
            }
        }
        values
    }
}

/// The level of difficulty that a language of the sheets calls `name`.
fn level_called(name: &str) -> Option<&'static str> {
    let is_called =
        |level: &&str| phrase_languages().any(|tag| same_name(Phrases::of(tag).get(level), name));
    ["easy", "medium", "hard", "expert"].into_iter().find(is_called)
}
