//! The sheets of a workbook, and which of them holds the list.

use super::account::Account;
use super::header::find_header;
use super::read_options::ReadOptions;
use super::table::{Source, Table};
use crate::message::{Code, Error, Mention, Message, Result, quoted, some_of};

#[derive(Default)]
pub(super) struct Sheets {
    /// By name, those that were read and have anything on them.
    pub filled: Vec<(String, Table)>,
    pub account: Account,
}

impl Sheets {
    /// The place of the only sheet with a header, if there is just one.
    pub fn only_headed(&self) -> Option<usize> {
        let has_header =
            |&at: &usize| find_header(&self.filled[at].1, &ReadOptions::default(), false).is_some();
        let mut headed = (0..self.filled.len()).filter(has_header);
        headed.next().filter(|_| headed.next().is_none())
    }

    /// The only sheet with anything on it, or else the only one with a header.
    pub fn only_list(mut self) -> Result<Table> {
        let mut at = 0;
        if self.filled.len() > 1 {
            at = self.only_headed().ok_or_else(|| self.unclear())?;
            let name = self.filled[at].0.as_str();
            let text = format!("read the sheet {}, the only one with a header", quoted(name));
            let notice = Message::new(Code::GuessedSheet, text).with("sheet", name);
            self.account.note([notice.option("sheet", "to choose another")]);
        }
        let other = self.filled.get(usize::from(at == 0)).map(|(name, _)| name.clone());
        let mut table = Table::new(Source::Sheet);
        if let Some((name, chosen)) = self.filled.into_iter().nth(at) {
            self.account.choose(
                "sheet",
                format!("the list is on the sheet {}", quoted(&name)),
                other,
            );
            table = chosen;
        }
        self.account.append(std::mem::take(&mut table.account));
        table.account = self.account;
        Ok(table)
    }

    fn unclear(&self) -> Error {
        let names: Vec<Mention> = self.filled.iter().map(|(name, _)| Mention::of(name)).collect();
        let text = format!("it is unclear which sheet holds the words: {}", some_of(&names));
        Error::new(Code::UnclearSheet, text).items(&names).option("sheet", "to choose one")
    }
}
