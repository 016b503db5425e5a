//! The calls that most cases make. Each gives an option to the part of the library that takes it.

use wordgames::for_the_command::page_options;
use wordgames::{
    Batch, Collection, Format, Layout, ListLayout, Puzzle, ReadOptions, Result, Spec, Task,
    WordList,
};

use super::case::{Options, Outcome, said};

pub const SEED: u64 = 1;
pub const POND: &str = "otter\nheron\nnewt\nfrog";

const OF_READING: [&str; 5] = ["column", "encoding", "header", "separator", "sheet"];

fn is_of_page(name: &str) -> bool {
    page_options().iter().any(|option| option.name == name.replace('_', "-"))
}

pub fn list(file: impl AsRef<[u8]>, options: &Options) -> Result<WordList> {
    WordList::from_bytes(file.as_ref(), &read_options(options))
}

fn read_options(options: &Options) -> ReadOptions {
    let mut reading = ReadOptions::default();
    for (name, value) in options.iter().filter(|(name, _)| OF_READING.contains(&name.as_str())) {
        reading.set_option(name, value).unwrap();
    }
    reading
}

pub fn spec(options: &Options) -> Result<Spec> {
    let mut spec = Spec::new();
    for (name, value) in options {
        if !OF_READING.contains(&name.as_str()) && name != "lists" && !is_of_page(name) {
            spec.set_option(name, value)?;
        }
    }
    Ok(spec)
}

pub fn spec_of(file: &str, options: &Options) -> Result<Spec> {
    let mut spec = spec(options)?;
    spec.add_list(&list(file, options)?)?;
    Ok(spec)
}

pub fn layout(options: &Options) -> Result<Layout> {
    let mut layout = Layout::new();
    for (name, value) in options.iter().filter(|(name, _)| is_of_page(name)) {
        layout.set_option(name, value)?;
    }
    Ok(layout)
}

pub fn puzzle(file: &str, options: &Options) -> Result<Puzzle> {
    spec_of(file, options)?.generate(SEED)
}

pub fn book(file: &str, options: &Options) -> Result<Batch> {
    let laid_out = options.get("lists").map_or(Ok(ListLayout::Auto), |name| name.parse())?;
    let mut lists = Collection::new();
    lists.add_bytes("Pond", file.as_bytes(), laid_out, &read_options(options))?;
    spec(options)?.generate_book(&lists, SEED, &Task::new())
}

pub fn read(file: impl AsRef<[u8]>, options: &Options) -> Outcome {
    Ok(said(list(file, options)?.notices()))
}

pub fn make(file: &str, options: &Options) -> Outcome {
    Ok(said(&puzzle(file, options)?.notices()))
}

pub fn make_book(file: &str, options: &Options) -> Outcome {
    Ok(said(book(file, options)?.notices()))
}

pub fn write(file: &str, format: Format, options: &Options) -> Outcome {
    Ok(said(&puzzle(file, options)?.render_notices(format, &layout(options)?)?))
}
