//! A list under each heading of a file.

use super::account::Reason;
use super::collect::Collector;
use super::columns;
use super::header::find_header;
use super::list::WordList;
use super::preamble::Preamble;
use super::read_options::ReadOptions;
use super::roles::is_crossword_heading;
use super::table::{Heading, Row, Table};
use super::titled::{TitledList, split_single_cell};
use crate::limits;
use crate::message::{Code, Error, Origin, Result};

/// Whether several headings that cannot be comments have rows below them.
pub(super) fn has_plain_headings(table: &Table) -> bool {
    let is_plain = |it: &&Heading| {
        (it.is_styled || it.text.starts_with("##")) && !is_crossword_heading(title(&it.text))
    };
    section_count(table, table.headings.iter().filter(is_plain).map(|it| it.number)) > 1
}

/// Whether several lines that may be headings have rows below them.
pub(super) fn has_headings(table: &Table) -> bool {
    let rows = table.rows.iter().filter(|row| is_marked(row) && !is_crossword_heading(row.first()));
    section_count(table, table.headings.iter().map(|heading| heading.number)) > 1
        || rows.count() > 1
}

/// How many of the headings on these lines have a row before the next.
fn section_count(table: &Table, lines: impl Iterator<Item = u32>) -> usize {
    let first_rows = lines.map(|line| table.rows.partition_point(|row| row.number < line));
    let mut first_rows: Vec<usize> = first_rows.filter(|&at| at < table.rows.len()).collect();
    first_rows.dedup();
    first_rows.len()
}

/// `Week 1:`, `**Week 1**` or `[Week 1]`.
fn is_marked(row: &Row) -> bool {
    let text = row.first();
    row.is_single()
        && (text.ends_with(':')
            || text.ends_with("**")
            || (text.starts_with('[') && text.ends_with(']')))
}

fn title(heading: &str) -> &str {
    heading.trim_matches(['#', '*', '[', ']', ':', ' '])
}

/// Takes the headings out of `table`. Where no form or mark sets them apart, they are the rows of
/// one cell among wider ones, or else the first row of each block.
fn take_headings(table: &mut Table, options: &ReadOptions) -> Vec<Heading> {
    let has_marks = table.rows.iter().any(is_marked);
    let has_gaps = table.rows.windows(2).any(|pair| pair[0].number + 1 < pair[1].number);
    // One such heading may only be the title above all the others.
    let own = section_count(table, table.headings.iter().map(|heading| heading.number));
    if own > 1 || (own == 1 && !has_marks && !has_gaps) {
        return std::mem::take(&mut table.headings);
    }
    let is_table = 2 * table.rows.iter().filter(|row| row.is_single()).count() <= table.rows.len();
    let header = find_header(table, options, false).map(|at| table.rows[at].number);
    let mut last = None;
    let is_heading = |row: &mut Row| {
        let follows_gap = last.replace(row.number).is_none_or(|last| last + 1 < row.number);
        let stands_apart = if has_marks { is_marked(row) } else { is_table || follows_gap };
        row.is_single() && stands_apart && Some(row.number) != header
    };
    let rows = table.rows.extract_if(.., is_heading);
    let heading =
        |row: Row| Heading { number: row.number, text: row.first().into(), is_styled: true };
    let mut headings: Vec<Heading> = rows.map(heading).collect();
    headings.append(&mut table.headings);
    headings.sort_by_key(|heading| heading.number);
    headings
}

pub(super) fn by_heading(table: &mut Table, options: &ReadOptions) -> Result<Vec<TitledList>> {
    let headings = take_headings(table, options);
    let Some(top) = headings.first().map(|heading| heading.number) else {
        return Err(Error::new(Code::NoTitle, "there is no heading in it"));
    };
    let Preamble { header, size, .. } = Preamble::take(table, options)?;
    let above = table.rows.partition_point(|row| row.number < top);
    for row in Vec::from_iter(table.rows.drain(..above)) {
        table.account.leave_out(Reason::AboveHeadings, table.cite(&row));
    }
    let columns = columns::choose(table, header.as_ref(), options)?;
    let mut collector = Collector::new(table, header.as_ref(), &columns, options);
    let mut lists = Vec::new();
    let mut empty = Vec::new();
    let mut rows = &table.rows[..];
    for (nth, heading) in headings.iter().enumerate() {
        let end = headings.get(nth + 1).map_or(u32::MAX, |next| next.number);
        let own;
        (own, rows) = rows.split_at(rows.partition_point(|row| row.number < end));
        let words = collector.list(own).and_then(split_single_cell);
        if words.as_ref().is_ok_and(|list| list.entries.is_empty()) {
            empty.push(Origin::Line(heading.number).cite(&heading.text));
            continue;
        }
        limits::PUZZLES.check(lists.len() + 1)?;
        let words = words.map(|list| WordList { size: size.clone(), ..list });
        lists.push(TitledList::new(title(&heading.text), words));
    }
    let collected = collector.finish();
    table.account.append(collected);
    for heading in empty {
        table.account.leave_out(Reason::Heading, heading);
    }
    Ok(lists)
}
