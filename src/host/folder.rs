//! A folder of word lists: which files are lists, their order, and their titles.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{extension, name_of, read_error};
use crate::limits;
use crate::message::{Code, Error, Mention, Message, Result};
use crate::text::{natural_order, tidy};
use crate::wordlist::FileTitle;

/// The files in a folder that are taken for lists.
const LIST_EXTENSIONS: [&str; 13] =
    ["txt", "csv", "tsv", "json", "jsonl", "ipuz", "dic", "xlsx", "ods", "xls", "docx", "odt", ""];

/// A folder's lists in order, and a notice of what else it holds. Hidden files are passed over.
pub(super) fn lists_in(folder: &Path) -> Result<(Vec<PathBuf>, Option<Message>)> {
    let unreadable = |cause| read_error(folder, &cause);
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        paths.push(entry.map_err(unreadable)?.path());
    }
    // macOS keeps a folder's icon in a hidden file with that name.
    paths.retain(|path| !file_name(path).starts_with(['.', '~']) && file_name(path) != "Icon\r");
    paths.sort_by_cached_key(|path| (natural_order(&file_name(path)), file_name(path)));
    let (lists, others): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| is_list(path));
    limits::PUZZLES.check(lists.len())?;
    if lists.is_empty() {
        let text =
            format!("{} holds no word list (txt, csv, xlsx, docx or the like)", name_of(folder));
        return Err(Error::new(Code::NoWords, text).with("file", name_of(folder)));
    }
    let others: Vec<Mention> = others
        .iter()
        .map(|path| name_of(path))
        .map(|name| Mention::of(&name).worded(name))
        .collect();
    Ok((lists, Message::listing(Code::SkippedFiles, "skipped what is no list", &others)))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_list(path: &Path) -> bool {
    path.is_file()
        && LIST_EXTENSIONS.contains(&extension(path).as_str())
        && !file_name(path).starts_with("output_")
}

/// `farm_animals.txt` is "Farm animals". A number in front that begins with 0 only sets the order.
pub(super) fn title_of(file: &Path) -> FileTitle {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let after_digits = stem.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let unnumbered = after_digits
        .strip_prefix(['_', '-', '.'])
        .filter(|rest| rest.contains(char::is_alphabetic));
    let is_surely_order = stem.starts_with(['0', '_', '-']);
    let whole = unnumbered.filter(|_| is_surely_order).unwrap_or(&stem);
    FileTitle { whole: as_title(whole), unnumbered: unnumbered.map(as_title) }
}

fn as_title(name: &str) -> String {
    let joint = if name.contains([' ', '_']) { '_' } else { '-' };
    let words = name.replace(joint, " ");
    let words = tidy(&words).unwrap_or_else(|| name_of(Path::new(&words)));
    let mut characters = words.chars();
    match characters.next() {
        Some(first) => first.to_uppercase().chain(characters).collect(),
        None => words,
    }
}
