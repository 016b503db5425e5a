//! The tables of options and the list of languages as JSON, from which `make header` writes the
//! bindings' types, the manual's tables and the maker's menu. Its form may change in any release.

use serde_json::{Value, json};
use wordgames::for_the_command::{
    Form, OptionInfo, book_options, dictionary_options, guess_options, page_options,
    phrase_languages, puzzle_options, reader_options,
};

use crate::failure::Outcome;
use crate::streams;

/// The one argument that asks for it. Clap does not know it, so that no shell offers it.
pub const FLAG: &str = "--option-tables";

pub fn run() -> Outcome {
    let rows = |options: Vec<OptionInfo>| options.iter().map(row).collect::<Value>();
    let tables = json!({
        "puzzle": rows(puzzle_options()),
        "page": rows(page_options()),
        "book": rows(book_options(false)),
        "reader": rows(reader_options()),
        "guess": rows(guess_options()),
        "dictionary": rows(dictionary_options()),
    });
    let dump = json!({"tables": tables, "languages": Vec::from_iter(phrase_languages())});
    streams::print(format!("{dump}\n"))
}

fn row(option: &OptionInfo) -> Value {
    let (form, type_name) = match option.form {
        Form::Choice(name) => ("Choice".into(), name),
        form => (format!("{form:?}"), ""),
    };
    json!({
        "name": option.name,
        "alias": option.alias,
        "form": form,
        "type_name": type_name,
        "value_name": option.value_name,
        "choices": (option.choices)(),
        "kinds": Vec::from_iter(option.kinds.iter().map(|kind| kind.name())),
        "help": option.help,
        "manual": option.manual,
    })
}
