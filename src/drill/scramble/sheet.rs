//! A scramble, as `render` sees it.

use super::puzzle::Scramble;
use crate::drill::basis;
use crate::message::Result;
use crate::scan::Listed;
use crate::sheet::{
    Block, BoxRow, Item, LetterBox, ListRole, Listable, Locale, Pictures, Printable, Reveal, Sheet,
    SheetOptions, Show, Side, part_lengths, word_bank,
};

impl Scramble {
    /// The shuffle with its letters apart, so that those of a joined script do not run together.
    fn spaced(&self, word: usize) -> String {
        let shown = &self.shown[word];
        if shown.contains('_') {
            return shown.clone();
        }
        let spaced = |part| {
            let marks = self.grid.spelling.roles(part).into_iter().map(|(mark, _)| mark);
            marks.collect::<Vec<_>>().join("\u{a0}")
        };
        shown.split(' ').map(spaced).collect::<Vec<_>>().join("\u{a0}/ ")
    }

    fn row(&self, word: usize, side: Side, help: Item) -> BoxRow {
        let grid = &self.grid;
        let letter_box = |cell| LetterBox {
            letter: grid
                .letter(cell)
                .filter(|_| side == Side::Key || self.given.contains(&cell))
                .map(String::from),
            place_in_message: grid.circled_cells().iter().position(|&circled| circled == cell),
        };
        let entry = &grid.words[word].entry;
        let mut cells = self.cells_of(word).into_iter();
        let lengths = part_lengths(entry.text(), &grid.spelling).into_iter();

        BoxRow {
            number: word as u32 + 1,
            prompt: self.spaced(word),
            help,
            parts: lengths
                .map(|length| cells.by_ref().take(length).map(letter_box).collect())
                .collect(),
        }
    }
}

impl Printable for Scramble {
    fn locale(&self) -> Locale {
        basis::locale(&self.grid)
    }

    fn kind_phrase(&self) -> &'static str {
        "scramble"
    }

    fn own_title(&self) -> Option<&str> {
        self.grid.title.as_deref()
    }

    fn chapter(&self) -> Option<&str> {
        self.grid.chapter.as_deref()
    }

    fn sheet<'a>(&'a self, side: Side, options: &'a SheetOptions) -> Result<Sheet<'a>> {
        let grid = &self.grid;
        let phrases = options.phrases(&self.locale());
        let pictures = Pictures::new(&grid.words, options.listing);
        let gives_help =
            side == Side::Puzzle && !matches!(options.listing.show, Show::None | Show::Scrambled);
        let help = |word: usize| match gives_help {
            true => pictures.or_clue(word, grid.words[word].entry.clue().unwrap_or_default()),
            false => Item::default(),
        };
        let rows = (0..grid.words.len()).map(|word| self.row(word, side, help(word)));
        let mut blocks = vec![Block::Boxes(rows.collect())];
        if side == Side::Puzzle && options.listing.word_bank {
            blocks.push(word_bank(&grid.words, &grid.spelling, options.listing.case, phrases));
        }
        blocks.extend(grid.message.as_ref().map(|message| Block::Message {
            hint: phrases.get("circled"),
            reveal: Reveal::of(&message.text, &grid.spelling, side, Reveal::Labelled),
        }));
        let instruction = if side == Side::Key { "key" } else { "scramble-instruction" };
        Ok(basis::sheet(grid, side, (self.shown_title(options), instruction), phrases, blocks))
    }

    fn listed_words(&self) -> &[Listed] {
        &self.grid.words
    }

    fn listable(&self) -> Listable<'_> {
        basis::listable(&self.grid, ListRole::AlwaysClues)
    }

    fn text_key(&self) -> String {
        let words = self.grid.words.iter().zip(1..);
        let lines = words.map(|(word, number)| format!("{number}. {}\n", word.entry.text()));
        String::from_iter(lines) + &self.grid.message_key()
    }

    fn table(&self, side: Side) -> Vec<Vec<String>> {
        let columns = if side == Side::Key { 3 } else { 2 };
        let words = self.grid.words.iter().zip(&self.shown).map(|(word, shown)| {
            [shown.as_str(), word.entry.prompt().unwrap_or_default(), word.entry.text()]
        });
        let rows = [["shown", "clue", "word"]].into_iter().chain(words);
        rows.map(|row| row[..columns].iter().map(|&cell| cell.into()).collect()).collect()
    }
}
