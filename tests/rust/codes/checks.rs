//! What must hold of each case, and of the cases together.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;
use wordgames::for_the_command::{book_options, page_options, puzzle_options, reader_options};

use super::calls::puzzle;
use super::case::{Case, Failure, Options, Remedy, Said};
use super::manual::{self, MANUAL, PLACES};
use crate::support::path;

/// What a remedy may name that no table of options has: a book's `ListLayout`, the `Format` of a
/// file, and a task's time-out.
const ARGUMENTS: [&str; 3] = ["lists", "format", "timeout"];

/// Runs each case, and reports all that fail.
#[track_caller]
pub fn check_all(cases: Vec<Case>) {
    let fault = |case: &Case| check(case).err().map(|fault| format!("{}: {fault}", case.code));
    let faults: Vec<String> = cases.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn check(case: &Case) -> Result<(), String> {
    let (messages, are_notices) = match (case.run)(&case.options) {
        Ok(notices) => (notices, true),
        Err(Failure(errors)) => (errors, false),
    };
    let Some(message) = messages.iter().find(|message| message.code == case.code) else {
        return Err(format!("it was not raised, but {:?}", texts(&messages)));
    };
    for message in &messages {
        check_against_manual(message, are_notices)?;
        if let Some(remedy) = message.remedies.iter().find(|remedy| !is_real(&remedy.option)) {
            return Err(format!("there is no option {}", remedy.option));
        }
    }
    let valued = message.remedies.iter().filter(|remedy| remedy.value.is_some());
    if !valued.map(|remedy| &remedy.option).eq(case.helped_by) {
        return Err(format!("values were due for {:?} in: {}", case.helped_by, message.text));
    }
    for together in message.remedies.chunk_by(|_, next| next.with_previous) {
        if together.iter().any(|remedy| remedy.value.is_some()) {
            follow(case, together).map_err(|fault| format!("after {:?}, {fault}", message.text))?;
        }
    }
    Ok(())
}

fn check_against_manual(message: &Said, is_notice: bool) -> Result<(), String> {
    let Said { code, text, values, .. } = message;
    let rows = manual::rows();
    let Some(row) = rows.iter().find(|row| row.code == code && row.is_notice == is_notice) else {
        let tables = if is_notice { "notices" } else { "errors" };
        return Err(format!("{code} is not among the manual's {tables}"));
    };
    if let Some(name) = row.values.iter().find(|&&name| !values.contains_key(name)) {
        return Err(format!("{text:?} lacks the value {name}"));
    }
    let allowed = [&row.values[..], &row.optional_values, &PLACES].concat();
    match values.keys().find(|name| !allowed.contains(&name.as_str())) {
        Some(name) => Err(format!("the manual lacks the value {name} of {code}")),
        None => Ok(()),
    }
}

fn is_real(name: &str) -> bool {
    let options = [puzzle_options(), page_options(), book_options(true), reader_options()].concat();
    ARGUMENTS.contains(&name) || options.iter().any(|it| it.name.replace('-', "_") == name)
}

/// Runs `case` again with the values of `remedies`.
fn follow(case: &Case, remedies: &[Remedy]) -> Result<(), String> {
    let mut options = case.options.clone();
    for Remedy { option, value, .. } in remedies {
        options.insert(option.clone(), value.clone().ok_or(format!("{option} has no value"))?);
    }
    match (case.run)(&options) {
        Err(Failure(errors)) => Err(format!("it fails with {:?}", texts(&errors))),
        Ok(notices) if notices.iter().any(|it| it.code == case.code) => Err("it stays".into()),
        Ok(_) => Ok(()),
    }
}

fn texts(messages: &[Said]) -> Vec<String> {
    messages.iter().map(|message| format!("{}: {}", message.code, message.text)).collect()
}

#[track_caller]
fn assert_are_the_codes(codes: &[&str]) {
    let source = include_str!("../../../src/message/code.rs");
    let names = source.lines().filter_map(|line| line.split_once(" = \"")?.1.strip_suffix("\","));
    let declared: BTreeSet<&str> = names.collect();
    let codes: BTreeSet<&str> = codes.iter().copied().collect();
    let (missing, unknown) = (&declared - &codes, &codes - &declared);
    assert!(missing.is_empty() && unknown.is_empty(), "missing {missing:?}, unknown {unknown:?}");
}

#[test]
fn the_manual_has_a_row_for_every_code() {
    assert_are_the_codes(&manual::rows().iter().map(|row| row.code).collect::<Vec<_>>());
}

#[test]
#[cfg(all(feature = "pdf", feature = "xlsx"))]
fn every_code_has_a_case() {
    /// The first has a test in src/ffi/boundary.rs, and the second has cases in a smaller build.
    const RAISED_ELSEWHERE: [&str; 2] = ["internal-fault", "not-in-this-build"];
    let cases = [
        super::boundary::cases(),
        super::files::cases(),
        super::games::cases(),
        super::giving_up::cases(),
        super::kinds::cases(),
        super::lists::cases(),
        super::making::cases(),
        super::options::cases(),
        super::pages::cases(),
        super::workbooks::cases(),
    ];
    let codes = cases.iter().flatten().map(|case| case.code);
    assert_are_the_codes(&codes.chain(RAISED_ELSEWHERE).collect::<Vec<_>>());
}

/// A new remedy for a code that has a case already would otherwise go untried.
#[test]
fn no_remedy_gains_a_value_unnoticed() {
    const FOLLOWED_BY_CASES: usize = 40;
    assert_eq!(
        calls_that_give_a_value(&path("src")),
        FOLLOWED_BY_CASES,
        "follow each with a case that is `helped_by` its option, and then correct this count"
    );
}

fn calls_that_give_a_value(source: &Path) -> usize {
    if source.ends_with("src/message") {
        return 0;
    }
    if source.is_dir() {
        let entries = fs::read_dir(source).unwrap();
        return entries.map(|entry| calls_that_give_a_value(&entry.unwrap().path())).sum();
    }
    if source.extension().is_none_or(|extension| extension != "rs") {
        return 0;
    }
    let text = fs::read_to_string(source).unwrap();
    let calls = [".value(", ".value_for(", ".and_value(", ".suggesting("];
    calls.iter().map(|call| text.matches(call).count()).sum()
}

#[test]
fn the_example_in_the_manual_is_real() {
    let (_, example) = MANUAL.split_once("```json").unwrap();
    let (example, _) = example.split_once("```").unwrap();
    let options = Options::from([("size".into(), "10".into())]);
    let error = puzzle("otter\nheron\nnewt\nhippopotamus", &options).unwrap_err();
    assert_eq!(
        serde_json::to_value(error.messages()).unwrap(),
        serde_json::from_str::<Value>(example).unwrap()
    );
}
