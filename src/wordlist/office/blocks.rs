//! The lines of a document, and the rows and cells of its tables.

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Style {
    #[default]
    Body,
    Heading,
    Item,
}

#[derive(Clone)]
pub(super) enum Line {
    Text(String, Style),
    /// The filled cells of a table's row, with their columns.
    Row(Vec<(u32, String)>),
}

#[derive(Default)]
pub(super) struct Cell {
    /// How many columns of its table's grid it covers.
    pub span: u32,
    /// Whether it is merged with the cell above.
    pub continues: bool,
    pub lines: Vec<Line>,
}

#[derive(Default)]
pub(super) struct TableRow {
    /// How many columns of the grid are left empty before its first cell.
    pub indent: u32,
    pub is_deleted: bool,
    pub cells: Vec<Cell>,
}

impl TableRow {
    /// The column of the grid at which each cell begins.
    pub fn starts(&self) -> impl Iterator<Item = u32> {
        self.cells.iter().scan(self.indent, |next, cell| {
            Some(std::mem::replace(next, next.saturating_add(cell.span)))
        })
    }

    /// Its filled cells, each in the column that it seems to be in. Columns begin at `starts` in
    /// the widest row, and a row with as many cells has the same columns, however wide they are.
    pub fn texts(&self, starts: &[u32], above: &[(u32, String)]) -> Vec<(u32, String)> {
        let mut texts = Vec::new();
        let mut least = 0;
        for (cell, start) in self.cells.iter().zip(self.starts()) {
            let under = starts.partition_point(|&known| known <= start).saturating_sub(1) as u32;
            let column = if self.cells.len() == starts.len() { least } else { under.max(least) };
            least = column + 1;
            if cell.is_filled() && !cell.continues {
                texts.push((column, cell.text()));
            } else if cell.continues
                && let Ok(at) = above.binary_search_by_key(&column, |it| it.0)
            {
                texts.push(above[at].clone());
            }
        }
        texts
    }
}

impl Cell {
    fn texts(&self) -> impl Iterator<Item = &str> {
        let texts = self.lines.iter().flat_map(|line| {
            let (own, cells) = match line {
                Line::Text(text, _) => (Some(text), &[][..]),
                Line::Row(cells) => (None, &cells[..]),
            };
            own.into_iter().chain(cells.iter().map(|(_, text)| text)).map(String::as_str)
        });
        texts.filter(|text| !text.trim().is_empty())
    }

    pub fn is_filled(&self) -> bool {
        self.texts().next().is_some()
    }

    fn text(&self) -> String {
        let mut texts = self.texts();
        let first = texts.next().unwrap_or_default().to_owned();
        texts.fold(first, |text, line| text + "\n" + line)
    }
}
