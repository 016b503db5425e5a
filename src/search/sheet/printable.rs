//! A word search, as `render` sees it.

use super::blocks::blocks;
use super::board::board;
use crate::grid::Placement;
use crate::message::Result;
use crate::scan::Listed;
use crate::search::puzzle::Puzzle;
use crate::sheet::{Board, Heading, Listable, Locale, Printable, Sheet, SheetOptions, Side, ways};

impl Printable for Puzzle {
    fn locale(&self) -> Locale {
        Locale {
            language: self.spelling().language.clone(),
            scripts: self.scripts(),
            is_right_to_left: self.is_right_to_left(),
        }
    }

    fn kind_phrase(&self) -> &'static str {
        "title"
    }

    fn own_title(&self) -> Option<&str> {
        self.title()
    }

    fn chapter(&self) -> Option<&str> {
        self.basis.chapter.as_deref()
    }

    fn sheet<'a>(&'a self, side: Side, options: &'a SheetOptions) -> Result<Sheet<'a>> {
        let locale = self.locale();
        let phrases = options.phrases(&locale);
        let heading = Heading {
            title: self.shown_title(options),
            level: self.difficulty().map_or("", |level| phrases.get(level)),
            instruction: match side {
                Side::Puzzle => {
                    let ways = ways(self.directions(), phrases);
                    self.sought().instruction("instruction", &ways, options.listing.show, phrases)
                }
                Side::Key => phrases.get("key").into(),
            },
        };
        let blocks = blocks(self, side, options, phrases)?;
        Ok(Sheet { locale, heading, board: self.board(side, options), blocks })
    }

    fn board(&self, side: Side, options: &SheetOptions) -> Option<Board<'_>> {
        Some(board(self, side, options))
    }

    /// The words may take half of the cells. A message or a shape may need a size of its own.
    fn fits_easily(&self, columns: u32, rows: u32) -> bool {
        let lengths = || self.placements.iter().map(|run| run.length);
        self.message().is_none()
            && self.cell_count() == self.area()
            && lengths().all(|length| length <= columns.min(rows))
            && lengths().sum::<u32>() <= columns * rows / 2
    }

    fn may_fit(&self, columns: u32, rows: u32) -> bool {
        self.placements.iter().all(|run| run.length <= columns.max(rows))
    }

    fn listed_words(&self) -> &[Listed] {
        &self.basis.words
    }

    fn listable(&self) -> Listable<'_> {
        Listable { has_passage: self.passage().is_some(), ..self.sought().listable() }
    }

    fn text_key(&self) -> String {
        self.key()
    }

    fn table(&self, side: Side) -> Vec<Vec<String>> {
        let is_key = side == Side::Key;
        let mut header = vec!["word".into(), "clue".into()];
        if is_key {
            header.extend(["row", "column", "direction"].map(String::from));
        }
        let mut rows = vec![header];
        for word in self.words().filter(|word| is_key || !word.is_secret) {
            let others = word.other_clues.iter().map(String::as_str);
            for clue in [word.clue.unwrap_or_default()].into_iter().chain(others) {
                let mut cells = vec![word.text.into(), clue.into()];
                if is_key {
                    let Placement { row, column, direction, .. } = word.placement;
                    cells.extend([row.to_string(), column.to_string(), direction.to_string()]);
                }
                rows.push(cells);
            }
        }
        rows
    }
}
