//! Sets rows of text in columns.

use textwrap::core::display_width;

const MARGIN: &str = "  ";

/// No column is made narrower than this to fit a terminal.
const NARROWEST: usize = 16;

/// One very long cell does not push the next column further than this.
const WIDEST: usize = 64;

/// `rows` as lines. Cells are wrapped so that the lines fit the `room` of a terminal.
pub fn set(rows: &[[String; 3]], room: Option<usize>) -> String {
    let widest = |column: usize| rows.iter().map(|row| display_width(&row[column])).max();
    let mut widths = [0, 1, 2].map(|column| widest(column).unwrap_or(0));
    if let Some(room) = room {
        let left = room.saturating_sub(widths[0] + 3 * MARGIN.len());
        widths[1] = widths[1].min(left.saturating_sub(widths[2]).max(left / 2).max(NARROWEST));
        widths[2] = left.saturating_sub(widths[1]).max(NARROWEST);
    } else {
        widths = widths.map(|width| width.min(WIDEST));
    }
    let mut text = String::new();
    for row in rows {
        let cells = [0, 1, 2].map(|column| match room {
            Some(_) => textwrap::wrap(&row[column], widths[column].max(1)),
            None => vec![row[column].as_str().into()],
        });
        for nth in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = String::new();
            for (lines, width) in cells.iter().zip(widths).filter(|(_, width)| *width > 0) {
                let cell = lines.get(nth).map_or("", AsRef::as_ref);
                let padding = width.saturating_sub(display_width(cell));
                line.extend([MARGIN, cell, &" ".repeat(padding)]);
            }
            text.extend([line.trim_end(), "\n"]);
        }
    }
    text
}
