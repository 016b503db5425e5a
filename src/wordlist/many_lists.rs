//! Chooses how a file for a book holds its lists.

use super::account::Reason;
use super::collection::{Collection, ListLayout};
use super::header::find_header;
use super::list::WordList;
use super::prose::most;
use super::read::{Parsed, no_words};
use super::read_options::ReadOptions;
use super::roles::same_name;
use super::sections::{by_heading, has_headings, has_plain_headings};
use super::sheets::Sheets;
use super::table::{Row, Source, Table};
use super::titled::{
    Title, TitledList, by_column, by_row, by_title, has_titles, split_single_cell,
};
use crate::limits;
use crate::message::{Code, Error, Message, Result};

impl Collection {
    /// Adds the lists of one file. One that has no title of its own is `untitled`.
    pub(super) fn add_parsed(
        &mut self,
        parsed: Parsed,
        untitled: Title,
        layout: ListLayout,
        options: &ReadOptions,
    ) -> Result<()> {
        match parsed {
            Parsed::Sheets(sheets) => self.add_sheets(sheets, untitled, layout, options),
            _ if layout == ListLayout::Sheets => {
                let text = "a list is to be on each sheet, but this is no workbook";
                self.account.note([Message::new(Code::NoWorkbook, text)]);
                self.add_parsed(parsed, untitled, ListLayout::Auto, options)
            }
            Parsed::Table(table) => self.add_table(table, untitled, layout, options),
            Parsed::Lists(lists, account) if lists.len() > 1 => {
                self.account.append(account);
                let mut numbered = lists.into_iter().zip(1..);
                numbered
                    .try_for_each(|(list, number)| self.push(Ok(list), untitled.numbered(number)))
            }
            Parsed::Lists(..) => self.push(Ok(parsed.into_list(options)?), untitled),
        }
    }

    fn add_sheets(
        &mut self,
        sheets: Sheets,
        untitled: Title,
        layout: ListLayout,
        options: &ReadOptions,
    ) -> Result<()> {
        let is_each_a_list = match layout {
            ListLayout::Sheets => true,
            _ => sheets.filled.len() > 1 && sheets.only_headed().is_none(),
        };
        if !is_each_a_list {
            let has_several = sheets.filled.len() > 1;
            let table = sheets.only_list()?;
            let other = has_several.then(|| "sheets".into());
            self.add_table(table, untitled, layout, options)?;
            if has_several {
                self.account.choose("lists", "the other sheets hold no lists".into(), other);
            }
            return Ok(());
        }
        self.account.append(sheets.account);
        self.account.choose("lists", "each sheet is read by itself".into(), None);
        let layout = if layout == ListLayout::Sheets { ListLayout::Auto } else { layout };
        for (name, mut table) in sheets.filled {
            // A sheet's name is often typed above its words too.
            let is_named = table.rows[0].texts().all(|text| same_name(text, &name));
            if is_named && table.rows.len() > 1 && options.header.is_none() {
                let row = table.rows.remove(0);
                table.account.leave_out(Reason::SheetName, table.cite(&row));
            }
            let title = Title::Given(name);
            if let Err(error) = self.add_table(table, title.clone(), layout, options) {
                self.push(Err(error), title)?;
            }
        }
        if self.lists.is_empty() { Err(no_words(&self.account.notices())) } else { Ok(()) }
    }

    fn add_table(
        &mut self,
        mut table: Table,
        untitled: Title,
        layout: ListLayout,
        options: &ReadOptions,
    ) -> Result<()> {
        let (lists, place) = match layout {
            ListLayout::Rows => (by_row(&mut table, options)?, "in each row"),
            ListLayout::Columns => (by_column(&mut table, options)?, "in each column"),
            ListLayout::Auto if has_titles(&table, options) => {
                (by_title(&mut table, options)?, "for each title")
            }
            _ if layout == ListLayout::Headings || has_plain_headings(&table) => {
                (by_heading(&mut table, options)?, "under each heading")
            }
            _ => return self.add_one_list(table, untitled, options),
        };
        if lists.is_empty() {
            return Err(no_words(&table.account.notices()));
        }
        table.account.choose("lists", format!("there is a list {place}"), None);
        self.append(Self { lists, account: table.account, ..Self::new() })
    }

    fn add_one_list(&mut self, table: Table, untitled: Title, options: &ReadOptions) -> Result<()> {
        if options.column.is_none() && is_bare_grid(&table, options) {
            let text = "it is unclear whether each row or each column is a list";
            let error =
                Error::new(Code::UnclearLists, text).option("lists", "to say rows or columns");
            return Err(error.option("column", "if it is one list"));
        }
        let has_blocks = table.rows.windows(2).skip(1).any(|it| it[0].number + 1 < it[1].number);
        let lists_words =
            |row: &Row| row.texts().last().is_some_and(|it| it.matches(',').count() > 1);
        let other = if most(&table.rows, lists_words) {
            Some("rows")
        } else {
            has_blocks.then_some("headings")
        };
        if let Some(other) = other {
            self.account.choose("lists", "the file is one list".into(), Some(other.into()));
        }
        if has_headings(&table) {
            let text = "a file with headings was read as one list";
            let notice = Message::new(Code::KeptOneList, text);
            self.account.doubt(notice.value_for("lists", "headings", "for a list under each"));
        }
        self.push(Ok(Parsed::Table(table).into_list(options)?), untitled)
    }

    fn push(&mut self, words: Result<WordList>, untitled: Title) -> Result<()> {
        limits::PUZZLES.check(self.lists.len() + 1)?;
        let own_title = words.as_ref().ok().and_then(|list| list.title.clone());
        let title = own_title.map_or(untitled, Title::Given);
        self.lists.push(TitledList::titled(title, words.and_then(split_single_cell)));
        Ok(())
    }
}

/// Several rows of several cells with no header: surely many lists, but laid out which way?
fn is_bare_grid(table: &Table, options: &ReadOptions) -> bool {
    let wide_rows = table.rows.iter().filter(|row| row.cells.len() > 2).count();
    matches!(table.source, Source::Csv | Source::Sheet)
        && wide_rows > 1
        && options.header != Some(true)
        && find_header(table, options, false).is_none()
}
