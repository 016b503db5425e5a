//! A table to one list.

use super::collect::Collector;
use super::columns::{self, Columns};
use super::doubts;
use super::header::may_be_header;
use super::list::WordList;
use super::markers::Markers;
use super::preamble::Preamble;
use super::read_options::ReadOptions;
use super::table::{Row, Source, Table};
use crate::message::{Code, Message, Result};

pub(super) fn read_list(mut table: Table, options: &ReadOptions) -> Result<WordList> {
    let Preamble { title, size, header } = Preamble::take(&mut table, options)?;
    let columns = columns::choose(&mut table, header.as_ref(), options)?;
    let mut collector = Collector::new(&table, header.as_ref(), &columns, options);
    let mut list = collector.list(&table.rows)?;
    let collected = collector.finish();
    table.account.append(collected);
    if header.is_none() && options.header.is_none() {
        doubt_first_row(&mut table, &list, title.is_some());
    }
    // Nothing is in doubt where the user or a header says what the words are.
    let is_settled = options.column.is_some()
        || table.source == Source::Separated && list.entries.iter().any(|it| it.clue().is_some())
        || (header.as_ref().is_some_and(|it| !it.is_single())
            && matches!(columns, Columns::Chosen(_)));
    let entries = &list.entries[..];
    let are_whole_lines = table.source == Source::Plain && table.delimiter.is_none();
    let doubt = (!is_settled && !entries.is_empty()).then(|| {
        doubts::of_entries(entries)
            .or_else(|| doubts::of_commas(entries).filter(|_| are_whole_lines))
    });
    let is_as_typed = options.column.as_deref() == Some("line");
    if let Some(doubt) =
        doubt.flatten().or_else(|| doubts::of_long_lines(entries).filter(|_| !is_as_typed))
    {
        table.account.doubt(doubt);
    }
    list.title = title;
    list.set_account(table.account);
    list.set_size(size);
    Ok(list)
}

fn doubt_first_row(table: &mut Table, list: &WordList, has_title: bool) {
    let (Some(row), Some(entry)) = (table.rows.first(), list.entries.first()) else { return };
    let is_entry = row.cells.iter().any(|it| table.origin(row.number, it.column) == entry.origin());
    let is_marked = || Markers::of(table.rows.iter().map(Row::first)).strip(row.first()).is_some();
    if is_entry && !(has_title && row.is_single()) && may_be_header(table) && !is_marked() {
        let cited = table.cite(row);
        let text = format!("took the first row, {cited}, as words, though it may be a header");
        let notice = Message::new(Code::MayBeHeader, text).naming("text", cited);
        table.account.doubt(notice.value_for("header", "yes", "to leave it out"));
    }
}
