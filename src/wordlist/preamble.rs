//! The rows above the words: a title, a size and a header.

use super::account::Reason;
use super::header::{HEADER_ROWS, find_header};
use super::labels::Label;
use super::list::GivenSize;

use super::prose::{is_form, most};
use super::read_options::ReadOptions;
use super::roles::{Role, is_crossword_heading, is_header_name, role_of, same_name};
use super::size::{find_size, given_size, numbers_in};
use super::table::{Heading, Row, Source, Table};
use super::title::starts_with_title;
use crate::message::{Code, Mention, Message, Origin, Result, some_of};

#[derive(Debug, Default)]
pub(super) struct Preamble {
    pub title: Option<String>,
    pub size: Option<GivenSize>,
    pub header: Option<Row>,
}

impl Preamble {
    /// Removes the preamble from the top of `table`, and the headings from all of it.
    pub fn take(table: &mut Table, options: &ReadOptions) -> Result<Self> {
        let mut preamble = Self::default();
        preamble.take_headings(table);
        take_form(table);
        take_crossword_headings(table);
        preamble.take_labels(table)?;
        if preamble.size.is_none()
            && let Some((at, size)) = find_size(table, options.header != Some(false))?
        {
            preamble.size = Some(size);
            table.rows.remove(at);
            preamble.take_titles(table, at);
        }
        match find_header(table, options, preamble.size.is_some()) {
            Some(at) => preamble.take_header(table, at, options),
            None => preamble.take_unnamed_top(table, options),
        }
        Ok(preamble)
    }

    /// With no known header, a title is guessed, and the user says if the row below it is a header.
    fn take_unnamed_top(&mut self, table: &mut Table, options: &ReadOptions) {
        let has_title = self.take_guessed_title(table, options);
        // Above one column of words, a title and a header are the same thing.
        let Some(first) = table.rows.first().filter(|row| !(has_title && row.is_single())) else {
            return;
        };
        if options.header != Some(true) {
            let other = options.header.is_none().then(|| "yes".into());
            table.account.choose("header", format!("{} is no header", table.cite(first)), other);
        } else if first.is_single() && !table.rows.iter().all(Row::is_single) {
            self.take_titles(table, 1);
        } else {
            self.take_header(table, 0, options);
        }
    }

    /// A document's heading above all rows is its title.
    pub fn take_headings(&mut self, table: &mut Table) {
        let top = table.rows.first().map_or(0, |row| row.number);
        for Heading { number, text, is_styled } in std::mem::take(&mut table.headings) {
            if is_styled && number < top && self.title.is_none() {
                self.title = Some(text.trim_end_matches(':').into());
            } else {
                let reason = if is_styled { Reason::Heading } else { Reason::Comment };
                table.account.leave_out(reason, Origin::Line(number).cite(&text));
            }
        }
    }

    fn take_header(&mut self, table: &mut Table, at: usize, options: &ReadOptions) {
        self.take_titles(table, at);
        let header = table.rows.remove(0);
        let other = options.header.is_none().then(|| "no".into());
        table.account.choose("header", format!("{} names the columns", table.cite(&header)), other);
        if options.header.is_none() && is_doubtful_header(&header, table.source) {
            let cited = table.cite(&header);
            let notice = Message::new(Code::TookHeader, format!("took {cited} for a header"));
            let notice =
                notice.naming("text", cited).value_for("header", "no", "to make it a word");
            table.account.note([notice]);
        }
        // Tables that were pasted together repeat their header.
        let is_repeat = |row: &mut Row| {
            row.cells.len() == header.cells.len()
                && !header.is_single()
                && header.texts().zip(row.texts()).all(|(name, it)| name.eq_ignore_ascii_case(it))
        };
        for row in Vec::from_iter(table.rows.extract_if(.., is_repeat)) {
            table.account.leave_out(Reason::RepeatedHeader, table.cite(&row));
        }
        self.header = Some(header);
    }

    /// Whether it took one. With `header` off, only a row that plainly stands apart is a title.
    fn take_guessed_title(&mut self, table: &mut Table, options: &ReadOptions) -> bool {
        let Some(first) = table.rows.first() else { return false };
        let is_above_gap = table.rows.get(1).is_some_and(|next| next.number > first.number + 1);
        let is_above_clues = is_above_gap && table.rows[1..].iter().all(|row| !row.is_single());
        let stands_apart =
            first.first().ends_with(':') || table.is_first_set_apart() || is_above_clues;
        let must_stand_apart = options.header == Some(false) || table.source == Source::Separated;
        let may_have_one =
            options.column.as_deref() != Some("spaces") && (stands_apart || !must_stand_apart);
        if !may_have_one || !starts_with_title(table) {
            return false;
        }
        let other = (options.header.is_none() && !stands_apart).then(|| "no".to_owned());
        table.account.choose("header", format!("{} is a title", table.cite(first)), other.clone());
        let notice = self.title_notice(table, 1);
        table.account.note(notice.map(|notice| match other {
            Some(value) => notice.value_for("header", value, "to make it a word"),
            None => notice,
        }));
        true
    }

    /// Removes the first `count` rows, the first of which is the title.
    pub fn take_titles(&mut self, table: &mut Table, count: usize) {
        let notice = self.title_notice(table, count);
        table.account.note(notice);
    }

    /// As [`Preamble::take_titles`], but leaves it to the caller to give the notice.
    fn title_notice(&mut self, table: &mut Table, count: usize) -> Option<Message> {
        let rows: Vec<Row> = table.rows.drain(..count).collect();
        let title = match &rows.first()?.cells[..] {
            [name, value] if role_of(&name.text) == Some(Role::Title) => &value.text,
            cells => &cells[0].text,
        };
        let cited: Vec<Mention> = rows.iter().map(|row| table.cite(row)).collect();
        for row in &cited[usize::from(self.title.is_none())..] {
            table.account.leave_out(Reason::BelowTitle, row.clone());
        }
        let part = if self.title.is_some() { "part of the title" } else { "a title" };
        self.title.get_or_insert_with(|| title.trim_end_matches(':').into());
        let text = format!("took {} for {part}", some_of(&cited));
        Some(Message::new(Code::TookTitle, text).items(&cited))
    }

    /// Removes the rows at the top that say what they are, and a title above them.
    fn take_labels(&mut self, table: &mut Table) -> Result<()> {
        while let Some(at) = (0..table.rows.len().min(2)).find(|&at| label(table, at).is_some()) {
            let row = &table.rows[at];
            match label(table, at) {
                Some(Label::Title(title)) if self.title.is_none() && at == 0 => {
                    self.title = Some(title.into());
                }
                Some(Label::Size(size))
                    if self.size.is_none() && table.rows[0].cells.len() <= 2 =>
                {
                    let Some(numbers) = numbers_in([size.replace("by", "x").as_str()]) else {
                        break;
                    };
                    self.size = Some(given_size(table, row, &numbers)?);
                }
                _ => break,
            }
            table.rows.remove(at);
            self.take_titles(table, at);
        }
        Ok(())
    }
}

/// The label in the row at `at`, in one cell or in two.
fn label(table: &Table, at: usize) -> Option<Label<'_>> {
    match &table.rows[at].cells[..] {
        [only] => Label::in_text(&only.text),
        [name, value] if !matches!(table.source, Source::Glossary | Source::Separated) => {
            let label = Label::new(&name.text, &value.text)?;
            let is_above_list = table.rows[at + 1..].iter().take(HEADER_ROWS).all(Row::is_single);
            let is_plainly_one = name.text.ends_with(':') || matches!(label, Label::Size(_));
            let is_header = is_header_name(&value.text);
            (is_plainly_one || (is_above_list && !is_header)).then_some(label)
        }
        _ => None,
    }
}

/// Removes the lines at the top that a pupil fills in, which would otherwise pass for a title.
fn take_form(table: &mut Table) {
    let top = ..table.rows.len().min(HEADER_ROWS);
    for row in Vec::from_iter(table.rows.extract_if(top, |row| row.texts().all(is_form))) {
        table.account.leave_out(Reason::Form, table.cite(&row));
    }
}

/// Removes Across and Down, where they stand above words with clues.
fn take_crossword_headings(table: &mut Table) {
    let is_heading = |row: &Row| row.is_single() && is_crossword_heading(row.first());
    let has_across = table
        .rows
        .iter()
        .take(HEADER_ROWS)
        .any(|row| is_heading(row) && row.first().contains(['r', 'R']));
    if has_across && most(table.rows.iter().filter(|row| !is_heading(row)), |it| !it.is_single()) {
        table.is_crossword = true;
        for row in Vec::from_iter(table.rows.extract_if(.., |row| is_heading(row))) {
            table.account.leave_out(Reason::CrosswordHeading, table.cite(&row));
        }
    }
}

/// Whether a header might be the list's first entry: one cell, unless a table calls it `word`.
fn is_doubtful_header(header: &Row, source: Source) -> bool {
    let is_usual = ["word", "words"].iter().any(|usual| same_name(header.first(), usual));
    header.is_single() && (source == Source::Plain || !is_usual)
}
